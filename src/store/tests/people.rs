use super::*;
use crate::people::{Lesson, PuzzlePlayer};
use crate::puzzle::{Chapter, PuzzleEdit, PuzzleId};

const PEOPLE_V1: &str = include_str!("../../../tests/fixtures/folder-0.2.0/people.json");
const PEOPLE_V2: &str = include_str!("../../../tests/fixtures/people-v2.json");
const LEARNT_V1: &str = include_str!("../../../tests/fixtures/folder-0.2.0/learnt.json");
const PUZZLES_V1: &str = include_str!("../../../tests/fixtures/puzzles-v1.json");

fn puzzle(index: usize) -> PuzzleId {
    PuzzleId::of(&Chapter::Lines.puzzles()[index].puzzle)
}

fn solve(who: PersonRef, index: usize) -> SaveJob {
    SaveJob::People(RosterEdit::Puzzles(Some(who), PuzzleEdit::Solve(puzzle(index))))
}

/// Which of the first three puzzles the files have as solved by this person.
fn solved(store: &Store, name: &str) -> Vec<usize> {
    let roster = store.load_records().0.roster;
    let puzzles = &roster.with_name(&Name::new(name)).unwrap().puzzles;
    (0..3).filter(|&index| puzzles.has_solved(puzzle(index))).collect()
}

#[test]
fn the_files_from_before_ids_open_whole_and_are_taken_in_once() {
    let (_folder, paths, mut store) = home();
    fs::write(&paths.people, PEOPLE_V1).unwrap();
    fs::write(&paths.learnt, LEARNT_V1).unwrap();
    fs::write(&paths.solved_puzzles, PUZZLES_V1).unwrap();
    let roster = store.load_records().0.roster;
    let ada = roster.with_name(&Name::new("Ada")).unwrap();
    assert!(roster.with_name(&Name::new("Ann")).is_none(), "only her lessons have her old name");
    assert_eq!((solved(&store, "Ada"), ada.puzzles.kept().len()), (vec![0, 1], 3));
    assert_eq!(roster.at_puzzles, Some(PuzzlePlayer::Person(ada.id)));
    let cy = roster.with_name(&Name::new("Cy")).unwrap();
    assert_eq!((cy.removed, &cy.learnt), (true, &[Lesson::Drop].into()));

    rename(&mut store, "Ada", "Zoë");
    assert_eq!((listed_people(&store), solved(&store, "Zoë")), (vec!["Zoë".into()], vec![0, 1]));
}

#[test]
fn version_2_opens_whole() {
    let (_folder, paths, mut store) = home();
    fs::write(&paths.people, PEOPLE_V2.replace("  ", " ")).unwrap();
    let nothing = RosterEdit::SettingsRenamed(Vec::new());
    assert_eq!(store.save([SaveJob::People(nothing)]).repairs, []);
    assert_eq!(fs::read_to_string(&paths.people).unwrap(), PEOPLE_V2);
}

#[test]
fn a_stray_comma_anywhere_costs_nothing_and_the_player_is_told() {
    for (name, whole) in [
        ("people.json", PEOPLE_V2),
        ("people.json", PEOPLE_V1),
        ("learnt.json", LEARNT_V1),
        ("puzzles.json", PUZZLES_V1),
        ("scores.json", SCORES_V4),
    ] {
        let (folder, paths, mut store) = home();
        let path = folder.path().join(name);
        fs::write(&paths.settings, "[people.Ada]").unwrap();
        fs::write(&path, whole).unwrap();
        let records = store.load_records().0;
        for (place, _) in whole.match_indices([']', '}']) {
            let damaged = [&whole[..place], ",", &whole[place..]].concat();
            fs::write(&path, &damaged).unwrap();
            assert_eq!(store.load_records().0, records, "{damaged}");
        }

        let damaged = fs::read(&path).unwrap();
        let repair = store.save([]).repairs.remove(0);
        assert_eq!((repair.path, fs::read(repair.copy.unwrap()).unwrap()), (path, damaged));
        assert_eq!((store.save([]).repairs, store.load_records().0), (vec![], records));
    }
}

