//! The Windows build under Wine, beside the Linux build. `.ci/windows` installs and runs these.

use std::fs;

use twinwell::internals::Player::{One, Two};

use crate::commands::{printed, scores};
use crate::desktop::{EASY_DUEL, both_players_can_hold_keys};
use crate::files::{home_of_earlier_release, names_on_file};
use crate::network::{ONE_ROUND, assert_agree, drop_a_piece, replays};
use crate::support::{
    CTRL_C, Home, Invitation, LIMIT, RIGHT, Terminal, Wells, Wine, read_invitation,
};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// Each of the fixtures under the name that the game looks for.
fn home_with(fixtures: &[(&str, &str)]) -> Home {
    let home = Home::new();
    for (fixture, name) in fixtures {
        fs::copy(format!("{FIXTURES}/{fixture}"), home.path(name)).unwrap();
    }
    home
}

/// The names in a folder of the fixtures that start so.
fn fixtures_in(folder: &str, start: &str) -> Vec<String> {
    let entries = fs::read_dir(format!("{FIXTURES}/{folder}")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> = names.filter(|name| name.starts_with(start)).collect();
    assert!(!names.is_empty());
    names
}

#[track_caller]
fn quit(game: &mut Terminal) {
    assert_ends_well(game.send(CTRL_C));
}

/// The exit status is lost on the way through `cmd`, so this goes by what the game says.
#[track_caller]
fn assert_ends_well(game: &mut Terminal) {
    while game.read(LIMIT) {}
    game.assert_restored();
    let last_words = game.screen().contents();
    assert!(!last_words.contains("Could not") && !last_words.contains("fault"), "{last_words}");
}

#[test]
#[ignore = "needs Wine"]
fn every_stored_replay_score_and_setting_prints_as_on_linux() {
    let wine = Wine::new();
    for replay in fixtures_in("replays", "v") {
        let home = home_with(&[(&format!("replays/{replay}"), "round")]);
        let verify = "replay --verify round";
        assert_eq!(wine.printed(&home, verify), printed(&home, verify), "{replay}");
    }
    for file in fixtures_in("", "scores-") {
        let home = home_with(&[(&file, "scores.json")]);
        assert_eq!(wine.printed(&home, "scores --json"), printed(&home, "scores --json"), "{file}");
    }
    for file in fixtures_in("", "settings-") {
        let home = home_with(&[(&file, "settings.toml")]);
        let values = |text: &str| text[text.find("version =").unwrap()..].to_owned();
        assert_eq!(values(&wine.printed(&home, "settings")), values(&printed(&home, "settings")));
    }
}

#[test]
#[ignore = "needs Wine"]
fn every_stored_match_person_and_puzzle_opens() {
    let wine = Wine::new();
    for file in fixtures_in("", "unfinished-") {
        let home = home_with(&[(&file, "unfinished.match")]);
        quit(wine.start(&home, "play --continue").expect("PAUSED"));
    }

    let home = home_with(&[("puzzles-v1.json", "puzzles.json")]);
    quit(wine.start(&home, "puzzle").expect("Ada · 2 of"));

    let ada = [("puzzles-v1.json", "puzzles.json"), ("progress-v1.jsonl", "progress.jsonl")];
    let bob = [("people-v2.json", "people.json"), ("progress-v2.jsonl", "progress.jsonl")];
    for (files, rounds) in [(ada, "Rounds played: 3"), (bob, "Rounds played: 4")] {
        let home = home_with(&files);
        let mut game = wine.start(&home, "");
        game.expect("Quit").send("\t").send(RIGHT).send("\r").expect("Rename");
        quit(game.send("\r").expect(rounds));
    }

    let home = home_with(&[("replays-v1.json", "replays.json")]);
    quit(&mut under_way_as(&wine, &home, "Ann"));
    assert!(wine.printed(&home, "replay --verify 3").starts_with("Verified"));
}

#[test]
#[ignore = "needs Wine"]
fn a_match_of_the_earlier_release_is_finished_and_its_file_deleted() {
    let wine = Wine::new();
    let home = home_of_earlier_release();
    let mut game = wine.start(&home, "play --continue --no-countdown");
    game.expect("PAUSED").send("p").expect("no sound");
    game.press_for(" ", "GAME OVER").expect("Eve  0 : 2  Bob");
    quit(&mut game);
    assert!(wine.printed(&home, "scores").contains("Eve  1 : 2  Bob"));
    assert_eq!(fs::read_dir(home.path("matches")).unwrap().count(), 0);
}

#[test]
#[ignore = "needs Wine, Xvfb and xdotool"]
fn two_players_hold_keys_through_a_round_and_the_match_is_continued() {
    let wine = Wine::new();
    let mut desktop = wine.open_window(Home::new(), &format!("{EASY_DUEL} --first-to 2"));
    desktop.until(|screen| screen.columns() == [Some(3); 2]);
    both_players_can_hold_keys(&mut desktop);

    // Player 2 holds a key while player 1 fills their well.
    desktop.keyboard("keydown Right");
    // A quicker second press would be taken for a switch that bounces.
    desktop
        .press_until("key space sleep .05", |screen| screen.contents().contains("Player 2 wins"));
    desktop.keyboard("keyup Right key ctrl+c");
    desktop.until(|screen| screen.contents().contains("your match is kept"));

    let mut game = wine.start(&desktop.home, "play --continue --no-countdown");
    game.expect("PAUSED").send("p").press_for(" ", "GAME OVER");
    quit(game.expect("Player 1  0 : 2  Player 2"));
}

/// A game in which that person has scored.
fn under_way_as(wine: &Wine, home: &Home, name: &str) -> Terminal {
    let mut game =
        wine.start(home, &format!("play --name1 {name} --difficulty easy --no-countdown"));
    game.expect("Next").send(" ").until(|screen| screen.figure(One, "Score") > Some(0));
    game.send("p").expect("PAUSED");
    game
}

#[test]
#[ignore = "needs Wine"]
fn games_that_save_at_once_lose_nothing_and_keep_out_of_each_others_match() {
    let wine = Wine::new();
    let home = Home::new();
    let names = ["Ann", "Bo", "Cy", "Di"];
    let mut games = names.map(|name| under_way_as(&wine, &home, name));
    for game in &mut games {
        game.send(CTRL_C);
    }
    for game in &mut games {
        assert_ends_well(game);
    }
    assert_eq!(Vec::from_iter(names_on_file(&home)), names);
    assert_eq!(replays(&home).len(), names.len());

    let continue_as_ann = "play --continue --name1 Ann";
    let mut first = wine.start(&home, continue_as_ann);
    first.expect("PAUSED");
    wine.start(&home, continue_as_ann).expect("open in another window");
}

/// Ann hosts and Ben joins, each on the system that their `start` stands for.
fn play_on_two_systems(
    start_host: impl Fn(&Home, &str) -> Terminal,
    start_guest: impl Fn(&Home, &str) -> Terminal,
) {
    let homes = [Home::new(), Home::new()];
    let mut host = start_host(&homes[0], &format!("host --port 0 --name Ann {ONE_ROUND}"));
    let Invitation { code, port } = read_invitation(&mut host);
    let mut guest = start_guest(&homes[1], &format!("join {code} 127.0.0.1:{port} --name Ben"));
    host.expect(" You ").expect("Ben");
    guest.expect(" You ").expect("Ann");
    drop_a_piece(&mut host, &mut guest, One);
    drop_a_piece(&mut guest, &mut host, Two);
    guest.press_for(" ", "Ann wins");
    host.expect("Ann wins");

    quit(&mut guest);
    quit(host.expect("Ben has left"));
    assert_agree(&homes.each_ref().map(replays), 1);
    assert_eq!(homes.each_ref().map(|home| scores(home).len()), [1, 1]);
}

#[test]
#[ignore = "needs Wine"]
fn windows_hosts_a_match_against_linux() {
    let wine = Wine::new();
    play_on_two_systems(|home, arguments| wine.start(home, arguments), Home::start);
}

#[test]
#[ignore = "needs Wine"]
fn windows_joins_a_match_against_linux() {
    let wine = Wine::new();
    play_on_two_systems(Home::start, |home, arguments| wine.start(home, arguments));
}
