//! A cup, from its list of names to its podium.

use std::collections::BTreeSet;

use super::title;
use crate::app::screens::{CupTable, EntryRow};
use crate::app::testing::Rig;
use crate::app::{AnyScreen, Destination, Input};
use crate::matches::CupPlan;
use crate::rules::{Action, Player, Stars};
use crate::store::Paths;
use crate::testing::{fixture, person, round_of_taps};
use crate::text::Name;

const TO_CUP: &str = "Down Down Down Enter";

/// At the table of a new cup for these people.
fn begin(paths: &Paths, names: &[&str]) -> Rig {
    let mut rig = Rig::on_files(paths, 1);
    rig.press(TO_CUP);
    for name in names {
        rig.press("Enter").type_in(name).press("Enter Down");
    }
    rig.press("Up Enter");
    rig
}

fn table(rig: &Rig) -> &CupTable {
    let AnyScreen::CupTable(table) = rig.screen() else { panic!("{:?}", rig.screen()) };
    table
}

fn seated(rig: &Rig) -> [String; 2] {
    rig.play().state.config.identities.0.each_ref().map(|who| who.name.to_string())
}

/// The name that comes first in the alphabet wins. It goes from one table to the next.
fn play_round(rig: &mut Rig) -> &mut Rig {
    let [left, right] = seated(rig.wait(700).press("Enter"));
    let mut round = fixture("v1-versus-people");
    let winner = if left < right { Player::One } else { Player::Two };
    round.header.outcome.verdict = Some(crate::rules::Verdict::Won(winner));
    rig.finish(round).wait_for_dialog().press("Enter")
}

fn places(rig: &Rig) -> Vec<String> {
    table(rig).cup.places().iter().map(|who| who.name.to_string()).collect()
}

#[test]
fn four_play_six_other_games_and_a_final_and_each_page_counts_the_cup() {
    let folder = tempfile::tempdir().unwrap();
    let paths = Paths::all_in(folder.path());
    let mut rig = begin(&paths, &["Ann", "Bo", "Cy", "Di"]);
    let mut modes = BTreeSet::new();
    for _ in 0..6 {
        modes.insert(table(&rig).next(&rig.app.context).unwrap().1.id);
        play_round(&mut rig);
    }
    assert_eq!(modes.len(), 6);
    assert!(table(&rig).cup.next().unwrap().is_final);
    play_round(&mut rig).wait(0);
    assert!(rig.app.screens().nth(1).is_some_and(|it| matches!(it, AnyScreen::CupTable(_))));
    assert_eq!(places(rig.wait(700).press("Enter")), ["Ann", "Bo", "Cy", "Di"]);
    rig.wait(700).press("Esc");

    let records = Rig::on_files(&paths, 2).app.context.records;
    let cups = records.roster.people().iter().map(|it| (it.cups.len(), it.cups_won()));
    assert_eq!(cups.collect::<Vec<_>>(), [(1, 1), (1, 0), (1, 0), (1, 0)]);
    assert_eq!(records.leaderboard.rivalry(&[rig.who("Ann"), rig.who("Bo")]).wins, [2, 0]);
    assert_eq!(*records.unfinished, []);
}

/// Whoever has the left well drops every piece where it appears, in a round that this can lose.
fn lose_on_the_left(rig: &mut Rig) -> &mut Rig {
    while !table(rig).next(&rig.app.context).unwrap().1.has_attacks() {
        rig.wait(700).press("Right");
    }
    let setup = rig.wait(700).press("Enter").play().state.setup;
    rig.finish(round_of_taps(setup, &[(Player::One, &[Action::HardDrop; 30][..]); 40]))
        .wait_for_dialog()
}

#[test]
fn a_cup_that_is_killed_goes_on_tomorrow_with_its_table_and_everyones_stars() {
    let folder = tempfile::tempdir().unwrap();
    let paths = Paths::all_in(folder.path());
    let mut rig = begin(&paths, &["Ann", "Bo", "Cy"]);
    assert_eq!(seated(lose_on_the_left(&mut rig)), ["Ann", "Bo"]);
    drop(rig);

    let mut rig = Rig::on_files(&paths, 2);
    assert!(rig.app.context.matches_to_host().is_empty());
    assert_eq!(places(rig.press("Up Enter")), ["Bo", "Cy", "Ann"]);
    assert_eq!(seated(rig.wait(700).press("Enter")), ["Ann", "Cy"]);
    assert_eq!(rig.play().state.setup.stars().0.map(Stars::count), [4, 0]);
}

