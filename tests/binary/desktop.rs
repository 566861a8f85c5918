//! Two people holding keys at once, in real terminals. `.ci/run` installs and runs these.

use twinwell::rules::Player::{One, Two};

use crate::support::{Desktop, Emulator, Wells};

fn both_players_can_hold_keys(emulator: Emulator) {
    let mut desktop =
        Desktop::open(emulator, "play --mode classic --difficulty easy --seed 1 --no-countdown");
    desktop.until(|screen| screen.columns() == [Some(3); 2]);
    desktop.keyboard("key c");
    desktop.until(|screen| screen.column(One) > Some(5));

    // Player 2's keys come well before the system would repeat A, and it never would after them.
    desktop
        .keyboard("keydown a sleep .05 keydown Left sleep .06 keyup Left sleep .03 keydown Right");
    let screen =
        desktop.until(|screen| screen.column(One) == Some(0) && screen.column(Two) > Some(5));
    assert_eq!(screen.figure(One, "Score"), Some(0));
    let blocks = screen.well(One).concat().matches("[]").count();
    assert_eq!(blocks, 4, "it is the first piece that has reached the wall");

    // A hold ends with its key: a tap the other way is not undone.
    desktop.keyboard("keyup a keyup Right sleep .05 key d key Delete");
    desktop.until(|screen| screen.columns() == [Some(1), Some(0)]);
}

#[test]
#[ignore = "needs Xvfb, xdotool, xset and xterm"]
fn in_xterm() {
    both_players_can_hold_keys(Emulator::Xterm);
}

#[test]
#[ignore = "needs Xvfb, xdotool, xset, xterm and tmux"]
fn in_tmux_inside_xterm() {
    both_players_can_hold_keys(Emulator::TmuxInXterm);
}

#[test]
#[ignore = "needs Xvfb, xdotool, xset and kitty"]
fn in_kitty() {
    both_players_can_hold_keys(Emulator::Kitty);
}
