//! However the game ends, the terminal is given back and the scores are saved.

use rustix::process::Signal;
use twinwell::internals::Player::One;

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
    for keys in ["\x1b", CTRL_C, "\x1b[99;5u"] {
        let home = Home::new();
        let mut game = under_way(&home);
        if keys == "\x1b" {
            game.send("\x1b\x1b").expect("PAUSED").expect("Esc");
        }
        assert_eq!(game.send(keys).finish(), Some(0), "{keys:?}");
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
        ["main", "input", "render", "board-1", "board-2", "cpu-2", "saver"].into_iter().chain(audio)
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

fn in_a_shell(home: &Home) -> Terminal {
    let mut command = home.command("sh");
    command.arg("-i").env("PS1", "ready> ");
    let mut shell = Terminal::run(command);
    shell.expect("ready>").send(format!("'{GAME}' play --no-countdown\r")).expect("Next");
    shell
}

#[test]
fn a_game_in_the_background_leaves_the_terminal_alone_and_can_be_killed() {
    let home = Home::new();
    let mut shell = in_a_shell(&home);
    shell.send(" ").until(|screen| screen.figure(One, "Score") > Some(0));
    shell.send("\x1a").expect("Stopped").send("bg\recho one$((1+1))\r").expect("one2");
    shell.send("kill %1; wait %1; echo ended$?\r").expect("ended0").assert_restored();
    assert_eq!(scores(&home).len(), 1);
}

/// How often the input thread has tried to read, or `None` once it has ended.
#[cfg(target_os = "linux")]
fn input_reads(game: rustix::process::Pid) -> Option<u64> {
    let mut threads = crate::support::ThreadFiles::all_of(game);
    let input = threads.find(|it| it.read("comm").is_some_and(|name| name == "input\n"))?;
    input.read("io")?.lines().find_map(|line| line.strip_prefix("syscr: ")?.parse().ok())
}

#[cfg(target_os = "linux")]
#[test]
fn typing_ahead_in_the_shell_neither_stops_nor_ends_a_game_in_the_background() {
    let home = Home::new();
    let mut shell = in_a_shell(&home);
    let game = rustix::termios::tcgetpgrp(shell.pty()).unwrap();
    shell.send("\x1a").expect("Stopped");
    let before = input_reads(game).unwrap();
    // While the loop runs, the next line lies unread, and wakes the game.
    let wait = format!("until [ -e '{}' ]; do sleep 0.01; done", home.path("done").display());
    shell.send(format!("bg; {wait}\rjobs\r"));
    crate::support::eventually(|| input_reads(game).filter(|&reads| reads > before + 2))
        .expect("the game goes on after a refused read");
    home.write("done", "");
    shell.expect("Running");
    shell.send("fg\r").expect("PAUSED").send(CTRL_C).until(|screen| !screen.alternate_screen());
}

#[test]
fn what_the_terminal_sent_before_its_answer_never_reaches_the_shell() {
    let home = Home::new();
    let mut shell = in_a_shell(&home);
    let question = b"\x1b[c";
    let questions = |shell: &Terminal| shell.output.windows(3).filter(|it| it == question).count();
    let answered = questions(&shell);
    shell
        .send("\x1b[?62c".repeat(answered) + "\x1b[99;5u")
        .until(|screen| !screen.alternate_screen());
    let late = "\x1b[99;5:3u".to_owned() + &"\x1b[?62c".repeat(questions(&shell) - answered);
    shell.send(late).until(|screen| screen.contents().matches("ready>").count() == 2);
    assert!(!shell.send("echo one$((1+1))\r").expect("one2").screen().contents().contains(":3u"));
}

#[test]
fn with_no_alternate_screen_quitting_leaves_no_well_behind() {
    let home = Home::new();
    let mut game = under_way(&home);
    game.send(CTRL_C).finish();
    let mut plain = crate::support::emulator();
    plain.process(String::from_utf8_lossy(&game.output).replace("?1049", "?9999").as_bytes());
    assert_eq!((plain.screen().contents().trim(), plain.screen().cursor_position()), ("", (0, 0)));
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_that_stalls_while_the_game_ends_is_still_restored() {
    let home = Home::new();
    let mut game = under_way(&home);
    let own_side = std::fs::File::open(format!("/proc/{}/fd/1", game.pid())).unwrap();
    rustix::termios::tcflow(&own_side, rustix::termios::Action::OOff).unwrap();
    game.send("aadd").send(CTRL_C);
    crate::support::eventually(|| home.path("scores.json").exists().then_some(())).unwrap();
    rustix::termios::tcflow(&own_side, rustix::termios::Action::OOn).unwrap();
    drop(own_side);
    assert_eq!(game.finish(), Some(0));
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_fg_comes_back_paused() {
    let home = Home::new();
    let mut shell = in_a_shell(&home);
    shell.send("\x1a").expect("Stopped").assert_restored();
    shell.send("fg\r").expect("PAUSED").expect("Next");
    shell.send(CTRL_C).until(|screen| {
        !screen.alternate_screen() && screen.contents().matches("ready>").count() == 3
    });
    assert_eq!(shell.send("exit\r").finish(), Some(0));
}
