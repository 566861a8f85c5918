//! However the game ends, the terminal is given back and the scores are saved.

use rustix::process::Signal;
use twinwell::rules::Player::One;

use crate::commands::scores;
use crate::support::{CTRL_C, GAME, Home, Terminal, Wells};

/// A game in which player 1 has scored.
pub fn under_way(home: &Home) -> Terminal {
    let mut game = home.start("play --difficulty easy --no-countdown");
    game.expect("Next").send(" ").until(|screen| screen.figure(One, "Score") > Some(0));
    game
}

#[test]
fn keys_that_quit_restore_the_terminal_and_save() {
    // The last is Ctrl-C in the kitty protocol.
    for keys in ["\x1b\x1b", CTRL_C, "\x1b[99;5u"] {
        let home = Home::new();
        assert_eq!(under_way(&home).send(keys).finish(), Some(0), "{keys:?}");
        assert_eq!(scores(&home).len(), 1, "{keys:?}");
    }
}

#[test]
fn signals_restore_the_terminal_and_save() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        assert_eq!(under_way(&home).signal(signal).finish(), Some(0), "{signal:?}");
        assert_eq!(scores(&home).len(), 1, "{signal:?}");
    }
}

#[test]
fn a_closed_terminal_ends_the_game_and_saves() {
    let home = Home::new();
    let mut game = under_way(&home);
    game.close();
    assert_eq!((game.wait().code(), scores(&home).len()), (Some(0), 1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_that_stops_reading_does_not_keep_the_game_from_ending() {
    let home = Home::new();
    let mut game = under_way(&home);
    let own_side = std::fs::File::open(format!("/proc/{}/fd/1", game.pid())).unwrap();
    rustix::termios::tcflow(own_side, rustix::termios::Action::OOff).unwrap();
    game.send("aadd").signal(Signal::TERM);
    assert_eq!((game.wait().code(), scores(&home).len()), (Some(0), 1));
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_then_says_so() {
    let audio = cfg!(feature = "audio").then_some("audio");
    for thread in
        ["main", "input", "render", "board-1", "board-2", "cpu-2"].into_iter().chain(audio)
    {
        let home = Home::new();
        let mut command = home.game("play --p2 cpu1 --no-countdown");
        command.env("TWINWELL_PANIC_IN", thread);
        let mut game = Terminal::run(command);
        game.press_for("x", "stopped by a fault");
        assert_eq!(game.finish(), Some(1), "{thread}");
        assert!(game.screen().contents().contains(&format!("thread '{thread}'")));
    }
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_fg_comes_back_paused() {
    let home = Home::new();
    let mut command = home.command("sh");
    command.arg("-i").env("PS1", "ready> ");
    let mut shell = Terminal::run(command);
    shell.expect("ready>").send(format!("'{GAME}' play --no-countdown\r")).expect("Next");
    shell.send("\x1a").expect("Stopped").assert_restored();
    shell.send("fg\r").expect("PAUSED").expect("Next");
    shell.send(CTRL_C).until(|screen| {
        !screen.alternate_screen() && screen.contents().matches("ready>").count() == 3
    });
    assert_eq!(shell.send("exit\r").finish(), Some(0));
}
