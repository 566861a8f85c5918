//! Each file operation of each kind of save fails in turn, once as an error and once as a kill.

use super::*;
use crate::store::testing::{Fault, with_fault};

/// On a copy of `folder`, a game does `prepare`, and then `act` with a fault, and quits. `check`
/// gets what it has left.
fn with_each_fault(
    folder: &Folder,
    prepare: impl Fn(&mut Rig),
    act: impl Fn(&mut Rig),
    check: impl Fn(&Folder, Fault),
) {
    for fault in [Fault::Error, Fault::Kill] {
        for fails_at in 0.. {
            let copy = folder.copy();
            let mut rig = copy.start();
            prepare(&mut rig);
            let has_failed = with_fault(fault, fails_at, || {
                act(&mut rig);
                rig.quit();
            });
            drop(rig);
            println!("{fault:?} at operation {fails_at}");
            check(&copy, fault);
            if !has_failed {
                assert!(fails_at > 0, "no file operation was reached");
                break;
            }
        }
    }
}

/// Ann leads 1:0. She has solved a puzzle, and has a handicap.
fn in_mid_match() -> Folder {
    let folder = Folder::new();
    let mut rig = folder.start();
    rig.begin(["Ann", "Bob"]).win(One).solve("Ann", 0).set_starting_rows("Ann", 3).quit();
    folder
}

/// Plays what is left of the match, if it is still there.
fn finish_for(folder: &Folder, winner: Player) {
    let mut rig = folder.start();
    while !rig.app.context.records.unfinished.is_empty() {
        rig.continue_match(0).win(winner).open(Destination::Title);
    }
    rig.quit();
    assert_eq!(folder.match_files(), 0);
}

fn replay_files(folder: &Folder) -> usize {
    let entries = fs::read_dir(&folder.paths.replays).into_iter().flatten().flatten();
    entries.filter(|entry| entry.path().extension().is_some_and(|it| it == "replay")).count()
}

#[test]
fn the_first_round_of_a_match_is_entered_once_or_not_at_all() {
    let begin = |rig: &mut Rig| _ = rig.begin(["Ann", "Bob"]);
    with_each_fault(
        &Folder::new(),
        begin,
        |rig| _ = rig.win(One),
        |folder, fault| {
            let [wins, _] = folder.agreed_tally(["Ann", "Bob"]);
            let rig = folder.start();
            assert_eq!(rig.app.context.records.unfinished.len() as u32, wins);
            assert_eq!(listed(&rig).len() as u32, 2 * wins);
            assert!(wins == 1 || fault == Fault::Kill);
        },
    );
}

#[test]
fn the_last_round_of_a_match_is_entered_once_or_is_still_to_be_played() {
    let go_on = |rig: &mut Rig| _ = rig.continue_match(0);
    with_each_fault(
        &in_mid_match(),
        go_on,
        |rig| _ = rig.win(One),
        |folder, fault| {
            let is_to_be_played = !folder.start().app.context.records.unfinished.is_empty();
            assert_eq!(
                folder.agreed_tally(["Ann", "Bob"]),
                [if is_to_be_played { 1 } else { 2 }, 0]
            );
            assert!(!is_to_be_played || fault == Fault::Kill);
            finish_for(folder, One);
            assert_eq!(folder.agreed_tally(["Ann", "Bob"]), [2, 0]);
            assert_eq!((listed(&folder.start()).len(), replay_files(folder)), (4, 2));
        },
    );
}

#[test]
fn a_round_that_is_left_a_second_time_keeps_one_score_and_one_replay() {
    let folder = in_mid_match();
    folder.start().continue_match(0).leave_after([1, 1]).quit();
    let go_on = |rig: &mut Rig| _ = rig.continue_match(0);
    with_each_fault(
        &folder,
        go_on,
        |rig| _ = rig.leave_after([2, 2]),
        |folder, _| {
            finish_for(folder, One);
            assert_eq!(folder.agreed_tally(["Ann", "Bob"]), [2, 0]);
            assert_eq!((listed(&folder.start()).len(), replay_files(folder)), (4, 2));
        },
    );
}

