//! Gamepads, from Linux's events to the right well. They are simulated with umockdev.

use std::process::Command;
use std::time::{Duration, Instant};

use rustix::process::{Signal, kill_process};
use twinwell::internals::Player::{One, Two};

use crate::support::{
    CTRL_C, GAME, Home, LIMIT, Pad, PadInput, PadModel, Terminal, ThreadFiles, Wells,
};

const DUEL: &str = "play --difficulty easy --seed 1 --no-countdown";
const LEFT: PadInput = PadInput::LEFT;
const RIGHT: PadInput = PadInput::RIGHT;

fn two_pads(home: &Home) -> [Pad; 2] {
    [0, 1].map(|number| Pad::new(home, number, PadModel::XBOX))
}

fn duel(command: Command) -> Terminal {
    let mut game = Terminal::run(command);
    expect_columns(&mut game, [3, 3]);
    game
}

#[track_caller]
fn expect_columns(game: &mut Terminal, columns: [usize; 2]) {
    game.until(|screen| screen.columns() == columns.map(Some));
}

/// Taps again and again, slowly enough for a result or a pause to take it.
#[track_caller]
fn tap_until(game: &mut Terminal, pad: &Pad, input: PadInput, holds: impl Fn(&str) -> bool) {
    let started = Instant::now();
    while !holds(&game.screen().contents()) {
        assert!(started.elapsed() < LIMIT, "at\n{}", game.screen().contents());
        pad.tap(input);
        let tapped = Instant::now();
        let is_due = || tapped.elapsed() > Duration::from_millis(900);
        game.until(|screen| holds(&screen.contents()) || is_due());
    }
}

#[test]
#[ignore = "needs umockdev"]
fn two_pads_hold_directions_at_once_and_play_a_round_to_the_next() {
    let home = Home::new();
    let [second, first] = two_pads(&home);
    let game = &mut duel(home.game_with_pads(&[&second, &first], &format!("{DUEL} --first-to 2")));
    first.tap(RIGHT);
    expect_columns(game, [4, 3]);
    first.hold(LEFT);
    second.hold(PadInput::stick(100));
    game.until(|screen| screen.column(One) == Some(0) && screen.column(Two) >= Some(6));

    first.release(LEFT);
    for _ in 0..30 {
        first.tap(PadInput::UP);
        let score = game.screen().figure(One, "Score");
        game.until(|screen| screen.figure(One, "Score") != score);
        if game.screen().contents().contains("Round 1") {
            break;
        }
    }
    game.expect("Player 2 wins").expect("[●↓] Next round");
    tap_until(game, &second, PadInput::SOUTH, |text| !text.contains("Next round"));
    game.until(|screen| screen.column(One) == Some(3) && screen.column(Two) >= Some(6));
}

#[test]
#[ignore = "needs umockdev"]
fn one_pad_starts_a_match_from_the_title_against_the_keyboard() {
    let home = Home::new();
    home.write("settings.toml", "countdown = 0");
    let pad = Pad::new(&home, 0, PadModel::XBOX);
    let game = &mut Terminal::run(home.game_with_pads(&[&pad], ""));
    game.expect("Quit");
    pad.tap(PadInput::EAST).tap(PadInput::SOUTH).tap(PadInput::SOUTH);
    game.expect("[Start] pause").until(|screen| screen.column(One).is_some());
    pad.hold(LEFT);
    game.send(";").until(|screen| screen.columns() == [Some(0); 2]);
    pad.tap(PadInput::START);
    game.expect("PAUSED").expect("[●→]");
}

#[test]
#[ignore = "needs umockdev"]
fn a_pad_that_is_unplugged_pauses_the_game_and_comes_back_to_its_well() {
    let home = Home::new();
    let [ann, bob] = two_pads(&home);
    let mut command = home.game_with_pads(&[&ann, &bob], &format!("{DUEL} --name2 Bob"));
    command.env("GILRS_DISABLE_UDEV", "1");
    let game = &mut duel(command);
    ann.tap(RIGHT);
    expect_columns(game, [4, 3]);
    bob.hold(LEFT);
    expect_columns(game, [4, 0]);
    bob.unplug();
    game.expect("PAUSED").expect("Bob's pad is unplugged.");
    bob.plug_in();
    game.until(|screen| !screen.contents().contains("unplugged"));
    bob.tap(PadInput::START).tap(PadInput::SOUTH);
    game.until(|screen| !screen.contents().contains("PAUSED"));
    let column = game.screen().column(Two);
    bob.tap(RIGHT).tap(RIGHT);
    game.until(|screen| screen.column(One) == Some(4) && screen.column(Two) > column);
}

