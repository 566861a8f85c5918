use super::*;
use crate::app::screens::Topic;
use crate::review::review;
use crate::rules::{Action, Command, RecordedBoard, Seed};
use crate::store::{Listing, ReplayPage};

fn opened(destination: fn(Arc<Timeline>) -> Destination) -> (Rig, Arc<Timeline>) {
    let timeline = Arc::new(Timeline::new(fixture("v1-versus-duel")));
    let context = Context::new(Settings::default(), Leaderboard::default(), Seed(1));
    (Rig::at(destination(Arc::clone(&timeline)), context), timeline)
}

fn watch(rig: &Rig) -> &Watch {
    let AnyScreen::Watch(watch) = rig.screen() else { panic!("not watching") };
    watch
}

fn board_in_play(rig: &Rig, player: Player) -> RecordedBoard {
    rig.rounds_prepared().last().unwrap().boards[player].clone().unwrap()
}

/// Does what the board's thread would.
fn drop_a_piece(rig: &mut Rig, board: &mut RecordedBoard) {
    let RoundKind::Practice { attempt } = rig.rounds_prepared().last().unwrap().kind else {
        panic!("no practice")
    };
    board.apply(
        board.board().now() + Micros::from_millis(200),
        Command::Tap(Action::HardDrop).into(),
    );
    rig.report(Reply::Checkpoint { attempt, board: board.without_journal().into() });
}

#[test]
fn a_replay_pauses_seeks_both_ways_and_runs_from_a_quarter_to_eight_times() {
    let (mut rig, _) = opened(Destination::Watch);
    let mut seconds_after =
        |keys, millis| watch(rig.press(keys).wait(millis).press("F1")).playback.now().secs();
    assert_eq!(seconds_after("Up Up Up Up", 1_001), 8);
    assert_eq!(seconds_after("Down Down Down Down Down Down", 8_001), 10);
    assert_eq!(seconds_after("Space Right Right", 60_000), 20);
    assert_eq!(seconds_after("Left", 0), 15);
}

#[test]
fn a_replay_steps_by_piece_and_stays_paused() {
    let (mut rig, _) = opened(Destination::Watch);
    let pieces =
        [". . .", ",", ", , ,"].map(|keys| watch(rig.press(keys).wait(5_000)).playback.pieces());
    assert_eq!(pieces, [3, 2, 0]);
}

#[test]
fn undo_and_redo_restore_the_board_exactly_and_practice_saves_nothing() {
    let (mut rig, _) = opened(Destination::Watch);
    let mut board = board_in_play(rig.press("Right 2 Space"), Player::Two);
    let mut seen = vec![board.board().snapshot()];
    for _ in 0..3 {
        drop_a_piece(&mut rig, &mut board);
        seen.push(board.board().snapshot());
    }
    for (keys, place) in [("u", 2), ("u u u", 0), ("y y", 2), ("y y", 3), ("u u", 1)] {
        assert_eq!(
            board_in_play(rig.press(keys), Player::Two).board().snapshot(),
            seen[place],
            "{keys}"
        );
    }
    let mut board = board_in_play(&rig, Player::Two);
    drop_a_piece(&mut rig, &mut board);
    assert!(
        matches!(rig.press("h").screen(), AnyScreen::Practice(it) if !it.can_redo() && it.hint.is_some())
    );
    assert_eq!(rig.press("Esc").saved().count(), 0);
}

#[test]
fn a_reviewed_placement_is_handed_back_as_the_piece_appeared() {
    let (mut rig, timeline) = opened(Destination::Review);
    rig.reply(Reply::Reviewed(Box::new(review(&timeline.replay, |_| true).unwrap())));
    let AnyScreen::ReviewScreen(screen) = rig.screen() else { panic!("no review") };
    let Some((_, Topic::Mistake(mistake))) = screen.chosen() else { panic!("no mistake") };
    let mistake = mistake.clone();
    assert_eq!(
        board_in_play(rig.press("Enter"), mistake.player).board().snapshot(),
        mistake.before
    );
    assert!(matches!(rig.press("Esc Esc").requests.last(), Some(Request::StopReview)));
}

fn page(first: usize, total: usize) -> Reply {
    let header = fixture("v1-versus-duel").header;
    let listing = |place| Listing {
        path: format!("{place}.replay").into(),
        number: None,
        header: Ok(header.clone()),
    };
    let listings = (first..total.min(first + 200)).map(listing).collect();
    Reply::ReplaysListed(ReplayPage { total, first, listings })
}

#[test]
fn a_replay_is_deleted_only_after_a_yes_and_the_list_is_read_again() {
    let mut rig = title();
    rig.press("Up Right Right Enter").reply(page(0, 2)).press("Down Del Enter Del n");
    assert_eq!(rig.questions().count(), 1);
    assert_eq!(
        rig.press("Del y").questions().last(),
        Some(&Question::DeleteReplay("1.replay".into()))
    );
    rig.reply(Reply::ReplayDeleted(Ok(()))).reply(page(0, 1));
    assert!(matches!(rig.screen(), AnyScreen::Replays(list) if list.cursor == 0));
}

#[test]
fn a_long_list_is_read_only_around_the_cursor() {
    let mut rig = title();
    rig.press("Up Right Right Enter").reply(page(0, 20_000)).press("Up");
    let asked: Vec<_> = rig.questions().cloned().collect();
    assert_eq!(asked, [0..200, 19_799..20_199].map(Question::ListReplays));
}
