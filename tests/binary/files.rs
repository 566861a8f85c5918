//! No score is lost, and no file can harm the terminal.

use std::collections::BTreeSet;
use std::time::Instant;

use rustix::process::Signal;
use twinwell::internals::{Rng, Seed, Stream};

use crate::commands::{printed, scores};
use crate::endings::under_way;
use crate::support::{CTRL_C, Home, RIGHT, Terminal};

/// Every name keeps its best, so games under different names each leave a score.
fn under_way_as(home: &Home, name: u32) -> Terminal {
    home.write("settings.toml", format!("player1.name = 'n{name}'"));
    under_way(home)
}

/// Read without the game's help, which would repair a damaged file.
pub fn names_on_file(home: &Home) -> BTreeSet<String> {
    let file: serde_json::Value =
        serde_json::from_str(&home.read("scores.json")).expect("the file is whole");
    let entries =
        ["scores", "other_bests"].into_iter().flat_map(|list| file[list].as_array().unwrap());
    entries.map(|score| score["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn two_hundred_kills_while_saving_lose_no_earlier_score() {
    let home = Home::new();
    let mut game = under_way_as(&home, 0);
    let quit_at = Instant::now();
    game.send(CTRL_C).finish();
    let mut window = quit_at.elapsed() / 10;
    let mut rng = Rng::new(Seed(1), Stream::Rounds);
    let mut earlier = names_on_file(&home);
    for name in 1..=200 {
        let mut game = under_way_as(&home, name);
        game.send(CTRL_C);
        std::thread::sleep(window * (50 + rng.below(100)) / 100);
        game.signal(Signal::KILL).wait();
        let names = names_on_file(&home);
        assert!(names.is_superset(&earlier), "kill {name}");
        // The kills close in on the moment at which the file is replaced.
        window = if names == earlier { window * 5 / 4 } else { window * 4 / 5 };
        earlier = names;
    }
    under_way_as(&home, 201).send(CTRL_C).finish();
    earlier.insert("n201".to_owned());
    assert!(names_on_file(&home).is_superset(&earlier), "no kill blocks a later save");
}

#[test]
fn eight_games_that_end_at_once_all_get_their_scores_in() {
    let home = Home::new();
    let mut games: Vec<_> = (0..8).map(|name| under_way_as(&home, name)).collect();
    for game in &mut games {
        game.send(CTRL_C);
    }
    assert!(games.iter_mut().all(|game| game.finish() == Some(0)));
    assert_eq!(names_on_file(&home).len(), 8);
    assert_eq!(std::fs::read_dir(home.path("replays")).unwrap().count(), 8);
}

#[test]
fn a_damaged_score_file_is_set_aside_and_the_player_is_told() {
    let home = Home::new();
    let whole = include_str!("../fixtures/scores-v1.json");
    let cut = &whole[..whole.find("222").unwrap()];
    home.write("scores.json", cut);
    home.start("").expect("High score 254").expect("scores.json was damaged");
    assert_eq!((home.read("scores.damaged-1.json").as_str(), scores(&home).len()), (cut, 1));
}

#[test]
fn where_nothing_can_be_saved_the_game_plays_and_says_so() {
    let home = Home::new();
    let mut command = home.game("play --first-to 1 --no-countdown");
    // No folder can be made inside a file, not even by root.
    command.env("TWINWELL_HOME", home.path("alsa.conf/twinwell"));
    let mut game = Terminal::run(command);
    game.expect("Next").press_for(" ", "GAME OVER").expect("Could not save");
    assert_eq!(game.send(CTRL_C).finish(), Some(0));
    assert!(game.screen().contents().contains("twinwell: Could not save"));
}

#[test]
fn a_score_file_of_a_newer_version_is_never_written_over() {
    let home = Home::new();
    home.write("scores.json", "{\"version\": 5}");
    let mut game = under_way(&home);
    assert_eq!(game.send(CTRL_C).finish(), Some(0));
    assert!(game.screen().contents().contains("newer version"));
    assert_eq!(home.read("scores.json"), "{\"version\": 5}");
}

#[test]
fn text_from_files_never_reaches_the_terminal_as_a_control_sequence() {
    let home = Home::new();
    let name = r"A\u001b]0;owned\u0007\u009b2J";
    home.write(
        "scores.json",
        include_str!("../fixtures/scores-v1.json").replace("Ada", name).replace("2026", name),
    );
    home.write(
        "settings.toml",
        format!("\"{name}\" = 1\nmode = \"{name}\"\nplayer2.name = \"{name}\""),
    );
    let mut game = home.start("");
    game.expect("A]0;owned2J")
        .send("w ")
        .expect("Personal bests")
        .send("\x1b")
        .expect("Quit")
        .send("s ")
        .expect("Even match");
    game.send(CTRL_C).finish();
    let shown = String::from_utf8_lossy(&game.output).into_owned();
    for text in [shown, printed(&home, "scores"), printed(&home, "settings")] {
        assert!(
            text.contains("owned") && !text.contains("\x1b]") && !text.contains(['\x07', '\u{9b}'])
        );
    }
}

#[test]
fn a_held_lock_delays_no_dialog_and_everything_is_saved_once_it_is_free() {
    let home = Home::new();
    let lock = std::fs::File::create(home.path(".lock")).unwrap();
    lock.lock().unwrap();
    let mut game = home.start("play --first-to 1 --no-countdown");
    game.expect("Next").press_for(" ", "wins");
    assert!(!game.screen().contents().contains("Could not save"));
    game.expect("has locked");
    drop(lock);
    game.until(|screen| !screen.contents().contains("has locked"));
    assert!(
        printed(
            &home,
            &format!("replay --verify {}", scores(&home)[0]["replay"].as_str().unwrap())
        )
        .contains("wins")
    );
}

#[test]
fn a_damaged_saved_match_is_named_and_blocks_no_new_one() {
    let home = Home::new();
    home.write("unfinished.match", "twinwell match 1\n{");
    home.start("").expect("unfinished.match was damaged");
    under_way(&home).send(CTRL_C).finish();
    home.start("play --continue").expect("PAUSED");
}

pub fn home_of_earlier_release() -> Home {
    let home = Home::new();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/folder-0.2.0/.");
    assert!(home.command("cp").args(["-R", fixture, "."]).status().unwrap().success());
    home
}

#[test]
fn a_match_is_finished_on_the_folder_of_the_earlier_release() {
    let home = home_of_earlier_release();
    let before = scores(&home).len();
    let mut game = home.start("play --continue --no-countdown");
    game.expect("PAUSED").send("p").press_for(" ", "GAME OVER").expect("Eve  0 : 2  Bob");
    assert_eq!(game.send(CTRL_C).finish(), Some(0));
    assert_eq!(scores(&home).len(), before, "the scores of the left round have given way");
    assert!(printed(&home, "scores").contains("Eve  1 : 2  Bob"));

    // Bob is first under People.
    let mut game = home.start("");
    game.expect("Quit").send("\t").send(RIGHT).send("\rn").expect("New name for Bob");
    game.send("\x7f\x7f\x7fCy\r").expect("Are Bob and Cy the same person?");
    game.send("y").expect("Rename").send("\r").expect("Rounds played: 4");
}
