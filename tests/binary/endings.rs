//! However the game ends, the terminal is given back and the scores are saved.

use rustix::process::Signal;
use twinwell::internals::Player::One;

use crate::commands::scores;
use crate::support::{CTRL_C, GAME, Home, Terminal, Wells, wait_until};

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
    assert_eq!(game.wait().code(), Some(0));
    assert_eq!(scores(&home).len(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_that_stops_reading_does_not_keep_the_game_from_ending() {
    let home = Home::new();
    let mut game = under_way(&home);
    let own_side = std::fs::File::open(format!("/proc/{}/fd/1", game.pid())).unwrap();
    rustix::termios::tcflow(own_side, rustix::termios::Action::OOff).unwrap();
    game.send("aadd").signal(Signal::TERM);
    assert_eq!(game.wait().code(), Some(0));
    assert_eq!(scores(&home).len(), 1);
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_then_says_so() {
    let mut threads = vec!["main", "input", "render", "board-1", "board-2", "cpu-2", "saver"];
    if cfg!(feature = "audio") {
        threads.push("audio");
    }
    for thread in threads {
        let home = Home::new();
        let mut command = home.game("play --p2 cpu1 --no-countdown");
        command.env("TWINWELL_PANIC_IN", thread);
        let mut game = Terminal::run(command);
        game.press_for("x", "stopped by a fault");
        assert_eq!(game.finish(), Some(1), "{thread}");
        assert!(game.screen().contents().contains(&format!("thread '{thread}'")));
    }
}

/// Has player 1 score, lets one thread stop for good, and then ends the game by Ctrl-C and by
/// SIGTERM. `check` gets the home, the terminal and the exit code each time.
#[cfg(debug_assertions)]
fn end_with_stuck(thread: &str, check: impl Fn(&Home, &Terminal, Option<i32>)) {
    for is_by_signal in [false, true] {
        let home = Home::new();
        let mut command = home.game("play --difficulty easy --no-countdown");
        command.env("TWINWELL_STALL_IN", thread);
        let mut game = Terminal::run(command);
        game.answers = true;
        game.expect("Next").send(" ").until(|screen| screen.figure(One, "Score") > Some(0));
        // A later drop shows that both boards have gone on from the first.
        game.send("\r")
            .until(|screen| screen.figure(twinwell::internals::Player::Two, "Score") > Some(0));
        home.write("stall", "");
        // The saver wakes, and so stops, only when the game ends.
        if thread != "saver" {
            wait_until(|| {
                game.send("ad").signal(Signal::WINCH).read(std::time::Duration::from_millis(20));
                !home.path("stall").exists()
            });
        }
        if is_by_signal {
            game.signal(Signal::TERM);
        } else {
            game.send(CTRL_C);
        }
        let code = game.finish();
        check(&home, &game, code);
    }
}

#[cfg(debug_assertions)]
#[test]
fn with_the_input_the_renderer_or_a_board_stuck_the_game_still_ends_and_saves() {
    for thread in ["input", "render", "board-1"] {
        end_with_stuck(thread, |home, _, code| {
            assert_eq!(code, Some(0), "{thread}");
            assert!(!scores(home).is_empty(), "{thread}");
            home.start("play --continue").expect("PAUSED");
        });
    }
}

#[cfg(debug_assertions)]
#[test]
fn with_main_stuck_the_game_still_ends_and_says_so() {
    end_with_stuck("main", |_, game, code| {
        assert_eq!(code, Some(1));
        assert!(game.screen().contents().contains("stopped responding"));
    });
}

#[cfg(debug_assertions)]
#[test]
fn with_the_saver_stuck_the_game_still_ends_and_says_so() {
    end_with_stuck("saver", |_, game, code| {
        assert_eq!(code, Some(0));
        assert!(game.screen().contents().contains("does not answer"));
    });
}

fn shell(home: &Home) -> Terminal {
    let mut command = home.command("sh");
    command.arg("-i").env("PS1", "ready> ");
    let mut shell = Terminal::run(command);
    shell.expect("ready>");
    shell
}

fn in_a_shell(home: &Home) -> Terminal {
    let mut shell = shell(home);
    shell.send(format!("'{GAME}' play --mute --no-countdown\r")).expect("Next");
    shell
}

/// Returns once the game runs its input thread, and so has set up its signals.
#[cfg(target_os = "linux")]
fn started_in_the_background(home: &Home) -> Terminal {
    let mut shell = shell(home);
    shell.send(format!("'{GAME}' play --no-countdown & echo $! >pid; echo one$((1+1))\r"));
    shell.expect("one2");
    let game = rustix::process::Pid::from_raw(home.read("pid").trim().parse().unwrap()).unwrap();
    wait_until(|| input_reads(game).is_some());
    shell
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_that_is_started_in_the_background_can_be_killed() {
    let home = Home::new();
    let mut shell = started_in_the_background(&home);
    shell.send("kill $!; wait $!; echo ended$?\r").expect("ended0").assert_restored();
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_that_is_started_in_the_background_comes_to_the_foreground_paused() {
    let home = Home::new();
    let mut shell = started_in_the_background(&home);
    shell.send("fg\r").expect("PAUSED").send(CTRL_C).until(|screen| !screen.alternate_screen());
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
    // The game goes on after a refused read.
    wait_until(|| input_reads(game).is_some_and(|reads| reads > before + 2));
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
    let left = plain.screen().contents();
    assert!(left.starts_with("twinwell: your match is kept"), "{left}");
    assert_eq!(left.trim_end().lines().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_that_stalls_while_the_game_ends_is_still_restored() {
    let home = Home::new();
    let mut game = under_way(&home);
    let own_side = std::fs::File::open(format!("/proc/{}/fd/1", game.pid())).unwrap();
    rustix::termios::tcflow(&own_side, rustix::termios::Action::OOff).unwrap();
    game.send("aadd").send(CTRL_C);
    wait_until(|| home.path("scores.json").exists());
    rustix::termios::tcflow(&own_side, rustix::termios::Action::OOn).unwrap();
    drop(own_side);
    assert_eq!(game.finish(), Some(0));
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_fg_comes_back_paused() {
    let home = Home::new();
    let mut shell = in_a_shell(&home);
    shell.send("\x1a").expect("Stopped").assert_restored();
    shell.send("fg\r").expect("PAUSED").expect("Hard drop");
    shell.send(CTRL_C).until(|screen| {
        !screen.alternate_screen() && screen.contents().matches("ready>").count() == 3
    });
    assert_eq!(shell.send("exit\r").finish(), Some(0));
}
