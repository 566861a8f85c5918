use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::testing::{allowed, rubble};
use super::*;
use crate::rules::{
    Board, Event, Facing, Grid, HEIGHT, ModeId, Named, Piece, PieceKind, Seed, Spin, Well,
};
use crate::testing::{round_setup, seeded};

/// Of the placements that fill the same cells, keeps the one with the best spin.
fn with_best_spins(all: &HashSet<Placement>) -> HashSet<Placement> {
    let is_beaten = |one: &Placement| {
        all.iter().any(|other| other.piece() == one.piece() && other.spin > one.spin)
    };
    all.iter().copied().filter(|one| !is_beaten(one)).collect()
}

#[test]
fn placements_are_equal_when_their_cells_are() {
    let cells = |piece: Piece| HashSet::from(piece.cells());
    for &kind in PieceKind::ALL {
        let pieces = Facing::ALL.map(|facing| Piece { facing, ..Piece::appearing(kind) });
        let placed = pieces.map(|piece| Placement::new(piece, Spin::None).piece());
        assert_eq!(placed.map(cells), pieces.map(cells));
    }
    let options = ReachOptions { gravity: Gravity::Light, turns: ALL_TURNS, finds_spins: false };
    let on_the_floor = |kind| placements(&Grid::EMPTY, Piece::appearing(kind), options).len();
    let kinds = [PieceKind::O, PieceKind::I, PieceKind::S, PieceKind::L];
    assert_eq!(kinds.map(on_the_floor), [9, 17, 17, 34]);
}

#[test]
fn placements_come_by_facing_then_row_then_column() {
    let well = Well::drawn(&["XX......XX"]);
    let options = ReachOptions { gravity: Gravity::Light, turns: ALL_TURNS, finds_spins: false };
    let found = placements(well.grid(), Piece::appearing(PieceKind::L), options);
    let pieces = found.iter().map(|placement| placement.piece());
    assert!(pieces.is_sorted_by_key(|piece| (piece.facing as usize, piece.y, piece.x)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_flood_fill_finds_each_allowed_placement_once_with_its_best_spin(
        well in rubble(HEIGHT),
        gravity in select(vec![Gravity::Light, Gravity::Heavy]),
        turns in select(vec![QUARTER_TURNS, ALL_TURNS]),
    ) {
        let grid = well.grid();
        for start in PieceKind::ALL.iter().filter_map(|&kind| grid.entry(kind)) {
            let best = with_best_spins(&allowed(grid, start, gravity, turns));
            let found = placements(grid, start, ReachOptions { gravity, turns, finds_spins: true });
            prop_assert_eq!(found.len(), best.len());
            prop_assert_eq!(HashSet::from_iter(found), best);
        }
    }

    #[test]
    fn the_keys_for_a_move_make_it_on_the_real_board(
        well in rubble(17),
        queue in prop::array::uniform2(select(PieceKind::ALL)),
        holds: bool,
    ) {
        let round = round_setup(ModeId::Marathon, 1);
        let mut start = Board::arranged(round.board_setup(&round.player1), Seed(1), well, &queue);
        start.set_real_time(false);
        let piece = Piece::appearing(queue[usize::from(holds)]);
        for placement in allowed(well.grid(), piece, Gravity::Light, QUARTER_TURNS) {
            let mut board = start.clone();
            for tap in keys_for(&start.snapshot(), Move { placement, holds }).unwrap() {
                board.apply(tap);
            }
            let locked = board.drain_events().find_map(|event| match event.what {
                Event::Locked(piece, clear) => Some(Placement::new(piece, clear.spin)),
                _ => None,
            });
            prop_assert_eq!(locked, Some(placement));
        }
    }
}