#[test]
fn someone_whose_entry_is_lost_comes_back_from_the_scores_with_their_id() {
    let (_folder, paths, mut store) = home();
    store.save([add("Ada", 2), add("Bo", 1), solve(someone("Ada"), 0)]);
    rename(&mut store, "Bo", "Cy");
    save_scores_again(&mut store);
    let whole = fs::read_to_string(&paths.people).unwrap();
    fs::write(&paths.people, &whole[..whole.find("Cy").unwrap()]).unwrap();

    let roster = store.save([]).records.unwrap().roster;
    assert_eq!(roster.with_id(someone("Bo").id).unwrap().name.as_str(), "Cy");
    assert_eq!(solved(&store, "Ada"), [0]);
}

#[test]
fn two_entries_with_one_name_stay_two_people() {
    let (_folder, paths, mut store) = home();
    store.save([solve(someone("Ada"), 0), solve(someone("Bo"), 1)]);
    let edited = fs::read_to_string(&paths.people).unwrap().replace("\"Bo\"", "\"Ada\"");
    fs::write(&paths.people, edited).unwrap();
    assert_eq!(store.save([]).repairs[0].damage, Damage::ImpossibleEntry);
    assert_eq!([solved(&store, "Ada"), solved(&store, "Ada (2)")], [[0], [1]]);
}

#[test]
fn a_damaged_file_that_cannot_be_written_is_set_aside_once() {
    let (folder, paths, mut store) = home();
    fs::write(&paths.people, "{").unwrap();
    let mut permissions = fs::metadata(&paths.people).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&paths.people, permissions).unwrap();
    for _ in 0..2 {
        assert!(store.save([]).repairs[0].copy.is_err());
    }
    assert!(!folder.path().join("people.damaged-2.json").exists());
}

#[test]
fn the_people_of_a_newer_game_are_left_alone_and_the_scores_wait() {
    let (_folder, paths, mut store) = home();
    fs::write(&paths.people, "{\"version\": 3}").unwrap();
    let errors = store.save([solve(someone("Ada"), 0), finished(1)]).errors;
    assert_eq!(errors, [FileProblem::Newer.of(&paths.people)]);
    assert_eq!(fs::read_to_string(&paths.people).unwrap(), "{\"version\": 3}");

    fs::remove_file(&paths.people).unwrap();
    assert_eq!(store.save([]).errors, []);
    assert_eq!((solved(&store, "Ada"), scores_on_file(&paths)), (vec![0], 2));
}

#[test]
fn two_games_that_each_add_a_name_add_one_person() {
    let (_folder, paths, mut one) = home();
    let mut other = Store::new(Some(paths));
    let mia = |salt| crate::people::Roster::default().person_called(&Name::new("Mia"), Seed(salt));
    one.save([solve(mia(1), 0)]);
    other.save([solve(mia(2), 1)]);
    rename(&mut one, "Mia", "Eve");
    other.save([solve(mia(2), 2)]);
    assert_eq!((listed_people(&one), solved(&one, "Eve")), (vec!["Eve".into()], vec![0, 1, 2]));
}

#[test]
fn a_name_that_is_typed_into_a_file_stands_for_whoever_has_it_now() {
    let (_folder, paths, mut store) = home();
    store.save([add("Ada", 2), add("Bo", 1)]);
    rename(&mut store, "Ada", "Eve");
    save_scores_again(&mut store);
    fs::write(&paths.settings, "player1.name = 'Ada'").unwrap();
    assert_eq!(listed_people(&store), ["Ada", "Bo", "Eve"]);

    let whole = fs::read_to_string(&paths.scores).unwrap();
    let (before, after) = whole.rsplit_once("\"Bo\"").unwrap();
    fs::write(&paths.scores, [before, "\"Ada\"", after].concat()).unwrap();
    let leaderboard = store.load_scores().unwrap();
    let names = leaderboard.placed().map(|score| score.name.person().unwrap().name.as_str());
    assert_eq!(names.collect::<Vec<_>>(), ["Eve", "Ada"]);
}

#[test]
fn someone_who_was_removed_before_ids_stays_removed_unless_they_were_added_again() {
    let (_folder, paths, mut store) = home();
    let scores = SCORES_V1.replacen("\"scores\"", "\"unlisted\": [\"Ada\", \"Bo\"], \"scores\"", 1);
    fs::write(&paths.scores, format!("x{scores}")).unwrap();
    fs::write(&paths.settings, "[people.ADA]").unwrap();
    store.save([add("Cy", 1), finished(1)]);
    assert_eq!(listed_people(&store), ["ADA", "Cy"]);
}
