use super::*;
use crate::rules::board::BoardPhase;

/// A board at level 1 whose player has so many stars, and the other none.
fn helped(mode: ModeId, stars: u16, rows: &[&str], queue: &str) -> Board {
    let round = round(mode).with_stars(PerPlayer([stars.into(), Stars::NONE]));
    arranged(round.board_setup(&round.player1), rows, queue)
}

fn stack(board: &Board) -> Vec<String> {
    board.snapshot().well.drawing()
}

/// Drops pieces where they appear, until the stack tops out.
fn pile_up(board: &mut Board) -> &mut Board {
    while board.active().is_some() {
        board.play("hard");
        while matches!(board.phase, BoardPhase::Slipping { .. } | BoardPhase::Flashing { .. }) {
            board.wait(10);
        }
    }
    board
}

#[test]
fn blocks_over_a_hole_fall_into_it_and_the_row_counts() {
    let mut board = helped(ModeId::Versus, 3, &["XXXX.XXXXX"], "I");
    assert!(board.play("hard").snapshot().slipping.is_some());
    assert_eq!(stack(board.wait(1_000)), ["...X.XX..."]);
    assert_eq!((board.stats().pieces, board.stats().lines), (1, 1));
}

#[test]
fn with_more_stars_the_blocks_of_a_piece_that_was_moved_also_roll_off_edges() {
    let after = |stars, keys| {
        let mut board = helped(ModeId::Marathon, stars, &[".....XX...", ".....XX..."], "I");
        stack(board.play(keys).wait(900))
    };
    assert_eq!(after(2, "right hard"), ["....XXXX..", ".....XX...", ".....XX..."]);
    assert_eq!(after(3, "right hard"), [".....XX...", ".....XX...", "....XXXX.."]);
    assert_eq!(after(9, "right hard"), [".....XX...", "...XXXXXX."]);
    assert_eq!(after(9, "hard"), [".....XX...", ".....XX...", "...XXXX..."]);
}

#[test]
fn a_piece_stays_whole_if_it_covers_no_hole_or_completes_a_row() {
    let mut board = helped(ModeId::Versus, 9, &[], "I");
    assert_eq!(stack(board.play("cw hard").wait(900)), [".....X...."; 4]);
    let mut board = helped(ModeId::Versus, 9, &["XXX....XXX", ".XXX..XXXX"], "I");
    assert_eq!(stack(board.play("hard").wait(900)), [".XXX..XXXX"]);
}

#[test]
fn keys_pressed_while_blocks_slip_move_the_next_piece_and_never_drop_it() {
    let mut board = helped(ModeId::Versus, 3, &["....X....."], "IO");
    let piece = board.play("hard left hard").wait(500).piece();
    assert_eq!(piece, Piece::appearing(PieceKind::O).moved(-1, 0));
}

#[test]
fn the_stack_that_a_snapshot_foresees_is_the_one_that_comes() {
    let mut board = helped(ModeId::Marathon, 6, &[], "");
    let mut rng = Rng::new(Seed(3), Stream::Rounds);
    for _ in 0..30 {
        let keys = ["cw", "left", "right", "slide_left", "slide_right"];
        board.play(keys[rng.below(5) as usize]).play(keys[rng.below(5) as usize]);
        let before = board.snapshot();
        board.play("hard").wait(2_000);
        assert_eq!(*board.snapshot().well.grid(), before.grid_after(before.ghost.unwrap()));
    }
    assert!(board.stats().lines > 0);
}

#[test]
fn each_heart_turns_a_top_out_into_an_empty_well() {
    let mut board = helped(ModeId::Versus, 8, &[], "");
    for hearts_left in [1, 0] {
        pile_up(&mut board);
        let snapshot = board.play("hard hard").wait(SWEEP_TIME.millis()).snapshot();
        assert_eq!((snapshot.hearts, snapshot.end), (hearts_left, None));
        assert_eq!(snapshot.well, Well::EMPTY);
    }
    assert_eq!(pile_up(&mut board).end().map(|end| end.how), Some(EndReason::ToppedOut));
}

