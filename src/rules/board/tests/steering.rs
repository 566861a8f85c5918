use super::*;

#[test]
fn a_piece_appears_in_row_twenty_or_else_twenty_one() {
    assert_eq!(board(&[], "T").piece().bottom(), 19);
    assert_eq!(board(&["....X....."; 20], "T").piece().bottom(), 20);
    assert_eq!(
        board(&["....X....."; 21], "T").end().map(|end| end.how),
        Some(EndReason::ToppedOut)
    );
}

#[test]
fn a_flat_i_kicks_off_the_left_wall() {
    let mut board = board(&[], "I");
    board.play("cw slide_left cw hard");
    assert_eq!(board.well.drawing(), ["XXXX......"]);
}

#[test]
fn moves_in_the_air_do_not_delay_gravity() {
    let mut board = board(&[], "O");
    board.wait(900).play("left cw right").wait(99);
    assert_eq!(board.piece().bottom(), 19);
    assert_eq!(board.wait(1).piece().bottom(), 18);
}

#[test]
fn gravity_starts_afresh_when_a_piece_leaves_a_ledge() {
    let mut board = board(&["....X....."], "O");
    board.play("sonic").wait(400).play("right").wait(999);
    assert_eq!(board.piece().bottom(), 1);
    assert_eq!(board.wait(1).piece().bottom(), 0);
}

#[test]
fn fifteen_moves_restart_the_lock_delay_and_the_sixteenth_does_not() {
    let mut board = board(&[], "O");
    board.play("sonic");
    for step in ["left", "right"].repeat(8) {
        board.wait(400).play(step);
    }
    assert_eq!(board.wait(99).stats.pieces, 0);
    assert_eq!(board.wait(1).stats.pieces, 1);
}

#[test]
fn with_no_resets_left_a_piece_locks_on_landing() {
    let mut board = board(&[], "T");
    board.play("sonic").play(&"left right ".repeat(7)).play("cw ccw");
    assert_eq!(board.stats.pieces, 0);
    assert_eq!(board.play("down").stats.pieces, 1);
}

#[test]
fn sliding_to_and_fro_over_a_ledge_does_not_keep_a_piece_alive() {
    let mut board = board(&["....X....."], "O");
    board.play("sonic").play(&"slide_left slide_right ".repeat(8));
    assert_eq!(board.stats.pieces, 1);
}

#[test]
fn a_new_lowest_row_restores_the_resets() {
    let mut board = board(&["...XX....."], "O");
    board.play("sonic").play(&"left right ".repeat(8)).play("right down");
    assert_eq!(board.active().map(|active| active.resets_left), Some(LOCK_RESETS));
}

#[test]
fn a_hard_drop_just_after_a_piece_locked_by_itself_is_ignored() {
    let mut board = board(&[], "OO");
    board.play("sonic").wait(500 + 149).play("hard");
    assert_eq!(board.stats.pieces, 1);
    assert_eq!(board.wait(1).play("hard").stats.pieces, 2);
}

#[test]
fn keys_pressed_while_lines_flash_go_to_the_next_piece() {
    let mut board = board(&["X.........", "XXX....XXX"], "IO");
    board.play("hard_drop slide_right left hard_drop").wait(99);
    assert_eq!(board.well.drawing(), ["X.........", "XXXXXXXXXX"]);
    assert_eq!(board.wait(1).well.drawing(), [".......XX.", "X......XX."]);
}

#[test]
fn a_held_side_key_repeats_after_150_ms_then_every_33() {
    let mut board = board(&[], "O");
    board.press(Action::Left);
    assert_eq!([149, 1, 32, 1, 33].map(|millis| board.wait(millis).piece().x), [3, 2, 2, 1, 0]);
    assert_eq!(board.next_deadline(), Some(Micros::from_secs(1)), "no timer runs at the wall");
}

