//! Random stacks, and a plain search to check the quick ones against.

use std::collections::HashSet;

use proptest::prelude::*;

use super::{Gravity, Placement};
use crate::rules::{Grid, Piece, Spin, Turn, WIDTH, Well};

/// Rubble, sparse enough to have caves and overhangs. No row is complete.
pub fn rubble(most_rows: usize) -> impl Strategy<Value = Well> {
    let row = (any::<u16>(), any::<u16>(), 0..WIDTH).prop_map(|(some, others, gap)| {
        let mark = |x| if x != gap && (some & others) >> x & 1 == 1 { 'X' } else { '.' };
        (0..WIDTH).map(mark).collect::<String>()
    });
    prop::collection::vec(row, 0..=most_rows).prop_map(|rows| Well::drawn(&rows))
}

/// Tries every move from every place, one at a time.
pub fn allowed(grid: &Grid, start: Piece, gravity: Gravity, turns: &[Turn]) -> HashSet<Placement> {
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
            open.extend(turns.iter().filter_map(|&turn| grid.rotated(piece, turn)));
        }
    }
    let resting = seen.into_iter().filter(|&(piece, _)| grid.supports(piece));
    resting.map(|(piece, spin)| Placement::new(piece, spin)).collect()
}
