//! Finesse: placing a piece with the fewest keys.

use super::placements::{PlacedPiece, Step};
use crate::moves::{Placement, fewest_keys};
use crate::rules::{Action, ActivePiece, Grid, Micros, Piece, Spin};

/// No placement in open air needs more.
const MOST_KEYS: usize = 5;

/// Of equally short ways, the one whose keys come earlier here is shown.
const STEERING: [Action; 6] = [
    Action::Rotate,
    Action::RotateBack,
    Action::Left,
    Action::Right,
    Action::SlideLeft,
    Action::SlideRight,
];

/// A piece that took more keys than it needed. A slide stands for a side key held to the wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinesseFault {
    pub step: Step,
    /// The keys that steered it.
    pub pressed: Vec<Action>,
    pub shorter: Vec<Action>,
}

impl FinesseFault {
    /// A piece that was lowered or spun may have needed its keys, and is not judged. Nor is one that
    /// was never in the air.
    pub(super) fn of(piece: &PlacedPiece) -> Option<Self> {
        let Step { before, played } = &piece.step;
        let lands_at_once = before.row_time == Micros::ZERO;
        if lands_at_once || piece.keys.was_lowered || played.placement.spin != Spin::None {
            return None;
        }

        // Only a piece's first hold works, and the keys before it steered another piece.
        let mut keys = &piece.keys.pressed[..];
        if before.setup.mode.aids.hold
            && let Some(hold) = keys.iter().position(|&key| key == Action::Hold)
        {
            keys = &keys[hold..];
        }
        let steers = |key: &Action| !matches!(key, Action::Hold | Action::HardDrop | Action::Skill);
        let pressed: Vec<Action> = keys.iter().copied().filter(steers).collect();

        let most_keys = pressed.len().checked_sub(1)?.min(MOST_KEYS);
        let shorter = shortest_keys(before.well.grid(), played.placement.piece(), most_keys)?;
        Some(Self { step: piece.step, pressed, shorter })
    }
}

/// The fewest keys after which a hard drop puts a new piece at `target`, if `most_keys` will do.
pub fn shortest_keys(grid: &Grid, target: Piece, most_keys: usize) -> Option<Vec<Action>> {
    let target = Placement::new(target, Spin::None).piece();
    let start = ActivePiece::new(grid.entry(target.kind)?, grid, Micros::ZERO);
    let keys = fewest_keys(grid, start, &STEERING, |placement| placement.piece() == target)?;
    if keys.len() <= most_keys { Some(keys) } else { None }
}
