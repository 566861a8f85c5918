//! Keys, from the bytes of a terminal to the right well.

use twinwell::internals::Player::{One, Two};

use crate::support::{Home, LEFT, RIGHT, Terminal, Wells};

fn duel(home: &Home) -> Terminal {
    let mut game = home.start("play --difficulty easy --seed 1 --no-countdown");
    game.until(|screen| screen.columns() == [Some(3); 2]);
    game
}

#[track_caller]
fn assert_moves(game: &mut Terminal, keys: &str, columns: [usize; 2]) {
    game.send(keys).until(|screen| screen.columns() == columns.map(Some));
}

#[test]
fn each_players_keys_move_only_their_own_piece() {
    let home = Home::new();
    let game = &mut duel(&home);
    assert_moves(game, "aa", [1, 3]);
    assert_moves(game, RIGHT, [1, 4]);
    assert_moves(game, "\x1bOD\x1b[1;2D\x1b[1;5Dd", [2, 1]);
    assert_moves(game, "D\x1bdвｄ", [6, 1]);
    assert_moves(game, "z;", [0, 0]);
    game.send(" ").until(|screen| screen.figure(One, "Score") > Some(0));
    assert_eq!(game.screen().figure(Two, "Score"), Some(0));
}

#[cfg(target_os = "linux")]
#[test]
fn each_thread_of_the_design_runs_under_its_name() {
    let home = Home::new();
    let mut game = home.start("play --p2 cpu1");
    let pid = game.expect("Next").pid();
    let names = || {
        let threads = crate::support::ThreadFiles::all_of(pid);
        threads.filter_map(|thread| thread.read("comm")).collect::<String>()
    };
    let wanted = ["input\n", "board-1\n", "board-2\n", "saver\n", "cpu-2\n", "render\n"];
    crate::support::wait_until(|| wanted.iter().all(|name| names().contains(name)));
}

#[test]
fn a_flood_from_one_player_loses_none_of_the_others_keys() {
    let home = Home::new();
    let game = &mut duel(&home);
    let flood = format!("{LEFT}{RIGHT}").repeat(500);
    assert_moves(game, &format!("a{flood}a{flood}d{flood}a{RIGHT}"), [1, 4]);
}

#[test]
fn replies_mouse_reports_and_pastes_do_nothing() {
    let home = Home::new();
    let game = &mut duel(&home);
    let noise = "\x1b[?62;4c\x1b[<0;3;4M\x1b[Maaa\x1b]11;rgb:aaaa/dddd/aaaa\x07\x1b[15~\x1b[200~aaa p\r\x1b[201~";
    assert_moves(game, &format!("{noise}d{RIGHT}"), [4, 4]);
    assert_eq!(game.screen().figure(One, "Score"), Some(0));
}

#[test]
fn with_releases_a_held_key_slides_whatever_the_other_player_does() {
    let home = Home::new();
    let game = &mut duel(&home);
    // A Cyrillic layout, on which the terminal names the place of the key as A.
    assert_moves(game, "\x1b[1092::97;1:1u\x1b[1;1:1C", [2, 4]);
    let row = |screen: &vt100::Screen| screen.well(Two).iter().position(|row| row.contains("[]"));
    let at_press = row(game.screen());
    game.until(|screen| row(screen) > at_press);
    assert_moves(game, "\x1b[1;1:3C", [0, 4]);
}

#[test]
fn losing_focus_pauses_and_no_key_moves_a_piece_meanwhile() {
    let home = Home::new();
    let game = &mut duel(&home);
    game.send("\x1b[O").expect("PAUSED").send(format!("aa{LEFT}p"));
    game.until(|screen| !screen.contents().contains("PAUSED"));
    assert_moves(game, "d", [4, 3]);
}

#[test]
fn the_key_test_says_which_source_is_in_use() {
    let home = Home::new();
    let mut game = home.start("keys");
    game.expect("Press a key").send("a").expect("reports presses only");
    assert_eq!(game.send("\x1b").finish(), Some(0));
}

#[test]
fn a_key_rebound_in_settings_plays_in_the_next_run() {
    let home = Home::new();
    home.write("settings.toml", "# Ours\nsparkle = true\n");
    let mut game = home.start("");
    game.expect("unknown key \"sparkle\"").send("wddd  ss j").expect(" J ");
    assert_eq!(game.send(crate::support::CTRL_C).finish(), Some(0));
    assert!(home.read("settings.toml").starts_with("# Ours\nsparkle = true\n"));
    assert_moves(&mut duel(&home), "jaj", [1, 3]);
}

#[test]
fn the_footer_offers_no_restart_on_a_key_that_plays() {
    let home = Home::new();
    let alone = "play --p2 none --no-countdown";
    home.start(alone).expect("restart");
    home.write("settings.toml", "player1.keys.hold = 'r'");
    assert!(!home.start(alone).expect("pause").screen().contents().contains("restart"));
}

#[test]
fn a_key_held_through_the_countdown_slides_as_play_begins() {
    let home = Home::new();
    home.write("settings.toml", "countdown = 1");
    let mut game = home.start("play --difficulty easy --seed 1");
    game.expect("rotate")
        .send("\x1b[97;;97u\x1b[97;1:2;97u")
        .until(|screen| screen.columns() == [Some(0), Some(3)]);
    game.send("\x1b[97;1:3up")
        .expect("PAUSED")
        .send("p")
        .until(|screen| !screen.contents().contains("PAUSED"));
    game.send("\x1b[1;1:1D").until(|screen| screen.columns() == [Some(0); 2]);
}
