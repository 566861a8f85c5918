//! Every place where a piece can come to rest.
//!
//! It is a flood fill on columns of bits, so that a whole fall is one step.

use super::locations::{BOX_COLUMNS, LocationSet, MARGIN};
use super::placement::Placement;
use crate::rules::{Facing, Grid, HEIGHT, LAST_KICK, Micros, Piece, PieceKind, Spin, Turn, WIDTH};

pub const ALL_TURNS: &[Turn] = &[Turn::Clockwise, Turn::Anticlockwise, Turn::Half];
pub const QUARTER_TURNS: &[Turn] = &[Turn::Clockwise, Turn::Anticlockwise];

/// A T, J or L has 34 on a flat floor.
const USUAL_PLACEMENTS: usize = 40;

/// How gravity compares with the time between two keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    /// A piece can be steered in the air.
    Light,
    /// A piece is on the stack before the next key.
    Heavy,
}

/// How a piece may move, and what is to be known of its placements.
#[derive(Clone, Copy, Debug)]
pub struct ReachOptions {
    pub gravity: Gravity,
    pub turns: &'static [Turn],
    /// If not, no placement has a spin, and most stacks need no fill.
    pub finds_spins: bool,
}

impl Gravity {
    /// Gravity is heavy if a piece falls more than four rows between two keys.
    pub fn relative_to_keys(row_time: Micros, key_gap: Micros) -> Self {
        if row_time * 4 < key_gap { Self::Heavy } else { Self::Light }
    }
}

/// Each set of cells that `start` can come to rest in, once, with its best spin. They come by
/// facing, then from the floor up, then from the left; that order breaks the bot's ties.
pub fn placements(grid: &Grid, start: Piece, options: ReachOptions) -> Vec<Placement> {
    let finds_spins = options.finds_spins && start.kind == PieceKind::T;
    let mut fill = FloodFill {
        kind: start.kind,
        options,
        free: free_locations(grid, start.kind),
        reached: LocationSet::NONE,
        turned: LocationSet::NONE,
        last_kicked: LocationSet::NONE,
    };
    let height = grid.height() as i8;
    if height <= start.y && options.gravity == Gravity::Light {
        fill.drop_from_open_air(height);
    } else {
        fill.reached.insert(start);
    }
    if finds_spins || fill.has_unreached_rest() {
        fill.spread();
    }

    let mut seen = LocationSet::NONE;
    let mut placements = Vec::with_capacity(USUAL_PLACEMENTS);
    for facing in Facing::ALL {
        fill.each_rest(facing, |piece| {
            let spin = if finds_spins { fill.best_spin(grid, piece) } else { Spin::None };
            let placement = Placement::new(piece, spin);
            if seen.insert(placement.piece()) {
                placements.push(placement);
            }
        });
    }
    placements
}

struct FloodFill {
    kind: PieceKind,
    options: ReachOptions,
    free: LocationSet,
    reached: LocationSet,
    /// Reached by a rotation, and of those, by the last kick of a quarter turn.
    turned: LocationSet,
    last_kicked: LocationSet,
}

impl FloodFill {
    /// Above a stack of this height a piece can take any facing and column, and fall from there.
    fn drop_from_open_air(&mut self, height: i8) {
        let above_stack = 1 << (height + MARGIN);
        let reached = self.reached.0.as_flattened_mut();
        for (reached, &free) in reached.iter_mut().zip(self.free.0.as_flattened()) {
            *reached = fallen(above_stack & free, free);
        }
    }

    fn has_unreached_rest(&self) -> bool {
        let mut pairs = self.free.0.as_flattened().iter().zip(self.reached.0.as_flattened());
        pairs.any(|(&free, &reached)| resting(free) & !reached != 0)
    }

    /// Follows every fall, shift and turn, until none leads anywhere new.
    fn spread(&mut self) {
        let mut followed = LocationSet::NONE;
        while followed.0 != self.reached.0 {
            for (facing, followed) in Facing::ALL.into_iter().zip(&mut followed.0) {
                for (column, followed) in followed.iter_mut().enumerate() {
                    let reached = &mut self.reached.0[facing as usize][column];
                    if reached == followed {
                        continue;
                    }
                    *reached = fallen(*reached, self.free.0[facing as usize][column]);
                    let new = *reached & !*followed;
                    *followed = *reached;
                    self.steer(facing, column, new);
                }
            }
        }
    }

