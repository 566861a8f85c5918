//! How soon the game answers, and with how much.

use std::time::{Duration, Instant};

use twinwell::internals::Player;

use super::players::{Typist, type_for, type_until};
use super::programs::{self, DUEL, ghost};
use super::report::Report;
use super::support::{Desktop, Emulator, Home, LEFT, LIMIT, RIGHT, Terminal, Wells};

/// The machine's speed drifts, so the programs take turns this many times.
const TURNS: usize = 10;
const KEYS_PER_TURN: usize = 60;
/// Shares no factor with the other player's 33 ms, so keys meet each other at every offset.
const BETWEEN_KEYS: Duration = Duration::from_millis(47);
/// The limits, as multiples of the time that vitetris takes.
const KEY_LIMIT: f64 = 3.5;
const START_LIMIT: f64 = 7.0;
const HOLD_LIMIT: Duration = Duration::from_millis(250);

pub fn median<T: Ord + Copy>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values[values.len() / 2]
}

fn check_against_vitetris(
    report: &mut Report,
    what: &str,
    ours: Duration,
    peer: Duration,
    limit: f64,
) {
    let ratio = ours.div_duration_f64(peer);
    let figure = format!("{what} {ours:.2?}, vitetris {peer:.2?}: {ratio:.2} times");
    report.check(&figure, &format!("at most {limit}"), ratio <= limit);
}

pub fn keys(report: &mut Report) {
    println!("from a key to the last byte of its frame, median of {}", TURNS * KEYS_PER_TURN);
    let mut peer = Vec::new();
    let mut calm = Vec::new();
    let mut busy = Vec::new();
    for _ in 0..TURNS {
        peer.extend(vitetris_answers());
        calm.extend(twinwell_answers(None));
        busy.extend(twinwell_answers(Some(30)));
    }
    let peer = median(peer);
    check_against_vitetris(report, "twinwell", median(calm), peer, KEY_LIMIT);
    check_against_vitetris(report, "beside 30 keys a second", median(busy), peer, KEY_LIMIT);
}

fn vitetris_answers() -> Vec<Duration> {
    let home = Home::new();
    let mut game = programs::vitetris_duel(&home);
    let mut answers = Vec::new();
    for key in [LEFT, RIGHT].repeat(KEYS_PER_TURN / 2) {
        game.rest(BETWEEN_KEYS);
        let sent_at = Instant::now();
        game.send(key).read(LIMIT);
        // It marks no end to a frame.
        while game.read(Duration::from_millis(2)) {}
        answers.push(game.read_at - sent_at);
    }
    answers
}

/// The other player types so many keys a second, or not at all.
fn twinwell_answers(other_players_rate: Option<u32>) -> Vec<Duration> {
    let home = Home::new();
    let mut typists = Vec::new();
    if let Some(rate) = other_players_rate {
        typists.push(Typist::new(Player::Two, rate));
    }
    let mut game = programs::duel(&home, "--mute");
    let mut answers = Vec::new();
    for key in ["a", "d"].repeat(KEYS_PER_TURN / 2) {
        type_for(&mut game, &mut typists, BETWEEN_KEYS);
        let before = ghost(game.screen());
        let has_moved = |game: &Terminal| !game.is_mid_frame() && ghost(game.screen()) != before;
        let sent_at = Instant::now();
        game.send(key);
        type_until(&mut game, &mut typists, LIMIT, has_moved);
        answers.push(game.read_at - sent_at);
    }
    assert_eq!(lines(&game, Player::Two) > 0, other_players_rate.is_some());
    answers
}

/// The lines that a player has cleared, read off the screen.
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
        report.check_time(&format!("{emulator:?} {slowest:.0?}"), slowest, HOLD_LIMIT);
    }
}

/// Of the first five in a new game and a new window.
fn slowest_slide(emulator: Emulator) -> Duration {
    let taps = " sleep .02 keydown Left sleep .03 keyup Left sleep .02 keydown Right sleep .03 keyup Right";
    let mut desktop = Desktop::open(emulator, "us", DUEL);
    desktop.until(|screen| screen.column(Player::One).is_some());
    let hold_while_tapping = format!("keydown a{} keyup a", taps.repeat(4));
    let mut slowest = Duration::ZERO;
    for _ in 0..5 {
        desktop.keyboard("key --delay 60 z d d d d");
        desktop.until(|screen| screen.column(Player::One) == Some(4));
        let pressed_at = Instant::now();
        let mut keys = desktop.command("xdotool", &hold_while_tapping).spawn().unwrap();
        desktop.until(|screen| screen.column(Player::One) == Some(0));
        slowest = slowest.max(pressed_at.elapsed());
        keys.wait().unwrap();
    }
    slowest
}

pub fn bytes(report: &mut Report) {
    println!("written for one move, as twelve pieces each cross a growing stack");
    let home = Home::new();
    let mut game = programs::duel(&home, "--mute");
    let mut sizes = Vec::new();
    // The pieces go to the left, the middle and the right in turn.
    for drop_keys in ["z ", "zddd ", "c "].repeat(4) {
        game.send("z").rest(Duration::from_millis(200));
        for _ in 0..6 {
            let written = game.output.len();
            let before = ghost(game.screen());
            game.send("d").until(|screen| ghost(screen) != before);
            sizes.push(game.output.len() - written);
        }
        game.send(drop_keys);
    }
    let most = sizes.iter().copied().max().unwrap_or(0);
    report.check(&format!("median {}, most {most}", median(sizes)), "at most 200", most <= 200);
}

pub fn start(report: &mut Report) {
    const STARTS: usize = 100;
    println!("from starting the program to the last byte of its title screen, median of {STARTS}");
    let mut ours = Vec::new();
    let mut peer = Vec::new();
    for _ in 0..STARTS {
        ours.push(time_to_title(|home| programs::twinwell(home, "--mute"), "Quit"));
        peer.push(time_to_title(programs::vitetris, "Highscores"));
    }
    check_against_vitetris(report, "twinwell", median(ours), median(peer), START_LIMIT);
}

/// `last_words` are the last that the title screen draws.
fn time_to_title(start: fn(&Home) -> Terminal, last_words: &str) -> Duration {
    let home = Home::new();
    let started = Instant::now();
    let mut game = start(&home);
    game.expect(last_words);
    game.read_at - started
}
