//! The fewest keys that take a piece to a place, found with the rules' own moves.

use super::locations::LocationSet;
use super::placement::{Move, Placement};
use crate::rules::{Action, ActivePiece, Command, Grid, Micros, PieceKind, Snapshot, Turn};

/// The piece after some keys.
struct Visit {
    active: ActivePiece,
    /// The last of those keys, and the index of the visit at which it was pressed.
    came_by: Option<(Action, usize)>,
}

/// The fewest of the `steering` keys after which a hard drop gives a wanted placement. Of equally
/// short ways, the one whose keys come earlier in `steering` wins.
pub fn fewest_keys(
    grid: &Grid,
    start: ActivePiece,
    steering: &[Action],
    is_wanted: impl Fn(Placement) -> bool,
) -> Option<Vec<Action>> {
    let mut seen_by_spin = [LocationSet::NONE; 3];
    seen_by_spin[start.spin as usize].insert(start.piece);
    let mut visits = vec![Visit { active: start, came_by: None }];
    let mut index = 0;
    while !is_wanted(Placement::after_hard_drop(grid, visits.get(index)?.active)) {
        for &key in steering {
            let mut active = visits[index].active;
            if steer(&mut active, key, grid, Micros::ZERO)
                && seen_by_spin[active.spin as usize].insert(active.piece)
            {
                visits.push(Visit { active, came_by: Some((key, index)) });
            }
        }
        index += 1;
    }

    let mut keys = Vec::new();
    while let Some((key, earlier)) = visits[index].came_by {
        keys.insert(0, key);
        index = earlier;
    }
    Some(keys)
}

/// Taps that make the move if they all come at the snapshot's instant. The last is the hard drop.
/// `None` if no keys lead there.
pub fn keys_for(snapshot: &Snapshot, wanted: Move) -> Option<Vec<Command>> {
    use Action::{
        HardDrop, Hold, Left, Right, Rotate, RotateBack, SlideLeft, SlideRight, SoftDrop,
    };

    let grid = snapshot.well.grid();
    let mut start = snapshot.active?;
    let mut keys = Vec::new();
    if wanted.holds {
        start = ActivePiece::new(grid.entry(kind_from_hold(snapshot)?)?, grid, snapshot.now);
        keys.push(Hold);
    }
    let steering = [Rotate, RotateBack, Left, Right, SlideLeft, SlideRight, SoftDrop];
    keys.extend(fewest_keys(grid, start, &steering, |placement| placement == wanted.placement)?);
    keys.push(HardDrop);
    Some(keys.into_iter().map(Command::Tap).collect())
}

/// What the hold key would bring in, if it works and that piece can be seen.
pub fn kind_from_hold(snapshot: &Snapshot) -> Option<PieceKind> {
    if snapshot.can_hold { snapshot.held.or(snapshot.queue[0]) } else { None }
}

/// Taps a key that shifts, turns or lowers the piece, and returns whether the piece moved.
pub fn steer(active: &mut ActivePiece, key: Action, grid: &Grid, now: Micros) -> bool {
    match key {
        Action::Left => active.shift(-1, grid, now),
        Action::Right => active.shift(1, grid, now),
        Action::SlideLeft => slide(active, -1, grid, now),
        Action::SlideRight => slide(active, 1, grid, now),
        Action::Rotate => active.rotate(Turn::Clockwise, grid, now),
        Action::RotateBack => active.rotate(Turn::Anticlockwise, grid, now),
        Action::RotateHalf => active.rotate(Turn::Half, grid, now),
        Action::SoftDrop => active.fall(grid, now),
        Action::HardDrop | Action::Hold | Action::Skill => false,
    }
}

/// Shifts the piece as far as it goes, and returns whether it moved.
fn slide(active: &mut ActivePiece, dx: i8, grid: &Grid, now: Micros) -> bool {
    let mut moved = false;
    while active.shift(dx, grid, now) {
        moved = true;
    }
    moved
}
