//! A round counts once.

use super::*;
use crate::rules::{Seed, Verdict};

fn in_mode(rig: &mut Rig, mode: ModeId, seats: [Seat; 2]) -> &mut Rig {
    let seats = PerPlayer(seats);
    let flags =
        MatchOverrides { mode: mode.into(), seats, seed: Some(Seed(1)), ..Default::default() };
    flags.apply_to(&mut rig.app.context);
    rig.open(Destination::Match)
}

fn alone_in(rig: &mut Rig, mode: ModeId) -> &mut Rig {
    in_mode(rig, mode, [Seat::Human, Seat::Empty])
}

fn names_in_tables(rig: &Rig) -> Vec<String> {
    listed(rig).into_iter().map(|(name, _)| name).collect()
}

#[test]
fn a_finished_match_stays_until_its_rounds_are_entered() {
    let folder = Folder::new();
    folder.start().begin(["Ann", "Bob"]).win(One).quit();
    set_read_only(&folder.paths.scores, true);
    folder.start().continue_match(0).win(One).quit();
    assert_ne!(folder.match_files(), 0);
    assert!(folder.start().app.context.records.unfinished.is_empty());

    set_read_only(&folder.paths.scores, false);
    assert_eq!(folder.agreed_tally(["Ann", "Bob"]), [2, 0]);
    assert_eq!((folder.match_files(), listed(&folder.start()).len()), (0, 4));
}

#[test]
fn a_round_whose_match_could_not_be_saved_counts_only_when_it_is_played_again() {
    let folder = Folder::new();
    folder.start().begin(["Ann", "Bob"]).win(One).quit();
    let in_the_way = folder.paths.matches.join(".twinwell-draft");
    fs::create_dir(&in_the_way).unwrap();
    folder.start().continue_match(0).win(Two).quit();

    fs::remove_dir(&in_the_way).unwrap();
    folder.start().continue_match(0).win(One).quit();
    assert_eq!(folder.agreed_tally(["Ann", "Bob"]), [2, 0]);
}

#[test]
fn a_match_that_is_restored_from_a_copy_enters_no_round_twice() {
    let folder = Folder::new();
    folder.start().begin(["Ann", "Bob"]).win(One).quit();
    let backup = folder.copy();
    folder.start().continue_match(0).win(One).quit();
    copy_folder(&backup.paths.matches, &folder.paths.matches);
    folder.start().continue_match(0).win(One).quit();
    assert_eq!(folder.agreed_tally(["Ann", "Bob"]), [2, 0]);
}

#[test]
fn two_results_with_the_same_figures_are_two_entries() {
    let folder = Folder::new();
    let mut rig = folder.start();
    for name in ["Ann", ""] {
        alone_in(rig.seat(One, name), ModeId::Blitz);
        rig.finish(rig.round_after([30, 0])).wait_for_dialog();
    }
    rig.press("i").fill_in("Bob").quit();
    let entries = listed(&folder.start());
    assert_eq!(entries, ["Ann", "Bob"].map(|name| (name.to_owned(), entries[0].1)));
}

#[test]
fn two_unnamed_marathons_that_are_left_finished_and_named_leave_no_part_score() {
    let folder = Folder::new();
    let mut rig = folder.start();
    for drops in [2, 3] {
        alone_in(&mut rig, ModeId::Marathon).leave_after([drops, 0]);
    }
    for name in ["Ann", "Bob"] {
        let last = rig.app.context.records.unfinished.len() - 1;
        rig.continue_match(last);
        rig.finish(rig.round_after([30, 0])).wait_for_dialog().press("i").fill_in(name);
    }
    rig.quit();
    assert_eq!(names_in_tables(&folder.start()), ["Ann", "Bob"]);
}

#[test]
fn a_marathon_that_is_won_and_left_counts_at_once_and_can_be_played_on() {
    let folder = Folder::new();
    let mut rig = folder.start();
    in_mode(rig.seat(One, "Ann").seat(Two, "Bob"), ModeId::Marathon, [Seat::Human; 2]);
    let mut won = fixture("v1-marathon-duel").recording.as_ref().clone();
    won.setup.version = crate::rules::RULES_VERSION;
    won.journals[Two] =
        round_of_taps(won.setup, &[(Two, &[HardDrop; 30])]).recording.journals[Two].clone();
    let mut played = crate::replay::Playback::new(Arc::new(won));
    played.advance_to(Micros::from_secs(30));
    assert_eq!((played.verdict(), played.outcome().verdict), (None, Some(Verdict::Won(One))));
    rig.round_so_far = Some(played.clone());
    rig.quit();
    assert_eq!(folder.agreed_tally(["Ann", "Bob"]), [1, 0]);
    let computer = crate::replay::Identity::computer(crate::rules::Rival::CPU1);
    let won_by_computer =
        Replay::new(&played, PerPlayer([computer, Default::default()]), String::new());
    assert!(!won_by_computer.header.is_worth_continuing());

    let mut rig = folder.start();
    assert_eq!(rig.continue_match(0).play().certain_winner, Some(One));
    assert_eq!(rig.rounds_prepared()[0].start, played.now());
    played.advance_to(Micros::from_secs(60));
    rig.round_so_far = Some(played.clone());
    assert!(rig.press("y").is_over());
    rig.quit();
    assert_eq!(folder.agreed_tally(["Ann", "Bob"]), [1, 0]);
    let points = played.outcome().stats.map(|stats| stats.unwrap().score);
    let mut entries = listed(&folder.start());
    entries.sort();
    assert_eq!(entries, [("Ann".into(), points[One]), ("Bob".into(), points[Two])]);
}

#[test]
fn the_cursor_is_on_continue_after_a_match_has_been_left_and_not_at_the_next_start() {
    let chosen = |rig: &Rig| {
        let AnyScreen::Title(title) = rig.screen() else { panic!("not on the title") };
        title.chosen(&rig.app.context)
    };
    let folder = Folder::new();
    let mut rig = folder.start();
    rig.round_so_far = Some(rig.begin(["", ""]).round_after([1, 1]).playback_at_end());
    assert_eq!(chosen(rig.press("p").wait(700).press("t")), TitleItem::Continue);
    assert_ne!(chosen(&folder.start()), TitleItem::Continue);
    assert_ne!(
        chosen(rig.press("Enter").win(One).press("Enter").win(One).press("n")),
        TitleItem::Continue
    );
}

#[test]
fn a_match_of_the_earlier_release_goes_on_and_its_part_score_gives_way() {
    for is_read_only in [false, true] {
        let folder = Folder::of_earlier_release();
        let before = listed(&folder.start());
        let tally = folder.agreed_tally(["Eve", "Bob"]);
        set_read_only(&folder.paths.scores, is_read_only);
        folder.start().continue_match(0).win(One).quit();
        folder.start().continue_match(0).win(One).quit();

        set_read_only(&folder.paths.scores, false);
        assert_eq!(folder.agreed_tally(["Eve", "Bob"]), [tally[0] + 2, tally[1]]);
        assert_eq!(listed(&folder.start()).len(), before.len() + 2);
    }
}
