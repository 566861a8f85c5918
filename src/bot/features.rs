//! What a stack looks like, in numbers. `weights` says what each is worth.

use std::num::NonZero;

use crate::rules::{Cell, Facing, Grid, Piece, PieceKind, WIDTH};

/// A wall is higher than any column.
const WALL_HEIGHT: i32 = i32::MAX;

/// The measurements of a stack that the evaluation uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StackFeatures {
    pub height: i32,
    /// Of the four columns in which pieces appear.
    pub middle_height: i32,
    /// Empty cells with something above them.
    pub holes: i32,
    pub holed_rows: i32,
    /// Holes that are open to the side, so that a piece may be tucked in.
    pub overhangs: i32,
    /// Filled cells with a hole below them.
    pub covered_cells: i32,
    /// Runs of empty cells along the rows, beyond the first in each.
    pub row_transitions: i32,
    /// The differences in height between neighbouring columns, leaving out the shaft.
    pub bumpiness: i32,
    pub bumpiness_squared: i32,
    /// How far columns sink below both neighbours, beyond a row, leaving out the shaft.
    pub pits: i32,
    /// How much the surface climbs on the way from the middle to the walls.
    pub outward_climb: i32,
    /// The lowest column is the shaft. These rows, up to four, wait only for an I in it.
    pub ready_rows: i32,
    /// Columns between the shaft and the nearer wall.
    pub shaft_inset: i32,
    /// The rows that a T would clear by spinning into a slot.
    pub slot_rows: Option<u8>,
}

impl StackFeatures {
    /// A stack with a finished T slot is measured as the spin will leave it, since the slot's
    /// roof would otherwise count as a flaw.
    pub fn of(grid: &Grid, sees_slots: bool) -> Self {
        let surface = Surface::of(grid);
        let slot = if sees_slots { surface.t_slot(grid) } else { None };
        let Some(slot) = slot else { return surface.measure(grid) };

        let mut after = *grid;
        let rows = after.settle(slot);
        let features = if rows.count() == 2 {
            after.remove(rows);
            Surface::of(&after).measure(&after)
        } else {
            surface.measure(grid)
        };
        Self { slot_rows: Some(rows.count()), ..features }
    }
}

/// The column heights, and the holes that follow from them.
#[derive(Default)]
struct Surface {
    heights: [i32; WIDTH],
    height: usize,
    holes: i32,
    holed_rows: i32,
    overhangs: i32,
}

impl Surface {
    fn of(grid: &Grid) -> Self {
        let mut surface = Self { height: grid.height(), ..Self::default() };
        // The columns that are filled in this row or a higher one.
        let mut covered = 0;
        for y in (0..surface.height).rev() {
            let row = grid.0[y];
            for x in ones(row & !covered) {
                surface.heights[x as usize] = y as i32 + 1;
            }
            covered |= row;

            let holes = covered & !row;
            if holes != 0 {
                let open = !covered & grid.width().full_row();
                let two_open_at_left = (open << 1) & (open << 2);
                let two_open_at_right = (open >> 1) & (open >> 2);
                surface.holes += count(holes);
                surface.holed_rows += 1;
                surface.overhangs += count(holes & (two_open_at_left | two_open_at_right));
            }
        }
        surface
    }

    /// A T pointing down, in a notch with a roof over one arm and nothing over the other.
    fn t_slot(&self, grid: &Grid) -> Option<Piece> {
        if self.overhangs == 0 {
            return None;
        }
        let columns = grid.width().columns();
        for x in columns.start..columns.end - 2 {
            let left = self.heights[x];
            let notch = self.heights[x + 1];
            let right = self.heights[x + 2];
            let ledge = left.min(right);
            if notch >= ledge || left.abs_diff(right) < 2 {
                continue;
            }
            let slot =
                Piece { kind: PieceKind::T, facing: Facing::South, x: x as i8, y: ledge as i8 - 1 };
            let roofed = if left > right { slot.x } else { slot.x + 2 };
            let filled = |dy| grid.is_filled(Cell { x: roofed, y: slot.y + dy });
            if filled(0) && !filled(1) && filled(2) {
                return Some(slot);
            }
        }
        None
    }

    fn measure(&self, grid: &Grid) -> StackFeatures {
        let heights = self.heights;
        let columns = grid.width().columns();
        let full_row = grid.width().full_row();
        let shaft = columns.clone().min_by_key(|&x| heights[x]).unwrap_or_default();
        let above_shaft = grid.0[heights[shaft] as usize..].iter().take(4);
        let ready_rows = above_shaft.take_while(|&&row| row | (1 << shaft) == full_row);
        let mut features = StackFeatures {
            height: self.height as i32,
            middle_height: heights[3..7].iter().copied().max().unwrap_or_default(),
            holes: self.holes,
            holed_rows: self.holed_rows,
            overhangs: self.overhangs,
            ready_rows: ready_rows.count() as i32,
            shaft_inset: (shaft - columns.start).min(columns.end - 1 - shaft) as i32,
            ..StackFeatures::default()
        };

        let mut gaps_below = 0;
        for &row in &grid.0[..self.height] {
            let gaps = !row & full_row;
            let run_starts = gaps & !(gaps << 1);
            features.covered_cells += count(row & gaps_below);
            features.row_transitions += count(run_starts) - 1;
            gaps_below |= gaps;
        }

        // The heights of the columns other than the shaft.
        let others: [i32; WIDTH - 1] =
            std::array::from_fn(|x| if x < shaft { heights[x] } else { heights[x + 1] });
        let rest = &others[columns.start..columns.end - 1];
        for x in 0..rest.len() - 1 {
            let rise = rest[x + 1] - rest[x];
            let outward_rise = if x < rest.len() / 2 { -rise } else { rise };
            features.bumpiness += rise.abs();
            features.bumpiness_squared += rise * rise;
            features.outward_climb += outward_rise.max(0);
        }
        for x in 0..rest.len() {
            let left = if x == 0 { WALL_HEIGHT } else { rest[x - 1] };
            let right = rest.get(x + 1).copied().unwrap_or(WALL_HEIGHT);
            let depth = left.min(right) - rest[x];
            features.pits += (depth - 1).max(0);
        }
        features
    }
}

fn count(cells: u16) -> i32 {
    cells.count_ones() as i32
}

/// The indices of the set bits, lowest first.
fn ones(mut bits: u16) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(lowest)
    })
}