#[test]
#[ignore = "needs umockdev"]
fn a_pad_does_nothing_while_the_window_is_out_of_focus() {
    let home = Home::new();
    let [first, second] = two_pads(&home);
    let mut command = home.game_with_pads(&[&first, &second], DUEL);
    command.env("GILRS_DISABLE_UDEV", "1");
    let game = &mut duel(command);
    first.tap(RIGHT);
    expect_columns(game, [4, 3]);
    game.send("\x1b[O").expect("PAUSED");
    second.tap(PadInput::START).wait_until_read();
    // Once this shows, the game has dealt with the press before it.
    first.unplug();
    game.expect("Player 1's pad is unplugged.");
    assert!(!game.screen().contents().contains("[●→]"), "the second pad has taken a well");
    game.send("\x1b[I");
    tap_until(game, &second, PadInput::START, |text| !text.contains("PAUSED"));
}

#[test]
#[ignore = "needs umockdev"]
fn what_is_pressed_while_the_game_is_suspended_does_nothing_afterwards() {
    let home = Home::new();
    let pad = Pad::new(&home, 0, PadModel::XBOX);
    let game = &mut Terminal::run(home.command_with_pads(&[&pad], "sh"));
    game.send(format!("{GAME}\n")).expect("Quit");
    pad.tap(PadInput::DOWN).tap(PadInput::UP);
    game.expect("[●↓] Open");
    game.send("\x1a").expect("Stopped");
    pad.tap(PadInput::SOUTH).tap(PadInput::SOUTH);
    game.send("fg\n").expect("Quit");
    pad.wait_until_read();
    tap_until(game, &pad, PadInput::SOUTH, |text| text.contains("Difficulty"));
}

#[test]
#[ignore = "needs umockdev"]
fn pads_that_go_and_come_at_once_are_all_noticed() {
    let home = Home::new();
    let pads = two_pads(&home);
    let mut command = home.game_with_pads(&[&pads[0], &pads[1]], DUEL);
    command.env("GILRS_DISABLE_UDEV", "1");
    let game = &mut duel(command);
    pads[0].tap(RIGHT);
    expect_columns(game, [4, 3]);
    pads[1].tap(RIGHT);
    expect_columns(game, [4, 4]);
    let while_stopped = |change: fn(&Pad)| {
        kill_process(home.game_process(), Signal::STOP).unwrap();
        pads.iter().for_each(change);
        kill_process(home.game_process(), Signal::CONT).unwrap();
    };
    while_stopped(Pad::unplug);
    game.expect("Both pads are unplugged.");
    while_stopped(Pad::plug_in);
    game.until(|screen| screen.contents().matches("[●→]").count() >= 2);
}

#[test]
#[ignore = "needs umockdev"]
fn an_unknown_pad_is_asked_for_its_buttons_once() {
    let home = Home::new();
    let pad = Pad::new(&home, 0, PadModel::CHEAP);
    let far = i32::from(i16::MAX);
    let d_pad = [(0, -far), (0, far), (1, far), (1, -far)].map(|(x, to)| PadInput::axis(x, to));
    let [south, east, west, north, start, select, left, right] =
        [0x122, 0x121, 0x123, 0x120, 0x129, 0x128, 0x124, 0x125].map(PadInput::button);
    let game = &mut duel(home.game_with_pads(&[&pad], DUEL));
    pad.tap(start);
    game.expect("This pad is new here").expect("Cheap[2J Pad");
    for input in [&d_pad[..], &[south, east, west, north, start, select, left, right]].concat() {
        pad.tap(input);
    }
    game.expect("the left trigger");
    pad.tap(south).tap(south);
    game.expect("PAUSED");
    assert_eq!(game.send(CTRL_C).finish(), Some(0));

    let game = &mut duel(home.game_with_pads(&[&pad], DUEL));
    pad.tap(d_pad[0]);
    expect_columns(game, [2, 3]);
    pad.tap(d_pad[3]);
    game.until(|screen| screen.figure(One, "Score") > Some(0));
}

#[test]
#[ignore = "needs umockdev"]
fn the_key_test_shows_the_pads_or_why_there_are_none() {
    let home = Home::new();
    Terminal::run(home.game_with_pads(&[], "keys")).expect("gamepad");
    let pad = Pad::new(&home, 0, PadModel::XBOX);
    let keys = || home.game_with_pads(&[&pad], "keys");
    let has_pads_thread = || {
        let mut threads = ThreadFiles::all_of(home.game_process());
        threads.any(|thread| thread.read("comm").as_deref() == Some("pads\n"))
    };

    let mut over_ssh = keys();
    over_ssh.env("SSH_TTY", "/dev/pts/9");
    let mut game = Terminal::run(over_ssh);
    game.expect("Gamepads do not work over SSH.");
    assert!(!has_pads_thread());
    game.send(CTRL_C).finish();

    let mut game = Terminal::run(keys());
    game.expect("Pad 1: Xbox 360 Controller");
    assert!(has_pads_thread());
    pad.hold(PadInput::START);
    assert_eq!(game.expect("Hold to go back").finish(), Some(0));

    home.write("settings.toml", "gamepads = false");
    let mut game = Terminal::run(keys());
    game.expect("Gamepads are switched off");
    assert!(!has_pads_thread());
}
