//! Finesse: placing a piece with the fewest keys.

use crate::bot::Placement;
use crate::rules::{Action, Grid, Piece, Spin, Turn};

/// No placement in open air needs more.
const MOST_KEYS: usize = 5;

/// Whether more keys than needed brought the piece over its place. A piece that was lowered may
/// have been tucked, and is not judged.
pub fn is_fault(placed: Piece, taps: &[Action]) -> bool {
    let after_hold = taps.rsplit(|&action| action == Action::Hold).next().unwrap_or(taps);
    let steering =
        after_hold.iter().filter(|action| !matches!(action, Action::HardDrop | Action::Skill));
    !after_hold.contains(&Action::SoftDrop) && steering.count() > fewest_keys(placed)
}

/// The keys that this placement takes in an empty well, with quarter turns. Holding a key to the
/// wall counts as one.
pub fn fewest_keys(placed: Piece) -> usize {
    let grid = Grid::EMPTY;
    let landed = |piece| Placement::new(grid.dropped(piece), Spin::None);
    let mut reached = vec![Piece::appearing(placed.kind)];
    for keys in 0..MOST_KEYS {
        if reached.iter().any(|&piece| landed(piece) == landed(placed)) {
            return keys;
        }
        for piece in reached.clone() {
            for next in after_one_key(&grid, piece) {
                if !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
    }
    MOST_KEYS
}

/// Where a quarter turn, a step or a slide to the wall takes the piece.
fn after_one_key(grid: &Grid, piece: Piece) -> Vec<Piece> {
    let mut places = Vec::new();
    for turn in [Turn::Clockwise, Turn::Anticlockwise] {
        places.extend(grid.rotated(piece, turn).map(|(turned, _)| turned));
    }
    for dx in [-1, 1] {
        places.extend(grid.shifted(piece, dx, 0));
        let mut at_wall = piece;
        while let Some(further) = grid.shifted(at_wall, dx, 0) {
            at_wall = further;
        }
        places.push(at_wall);
    }
    places
}
