//! What a stack looks like, in numbers. `weights` says what each is worth.

use crate::rules::{Cell, Facing, Grid, Piece, PieceKind, WIDTH};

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
    /// The differences in height between neighbouring columns, leaving out the shaft, and their squares.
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
        let mut surface = Surface::of(grid);
        let Some(slot) = sees_slots.then(|| surface.t_slot(grid)).flatten() else {
            return surface.measure(grid);
        };
        let mut after = *grid;
        let rows = after.settle(slot);
        if rows.count() == 2 {
            after.remove(rows);
            surface = Surface::of(&after);
        } else {
            after = *grid;
        }
        Self { slot_rows: Some(rows.count()), ..surface.measure(&after) }
    }
}

/// The column heights, and the holes that follow from them.
struct Surface {
    heights: [u8; WIDTH],
    height: usize,
    holes: i32,
    holed_rows: i32,
    overhangs: i32,
}

impl Surface {
    fn of(grid: &Grid) -> Self {
        let height = grid.height();
        let (mut covered, mut heights) = (0, 0);
        let (mut holes, mut holed_rows, mut overhangs) = (0, 0, 0);
        for &row in grid.0[..height].iter().rev() {
            covered |= row;
            heights += BYTE_PER_BIT[usize::from(covered & Grid::FULL_ROW)];
            let hidden = covered & !row;
            let open = !covered & Grid::FULL_ROW;
            holes += count(hidden);
            holed_rows += i32::from(hidden != 0);
            overhangs += count(hidden & (open << 1 & open << 2 | open >> 1 & open >> 2));
        }
        let bytes = heights.to_le_bytes();
        Self { heights: std::array::from_fn(|x| bytes[x]), height, holes, holed_rows, overhangs }
    }

    /// A T pointing down, in a notch with a roof over one arm and nothing over the other.
    fn t_slot(&self, grid: &Grid) -> Option<Piece> {
        if self.overhangs == 0 {
            return None;
        }
        self.heights.windows(3).zip(0..).find_map(|(heights, x)| {
            let (left, notch, right) = (heights[0], heights[1], heights[2]);
            let ledge = left.min(right);
            if notch >= ledge || left.abs_diff(right) < 2 {
                return None;
            }
            let slot = Piece { kind: PieceKind::T, facing: Facing::South, x, y: ledge as i8 - 1 };
            let roofed = if left > right { x } else { x + 2 };
            let filled = |dy| grid.is_filled(Cell { x: roofed, y: slot.y + dy });
            (filled(0) && !filled(1) && filled(2)).then_some(slot)
        })
    }

    fn measure(&self, grid: &Grid) -> StackFeatures {
        let heights = self.heights.map(i32::from);
        let shaft = (0..WIDTH).min_by_key(|&x| heights[x]).unwrap_or_default();
        let above_shaft = grid.0[heights[shaft] as usize..].iter().take(4);
        let mut features = StackFeatures {
            height: self.height as i32,
            middle_height: heights[3..7].iter().fold(0, |most, &height| height.max(most)),
            holes: self.holes,
            holed_rows: self.holed_rows,
            overhangs: self.overhangs,
            ready_rows: above_shaft.take_while(|&&row| row | 1 << shaft == Grid::FULL_ROW).count()
                as i32,
            shaft_inset: shaft.min(WIDTH - 1 - shaft) as i32,
            ..StackFeatures::default()
        };

        let mut gaps_below = 0;
        for &row in &grid.0[..self.height] {
            let gaps = !row & Grid::FULL_ROW;
            features.covered_cells += count(row & gaps_below);
            features.row_transitions += count(gaps & !(gaps << 1)) - 1;
            gaps_below |= gaps;
        }

        let rest: [i32; WIDTH - 1] = std::array::from_fn(|x| heights[x + usize::from(x >= shaft)]);
        for x in 0..rest.len() - 1 {
            let rise = rest[x + 1] - rest[x];
            features.bumpiness += rise.abs();
            features.bumpiness_squared += rise * rise;
            features.outward_climb += if x < rest.len() / 2 { -rise } else { rise }.max(0);
        }
        for x in 0..rest.len() {
            let beside = |x: usize| rest.get(x).copied().unwrap_or(i32::MAX);
            features.pits += (beside(x.wrapping_sub(1)).min(beside(x + 1)) - rest[x] - 1).max(0);
        }
        features
    }
}

/// From a table, because the processors that Rust builds for by default cannot count bits.
fn count(row: u16) -> i32 {
    BIT_COUNTS[usize::from(row & Grid::FULL_ROW)].into()
}

static BIT_COUNTS: [u8; 1 << WIDTH] = {
    let mut counts = [0; 1 << WIDTH];
    let mut row = 0;
    while row < counts.len() {
        counts[row] = row.count_ones() as u8;
        row += 1;
    }
    counts
};

/// Each bit of a row widened to a byte, so that one addition counts in all ten columns.
static BYTE_PER_BIT: [u128; 1 << WIDTH] = {
    let mut wide = [0; 1 << WIDTH];
    let mut row = 1;
    while row < wide.len() {
        wide[row] = wide[row >> 1] << 8 | (row & 1) as u128;
        row += 1;
    }
    wide
};
