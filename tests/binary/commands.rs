//! The commands that need no terminal, and wrong usage.

use std::process::Output;

use serde_json::Value;

use crate::support::Home;

const REPLAY: &[u8] = include_bytes!("../fixtures/replays/v1-versus-duel.replay");

pub fn printed(home: &Home, arguments: &str) -> String {
    let output = home.game(arguments).output().unwrap();
    assert!(output.status.success(), "{arguments}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

pub fn scores(home: &Home) -> Vec<Value> {
    let json: Value = serde_json::from_str(&printed(home, "scores --json")).unwrap();
    assert_eq!(json["version"], 1);
    json["scores"].as_array().unwrap().clone()
}

#[track_caller]
fn assert_refused(home: &Home, arguments: &str, code: i32, cause: &str) {
    let Output { status, stdout, stderr } = home.game(arguments).output().unwrap();
    let message = String::from_utf8(stderr).unwrap();
    assert_eq!(
        (status.code(), stdout.len(), message.lines().count()),
        (Some(code), 0, 1),
        "{message}"
    );
    assert!(message.contains(cause) && !message.contains('\x1b'), "{message}");
}

#[test]
fn wrong_usage_and_a_missing_terminal_each_get_one_line() {
    let home = Home::new();
    for (arguments, code, cause) in [
        ("", 1, "needs a terminal"),
        ("play", 1, "needs a terminal"),
        ("--loud", 2, "--loud"),
        ("play --difficulty brutal", 2, "easy, normal, hard, expert"),
        ("play --mode \x1b[2J", 2, "versus, classic"),
        ("play --p1 none", 2, "cpu5"),
        ("play --first-to 0", 2, "--first-to"),
        ("play --mode versus --p2 none", 2, "needs two players"),
        ("arena cpu1", 2, "SEAT"),
        ("arena human cpu1", 2, "cpu1, cpu2"),
    ] {
        assert_refused(&home, arguments, code, cause);
    }
}

#[test]
fn verify_prints_a_result_or_names_what_is_wrong() {
    let home = Home::new();
    home.write("whole", REPLAY);
    assert!(
        printed(&home, "replay --verify whole")
            .starts_with("Verified: Versus, 0:41.29. CPU 5 wins!")
    );

    home.write("cut", &REPLAY[..REPLAY.len() - 9]);
    home.write("foreign", "Dear diary");
    home.write("newer", "twinwell replay 2\n");
    std::fs::File::create(home.path("huge")).unwrap().set_len(1 << 30).unwrap();
    for (file, cause) in [
        ("cut", "cut short or altered"),
        ("foreign", "not a twinwell replay"),
        ("newer", "newer version"),
        ("huge", "larger than the limit"),
        ("missing", "no such file"),
        (".", "not a readable file"),
        ("", "No replays yet"),
    ] {
        assert_refused(&home, &format!("replay --verify {file}"), 1, cause);
    }
}

#[test]
fn a_reader_that_has_gone_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let home = Home::new();
    let output = home.game("scores").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_seed_always_gives_the_same_arena() {
    let home = Home::new();
    let arena = |seed| printed(&home, &format!("arena cpu3 cpu1 --rounds 3 --seed {seed} --json"));
    assert_eq!(arena(1), arena(1));
    assert_ne!(arena(1), arena(2));
    let tally: Value = serde_json::from_str(&arena(1)).unwrap();
    assert_eq!((&tally["wins"], &tally["draws"]), (&serde_json::json!([3, 0]), &0.into()));
    assert!(
        ["pieces", "attack"]
            .iter()
            .all(|field| tally[field][0].as_u64() > tally[field][1].as_u64())
    );
}

#[test]
fn settings_prints_what_is_in_effect_and_leaves_the_file_as_it_was() {
    let home = Home::new();
    let text = "\u{feff}difficulty = \"Hard\"\r\nmusic_volume = \"50\"\r\neffects_volume = 700\r\n";
    home.write("settings.toml", text);
    let Output { stdout, stderr, .. } = home.game("settings").output().unwrap();
    let [values, problems] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    for line in ["difficulty = \"hard\"", "music_volume = 50", "effects_volume = 70"] {
        assert!(values.lines().any(|each| each == line), "{values}");
    }
    assert!(problems.contains("line 3") && problems.contains("0 to 100"), "{problems}");
    assert_eq!(home.read("settings.toml"), text);
}

#[test]
fn help_completions_and_the_man_page_know_the_flags() {
    let home = Home::new();
    for arguments in
        ["play --help", "completions bash", "completions zsh", "completions fish", "man"]
    {
        assert!(
            printed(&home, arguments).replace("\\-", "-").contains("no-countdown"),
            "{arguments}"
        );
    }
    assert!(printed(&home, "--help --lang zh").contains("打印排行榜"));
}
