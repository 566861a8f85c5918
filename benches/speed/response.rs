//! How soon the game answers, and with how much.

use std::time::{Duration, Instant};

use twinwell::internals::Player;

use super::players::{Typist, type_for};
use super::programs::{self, DUEL, ghost};
use super::report::Report;
use super::support::{Desktop, Emulator, Home, LEFT, LIMIT, RIGHT, Terminal, Wells};

/// The machine's speed drifts, so the programs take turns this many times.
const TURNS: usize = 10;
const KEYS_A_TURN: usize = 60;
/// Shares no factor with the other player's 33 ms, so keys meet each other at every offset.
const BETWEEN_KEYS: Duration = Duration::from_millis(47);

pub fn median<T: Ord + Copy>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values[values.len() / 2]
}

pub fn keys(report: &mut Report) {
    println!("from a key to the last byte of its frame, median of {}", TURNS * KEYS_A_TURN);
    let (mut peer, mut calm, mut busy) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..TURNS {
        peer.extend(vitetris_answers());
        calm.extend(twinwell_answers(None));
        busy.extend(twinwell_answers(Some(30)));
    }
    let [peer, calm, busy] = [peer, calm, busy].map(median);
    let ratio = calm.div_duration_f64(peer);
    report.check(
        &format!("twinwell {calm:.0?}, vitetris {peer:.0?}: {ratio:.2} times"),
        "at most 1.5",
        ratio <= 1.5,
    );
    let ratio = busy.div_duration_f64(calm);
    let figure = format!("with the other player at 30 keys a second {busy:.0?}: {ratio:.2} times");
    report.check(&figure, "at most 1", ratio <= 1.0);
}

fn vitetris_answers() -> Vec<Duration> {
    let home = Home::new();
    let mut game = programs::vitetris_duel(&home);
    let answer = |key: &&str| {
        game.rest(BETWEEN_KEYS);
        let sent_at = Instant::now();
        game.send(key).read(LIMIT);
        // It marks no end to a frame.
        while game.read(Duration::from_millis(2)) {}
        game.read_at - sent_at
    };
    [LEFT, RIGHT].iter().cycle().take(KEYS_A_TURN).map(answer).collect()
}

fn twinwell_answers(other_players_rate: Option<u32>) -> Vec<Duration> {
    let home = Home::new();
    let mut typists: Vec<_> =
        other_players_rate.iter().map(|&rate| Typist::new(Player::Two, rate)).collect();
    let mut game = programs::duel(&home, "--mute");
    let answer = |key: &&str| {
        type_for(&mut game, &mut typists, BETWEEN_KEYS, |_| false);
        let (before, sent_at) = (ghost(game.screen()), Instant::now());
        game.send(key);
        type_for(&mut game, &mut typists, LIMIT, |game| {
            !game.is_mid_frame() && ghost(game.screen()) != before
        });
        game.read_at - sent_at
    };
    let answers = ["a", "d"].iter().cycle().take(KEYS_A_TURN).map(answer).collect();
    assert_eq!(lines(&game, Player::Two) > 0, other_players_rate.is_some());
    answers
}

pub fn lines(game: &Terminal, player: Player) -> u64 {
    game.screen().figure(player, "Lines").expect("the round is on")
}

pub fn hold(report: &mut Report) {
    println!(
        "from pressing A to the wall, four columns away, while the other player taps; slowest of 5"
    );
    // At its first start on a machine, kitty stalls while Mesa compiles and caches its shaders.
    slowest_slide(Emulator::Kitty);
    for emulator in [Emulator::Xterm, Emulator::Kitty] {
        let slowest = slowest_slide(emulator);
        report.check(
            &format!("{emulator:?} {slowest:.0?}"),
            "at most 300 ms",
            slowest.as_millis() <= 300,
        );
    }
}

/// Of the first five in a new game and a new window.
fn slowest_slide(emulator: Emulator) -> Duration {
    let taps = " sleep .02 keydown Left sleep .03 keyup Left sleep .02 keydown Right sleep .03 keyup Right";
    let mut desktop = Desktop::open(emulator, "us", DUEL);
    desktop.until(|screen| screen.column(Player::One).is_some());
    let slide = |_| {
        desktop.keyboard("key --delay 60 z d d d d");
        desktop.until(|screen| screen.column(Player::One) == Some(4));
        let pressed_at = Instant::now();
        let mut keys = desktop
            .command("xdotool", &format!("keydown a{} keyup a", taps.repeat(4)))
            .spawn()
            .unwrap();
        desktop.until(|screen| screen.column(Player::One) == Some(0));
        let time = pressed_at.elapsed();
        keys.wait().unwrap();
        time
    };
    (0..5).map(slide).max().unwrap_or_default()
}

pub fn bytes(report: &mut Report) {
    println!("written for one move, as twelve pieces each cross a growing stack");
    let home = Home::new();
    let mut game = programs::duel(&home, "--mute");
    let mut sizes = Vec::new();
    for piece in 0..12 {
        game.send("z").rest(Duration::from_millis(200));
        for _ in 0..6 {
            let (written, before) = (game.output.len(), ghost(game.screen()));
            game.send("d").until(|screen| ghost(screen) != before);
            sizes.push(game.output.len() - written);
        }
        game.send(["z ", "zddd ", "c "][piece % 3]);
    }
    let most = sizes.iter().copied().max().unwrap_or(0);
    report.check(&format!("median {}, most {most}", median(sizes)), "at most 200", most <= 200);
}

pub fn start(report: &mut Report) {
    const STARTS: usize = 100;
    println!("from starting the program to the last byte of its title screen, median of {STARTS}");
    let time = |start: &dyn Fn(&Home) -> Terminal, last_words| {
        let (home, started) = (Home::new(), Instant::now());
        start(&home).expect(last_words).read_at - started
    };
    let both = |_| {
        (
            time(&|home| programs::twinwell(home, "--mute"), "Quit"),
            time(&programs::vitetris, "Highscores"),
        )
    };
    let (ours, peer) = (0..STARTS).map(both).unzip();
    let [ours, peer] = [ours, peer].map(median);
    let ratio = ours.div_duration_f64(peer);
    report.check(
        &format!("twinwell {ours:.1?}, vitetris {peer:.1?}: {ratio:.2} times"),
        "at most 3",
        ratio <= 3.0,
    );
}