#[test]
fn of_two_side_keys_the_later_wins_until_it_is_released() {
    let mut board = board(&[], "O");
    board.press(Action::Left).wait(10).press(Action::Right).wait(400);
    assert_eq!(board.piece().x, 8);
    board.apply(Command::Release(Action::Right));
    assert_eq!(board.wait(500).piece().x, 0);
}

#[test]
fn releasing_all_keys_stops_the_slide_and_the_soft_drop() {
    let mut board = board(&[], "O");
    let pressed = board.press(Action::Left).press(Action::SoftDrop).piece();
    board.apply(Command::ReleaseAll);
    assert_eq!(board.wait(900).piece(), pressed);
}

#[test]
fn soft_drop_is_twenty_times_gravity_and_drops_earn_points() {
    let mut board = board(&[], "O");
    board.press(Action::SoftDrop).wait(200);
    assert_eq!(board.piece().bottom(), 14);
    assert_eq!(board.stats.score, 5);
    assert_eq!(board.play("hard").stats.score, 5 + 2 * 14);
}

#[test]
fn hold_works_once_a_piece() {
    let mut board = board(&[], "TSZ");
    assert_eq!(board.play("hold hold").piece().kind, PieceKind::S);
    assert_eq!(board.play("hard hold").piece().kind, PieceKind::T);
    assert_eq!(board.held, Some(PieceKind::Z));
}

#[test]
fn classic_and_retro_have_fewer_aids() {
    for (mode, ghost) in [(ModeId::Classic, true), (ModeId::Retro, false)] {
        let snapshot = arranged(setup(mode), &[""; 0], "TSZ").play("hold").snapshot();
        assert_eq!(snapshot.queue, [Some(PieceKind::S), None, None, None, None]);
        assert_eq!(snapshot.held, None);
        assert_eq!(snapshot.ghost.is_some(), ghost);
    }
}

#[test]
fn each_mode_raises_the_level_its_own_way() {
    let level_after_12_lines = |mode| {
        let mut board = arranged(setup(mode), &[OPEN_AT_RIGHT; 12], "III");
        board.play(I_AT_RIGHT).play(I_AT_RIGHT).play(I_AT_RIGHT).stats.level.number()
    };
    let modes = [ModeId::Versus, ModeId::Classic, ModeId::Marathon, ModeId::Race, ModeId::Retro];
    assert_eq!(modes.map(level_after_12_lines), [2, 2, 2, 1, 3]);
}

#[test]
fn a_command_for_a_piece_that_has_locked_is_dropped() {
    let mut recorded = RecordedBoard::new(board(&[], "OO"));
    let command = PieceCommand { command: Command::Tap(Action::HardDrop), for_piece: Some(0) };
    recorded.apply(Micros::ZERO, command);
    recorded.apply(Micros::ZERO, command);
    assert_eq!(recorded.board().stats.pieces, 1);
    assert_eq!(recorded.journal().iter().count(), 1);
}

#[test]
fn an_instant_key_let_go_just_after_a_hard_drop_leaves_the_next_piece_alone() {
    let after_hard_drop = |version, action| {
        let mut setup = RoundSetup { version, ..round(ModeId::Marathon) };
        setup.player1.handling.repeat_interval_ms = 0;
        setup.player1.handling.soft_drop_factor = 0;
        let mut board = setup.boards()[Player::One].take().unwrap();
        board.press(action).wait(200).play("hard");
        board
    };
    for action in [Action::Left, Action::Right, Action::SoftDrop] {
        let mut let_go = after_hard_drop(3, action);
        let appeared = let_go.piece();
        let_go.wait(15).apply(Command::Release(action));
        assert_eq!(let_go.wait(100).piece(), appeared);

        let thrown = after_hard_drop(2, action).piece();
        assert_ne!(thrown, appeared, "older rules act at once");
        assert_eq!(after_hard_drop(3, action).wait(30).piece(), thrown, "it stays held");
    }
}