#[test]
fn a_heart_leaves_the_rows_of_a_dig() {
    let mut board = helped(ModeId::Dig, 3, &[OPEN_AT_RIGHT; 2], "");
    assert_eq!(stack(pile_up(&mut board).wait(SWEEP_TIME.millis())), [OPEN_AT_RIGHT; 2]);
}

#[test]
fn in_co_op_a_heart_goes_before_a_knock_out() {
    let mut board = helped(ModeId::Coop, 3, &[], "");
    assert_eq!(pile_up(&mut board).wait(SWEEP_TIME.millis()).sent(), []);
    assert_eq!(pile_up(&mut board).sent(), [Transfer::KnockOut]);
}

#[test]
fn pieces_fall_no_faster_than_help_allows() {
    let mut board = helped(ModeId::Versus, 9, &[], "");
    board.play("left").receive(Transfer::Skill(Skill::Rush));
    assert_eq!(board.snapshot().row_time, Level::FIRST.row_time());
}

#[test]
fn someone_who_presses_no_key_gets_no_help() {
    let end_with = |stars| helped(ModeId::Versus, stars, &[], "").wait(600_000).end();
    assert_eq!(end_with(9), end_with(0));

    let mut board = helped(ModeId::Versus, 9, &[], "");
    board.play("left").receive(Transfer::Lines(10));
    assert_eq!(board.snapshot().waiting_garbage, 1);
    let snapshot = board.wait(600_000).snapshot();
    assert!(snapshot.end.is_some() && snapshot.is_idle && snapshot.hearts == 3);
}

#[test]
fn no_heart_is_left_unspent_by_mashing_by_holding_a_key_or_by_a_few_seconds_of_panic() {
    let hearts_at_the_end = |board: &mut Board| {
        assert!(board.end().is_some());
        board.snapshot().hearts
    };
    let mut mashing = helped(ModeId::Race, 3, &[], "");
    for _ in 0..1_000 {
        mashing.play("hard").wait(30);
    }
    assert_eq!(hearts_at_the_end(&mut mashing), 0);

    let mut holding = helped(ModeId::Race, 3, &[], "");
    assert_eq!(hearts_at_the_end(holding.press(Action::SoftDrop).wait(600_000)), 0);

    let mut frozen = helped(ModeId::Race, 3, &["XXXXXXXXX."; 15], "");
    let snapshot = frozen.play("rotate_180").wait(19_000).snapshot();
    assert_eq!((snapshot.hearts, snapshot.end), (0, None));
}

#[test]
fn garbage_goes_by_the_difference_in_stars_and_the_stack_by_ones_own() {
    let handicaps = |mode, stars: [u16; 2]| {
        let round = round(mode).with_stars(PerPlayer(stars.map(Stars::from)));
        round.players().0.map(|player| player.unwrap().handicap)
    };
    let taken = |mode, stars| handicaps(mode, stars).map(|it| it.percent_taken(it.help));
    assert_eq!(taken(ModeId::Versus, [1, 0]), [65, 125]);
    assert_eq!(taken(ModeId::Versus, [7, 9]), [156, 42]);
    assert_eq!(taken(ModeId::Versus, [9, 9]), [100, 100]);
    assert_eq!(taken(ModeId::Coop, [2, 1]), [42, 65]);
    assert_eq!(handicaps(ModeId::Versus, [9, 9]).map(|it| it.help.hearts), [3, 3]);
    let race = ModeId::Race.spec();
    assert_eq!(handicaps(ModeId::Race, [2, 3]).map(|it| it.assists_in(&race)), [false, true]);
}

#[test]
fn a_clear_sends_the_bonus_and_the_other_well_gets_it_with_many_holes() {
    let round = round(ModeId::Versus).with_stars(PerPlayer([Stars::MOST, Stars::NONE]));
    let mut sender = arranged(round.board_setup(&round.player1), &[OPEN_AT_RIGHT], "I");
    assert_eq!(sender.play(I_AT_RIGHT).sent(), [Transfer::Lines(9)]);

    let mut other = arranged(round.board_setup(&round.player2.unwrap()), &[""; 0], "O");
    other.receive(Transfer::Lines(2));
    let rows = stack(other.play("hard")).split_off(2);
    assert!(rows.len() == 3 && rows[0] != rows[1] && rows[1] != rows[2], "{rows:?}");
}
