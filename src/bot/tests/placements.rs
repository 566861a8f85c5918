//! The timed search for placements agrees with a plain one, and with the board.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::bot::key_path::{KeyPath, KeyPaths};
use crate::bot::simulation::{Simulation, TimedPiece};
use crate::moves::testing::{allowed, rubble};
use crate::moves::{Gravity, QUARTER_TURNS};
use crate::rules::{Event, Micros, Piece, Snapshot};

fn paths(snapshot: &Snapshot, level: Rival, hold_first: bool) -> Vec<KeyPath> {
    let simulation = Simulation::new(snapshot, Profile::from(level).pace.key_gap);
    let start = TimedPiece { active: snapshot.active.expect("a piece in play"), at: snapshot.now };
    KeyPaths::new(simulation, start, hold_first).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..crate::testing::seeded() })]

    #[test]
    fn given_time_there_is_a_path_to_every_allowed_placement(well in rubble(17)) {
        for &kind in PieceKind::ALL {
            let snapshot = Board::arranged(setup(ModeId::Versus, 1), Seed(1), well, &[kind]).snapshot();
            let paths = paths(&snapshot, Rival::CPU5, false);
            let found: HashSet<_> = paths.iter().map(|path| path.placement).collect();
            let start = Piece::appearing(kind);
            prop_assert_eq!(found, allowed(well.grid(), start, Gravity::Light, QUARTER_TURNS));
        }
    }

    #[test]
    fn every_path_leads_to_its_placement_on_the_real_board(
        well in rubble(17),
        seed in any::<u64>(),
        level in 1..=20u32,
        soft_drop_factor in Handling::SOFT_DROP_FACTORS,
        player in select(Rival::ALL),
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
fn at_full_gravity_a_piece_cannot_cross_a_tower() {
    let tower = ["..X......."; 10];
    let crosses = |level| {
        let mut recorded = arranged(setup(ModeId::Versus, level), &tower, "O");
        recorded.advance_to(Micros::from_millis(50));
        let paths = paths(&recorded.board().snapshot(), Rival::CPU5, false);
        paths.iter().any(|path| path.placement.piece().x == 0)
    };
    assert!(crosses(1));
    assert!(!crosses(20));
}
