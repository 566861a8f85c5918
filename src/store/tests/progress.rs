use std::path::PathBuf;

use super::*;
use crate::review::{Course, Progress, WorkLeft};

const PROGRESS_V1: &str = include_str!("../../../tests/fixtures/progress-v1.jsonl");

/// Puts a recorded round in the folder, as played by these two on a day of its own.
fn put(paths: &Paths, number: u32, round: &str, names: [&str; 2]) -> PathBuf {
    let mut replay = fixture(round).with_identities(PerPlayer(names.map(person)));
    replay.header.date = format!("2026-12-{number:02} 12:00");
    let path = paths.replays.join(format!("{number:06}-2026-12-{number:02}-versus.replay"));
    fs::create_dir_all(&paths.replays).unwrap();
    fs::write(&path, replay.to_bytes()).unwrap();
    path
}

fn put_duel(paths: &Paths, number: u32, names: [&str; 2]) -> PathBuf {
    put(paths, number, "v1-versus-people", names)
}

fn reports(paths: &Paths, name: &str) -> Vec<Progress> {
    let mut reports = Vec::new();
    follow(paths, name, || true, |it| reports.push(it)).unwrap();
    reports
}

fn follow(
    paths: &Paths,
    name: &str,
    go_on: impl Fn() -> bool,
    report: impl FnMut(Progress),
) -> Result<Vec<Repair>, StoreError> {
    let roster = Store::new(Some(paths.clone())).load_records().0.roster;
    let person = roster.person_called(&Name::new(name), Seed::default());
    let mut repairs = Vec::new();
    follow_progress(paths, &roster, person.id, go_on, report, &mut repairs).map(|()| repairs)
}

fn progress(paths: &Paths, name: &str) -> Progress {
    reports(paths, name).pop().unwrap()
}

#[test]
fn replays_are_read_once_and_what_is_known_shows_meanwhile() {
    let (_folder, paths, _) = home();
    put_duel(&paths, 1, ["Ada", "Bo"]);
    put_duel(&paths, 2, ["Bo", "ada"]);
    put(&paths, 3, "v1-race-alone", ["Ada", ""]);
    fs::write(paths.replays.join("junk.replay"), "junk").unwrap();

    let first_time = reports(&paths, "Ada");
    assert_eq!(first_time[0].work_left, WorkLeft::Replays(4));
    let whole = first_time.last().unwrap();
    assert_eq!(whole.rounds, 3);
    assert_eq!(whole.times[&Course::Lines(40)], [fixture("v1-race-alone").header.outcome.at]);
    assert_eq!([whole.rivals[0].wins, whole.rivals[0].losses], [1, 1]);
    assert!(whole.commonest_mistake.is_some());

    fs::remove_file(paths.replays.join("junk.replay")).unwrap();
    assert_eq!(reports(&paths, "Ada"), std::slice::from_ref(whole));
}

#[test]
fn a_page_that_is_left_reads_no_more() {
    let (_folder, paths, _) = home();
    put_duel(&paths, 1, ["Ada", "Bo"]);
    follow(&paths, "Ada", || false, |_| panic!("nobody listens")).unwrap();
    assert!(!paths.progress.exists());
}

#[test]
fn a_deleted_replay_still_counts_and_a_copied_one_counts_once() {
    let (_folder, paths, mut store) = home();
    let deleted = put_duel(&paths, 1, ["Ada", "Bo"]);
    let copied = put_duel(&paths, 2, ["Ada", "Bo"]);
    store.delete_replay(&deleted).unwrap();
    fs::copy(copied, paths.replays.join("best.replay")).unwrap();
    assert_eq!(progress(&paths, "Ada").rounds, 2);
}

#[test]
fn a_round_follows_the_names_that_it_is_given_later() {
    let (_folder, paths, _) = home();
    put_duel(&paths, 1, ["", "Bo"]);
    assert_eq!(progress(&paths, "Ada").rounds, 0);
    put_duel(&paths, 1, ["Ada", "Bo"]);
    assert_eq!(progress(&paths, "Ada").rounds, 1);
}

