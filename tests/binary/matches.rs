//! Whole matches, and what is left of them afterwards.

use twinwell::rules::Player::{One, Two};

use crate::commands::{printed, scores};
use crate::support::{CTRL_C, Home, RIGHT, Wells};

#[test]
fn a_match_reaches_the_end_dialog_and_its_score_is_there_in_the_next_run() {
    let home = Home::new();
    let mut game = home.start("");
    game.expect("High score 0")
        .send("\r")
        .expect("Difficulty")
        .send(RIGHT)
        .expect("Hard")
        .send("\r");
    game.press_for(" ", "LOSE").expect("WIN").expect("0 : 1");
    game.send_until("\r", |screen| !screen.contents().contains("LOSE"));
    game.press_for(" ", "GAME OVER")
        .expect("Player 2 wins!  0 : 2")
        .expect("NEW RECORD")
        .expect("Play again? Y/N");
    game.press_for("\t", "Stack height").send("\x1b").expect("GAME OVER");
    game.send("iZoë\r").expect("Zoë").send("n").expect("High scores");
    assert_eq!(game.send("\x1b").finish(), Some(0));

    let best = &scores(&home)[0];
    assert_eq!([&best["name"], &best["mode"], &best["difficulty"]], ["Zoë", "versus", "hard"]);
    home.start("").expect(&format!("High score {}  Zoë", best["score"]));
    home.start("play").expect(&format!("High score {}", best["score"])).expect("Zoë");
    assert!(printed(&home, "replay --verify").contains("Player 2 wins!"));
    home.start("replay").expect("0:00/").send("\x1b[F").expect("LOSE");
}

#[test]
fn alone_a_top_out_fails_a_marathon_and_y_plays_again() {
    let home = Home::new();
    let mut game = home.start("play --p2 none --no-countdown");
    game.expect("0/150").press_for("/", "GAME OVER").expect("Failure");
    game.send_until("y", |screen| !screen.contents().contains("GAME OVER"));
    assert_eq!(game.send(CTRL_C).finish(), Some(0));
    assert_eq!(scores(&home)[0]["mode"], "marathon");
}

#[test]
fn the_computer_clears_lines_and_beats_an_idle_person_at_expert() {
    let home = Home::new();
    let mut game =
        home.start("play --p2 cpu5 --difficulty expert --first-to 1 --seed 1 --no-countdown");
    game.expect("Next").send("s").until(|screen| screen.figure(Two, "Lines") > Some(0));
    assert_eq!(game.screen().figure(One, "Lines"), Some(0));
    game.expect("CPU 5 wins!");
    assert_eq!(game.send(CTRL_C).finish(), Some(0));
    assert!(
        scores(&home).iter().all(|score| score["name"] == "Player 1"),
        "only people are listed"
    );
}

#[test]
fn a_resize_pauses_when_too_small_and_doubles_the_blocks_when_large() {
    let home = Home::new();
    let mut game = home.start("play --no-countdown");
    game.expect("Next").resize(50, 10).expect("needs 80x24");
    game.resize(140, 50).expect("PAUSED").expect("[##]");
    game.resize(80, 24).until(|screen| {
        screen.contents().contains("PAUSED") && !screen.contents().contains("[##]")
    });
}

#[test]
fn the_language_goes_by_flag_then_setting_then_locale() {
    let home = Home::new();
    let in_china = |arguments| {
        let mut game = home.game(arguments);
        game.env("LANG", "zh_CN.UTF-8");
        crate::support::Terminal::run(game)
    };
    if cfg!(target_os = "linux") {
        in_china("").expect("开始游戏");
    }
    home.write("settings.toml", "language = 'en'");
    in_china("").expect("High scores");
    in_china("--lang zh").expect("开始游戏");
}
