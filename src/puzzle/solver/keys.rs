//! The fewest keys that take a piece to a place, found with the rules' own moves.

use std::collections::{HashSet, VecDeque};

use crate::bot::Placement;
use crate::rules::{Action, ActivePiece, Grid, Micros, Spin, Turn};

/// The keys from the piece's appearance up to and including its hard drop. A placement with no
/// spin may be reached with one.
pub fn keys_to(grid: &Grid, wanted: Placement, turns: &[Turn]) -> Option<Vec<Action>> {
    let mut steering: Vec<_> = turns.iter().map(|&turn| key_of(turn)).collect();
    steering.extend([Action::Left, Action::Right, Action::SoftDrop]);

    let start = ActivePiece::new(grid.entry(wanted.piece().kind)?, grid, Micros::ZERO);
    let mut seen = HashSet::from([(start.piece, start.spin)]);
    let mut open = VecDeque::from([(start, Vec::new())]);
    while let Some((active, mut keys)) = open.pop_front() {
        let landed = grid.dropped(active.piece);
        let spin = if landed == active.piece { active.spin } else { Spin::None };
        if Placement::new(landed, spin).piece() == wanted.piece() && spin >= wanted.spin {
            keys.push(Action::HardDrop);
            return Some(keys);
        }
        for &key in &steering {
            let mut moved = active;
            if press(&mut moved, key, grid) && seen.insert((moved.piece, moved.spin)) {
                open.push_back((moved, [&keys[..], &[key]].concat()));
            }
        }
    }
    None
}

fn key_of(turn: Turn) -> Action {
    match turn {
        Turn::Clockwise => Action::Rotate,
        Turn::Anticlockwise => Action::RotateBack,
        Turn::Half => Action::RotateHalf,
    }
}

/// Returns whether the piece moved.
fn press(active: &mut ActivePiece, key: Action, grid: &Grid) -> bool {
    let now = Micros::ZERO;
    match key {
        Action::Left => active.shift(-1, grid, now),
        Action::Right => active.shift(1, grid, now),
        Action::SoftDrop => active.fall(grid, now),
        Action::Rotate => active.rotate(Turn::Clockwise, grid, now),
        Action::RotateBack => active.rotate(Turn::Anticlockwise, grid, now),
        Action::RotateHalf => active.rotate(Turn::Half, grid, now),
        _ => false,
    }
}