#[test]
fn a_match_is_given_to_a_name_whole_or_not_at_all() {
    let play =
        |rig: &mut Rig| _ = rig.begin(["", "Bob"]).win(One).press("Enter").win(One).press("i");
    with_each_fault(
        &Folder::new(),
        play,
        |rig| _ = rig.fill_in("Ann"),
        |folder, fault| {
            let [named, _] = folder.agreed_tally(["Ann", "Bob"]);
            let rig = folder.start();
            let [unnamed, _] =
                rig.leaderboard().rivalry(&[Competitor::Unnamed(One), rig.who("Bob")]).wins;
            assert!(
                [named, unnamed] == [2, 0] || ([named, unnamed] == [0, 2] && fault == Fault::Kill)
            );
            assert_eq!(listed(&rig).iter().filter(|(name, _)| name == "Ann").count() as u32, named);
            assert_eq!((listed(&rig).len(), replay_files(folder), folder.match_files()), (4, 2, 0));
        },
    );
}

#[test]
fn a_rename_is_all_or_nothing() {
    with_each_fault(
        &in_mid_match(),
        |_| {},
        |rig| _ = rig.rename("Ann", "Amy"),
        |folder, _| {
            let rig = folder.start();
            let [her, bob] = &rig.names_listed()[..] else { panic!("{:?}", rig.names_listed()) };
            assert_eq!((rig.solved_by(her), rig.starting_rows_of(her)), (vec![0], 3));
            assert_eq!(rig.app.context.settings.setup.names[One].as_str(), her);
            assert_eq!(folder.agreed_tally([her, bob]), [1, 0]);
            let settings = fs::read_to_string(&folder.paths.settings).unwrap();
            assert_eq!(settings.contains("Ann"), her == "Ann");
        },
    );
}

#[test]
fn joining_two_is_all_or_nothing() {
    let folder = in_mid_match();
    folder.start().seat(One, "Amy").solve("Amy", 1).quit();
    let ask = |rig: &mut Rig| _ = rig.rename("Ann", "Amy");
    with_each_fault(
        &folder,
        ask,
        |rig| _ = rig.press("y"),
        |folder, _| {
            let rig = folder.start();
            let is_joined = rig.names_listed() == ["Amy", "Bob"];
            let her = if is_joined { "Amy" } else { "Ann" };
            assert_eq!(rig.solved_by("Amy"), if is_joined { vec![0, 1] } else { vec![1] });
            assert_eq!((rig.solved_by(her)[0], rig.starting_rows_of(her)), (0, 3));
            assert_eq!(folder.agreed_tally([her, "Bob"]), [1, 0]);
        },
    );
}

#[test]
fn puzzles_that_go_to_a_newcomer_are_never_lost_or_in_two_places() {
    let solve = |rig: &mut Rig| _ = rig.solve("", 0);
    with_each_fault(
        &Folder::new(),
        solve,
        |rig| _ = rig.seat(One, "Mia"),
        |folder, fault| {
            let rig = folder.start();
            assert_eq!([rig.solved_by("Mia"), rig.solved_by("")].concat(), [0]);
            assert!(rig.solved_by("Mia") == [0] || fault == Fault::Kill);
        },
    );
}

#[test]
fn the_first_save_on_the_files_of_the_earlier_release_loses_and_doubles_nothing() {
    let folder = Folder::of_earlier_release();
    let scores = listed(&folder.start()).len();
    let go_on = |rig: &mut Rig| _ = rig.continue_match(0);
    with_each_fault(
        &folder,
        go_on,
        |rig| _ = rig.win(Two),
        |folder, _| {
            finish_for(folder, Two);
            assert_eq!(folder.agreed_tally(["Eve", "Bob"]), [1, 2]);
            let rig = folder.start();
            assert_eq!(
                (rig.names_listed(), rig.solved_by("Eve")),
                (vec!["Bob".into(), "Eve".into()], vec![0])
            );
            assert_eq!(listed(&rig).len(), scores);
        },
    );
}

#[test]
fn a_repair_keeps_the_original_and_every_whole_entry() {
    let folder = in_mid_match();
    let whole = fs::read_to_string(&folder.paths.people).unwrap();
    let damaged = whole.replacen('}', ",}", 1);
    for fault in [Fault::Error, Fault::Kill] {
        for fails_at in 0.. {
            let copy = folder.copy();
            fs::write(&copy.paths.people, &damaged).unwrap();
            let has_failed = with_fault(fault, fails_at, || copy.start().quit());
            assert_eq!(copy.start().solved_by("Ann"), [0]);
            assert_eq!(fs::read_to_string(&copy.paths.people).unwrap(), whole);
            let aside = copy.paths.people.with_extension("damaged-1.json");
            assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
            if !has_failed {
                break;
            }
        }
    }
}
