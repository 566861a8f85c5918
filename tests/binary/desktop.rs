//! Two people holding keys at once, in real terminals. `.ci/run` installs and runs these.

use twinwell::internals::Player::{One, Two};

use crate::support::{Desktop, Emulator, Wells};

// X key codes, which name places: A, D, Q, Z, C and `;` on a US keyboard.
const A: u8 = 38;
const D: u8 = 40;
const Q: u8 = 24;
const Z: u8 = 52;
const C: u8 = 54;
const SEMICOLON: u8 = 47;

pub const EASY_DUEL: &str = "play --mode classic --difficulty easy --seed 1 --no-countdown";

fn duel(emulator: Emulator, layout: &str) -> Desktop {
    let mut desktop = Desktop::open(emulator, layout, EASY_DUEL);
    desktop.until(|screen| screen.columns() == [Some(3); 2]);
    desktop
}

pub fn both_players_can_hold_keys(desktop: &mut Desktop) {
    desktop.keyboard(&format!("keydown {C} sleep .05 keyup {C}"));
    desktop.until(|screen| screen.column(One) > Some(5));

    // Player 2's keys come well before the system would repeat A, and it never would after them.
    desktop.keyboard(&format!(
        "keydown {A} sleep .05 keydown Left sleep .06 keyup Left sleep .03 keydown Right"
    ));
    let screen =
        desktop.until(|screen| screen.column(One) == Some(0) && screen.column(Two) > Some(5));
    assert_eq!(screen.figure(One, "Score"), Some(0));
    let blocks = screen.well(One).concat().matches("[]").count();
    assert_eq!(blocks, 4, "it is the first piece that has reached the wall");

    // A hold ends with its key: a tap the other way is not undone.
    desktop.keyboard(&format!("keyup {A} keyup Right sleep .05 key {D} key {SEMICOLON}"));
    desktop.until(|screen| screen.columns() == [Some(1), Some(0)]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xterm"]
fn in_xterm() {
    both_players_can_hold_keys(&mut duel(Emulator::Xterm, "us"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and tmux"]
fn in_tmux_inside_xterm() {
    both_players_can_hold_keys(&mut duel(Emulator::TmuxInXterm, "us"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and screen"]
fn in_gnu_screen_inside_xterm() {
    both_players_can_hold_keys(&mut duel(Emulator::ScreenInXterm, "us"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and kitty"]
fn in_kitty() {
    both_players_can_hold_keys(&mut duel(Emulator::Kitty, "us"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and sakura"]
fn in_a_vte_terminal() {
    both_players_can_hold_keys(&mut duel(Emulator::Vte, "us"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and foot with sway"]
fn in_foot_on_wayland() {
    both_players_can_hold_keys(&mut duel(Emulator::FootOnWayland, "us"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xterm"]
fn on_german_and_hebrew_keyboards_keys_go_by_their_place() {
    for layout in ["de", "il"] {
        let mut desktop = duel(Emulator::Xterm, layout);
        // Hebrew's Q types `/`, which is player 2's hard drop.
        desktop.keyboard(&format!("key {Q} key {Q} key {Q} key {Q} key {Z}"));
        let screen = desktop.until(|screen| screen.column(One) == Some(0));
        assert_eq!(screen.well(Two).concat().matches("[]").count(), 4, "{layout}");
        both_players_can_hold_keys(&mut desktop);
    }
}
