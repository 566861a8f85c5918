//! Whole matches, and what is left of them afterwards.

use twinwell::internals::Player::{One, Two};

use crate::commands::{printed, scores};
use crate::support::{CTRL_C, Home, RIGHT, Wells};

#[test]
fn a_match_reaches_the_end_dialog_and_its_score_is_there_in_the_next_run() {
    let home = Home::new();
    let mut game = home.start("");
    game.expect("High score 0")
        .send("\r")
        .expect("Difficulty")
        .send("s")
        .send(RIGHT)
        .expect("Hard")
        .send("\r");
    game.press_for(" ", "LOSE").expect("WIN").expect("Player 1  0 : 1  Player 2");
    game.press_calmly("\r", |screen| !screen.contents().contains("LOSE"));
    game.press_for(" ", "GAME OVER").expect("Player 1  0 : 2  Player 2").expect("Play again? Y/N");
    game.press_calmly("\x1bOR", |screen| screen.contents().contains("Stack height"));
    game.send("\x1b").expect("GAME OVER");
    game.send("iZoë\r").expect("Zoë").send("n").expect("High scores");
    assert_eq!(game.send("\x1b").finish(), Some(0));

    let best = &scores(&home)[0];
    assert_eq!([&best["name"], &best["mode"], &best["difficulty"]], ["Zoë", "versus", "hard"]);
    home.start("").expect(&format!("High score {}  Zoë", best["score"]));
    home.start("play").expect("Zoë");
    assert!(printed(&home, "replay --verify").contains("Player 2 wins!"));
    home.start("replay").expect("0:00/").send("\x1b[F").expect("LOSE");
}

#[test]
fn alone_a_top_out_ends_a_marathon_and_y_plays_again() {
    let home = Home::new();
    let mut game = home.start("play --p2 none --no-countdown");
    game.expect("0/150").press_for("/", "GAME OVER").expect("NEW RECORD");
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
    game.expect("Zenith wins!");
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
    game.expect("Next").resize(50, 10).expect("needs 72x23");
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
        in_china("").expect("双人游戏");
        let mut second_choice = home.game("");
        second_choice.envs([("LANGUAGE", "ja:zh_CN"), ("LANG", "ja_JP.UTF-8")]);
        crate::support::Terminal::run(second_choice).expect("双人游戏");
        let mut plain = home.game("");
        plain.envs([("LANGUAGE", "zh_CN"), ("LANG", "zh_CN.UTF-8"), ("LC_ALL", "C")]);
        assert!(crate::support::Terminal::run(plain).expect("Two players").output.is_ascii());
    }
    home.write("settings.toml", "language = 'en'");
    in_china("").expect("High scores");
    in_china("--lang zh").expect("双人游戏");
}

#[test]
fn a_match_that_was_quit_continues_as_it_was_and_its_score_is_replaced() {
    let home = Home::new();
    let mut game = home.start("play --difficulty easy --first-to 1 --no-countdown");
    game.expect("Next").send("z ").until(|screen| screen.figure(One, "Score") > Some(0));
    let floor = game.screen().well(One).split_off(18);
    game.send(CTRL_C).finish();
    let on_quitting = scores(&home);

    home.start("").expect("Continue");
    let mut game = home.start("play --continue --no-countdown");
    game.expect("PAUSED")
        .send("p")
        .until(|screen| screen.figure(One, "Score") == on_quitting[0]["score"].as_u64());
    assert_eq!(game.screen().well(One).split_off(18), floor);
    game.press_for(" ", "GAME OVER").send(CTRL_C).finish();
    let [score] = &scores(&home)[..] else { panic!("one score") };
    assert!(score["score"].as_u64() > on_quitting[0]["score"].as_u64());
    assert!(
        printed(&home, &format!("replay --verify {}", score["replay"].as_str().unwrap()))
            .contains("Player 2 wins!")
    );
    assert_eq!(std::fs::read_dir(home.path("matches")).unwrap().count(), 0);
    assert_eq!(std::fs::read_dir(home.path("replays")).unwrap().count(), 1);
}

