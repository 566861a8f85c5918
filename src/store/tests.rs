use std::fs;

use tempfile::TempDir;

use super::*;
use crate::leaderboard::Table;
use crate::rules::{Difficulty, Mode, PerPlayer, Player};
use crate::settings::Settings;
use crate::testing::{english, fixture, person, score};
use crate::text::Name;

const TABLE: Table = Table { mode: Mode::Versus, difficulty: Difficulty::Normal };

fn home() -> (TempDir, Paths, Store) {
    let folder = TempDir::new().unwrap();
    let paths = Paths::all_in(folder.path());
    (folder, paths.clone(), Store::new(Some(paths)))
}

fn add(name: &str, points: u64) -> [Update; 1] {
    [Update::Add(score(name, points))]
}

fn points<'a>(scores: impl Iterator<Item = &'a Score>) -> Vec<u64> {
    scores.map(|score| score.score).collect()
}

#[test]
fn a_table_keeps_ten_places_and_everyones_best() {
    let (_folder, _, mut store) = home();
    store.save_scores(&[add("Bo", 5), add("Bo", 7)].concat()).unwrap();
    for points in 101..=112 {
        store.save_scores(&add("Ada", points)).unwrap();
    }
    let leaderboard = store.load_scores().unwrap().leaderboard;
    assert_eq!(points(leaderboard.places(TABLE)), (103..=112).rev().collect::<Vec<_>>());
    assert_eq!(points(leaderboard.personal_bests(TABLE)), [112, 7]);
}

#[test]
fn a_race_is_ranked_by_time_and_a_tie_goes_to_the_earlier() {
    let race = |name, millis, points| Score { mode: Mode::Race, millis, ..score(name, points) };
    let leaderboard =
        Leaderboard::new(vec![race("Ada", 90, 3), race("Bo", 60, 1), race("Cy", 60, 2)], vec![]);
    assert_eq!(points(leaderboard.placed()), [1, 2, 3]);
}

#[test]
fn a_round_enters_each_person_at_their_own_difficulty_and_marks_an_aid() {
    let mut round = fixture("v1-versus-handicaps").header;
    let entered = |round: &_| {
        Player::BOTH.map(|player| {
            Score::of_round(round, player, "").map(|score| (score.difficulty, score.assisted))
        })
    };
    assert_eq!(entered(&round), [None, None], "the computer is not listed");
    round.entrants = PerPlayer([person("Ada"), person("Bo")]);
    assert_eq!(entered(&round), [Some((Difficulty::Hard, false)), Some((Difficulty::Easy, true))]);
}

#[test]
fn only_a_completed_race_counts() {
    let mut round = fixture("v1-race-duel").header;
    round.entrants = PerPlayer([person("Ada"), person("Bo")]);
    let counted = Player::BOTH.map(|player| Score::of_round(&round, player, "").is_some());
    assert_eq!(counted, Player::BOTH.map(|player| round.outcome.reached_goal(player)));
    assert_ne!(counted[0], counted[1]);
}

#[test]
fn a_tally_is_the_same_from_either_side() {
    let [ada, bo] = ["Ada", "Bo"].map(Name::new);
    let win = |winner: &Name, loser: &Name| Update::Tally {
        winner: winner.clone(),
        loser: loser.clone(),
        rounds: 1,
    };
    let mut leaderboard = Leaderboard::default();
    leaderboard.apply(&[win(&ada, &bo), win(&bo, &ada), win(&bo, &ada), win(&ada, &ada)]);
    assert_eq!(
        (leaderboard.head_to_head(&ada, &bo), leaderboard.head_to_head(&bo, &ada)),
        (Some([1, 2]), Some([2, 1]))
    );
    assert_eq!(leaderboard.rivalries().len(), 1);
}

#[test]
fn the_score_file_of_version_1_opens_whole() {
    let (_folder, paths, store) = home();
    let text = include_str!("../../tests/fixtures/scores-v1.json");
    fs::write(paths.scores, text).unwrap();
    let Loaded { leaderboard, notice } = store.load_scores().unwrap();
    assert_eq!((leaderboard.to_json().as_str(), notice), (text, None));
}

