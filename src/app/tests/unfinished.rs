use super::*;
use crate::replay::Playback;
use crate::rules::Rival;
use crate::settings::Language;

fn half_a_round() -> Playback {
    let whole = fixture("v1-versus-people");
    let mut half = whole.playback();
    half.advance_to(whole.header.outcome.at / 2);
    half
}

fn leave(rig: &mut Rig) -> &mut Rig {
    rig.press("p").wait(700).press("t")
}

fn scores_of_unfinished(rig: &Rig) -> Vec<[u16; 2]> {
    rig.app.context.records.unfinished.iter().map(|summary| summary.score.wins.0).collect()
}

#[test]
fn a_match_that_was_left_continues_paused_and_its_score_replaces_the_one_entered_on_leaving() {
    let mut rig = playing(2);
    let half = half_a_round();
    rig.finish(scoring([0, 0])).wait_for_dialog().press("Enter").round_so_far = Some(half.clone());
    let on_leaving = listed(leave(&mut rig));

    assert!(rig.press("Enter").is_paused());
    let spec = *rig.rounds_prepared().last().unwrap();
    assert_eq!(spec.boards.map_present(|it| it.board().snapshot()), half.snapshots());
    assert_eq!(spec.start, half.now());
    assert_eq!(rig.play().state.score.wins.0, [0, 1]);

    let at_the_end = listed(rig.press("p").finish(fixture("v1-versus-people")));
    assert!(at_the_end.len() == 2 && !on_leaving.is_empty() && at_the_end[0] > on_leaving[0]);
    assert!(rig.app.context.records.unfinished.is_empty());
}

#[test]
fn every_match_in_which_a_person_placed_a_piece_is_kept_the_latest_first() {
    let mut rig = playing(3);
    let mut earlier = scoring([1, 2]);
    earlier.header.date = "2026-12-24 12:00".into();
    rig.finish(earlier).wait_for_dialog().press("Esc Down Enter Enter");
    assert_eq!(scores_of_unfinished(leave(&mut rig)), [[0, 1]], "nothing happened in this one");
    rig.press("Enter Enter").round_so_far = Some(half_a_round());
    assert_eq!(scores_of_unfinished(leave(&mut rig)), [[0, 0], [0, 1]]);
    assert_eq!(rig.press("Enter Down Enter").play().state.score.wins.0, [0, 1]);
}

#[test]
fn a_match_of_two_computers_leaves_its_replay_and_is_not_kept() {
    let seats = PerPlayer([Seat::Cpu(Rival::CPU1); 2]);
    let mut rig =
        Rig::in_match(Settings::default(), &MatchOverrides { seats, ..MatchOverrides::default() });
    rig.round_so_far = Some(half_a_round());
    let update = rig.tell(Input::Quit).saved_matches().last().unwrap();
    assert!(!update.summary.is_kept && update.left_round.is_some());
    assert_eq!(rig.app.context.last_words(), []);
}

#[test]
fn a_new_match_is_saved_after_each_round() {
    let mut rig = playing(5);
    for _ in 0..3 {
        rig.finish(scoring([1, 2])).wait_for_dialog().press("Enter");
    }
    let update = rig.saved_matches().last().unwrap();
    assert!(update.summary.is_kept);
    assert_eq!(update.summary.score.wins.0, [0, 3]);
}

#[test]
fn stats_and_names_cover_the_rounds_of_earlier_sittings() {
    let mut rig = playing(2);
    rig.finish(scoring([9, 2])).wait_for_dialog().press("Esc Enter p");
    rig.finish(scoring([8, 1])).wait_for_dialog().press("F3");
    assert!(matches!(rig.screen(), AnyScreen::Document(stats) if stats.pages.len() == 3));
    rig.press("Esc i A Enter B Enter");
    let names: Vec<_> = listed(&rig).into_iter().map(|(name, _)| name.to_lowercase()).collect();
    assert_eq!(names, ["a", "a", "b", "b"]);
    assert_eq!(
        rig.app.context.records.leaderboard.rivalry(&["a", "b"].map(|it| rig.who(it))).wins,
        [0, 2]
    );
}

#[test]
fn quitting_in_mid_match_says_how_to_go_on() {
    let mut rig = playing(2);
    rig.round_so_far = Some(half_a_round());
    let [line] = &rig.tell(Input::Quit).app.context.last_words()[..] else { panic!("one line") };
    assert!(line.render(Language::English).ends_with("twinwell play --continue"));
}

#[test]
fn a_match_is_deleted_only_after_a_yes() {
    let mut rig = playing(2);
    rig.finish(scoring([1, 2])).wait_for_dialog().press("Esc Del n Del Enter");
    assert_eq!(rig.questions().count(), 0);
    let id = rig.app.context.records.unfinished[0].id;
    assert_eq!(rig.press("Del y").questions().last(), Some(&Question::DeleteMatch(id)));
    assert!(rig.reply(Reply::MatchDeleted(id, Ok(()))).app.context.records.unfinished.is_empty());
}

#[test]
fn flags_are_not_saved_by_swapping_sides_or_by_continuing() {
    let flags = MatchOverrides {
        seats: PerPlayer([Seat::Human, Seat::Cpu(Rival::CPU5)]),
        names: PerPlayer([Some(Name::new("Guest")), None]),
        difficulty: Some(Difficulty::Expert),
        even: true,
        first_to: Some(1),
        ..MatchOverrides::default()
    };
    let mut rig = Rig::in_match(Settings::default(), &flags);
    rig.finish(scoring([1, 2])).wait_for_dialog().press("b");
    assert_eq!(rig.play().state.config.identities[Player::Two].name.as_str(), "Guest");
    rig.round_so_far = Some(half_a_round());
    leave(&mut rig).press("Enter").tell(Input::Quit);
    for job in rig.saved() {
        if let SaveJob::Settings { change, .. } = job {
            assert_eq!(change.after.setup, Settings::default().setup);
        }
    }
}

#[test]
fn two_machines_that_each_go_on_alone_give_their_rounds_ids_of_their_own() {
    let mut rig = Rig::in_match(Settings::default(), &MatchOverrides::default());
    let shared = rig.finish(fixture("v1-versus-duel")).saved_matches().last().unwrap().clone();
    let [first, second] = Player::BOTH.map(|far| {
        let mut saved = shared.clone();
        saved.rounds[0].far = Some(far);
        rig.open(Destination::Continue(saved.into())).finish(fixture("v1-versus-duel"));
        rig.saved_matches().last().unwrap().rounds[1].number()
    });
    assert!(first != second && first.min(second) > 2);
}
