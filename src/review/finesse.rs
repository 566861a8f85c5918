//! Finesse: placing a piece with the fewest keys.

use super::placements::{PlacedPiece, Step};
use crate::bot::Placement;
use crate::rules::{Action, Grid, Piece, Spin, Turn};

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
    /// A piece that was lowered or spun may have needed its keys, and is not judged.
    pub(super) fn of(piece: &PlacedPiece) -> Option<Self> {
        let Step { before, played } = &piece.step;
        if piece.keys.was_lowered || played.placement.spin != Spin::None {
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
    let target = Placement::new(target, Spin::None);
    let start = grid.entry(target.piece().kind)?;
    let mut reached = vec![(start, Vec::new())];
    let mut next = 0;
    while let Some((piece, keys)) = reached.get(next).cloned() {
        next += 1;
        if Placement::new(grid.dropped(piece), Spin::None) == target {
            return Some(keys);
        }
        if keys.len() == most_keys {
            continue;
        }
        for key in STEERING {
            if let Some(moved) = after_key(grid, piece, key)
                && reached.iter().all(|(other, _)| *other != moved)
            {
                reached.push((moved, [&keys[..], &[key]].concat()));
            }
        }
    }
    None
}

/// `None` if the key does not move the piece.
fn after_key(grid: &Grid, piece: Piece, key: Action) -> Option<Piece> {
    let turned = |turn| Some(grid.rotated(piece, turn)?.0);
    let at_wall = |dx| std::iter::successors(Some(piece), |&it| grid.shifted(it, dx, 0)).last();
    match key {
        Action::Rotate => turned(Turn::Clockwise),
        Action::RotateBack => turned(Turn::Anticlockwise),
        Action::Left => grid.shifted(piece, -1, 0),
        Action::Right => grid.shifted(piece, 1, 0),
        Action::SlideLeft => at_wall(-1),
        Action::SlideRight => at_wall(1),
        _ => None,
    }
}