#[test]
fn replays_from_before_ids_follow_the_renames_of_that_time_and_later_ones() {
    let (_folder, paths, mut store) = home();
    put_duel(&paths, 1, ["Ada", "Bo"]);
    put_duel(&paths, 2, ["Ada", "Bo"]);
    put_duel(&paths, 3, ["Ada", "Eve"]);
    let renamed = r#"{"renamed":[{"from":"Ada","last_replay":2,"to":"Eve"}],"version":1}"#;
    fs::write(&paths.people, renamed).unwrap();
    fs::write(&paths.settings, "[people.Ada]\n[people.Eve]").unwrap();
    rename(&mut store, "Eve", "Zoë");
    rename(&mut store, "Ada", "Eve");

    let rounds = ["Zoë", "Eve", "Ada"].map(|name| progress(&paths, name).rounds);
    assert_eq!(rounds, [3, 1, 0]);
    assert_eq!(progress(&paths, "Bo").rivals[0].who.name.as_str(), "Zoë");
}

#[test]
fn a_damaged_line_is_made_again_and_costs_no_other() {
    let (folder, paths, mut store) = home();
    let deleted = put_duel(&paths, 1, ["Ada", "Bo"]);
    put_duel(&paths, 2, ["Ada", "Bo"]);
    let whole = progress(&paths, "Ada");
    store.delete_replay(&deleted).unwrap();

    let bytes = fs::read(&paths.progress).unwrap();
    let cut = &bytes[..bytes.len() - 20];
    fs::write(&paths.progress, cut).unwrap();
    assert_eq!(follow(&paths, "Ada", || true, drop).unwrap()[0].path, paths.progress);
    assert_eq!(progress(&paths, "Ada"), whole);
    assert_eq!(fs::read(folder.path().join("progress.damaged-1.jsonl")).unwrap(), cut);
}

#[test]
fn a_newer_file_is_left_alone_and_the_page_is_still_whole() {
    let (_folder, paths, _) = home();
    put_duel(&paths, 1, ["Ada", "Bo"]);
    fs::write(&paths.progress, "{\"version\":3}\n").unwrap();
    let mut rounds = 0;
    let saved = follow(&paths, "Ada", || true, |it| rounds = it.rounds);
    assert_eq!(saved, Err(FileProblem::Newer.of(&paths.progress)));
    assert_eq!(rounds, 1);
    assert_eq!(fs::read_to_string(&paths.progress).unwrap(), "{\"version\":3}\n");
}

#[test]
fn version_1_opens_whole() {
    let (_folder, paths, _) = home();
    fs::write(&paths.progress, PROGRESS_V1).unwrap();
    let progress = progress(&paths, "Ada");
    assert_eq!(progress.rounds, 3);
    assert_eq!(progress.plots().len(), 6);
    assert!(progress.commonest_mistake.is_some());
}

#[test]
fn version_2_opens_whole() {
    let (_folder, paths, _) = home();
    let whole = include_str!("../../../tests/fixtures/progress-v2.jsonl");
    fs::write(&paths.progress, whole).unwrap();
    assert_eq!(progress(&paths, "Bob").rounds, 4);
    assert_eq!(fs::read_to_string(&paths.progress).unwrap(), whole);
}

#[test]
fn a_line_of_version_1_is_made_again_with_the_figures_that_it_lacks() {
    let (_folder, paths, _) = home();
    put_duel(&paths, 1, ["Ada", "Bo"]);
    let whole = progress(&paths, "Ada");
    let text = fs::read_to_string(&paths.progress).unwrap();
    let as_version_1 =
        text.replace("\"version\":2", "\"version\":1").replace("discipline", "other");
    fs::write(&paths.progress, as_version_1).unwrap();
    assert_eq!(progress(&paths, "Ada"), whole);
    assert_eq!(fs::read_to_string(&paths.progress).unwrap(), text);
}