#[test]
fn a_co_op_round_is_lost_together_and_enters_one_score_for_the_pair() {
    let home = Home::new();
    let mut game = home.start("play --mode coop --name1 Ann --name2 Bo --no-countdown");
    game.expect("1/8")
        .press_for(" ", "OUT")
        .until(|screen| screen.figure(Two, "Rescue") == Some(4));
    game.press_for("/", "held out until wave 1").send(CTRL_C).finish();
    let [score] = &scores(&home)[..] else { panic!("one score") };
    assert_eq!([&score["mode"], &score["name"], &score["partner"]], ["coop", "Ann", "Bo"]);
    assert!(printed(&home, "replay --verify").starts_with("Verified: Co-op"));
}

#[test]
fn an_even_match_helps_the_loser_and_they_keep_their_stars() {
    let home = Home::new();
    let mut game = home.start("play --even --name1 Ann --name2 Bo --first-to 1 --no-countdown");
    game.expect("Even match").press_for(" ", "Ann gets more help ★★★★").send(CTRL_C).finish();
    let mut game = home.start("play --mode race --name1 Cy --name2 ann --no-countdown");
    game.expect("★★★★").expect("♥").press_for("/", "Keep going!");
}

#[test]
fn a_review_hands_the_well_back_with_undo_and_enters_no_score() {
    let home = Home::new();
    home.write("round", include_bytes!("../fixtures/replays/v1-versus-duel.replay"));
    let mut game = home.start("replay round");
    game.expect("Seek")
        .send("c")
        .expect("Better")
        .send("\r")
        .expect("Press any key to play")
        .send("g")
        .expect("Gravity is off");
    let before =
        game.send("\t").until(|screen| !screen.contents().contains("any key")).screen().contents();
    game.send(" ").until(|screen| screen.contents().contains("[U] Undo"));
    game.send("u").until(|screen| screen.contents().replace("[Y]", " Y ") == before);
    assert_eq!((game.send(CTRL_C).finish(), scores(&home).len()), (Some(0), 0));
    home.start("play --from round --at 12.5").expect("Practice");
}

#[test]
fn a_kill_between_rounds_loses_no_round_and_a_second_game_is_kept_out_of_the_match() {
    let home = Home::new();
    let mut game = home.start("play --name1 Ann --name2 Bob --first-to 3 --no-countdown");
    game.expect("Next").press_for(" ", "Ann  0 : 1  Bob");
    crate::support::wait_until(|| !scores(&home).is_empty());
    home.start("play --continue").expect("open in another window");
    game.signal(rustix::process::Signal::KILL).wait();

    let mut alone = home.start("play --p2 none --no-countdown");
    alone.expect("rotate").send(" w").until(|screen| !screen.contents().contains("rotate"));
    alone.send(CTRL_C).finish();
    assert!(alone.screen().contents().contains("your match is kept"));

    home.start("").expect("1 more").send("w\r").expect("Ann  0 : 1  Bob");
    let mut game = home.start("play --continue --name1 bob --no-countdown");
    game.expect("PAUSED").send("p").press_for(" ", "Ann  0 : 2  Bob").send(CTRL_C).finish();
    assert!(
        printed(&home, "scores --json").split_whitespace().collect::<String>().contains("[0,2]")
    );
    assert!(!home.path("settings.toml").exists());
}

#[test]
fn a_key_that_was_used_is_not_shown_again_in_the_next_run() {
    let home = Home::new();
    let mut game = home.start("play --p2 none --name1 Ann --no-countdown");
    game.expect("rotate").send("w").until(|screen| !screen.contents().contains("rotate"));
    game.send(CTRL_C).finish();
    let mut game = home.start("play --p2 none --name1 Ann");
    assert!(!game.expect("move").screen().contents().contains("rotate"));
}
