//! A folder of very many replays beside one of few, through the binary alone.

use std::fs;
use std::time::{Duration, Instant};

use twinwell::internals::Player;

use super::programs;
use super::report::Report;
use super::response::median;
use super::support::{CTRL_C, Home, RIGHT, Terminal, Wells};

const REPLAY: &[u8] = include_bytes!("../../tests/fixtures/replays/v1-versus-people.replay");
/// A player of that replay. The name is on the screen once the list has its rows.
const NAME_IN_REPLAY: &str = "Ada";

const FEW: usize = 20;
pub const MANY: usize = 20_000;
const TURNS: usize = 11;
const MOST_EXTRA: Duration = Duration::from_millis(60);
const LIST_LIMIT: Duration = Duration::from_millis(120);

pub fn many_replays(report: &mut Report) {
    println!("with {FEW} replays and with {MANY}; median of {TURNS}, and the slowest list");
    let few = home_with_replays(FEW);
    let many = home_with_replays(MANY);

    compare(report, "to the title, and quitting", start_and_quit, &few, &many);

    let slowest = (0..TURNS).map(|_| open_list(&many)).max().unwrap_or_default();
    report.check_time(&format!("the list opens in {slowest:.0?}"), slowest, LIST_LIMIT);

    // Last, because it adds files.
    compare(report, "into a round, and quitting after a piece", play_and_quit, &few, &many);

    let kept = fs::read_dir(many.path("replays")).unwrap().count();
    assert!(kept >= MANY, "only {kept} replays are left");
}

pub fn home_with_replays(count: usize) -> Home {
    let home = Home::new();
    fs::create_dir(home.path("replays")).unwrap();
    for number in 1..=count {
        home.write(&format!("replays/{number:06}-2026-12-25-versus.replay"), REPLAY);
    }
    // Or the game's own first sync could wait for all of these.
    rustix::fs::sync();
    home
}

/// The machine's speed drifts, so the two folders take turns.
fn compare(report: &mut Report, what: &str, time: fn(&Home) -> Duration, few: &Home, many: &Home) {
    let mut with_few = Vec::new();
    let mut with_many = Vec::new();
    for _ in 0..TURNS {
        with_few.push(time(few));
        with_many.push(time(many));
    }
    let with_few = median(with_few);
    let with_many = median(with_many);
    let figure = format!("{what}: {with_few:.0?} and {with_many:.0?}");
    report.check(&figure, &format!("{MOST_EXTRA:?} more"), with_many <= with_few + MOST_EXTRA);
}

fn start_and_quit(home: &Home) -> Duration {
    let started = Instant::now();
    quit(&mut title(home));
    started.elapsed()
}

fn play_and_quit(home: &Home) -> Duration {
    let started = Instant::now();
    let mut game = programs::duel(home, "--mute");
    // A hard drop scores.
    game.send(" ").until(|screen| screen.figure(Player::One, "Score") > Some(0));
    quit(&mut game);
    started.elapsed()
}

fn open_list(home: &Home) -> Duration {
    let mut game = title(home);
    // Tab goes to High scores. People and Replays are to its right.
    game.send("\t").send(RIGHT).send(RIGHT).rest(Duration::from_millis(100));
    let pressed_at = Instant::now();
    game.send("\r").expect("Watch").expect(NAME_IN_REPLAY);
    let time = pressed_at.elapsed();
    quit(&mut game);
    time
}

pub fn title(home: &Home) -> Terminal {
    let mut game = programs::twinwell(home, "--mute");
    game.expect("Quit");
    game
}

pub fn quit(game: &mut Terminal) {
    assert_eq!(game.send(CTRL_C).finish(), Some(0));
}
