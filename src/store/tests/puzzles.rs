use super::*;
use crate::puzzle::{Chapter, KeptPuzzle, ProgressEdit, PuzzleId};

const PROGRESS_V1: &str = include_str!("../../../tests/fixtures/puzzles-v1.json");
const PUZZLE: &str = "goal = 'dig'\nqueue = 'I'\nstack = 'XXXXXX....'";

fn id(index: usize) -> PuzzleId {
    PuzzleId::of(&Chapter::Lines.puzzles()[index].puzzle)
}

fn solve(name: &str, index: usize) -> SaveJob {
    SaveJob::Puzzles(ProgressEdit::Solve(Name::new(name), id(index)))
}

/// Which of the first three puzzles the file has as solved by this person.
fn solved(store: &Store, name: &str) -> Vec<usize> {
    let progress = store.load_progress().unwrap();
    (0..3).filter(|&index| progress.has_solved(&Name::new(name), id(index))).collect()
}

#[test]
fn a_progress_file_of_version_1_opens_whole() {
    let (_folder, paths, store) = home();
    fs::write(&paths.puzzle_progress, PROGRESS_V1).unwrap();
    assert_eq!(solved(&store, "Ada"), [0, 1]);
    let progress = store.load_progress().unwrap();
    assert_eq!(progress.chosen, Some(Name::new("Ada")));
    assert!(!progress.kept_for(&Name::new("Ada")).is_empty());
}

#[test]
fn two_games_merge_their_progress_and_it_follows_a_renamed_person() {
    let (_folder, paths, mut one) = home();
    let mut other = Store::new(Some(paths));
    let puzzle = Chapter::Hold.puzzles()[0].puzzle;
    let kept = KeptPuzzle { date: "2026-12-25 12:00".into(), piece: 7, puzzle };
    let keep = SaveJob::Puzzles(ProgressEdit::Keep(Name::new("Ada"), kept.clone().into()));
    one.save([solve("Ada", 0), keep.clone()]);
    other.save([solve("ada", 2), solve("Bo", 1), keep]);
    let rename = ProgressEdit::Rename { from: Name::new("Ada"), to: Name::new("Eve") };
    one.save([SaveJob::Puzzles(rename)]);

    assert_eq!(solved(&other, "Eve"), [0, 2]);
    assert_eq!(solved(&other, "Bo"), [1]);
    assert!(solved(&other, "Ada").is_empty());
    assert_eq!(other.load_progress().unwrap().kept_for(&Name::new("Eve")), [kept]);
}

#[test]
fn damaged_progress_is_set_aside_and_that_of_a_newer_game_is_left_alone() {
    let (folder, paths, mut store) = home();
    let path = &paths.puzzle_progress;
    fs::write(path, "{\"version\": 2}").unwrap();
    assert_eq!(store.save([solve("Ada", 0)]).errors, [FileProblem::Newer.of(path)]);
    assert_eq!(fs::read_to_string(path).unwrap(), "{\"version\": 2}");

    fs::write(path, &PROGRESS_V1[..40]).unwrap();
    assert_eq!(store.load_progress(), Err(FileProblem::DamagedProgress.of(path)));
    assert_eq!(store.save([solve("Ada", 1)]).errors, []);
    assert_eq!(solved(&store, "Ada"), [0, 1], "what could not be saved before went in too");
    let copy = fs::read_to_string(folder.path().join("puzzles.damaged-1.json")).unwrap();
    assert_eq!(copy, PROGRESS_V1[..40]);
}

#[test]
fn a_wrong_puzzle_file_stops_no_other() {
    let (_folder, paths, _) = home();
    fs::create_dir(&paths.puzzles).unwrap();
    for (name, text) in [
        ("a.toml", "goal = 'win'"),
        ("B.TOML", PUZZLE),
        ("c.toml", &format!("title = 'Mine'\n{PUZZLE}")),
        ("._c.toml", "junk"),
        ("notes.txt", "junk"),
    ] {
        fs::write(paths.puzzles.join(name), text).unwrap();
    }
    let files = list_puzzles(&paths.puzzles).files;
    let read: Vec<_> = files.iter().map(|it| (it.title.as_str(), it.puzzle.is_ok())).collect();
    assert_eq!(read, [("a", false), ("B", true), ("Mine", true)]);
}
