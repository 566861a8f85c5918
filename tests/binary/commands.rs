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

#[cfg(unix)]
pub fn scores(home: &Home) -> Vec<Value> {
    let json: Value = serde_json::from_str(&printed(home, "scores --json")).unwrap();
    assert_eq!(json["version"], 1);
    json["scores"].as_array().unwrap().clone()
}

#[track_caller]
pub fn assert_refused(home: &Home, arguments: &str, code: i32, cause: &str) {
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
        ("play --mode coop --p2 none", 2, "needs two players"),
        ("play --even --mode race", 2, "versus"),
        ("play --name1 Ann --name2 ann", 2, "same name"),
        ("play --p2 cpu1 --name2 Bo", 2, "needs a person"),
        ("play --at 3", 2, "--from"),
        ("play --continue --seed 1", 2, "cannot go with"),
        ("play --continue", 1, "no unfinished match"),
        ("play --even --mode race", 2, "see twinwell play --help"),
        ("--lang en scores --mode x", 2, "see twinwell scores --help"),
        ("replay 7", 1, "7: no such file"),
        ("replay --verify --json", 2, "cannot go with"),
        ("ply", 2, "did you mean"),
        ("play --seed x --lang zh", 2, "整数"),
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
            .starts_with("Verified: Versus, 0:41.29. Zenith wins!")
    );

    home.write("cut", &REPLAY[..REPLAY.len() - 9]);
    home.write("foreign", "Dear diary");
    home.write("newer", "twinwell replay 4\n");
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
    let join = printed(&home, "join --help");
    assert!(join.rfind("<CODE>").unwrap() < join.rfind("[ADDRESS").unwrap(), "{join}");
    assert!(!printed(&home, "host --help").contains("--p2"));
    for arguments in ["--help --lang zh", "play --lang zh --help", "--lang zh help arena"] {
        let help = printed(&home, arguments);
        assert!(
            help.contains("用法")
                && help.contains("选项")
                && !help.contains("Print")
                && !help.contains("Usage"),
            "{help}"
        );
    }
}

#[test]
fn the_arena_plays_co_op_and_even_matches() {
    let home = Home::new();
    let arena = |flags| {
        serde_json::from_str::<Value>(&printed(&home, &format!("arena {flags} --json"))).unwrap()
    };
    let coop = arena("cpu3 cpu3 --mode coop --difficulty easy --rounds 2");
    assert_eq!((&coop["survived"], &coop["seconds"]["median"]), (&2.into(), &240.0.into()));
    assert!(arena("cpu1 cpu3 --even --rounds 8")["wins"][0].as_u64() > Some(0));
}

#[test]
fn review_prints_the_same_mistakes_as_text_and_as_json_from_any_folder() {
    let home = Home::new();
    std::fs::create_dir(home.path("replays")).unwrap();
    home.write("replays/000001-2026-12-25-versus.replay", REPLAY);
    let json: Value = serde_json::from_str(&printed(&home, "review --json")).unwrap();
    let mistakes = json["mistakes"].as_array().unwrap();
    let text = printed(&home, "review 000001-2026-12-25-versus.replay");
    assert!((1..=6).contains(&mistakes.len()) && text.matches("Played").count() == mistakes.len());
    for mistake in mistakes {
        assert!(
            text.contains(&format!("piece {} at", mistake["piece"]))
                && text.contains(mistake["reason"].as_str().unwrap())
        );
    }
}

#[test]
fn replays_are_listed_and_named_by_number() {
    let home = Home::new();
    std::fs::create_dir(home.path("replays")).unwrap();
    home.write("replays/000042-2026-12-25-versus.replay", REPLAY);
    home.write("replays/notes.replay", "Dear diary");
    let list = printed(&home, "replay --list");
    assert!(
        list.lines().any(|row| row.trim().starts_with("42") && row.contains("Zenith beat")),
        "{list}"
    );
    assert!(list.contains("not a twinwell replay"), "{list}");
    let json: Value = serde_json::from_str(&printed(&home, "replay --list --json")).unwrap();
    assert_eq!([&json["replays"][0]["number"], &json["replays"][0]["winner"]], [42, 2]);
    assert!(printed(&home, "replay --verify 42").contains("Zenith wins!"));
}

#[test]
fn scores_prints_the_tallies_and_can_keep_to_one_mode() {
    let home = Home::new();
    home.write("scores.json", include_str!("../fixtures/scores-v1.json"));
    assert!(printed(&home, "scores").contains("Head to head"));
    assert!(printed(&home, "scores --mode versus").contains("254"));
    assert_eq!(printed(&home, "scores --mode dig"), "No scores yet\n");
}
