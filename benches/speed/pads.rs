//! What gamepads cost. They are simulated with umockdev, whose own delay counts against them.

use std::time::{Duration, Instant};

use super::programs::{self, DUEL, ghost};
use super::report::Report;
use super::response::median;
use super::support::{GAME, Home, Pad, PadInput, PadModel, Terminal, ThreadFiles};

const PRESSES: usize = 300;
const BETWEEN_PRESSES: Duration = Duration::from_millis(47);
const MOST_AFTER_A_KEY: Duration = Duration::from_millis(1);
const STARTS: usize = 50;
const MOST_ADDED_TO_START: Duration = Duration::from_millis(3);

pub fn pads(report: &mut Report) {
    println!(
        "a button beside a key, median of {PRESSES}; an idle pad; the start, median of {STARTS}"
    );
    button(report);
    idle(report);
    start(report);
}

fn duel(home: &Home, pad: &Pad) -> Terminal {
    let mut game = programs::in_true_colour(home.game_with_pads(&[pad], &format!("{DUEL} --mute")));
    game.until(|screen| ghost(screen).is_some());
    game
}

/// The pad and the keyboard take turns in one game, each moving the piece there and back.
fn button(report: &mut Report) {
    let mut keys = Vec::new();
    let mut buttons = Vec::new();
    while buttons.len() < PRESSES {
        let home = Home::new();
        let pad = Pad::new(&home, 0, PadModel::XBOX);
        let game = &mut duel(&home, &pad);
        for _ in 0..10 {
            for input in [PadInput::LEFT, PadInput::RIGHT] {
                buttons.push(time_to_move(game, |_| _ = pad.hold(input)));
                pad.release(input);
            }
            for key in ["a", "d"] {
                keys.push(time_to_move(game, |game| _ = game.send(key)));
            }
        }
    }
    let key = median(keys);
    let button = median(buttons);
    let figure = format!("to the last byte of its frame: a button {button:.2?}, a key {key:.2?}");
    report.check(&figure, &format!("{MOST_AFTER_A_KEY:?} more"), button <= key + MOST_AFTER_A_KEY);
}

fn time_to_move(game: &mut Terminal, press: impl FnOnce(&mut Terminal)) -> Duration {
    game.rest(BETWEEN_PRESSES);
    let before = ghost(game.screen());
    let pressed_at = Instant::now();
    press(game);
    game.until(|screen| ghost(screen) != before);
    game.read_at - pressed_at
}

/// A worn stick never stops reporting.
fn idle(report: &mut Report) {
    let home = Home::new();
    let pad = Pad::new(&home, 0, PadModel::XBOX);
    let mut game = duel(&home, &pad);
    pad.tap(PadInput::START);
    game.expect("PAUSED").rest(Duration::from_secs(3));
    let before = render_wake_ups(&home);
    for percent in [-20, 5, 30, -5].repeat(250) {
        pad.hold(PadInput::stick(percent));
        game.rest(Duration::from_millis(4));
    }
    pad.wait_until_read();
    let frames = render_wake_ups(&home) - before;
    report.check(
        &format!("{frames} frames for 1,000 reports of a drifting stick"),
        "none",
        frames == 0,
    );
}

fn render_wake_ups(home: &Home) -> u64 {
    let mut threads = ThreadFiles::all_of(home.game_process());
    let render = threads.find(|it| it.read("comm").as_deref() == Some("render\n")).unwrap();
    render.read("schedstat").unwrap().split_whitespace().nth(2).unwrap().parse().unwrap()
}

fn start(report: &mut Report) {
    let mut with = Vec::new();
    let mut without = Vec::new();
    for _ in 0..STARTS {
        with.push(time_to_title("gamepads = true"));
        without.push(time_to_title("gamepads = false"));
    }
    let with = median(with);
    let without = median(without);
    let figure = format!("to the title with two pads {with:.2?}, switched off {without:.2?}");
    let limit = format!("{MOST_ADDED_TO_START:?} more");
    report.check(&figure, &limit, with <= without + MOST_ADDED_TO_START);
}

/// From a shell that runs under umockdev already, to leave out umockdev's own start.
fn time_to_title(settings: &str) -> Duration {
    let home = Home::new();
    home.write("settings.toml", settings);
    let [one, two] = [0, 1].map(|number| Pad::new(&home, number, PadModel::XBOX));
    let mut shell = home.command_with_pads(&[&one, &two], "sh");
    shell.args(["-c", r#"echo ready; read line; exec "$0" --mute"#, GAME]);
    let mut game = programs::in_true_colour(shell);
    game.expect("ready");
    let started = Instant::now();
    game.send("\n").expect("Quit");
    game.read_at - started
}
