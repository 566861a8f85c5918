use super::*;

/// A board that has reached this time with its first piece still at the top.
fn at_second(setup: BoardSetup, secs: u64) -> Board {
    let mut board = arranged(setup, &[""; 0], "I");
    board.set_real_time(false);
    board.wait(secs * 1_000).set_real_time(true);
    board
}

#[test]
fn sudden_death_begins_at_two_minutes_and_sends_fifteen_lines_in_its_first_minute() {
    let mut schedule = ModeId::Versus.spec().sudden_death().unwrap().schedule();
    let mut times = Vec::new();
    while let Some(due) = schedule.next_due() {
        times.push(due.millis());
        schedule.take_next();
    }
    assert_eq!([times[0], times[15], times[60]], [120_000, 180_000, 240_000]);
}

#[test]
fn sudden_death_waits_and_scales_like_any_garbage_and_can_be_off() {
    let usual = setup(ModeId::Versus);
    let halved =
        BoardSetup { handicap: Handicap { garbage_percent: 50, ..usual.handicap }, ..usual };
    let off = BoardSetup { mode: usual.mode.without_sudden_death(), ..usual };
    let waiting =
        [usual, halved, off].map(|it| at_second(it, 180).wait(10_000).snapshot().waiting_garbage);
    assert_eq!(waiting, [5, 2, 0]);
}

#[test]
fn the_even_match_bonus_adds_up_over_clears() {
    let mut setup = setup(ModeId::Versus);
    setup.handicap.bonus_percent = 60;
    let mut board = arranged(setup, &["XXX....XXX", "XXX....XXX", "X.X.XXXXXX"], "II");
    assert_eq!(board.play("hard").sent(), []);
    assert_eq!(board.play("hard").sent(), [Transfer::Lines(1)]);
}

#[test]
fn dig_starts_both_on_the_same_ten_rows_and_ends_with_the_last_of_them() {
    let [one, two] = round(ModeId::Dig).boards().0.map(|board| board.unwrap().well.drawing());
    assert_eq!(one, two);
    assert_eq!(one.len(), 10);
    assert!(one.windows(2).all(|rows| rows[0] != rows[1]));
    let end = |rows: &[&str]| {
        arranged(setup(ModeId::Dig), rows, "I").play(I_AT_RIGHT).end().map(|end| end.how)
    };
    assert_eq!(end(&[OPEN_AT_RIGHT, "X.XXXXXXXX"]), None);
    assert_eq!(end(&[OPEN_AT_RIGHT; 2]), Some(EndReason::ReachedGoal));
}

#[test]
fn blitz_ends_at_two_minutes_and_its_level_rises_every_five_lines() {
    let end = at_second(setup(ModeId::Blitz), 119).wait(5_000).end();
    assert_eq!(end, Some(End { how: EndReason::ReachedGoal, at: Micros::from_secs(120) }));
    let mut board = arranged(setup(ModeId::Blitz), &[OPEN_AT_RIGHT; 5], "II");
    assert_eq!(board.play(I_AT_RIGHT).stats.level.number(), 1);
    assert_eq!(board.play(I_AT_RIGHT).stats.level.number(), 2);
}

#[test]
fn a_marathon_is_certain_once_the_player_who_is_out_is_behind() {
    let setup = round(ModeId::Marathon);
    let mut out = board(&[OPEN_AT_RIGHT; 20], "OO");
    let mut ahead = board(&[], "O");
    out.play("hard");
    let winner = |setup: &RoundSetup, ahead: &Board| {
        certain_winner(setup, PerPlayer([Some(&out), Some(ahead)]))
    };
    assert_eq!(winner(&setup, &ahead), None);
    assert_eq!(winner(&setup, ahead.play("hard")), Some(Player::Two));
    assert_eq!(winner(&RoundSetup { version: 1, ..setup }, &ahead), None);
}

#[test]
fn instant_soft_drop_lands_the_piece_and_does_not_lock_it() {
    let mut setup = setup(ModeId::Versus);
    setup.handling.soft_drop_factor = 0;
    let mut board = arranged(setup, &[""; 0], "T");
    board.press(Action::SoftDrop);
    assert_eq!(board.piece().bottom(), 0);
    assert_eq!(board.stats.pieces, 0);
}

#[test]
fn a_longer_queue_shows_the_same_pieces() {
    let queue = |previews| {
        let mut mode = ModeId::Versus.spec();
        mode.aids.previews = previews;
        Board::new(BoardSetup { mode, ..setup(ModeId::Versus) }, Seed(1)).snapshot().queue
    };
    let letters =
        |previews| queue(previews).into_iter().flatten().map(Named::name).collect::<String>();
    assert_eq!([1, 3, 5].map(letters), ["I", "ISZ", "ISZTO"]);
}

#[test]
fn each_half_turn_kick_is_taken_when_those_before_it_are_blocked() {
    let kicks: [(Facing, [(i8, i8); 6]); 4] = [
        (Facing::North, [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)]),
        (Facing::South, [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)]),
        (Facing::East, [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)]),
        (Facing::West, [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)]),
    ];
    for &kind in PieceKind::ALL {
        let kicks_tried = match kind {
            PieceKind::O => 1,
            PieceKind::I => 2,
            _ => 6,
        };
        for (facing, offsets) in kicks {
            let piece = Piece { kind, facing, x: 3, y: 5 };
            for (attempt, (x, y)) in offsets.into_iter().enumerate() {
                let target = Piece { facing: facing.turned(Turn::Half), ..piece }.moved(x, y);
                let turned = full_but_for(target).rotated(piece, Turn::Half).map(|(it, _)| it);
                let expected = if attempt < kicks_tried { Some(target) } else { None };
                assert_eq!(turned, expected, "{piece:?}, kick {attempt}");
            }
        }
    }
}

/// A grid in which only the piece's cells are free.
fn full_but_for(piece: Piece) -> Grid {
    let mut grid = Grid::EMPTY;
    grid.0.fill(Grid::FULL_ROW);
    for cell in piece.cells() {
        grid.0[cell.y as usize] &= !(1 << cell.x);
    }
    grid
}
