//! The two quick searches for placements agree with a plain one, and with the board.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::bot::key_path::{KeyPath, KeyPaths};
use crate::bot::movegen::{Gravity, each_placement};
use crate::bot::placement::Placement;
use crate::bot::simulation::{Simulation, TimedPiece};
use crate::rules::{Event, Facing, Grid, Micros, Piece, Snapshot, Spin, Turn, WIDTH};

/// Rubble, sparse enough to have caves and overhangs. No row is complete.
fn rubble(most_rows: usize) -> impl Strategy<Value = Well> {
    let row = (any::<u16>(), any::<u16>(), 0..WIDTH).prop_map(|(some, others, gap)| {
        let mark = |x| if x != gap && (some & others) >> x & 1 == 1 { 'X' } else { '.' };
        (0..WIDTH).map(mark).collect::<String>()
    });
    prop::collection::vec(row, 0..=most_rows).prop_map(|rows| Well::drawn(&rows))
}

/// Tries every move from every place, one at a time.
fn allowed(grid: &Grid, start: Piece, gravity: Gravity) -> HashSet<Placement> {
    let mut seen = HashSet::new();
    let mut open = vec![(start, Spin::None)];
    while let Some((piece, spin)) = open.pop() {
        if !seen.insert((piece, spin)) {
            continue;
        }
        let shifted = |dx, dy| grid.shifted(piece, dx, dy).map(|moved| (moved, Spin::None));
        open.extend(shifted(0, -1));
        if gravity == Gravity::Light || grid.supports(piece) {
            open.extend([shifted(-1, 0), shifted(1, 0)].into_iter().flatten());
            open.extend(grid.rotated(piece, Turn::Clockwise));
            open.extend(grid.rotated(piece, Turn::Anticlockwise));
        }
    }
    let resting = seen.into_iter().filter(|&(piece, _)| grid.supports(piece));
    resting.map(|(piece, spin)| Placement::new(piece, spin)).collect()
}

/// Of the placements that fill the same cells, keeps the one with the best spin.
fn with_best_spins(all: &HashSet<Placement>) -> HashSet<Placement> {
    let is_beaten = |one: &Placement| {
        all.iter().any(|other| other.piece() == one.piece() && other.spin > one.spin)
    };
    all.iter().copied().filter(|one| !is_beaten(one)).collect()
}

fn paths(snapshot: &Snapshot, level: CpuLevel, hold_first: bool) -> Vec<KeyPath> {
    let simulation = Simulation::new(snapshot, Profile::from(level).pace.key_gap);
    let start = TimedPiece { active: snapshot.active.expect("a piece in play"), at: snapshot.now };
    KeyPaths::new(simulation, start, hold_first).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..crate::testing::seeded() })]

    #[test]
    fn the_flood_fill_finds_each_allowed_placement_once_with_its_best_spin(
        well in rubble(26),
        gravity in select(vec![Gravity::Light, Gravity::Heavy]),
    ) {
        let grid = well.grid();
        for start in PieceKind::ALL.iter().filter_map(|&kind| grid.entry(kind)) {
            let best = with_best_spins(&allowed(grid, start, gravity));
            let mut found = Vec::new();
            each_placement(grid, start, gravity, |placement| found.push(placement));
            prop_assert_eq!(found.len(), best.len());
            prop_assert_eq!(HashSet::from_iter(found), best);
        }
    }

    #[test]
    fn given_time_there_is_a_path_to_every_allowed_placement(well in rubble(17)) {
        for &kind in PieceKind::ALL {
            let snapshot = Board::arranged(setup(ModeId::Versus, 1), Seed(1), well, &[kind]).snapshot();
            let paths = paths(&snapshot, CpuLevel::Five, false);
            let found: HashSet<_> = paths.iter().map(|path| path.placement).collect();
            prop_assert_eq!(found, allowed(well.grid(), Piece::appearing(kind), Gravity::Light));
        }
    }

    #[test]
    fn every_path_leads_to_its_placement_on_the_real_board(
        well in rubble(17),
        seed in any::<u64>(),
        level in 1..=20u32,
        soft_drop_factor in Handling::SOFT_DROP_FACTORS,
        player in select(CpuLevel::ALL),
        hold_first in any::<bool>(),
    ) {
        let handling = Handling { soft_drop_factor, ..Handling::default() };
        let setup = BoardSetup { handling, ..setup(ModeId::Versus, level) };
        let board = Board::arranged(setup, Seed(seed), well, &[]);
        for path in paths(&board.snapshot(), player, hold_first) {
            let placement = path.placement;
            let mut recorded = RecordedBoard::new(board.clone());
            let mut bot = Bot::new(player, Seed(seed), Player::One);
            bot.set_path(path, &board.snapshot());
            play_alone(&mut recorded, &mut bot, 1);

            let mut expected = *well.grid();
            expected.settle(placement.piece());
            prop_assert_eq!(*recorded.board().snapshot().well.grid(), expected);
            let spin = recorded.drain_events().find_map(|event| match event.what {
                Event::Locked(_, clear) => Some(clear.spin),
                _ => None,
            });
            prop_assert_eq!(spin, Some(placement.spin));
        }
    }
}

#[test]
fn placements_are_equal_when_their_cells_are() {
    let cells = |piece: Piece| HashSet::from(piece.cells());
    for &kind in PieceKind::ALL {
        let pieces = Facing::ALL.map(|facing| Piece { facing, ..Piece::appearing(kind) });
        let placed = pieces.map(|piece| Placement::new(piece, Spin::None).piece());
        assert_eq!(placed.map(cells), pieces.map(cells));
    }
    let on_an_empty_floor = |kind| {
        let board = Board::arranged(setup(ModeId::Versus, 1), Seed(1), Well::EMPTY, &[kind]);
        paths(&board.snapshot(), CpuLevel::Five, false).len()
    };
    assert_eq!(
        [PieceKind::O, PieceKind::I, PieceKind::S, PieceKind::L].map(on_an_empty_floor),
        [9, 17, 17, 34]
    );
}

#[test]
fn at_full_gravity_a_piece_cannot_cross_a_tower() {
    let tower = ["..X......."; 10];
    let crosses = |level| {
        let mut recorded = arranged(setup(ModeId::Versus, level), &tower, "O");
        recorded.advance_to(Micros::from_millis(50));
        let paths = paths(&recorded.board().snapshot(), CpuLevel::Five, false);
        paths.iter().any(|path| path.placement.piece().x == 0)
    };
    assert!(crosses(1));
    assert!(!crosses(20));
}