#[test]
fn a_damaged_score_file_is_set_aside_and_what_can_be_read_is_kept() {
    let (folder, paths, mut store) = home();
    store.save_scores(&[add("{Ada}", 30), add("Bo", 20), add("Cy", 10)].concat()).unwrap();
    let whole = fs::read_to_string(&paths.scores).unwrap();
    let cut = whole[..whole.find("Cy").unwrap()].replace("\"score\": 20", "\"score\": 2\0");
    for aside in ["scores.damaged-1.json", "scores.damaged-2.json"] {
        fs::write(&paths.scores, &cut).unwrap();
        let loaded = store.load_scores().unwrap();
        assert_eq!(points(loaded.leaderboard.placed()), [30]);
        assert!(english(loaded.notice.unwrap()).contains(aside));
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), cut);
    }
    assert_eq!(store.load_scores().unwrap().notice, None);
}

#[test]
fn a_newer_or_oversized_score_file_is_never_written_over() {
    for (text, cause) in [
        ("{\"version\": 2, \"tables\": [".to_owned(), "newer"),
        (" ".repeat((8 << 20) + 1), "limit"),
    ] {
        let (_folder, paths, mut store) = home();
        fs::write(&paths.scores, &text).unwrap();
        assert!(english(store.load_scores().unwrap_err()).contains(cause));
        assert!(english(store.save_scores(&add("Ada", 1)).unwrap_err()).contains(cause));
        assert!(fs::read_to_string(&paths.scores).unwrap() == text);
    }
}

#[test]
fn a_score_that_could_not_be_saved_goes_in_with_the_next() {
    let (_folder, paths, mut store) = home();
    fs::create_dir(&paths.scores).unwrap();
    assert!(store.save_scores(&add("Ada", 1)).is_err());
    fs::remove_dir(&paths.scores).unwrap();
    assert_eq!(points(store.save_scores(&add("Bo", 2)).unwrap().leaderboard.placed()), [2, 1]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let (folder, _, mut store) = home();
    store.save_scores(&add("Ada", 1)).unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.path().join(".twinwell-draft")).unwrap();
    assert!(english(store.save_scores(&add("Bo", 2)).unwrap_err()).contains("No space"));
    assert_eq!(points(store.load_scores().unwrap().leaderboard.placed()), [1]);
}

#[test]
fn with_no_home_nothing_is_read_and_saving_says_why() {
    let mut store = Store::new(None);
    assert_eq!(store.load_settings(), (Settings::default(), vec![]));
    assert!(english(store.save_scores(&add("Ada", 1)).unwrap_err()).contains("TWINWELL_HOME"));
}

#[test]
fn settings_from_notepad_are_saved_in_its_encoding_and_broken_ones_not_at_all() {
    let (_folder, paths, store) = home();
    let utf16 = |text: &str| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()
    };
    fs::write(&paths.settings, utf16("version = 1\r\nmode = \"race\" # 快\r\n")).unwrap();
    let (before, problems) = store.load_settings();
    assert_eq!((before.mode, problems), (Mode::Race, vec![]));
    let after = Settings { mode: Mode::Retro, ..before.clone() };
    store.save_settings(&before, &after).unwrap();
    assert_eq!(
        fs::read(&paths.settings).unwrap(),
        utf16("version = 1\r\nmode = \"retro\" # 快\r\n")
    );

    for broken in [&b"mode = \"race\n"[..], b"# Zo\xeb\n"] {
        fs::write(&paths.settings, broken).unwrap();
        assert!(english(store.save_settings(&before, &after).unwrap_err()).contains("line 1"));
        assert_eq!(fs::read(&paths.settings).unwrap(), broken);
    }
}

#[test]
fn the_latest_hundred_replays_stay_with_those_that_hold_a_score_or_were_renamed() {
    let (_folder, paths, mut store) = home();
    let replay = fixture("v1-classic-alone");
    let names: Vec<String> = (0..103).map(|_| store.save_replay(&replay).unwrap()).collect();
    fs::rename(paths.replays.join(&names[0]), paths.replays.join("1-our-best.replay")).unwrap();
    store
        .save_scores(&[Update::Add(Score { replay: names[1].clone(), ..score("Ada", 1) })])
        .unwrap();
    store.prune_replays();

    let listed = store.list_replays();
    assert_eq!((listed.len(), &listed[0].path), (102, &paths.replays.join(&names[102])));
    assert_eq!(listed[0].header, Ok(replay.header));
    assert_eq!(
        [1, 2, 3].map(|index| paths.replays.join(&names[index]).exists()),
        [true, false, true]
    );
}