    /// Shifts and turns the piece at each of these heights, where gravity leaves time for that.
    fn steer(&mut self, facing: Facing, column: usize, heights: u64) {
        let free = &self.free.0[facing as usize];
        let heights = match self.options.gravity {
            Gravity::Light => heights,
            Gravity::Heavy => heights & resting(free[column]),
        };
        for beside in [column.wrapping_sub(1), column + 1] {
            if beside < BOX_COLUMNS {
                self.reached.0[facing as usize][beside] |= heights & free[beside];
            }
        }
        for &turn in self.options.turns {
            self.rotate(facing, column, heights, turn);
        }
    }

    /// Turns the piece at each of the `unturned` heights, by the first kick that fits there.
    fn rotate(&mut self, facing: Facing, column: usize, mut unturned: u64, turn: Turn) {
        let kicks = Piece { kind: self.kind, facing, x: 0, y: 0 }.kicks(turn);
        for (attempt, kick) in kicks.enumerate() {
            let column = column.wrapping_add_signed(kick.x.into());
            if column >= BOX_COLUMNS {
                continue;
            }
            let facing = kick.facing as usize;
            let arrived = raised(unturned, kick.y) & self.free.0[facing][column];
            self.reached.0[facing][column] |= arrived;
            self.turned.0[facing][column] |= arrived;
            if attempt == LAST_KICK && turn != Turn::Half {
                self.last_kicked.0[facing][column] |= arrived;
            }
            unturned &= !raised(arrived, -kick.y);
            if unturned == 0 {
                return;
            }
        }
    }

    /// The reached locations of one facing from which the piece cannot fall, row by row.
    fn each_rest(&self, facing: Facing, mut found: impl FnMut(Piece)) {
        let free = &self.free.0[facing as usize];
        let reached = &self.reached.0[facing as usize];
        let rests: [u64; BOX_COLUMNS] = std::array::from_fn(|x| reached[x] & resting(free[x]));
        let mut rows = rests.iter().fold(0, |rows, heights| rows | heights);
        while rows != 0 {
            let row = rows.trailing_zeros() as i8;
            for (x, heights) in (-MARGIN..).zip(rests) {
                if (heights >> row) & 1 == 1 {
                    found(Piece { kind: self.kind, facing, x, y: row - MARGIN });
                }
            }
            rows &= rows - 1;
        }
    }

    fn best_spin(&self, grid: &Grid, piece: Piece) -> Spin {
        if self.turned.contains(piece) {
            grid.spin(piece, self.last_kicked.contains(piece))
        } else {
            Spin::None
        }
    }
}

/// Where a piece of this kind fits. The O has one facing.
fn free_locations(grid: &Grid, kind: PieceKind) -> LocationSet {
    // A box is at most four wide, and outside the well nothing is empty.
    let mut empty = [0_u64; BOX_COLUMNS + 3];
    let in_well = &mut empty[MARGIN as usize..][..WIDTH];
    in_well[grid.width().columns()].fill(((1 << HEIGHT) - 1) << MARGIN);
    for (y, &row) in (MARGIN..).zip(&grid.0[..grid.height()]) {
        for (x, column) in in_well.iter_mut().enumerate() {
            *column ^= u64::from((row >> x) & 1) << y;
        }
    }
    let facings = if kind == PieceKind::O { 1 } else { 4 };
    let mut locations = LocationSet::NONE;
    for (facing, free) in Facing::ALL.into_iter().zip(&mut locations.0).take(facings) {
        free.fill(u64::MAX);
        for cell in (Piece { kind, facing, x: 0, y: 0 }).cells() {
            for (free, empty) in free.iter_mut().zip(&empty[cell.x as usize..]) {
                *free &= empty >> cell.y;
            }
        }
    }
    locations
}

/// The heights `from`, and all that a piece passes as it falls from them.
fn fallen(mut from: u64, mut free: u64) -> u64 {
    // Each step doubles the distance covered: `free` keeps the heights with so many free above.
    for distance in [1, 2, 4, 8, 16, 32] {
        from |= (from >> distance) & free;
        free &= free >> distance;
    }
    from
}

/// The free heights from which a piece cannot fall.
fn resting(free: u64) -> u64 {
    free & !(free << 1)
}

fn raised(heights: u64, dy: i8) -> u64 {
    if dy < 0 { heights >> -dy } else { heights << dy }
}
