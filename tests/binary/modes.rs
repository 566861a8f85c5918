//! House rules, from their files to their scores.

use serde_json::Value;

use crate::commands::{assert_refused, printed};
use crate::support::Home;
#[cfg(unix)]
use crate::{commands::scores, support::CTRL_C};

/// The first TOML in the docs.
fn example() -> &'static str {
    let docs = include_str!("../../docs/modes.md");
    docs.split("```toml\n").nth(1).unwrap().split("```").next().unwrap()
}

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path("modes")).unwrap();
    for (name, text) in files {
        home.write(&format!("modes/{name}"), text);
    }
    home
}

fn listing(home: &Home) -> Value {
    serde_json::from_str(&printed(home, "modes --json")).unwrap()
}

fn own_modes(home: &Home) -> Vec<Value> {
    let mut modes = listing(home)["modes"].as_array().unwrap().clone();
    modes.retain(|mode| mode["built_in"] == false);
    modes
}

/// The status and the message of a command that fails.
fn refusal(home: &Home, arguments: &str) -> (i32, String) {
    let output = home.game(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn the_example_of_the_docs_is_listed_completed_and_played() {
    let home = home_with(&[("quick.toml", example())]);
    assert!(
        printed(&home, "modes")
            .contains("Quick race: The fastest to clear 20 lines wins. No hold.")
    );
    assert!(printed(&home, "completions bash").contains("coop quick"));
    let result: Value =
        serde_json::from_str(&printed(&home, "arena cpu3 cpu1 --mode quick --rounds 1 --json"))
            .unwrap();
    assert_eq!(result["wins"][0], 1);
    assert!((50..70).contains(&result["pieces"][0].as_u64().unwrap()));
}

#[test]
fn a_file_with_a_mistake_is_named_and_stops_no_other() {
    let large = "#".repeat(17 << 10);
    let home = home_with(&[
        ("bad.toml", "title = 'x'\nlines = 'twenty'"),
        ("large.toml", &large),
        ("My Rules.TOML.txt", "title = \"\\u001b[2JMine\""),
        ("my_rules.toml", ""),
        ("race.toml", ""),
        ("what!.toml", ""),
        (".quick.toml", "an editor's copy"),
    ]);
    let own = own_modes(&home);
    assert_eq!(own.len(), 1);
    assert_eq!([&own[0]["id"], &own[0]["title"]], ["my-rules", "[2JMine"]);

    let mistake =
        "bad.toml: line 2: lines cannot be \"twenty\"; allowed: a whole number from 0 to 10000";
    let causes = [mistake, "16 KiB", "another mode has this id", "another mode", "letters, digits"];
    let problems = listing(&home)["problems"].as_array().unwrap().clone();
    assert_eq!(problems.len(), causes.len());
    for (problem, cause) in problems.iter().zip(causes) {
        assert!(problem.as_str().unwrap().contains(cause), "{problem}");
    }
    assert!(refusal(&home, "play --mode bad").1.contains(mistake));
    assert!(refusal(&home, "play --mode gone").1.contains("coop, my-rules"));
}

#[test]
fn files_past_the_limit_are_not_read() {
    let home = home_with(&[]);
    for number in 100..205 {
        home.write(&format!("modes/{number}.toml"), "");
    }
    assert_eq!(own_modes(&home).len(), 100);
    assert!(printed(&home, "modes --json").contains("200.toml: past the limit of 100"));
}

#[test]
fn a_new_file_replaces_nothing_and_stays_in_its_folder() {
    let home = Home::new();
    printed(&home, "modes --new Mine --from blitz");
    assert_eq!(own_modes(&home)[0]["rules"]["seconds"], 120);

    let written = home.read("modes/mine.toml");
    assert_eq!(refusal(&home, "modes --new mine").0, 1);
    assert_eq!(home.read("modes/mine.toml"), written);
    for wrong in ["--new ../out", "--new race", "--new other --from gone", "--from race"] {
        assert_eq!(refusal(&home, &format!("modes {wrong}")).0, 2, "{wrong}");
    }
    for device in ["con", "NUL", "com1"] {
        assert_refused(&home, &format!("modes --new {device}"), 2, "Windows allows no file");
    }
    assert_eq!(std::fs::read_dir(home.path("modes")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_file_that_windows_could_not_hold_still_plays() {
    assert_eq!(own_modes(&home_with(&[("con.toml", "")]))[0]["id"], "con");
}

#[cfg(unix)]
#[test]
fn scores_replays_and_saved_matches_outlive_the_rules_that_they_were_played_by() {
    let home = home_with(&[]);
    let play = |rules: &str, name: &str| {
        home.write("modes/short.toml", format!("based_on = 'marathon'\n{rules}"));
        let mut game =
            home.start(&format!("play --mode short --p2 none --name1 {name} --no-countdown"));
        game.expect("Next").send(" ").until(|screen| screen.contents().contains("[][]"));
        game
    };
    play("title = 'Short'\nlines = 5", "Ann").send(CTRL_C).finish();
    play("title = 'Brief'\nlines = 5", "Bo").send(CTRL_C).finish();
    play("title = 'Brief'\nlines = 6", "Cy").send(CTRL_C).finish();
    let tables = printed(&home, "scores --mode short");
    assert_eq!(tables.matches("Normal").count(), 2, "{tables}");
    assert_eq!(tables.matches("(earlier rules)").count(), 1, "{tables}");

    std::fs::remove_file(home.path("modes/short.toml")).unwrap();
    assert_eq!(scores(&home).len(), 3);
    assert!(printed(&home, "replay --verify").contains("Verified: Brief"));
    home.start("play --continue --mode short --name1 Ann").expect("0/5");
}

#[test]
fn the_computer_finishes_a_race_with_every_aid_taken_away() {
    let rules = "based_on = 'race'\nlines = 10\nhold = false\nghost = false\nnext_pieces = 0\n\
        pieces = 'random'\nlock_delay_ms = 0";
    let home = home_with(&[("bare.toml", rules)]);
    let result = printed(&home, "arena cpu3 cpu1 --mode bare --rounds 1 --json");
    let result: Value = serde_json::from_str(&result).unwrap();
    assert_eq!(result["wins"][0], 1);
    assert!(result["pieces"][0].as_u64().unwrap() >= 25);
}