#[test]
fn a_round_that_is_left_goes_on_under_a_new_name_and_counts_for_that_person() {
    let folder = tempfile::tempdir().unwrap();
    let paths = Paths::all_in(folder.path());
    let mut rig = begin(&paths, &["Ann", "Bo", "Cy"]);
    let setup = rig.press("Enter").play().state.setup;
    let begun = round_of_taps(setup, &[(Player::One, &[Action::HardDrop])]);
    rig.round_so_far = Some(begun.playback_at_end());
    rig.open(Destination::People).press("n").type_in("ie").press("Enter").tell(Input::Quit);
    drop(rig);

    let mut rig = Rig::on_files(&paths, 2);
    assert_eq!(seated(rig.press("Up Enter")), ["Annie", "Bo"]);
    assert_eq!(rig.play().state.setup, setup);
    let mut round = fixture("v1-versus-people");
    round.header.outcome.verdict = Some(crate::rules::Verdict::Won(Player::One));
    assert_eq!(
        places(rig.press("Enter").finish(round).wait_for_dialog().press("Enter"))[0],
        "Annie"
    );
}

#[test]
fn a_puzzle_duel_that_neither_solves_is_a_draw_and_left_steps_back_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = begin(&Paths::all_in(folder.path()), &["Ann", "Bo"]);
    let mode = |rig: &Rig| table(rig).next(&rig.app.context).unwrap().1;
    while mode(&rig).puzzle.is_none() {
        rig.press("Right");
    }
    let duel = mode(&rig);
    assert_eq!(mode(rig.press("Right Left")), duel);

    let mut runs = vec![(Player::Two, &[][..]); 121];
    runs[0] = (Player::One, &[Action::SlideLeft, Action::HardDrop]);
    let round = round_of_taps(rig.press("Enter").play().state.setup, &runs);
    assert_eq!(round.header.outcome.verdict, Some(crate::rules::Verdict::Draw));
    assert!(crate::replay::Replay::from_bytes(&round.to_bytes()).is_ok());
    assert_eq!(table(rig.finish(round).wait(700).press("Enter")).cup.rounds_played(), 1);
}

#[test]
fn against_a_rival_no_game_comes_twice_running_and_going_back_keeps_the_picks() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::on_files(&Paths::all_in(folder.path()), 1);
    rig.press(TO_CUP).press("Enter A Enter Down Down Space Up Up Up").press(&"Right ".repeat(7));
    let plan = table(rig.press("Enter")).cup.plan();
    assert_eq!(table(rig.press("Esc Enter")).cup.plan(), plan);

    let mut modes = Vec::new();
    for _ in 0..plan.round_count() {
        modes.push(table(&rig).next(&rig.app.context).unwrap().1.id);
        play_round(&mut rig);
    }
    assert!(modes.len() == 10 && modes.windows(2).all(|two| two[0] != two[1]), "{modes:?}");
}

#[test]
fn the_pause_leads_back_to_the_table_where_someone_can_leave_and_another_arrive() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = begin(&Paths::all_in(folder.path()), &["Ann", "Bo", "Cy"]);
    play_round(&mut rig).wait(700).press("Enter p").wait(700).press("Up Up Up Enter");
    assert_eq!(table(&rig).cup.rounds_played(), 1);

    rig.wait(700).press("Tab Space Down Down Down Enter").type_in("Di").press("Enter Enter");
    assert_eq!(table(&rig).cup.plan().entrants.last().unwrap().name, Name::new("Di"));
    assert_eq!(places(&rig), ["Cy", "Di", "Bo", "Ann"]);
    assert_eq!(seated(rig.wait(700).press("Enter")), ["Cy", "Di"]);
}

#[test]
fn a_cup_under_way_does_not_go_on_with_rivals_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = begin(&Paths::all_in(folder.path()), &["Ann", "Bo"]);
    play_round(&mut rig).wait(700).press("Tab Space Down Space Down Down Space Down Space");
    let AnyScreen::CupEntry(entry) = rig.screen() else { panic!("{:?}", rig.screen()) };
    assert_eq!(entry.plan.entrants.iter().filter(|who| who.cpu.is_some()).count(), 2);
    assert!(matches!(rig.press("Enter").screen(), AnyScreen::CupEntry(_)));
}

#[test]
fn someone_who_is_picked_has_a_line_though_they_are_not_among_the_people() {
    let removed = person("Di");
    let plan = CupPlan { entrants: vec![removed.clone()], rounds: None };
    let mut rig = title();
    rig.open(Destination::CupEntry(plan));
    let AnyScreen::CupEntry(entry) = rig.screen() else { panic!("{:?}", rig.screen()) };
    assert_eq!(entry.row(&rig.app.context), EntryRow::Entrant(removed));
}
