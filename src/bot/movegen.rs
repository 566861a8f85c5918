//! Every placement of a piece that is still in the queue, by a flood fill on rows of bits.
//!
//! This leaves time out, which makes it quick enough to run at every node of the search. The
//! piece in play gets an exact search, in `key_path`.

use super::placement::{LOCATION_ROWS, LocationSet, MARGIN, Placement, ones};
use crate::rules::{Facing, Grid, HEIGHT, LAST_KICK, Micros, Piece, PieceKind, Spin, Turn};

/// How gravity compares with the time between two keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    /// A piece can be steered in the air.
    Light,
    /// A piece is on the stack before the next key.
    Heavy,
}

impl Gravity {
    /// Gravity is heavy if a piece falls more than four rows between two keys.
    pub fn relative_to_keys(row_time: Micros, key_gap: Micros) -> Self {
        if row_time * 4 < key_gap { Self::Heavy } else { Self::Light }
    }
}

/// Calls `found` once for each set of cells that `start` can come to rest in, with its best spin.
pub fn each_placement(grid: &Grid, start: Piece, gravity: Gravity, found: impl FnMut(Placement)) {
    let mut fill = FloodFill::new(grid, start, gravity);
    while let Some((facing, row)) = fill.next_pending_row() {
        fill.spread(facing, row);
    }
    fill.placements(grid, found);
}

struct FloodFill {
    kind: PieceKind,
    gravity: Gravity,
    free: LocationSet,
    reached: LocationSet,
    /// Reached by a rotation, and of those, by its last kick.
    turned: LocationSet,
    last_kicked: LocationSet,
    /// By facing, the rows that have gained locations since they last spread.
    pending: [u64; 4],
    /// No row from here up is ever reached.
    ceiling: usize,
}

impl FloodFill {
    fn new(grid: &Grid, start: Piece, gravity: Gravity) -> Self {
        // From its box's lowest clear row up, a piece is in open air and every row is alike.
        let height = grid.height() as i8;
        let in_open_air = height <= start.y;
        let start = Piece { y: start.y.min(height), ..start };
        let ceiling = ((height.max(start.y) + 2 * MARGIN + 1) as usize).min(HEIGHT + 1);
        let mut fill = Self {
            kind: start.kind,
            gravity,
            free: free_locations(grid, start.kind, ceiling),
            reached: LocationSet::NONE,
            turned: LocationSet::NONE,
            last_kicked: LocationSet::NONE,
            pending: [0; 4],
            ceiling,
        };
        let row = (start.y + MARGIN) as usize;
        if in_open_air && gravity == Gravity::Light && start.kind != PieceKind::O {
            for facing in Facing::ALL {
                fill.reach(facing, row, u16::MAX);
            }
        } else {
            fill.reach(start.facing, row, 1 << (start.x + MARGIN));
        }
        fill
    }

    /// Marks as reached those of `locations` where the piece fits.
    fn reach(&mut self, facing: Facing, row: usize, locations: u16) {
        let facing = facing as usize;
        let new = locations & self.free.0[facing][row] & !self.reached.0[facing][row];
        self.reached.0[facing][row] |= new;
        if new != 0 {
            self.pending[facing] |= 1 << row;
        }
    }

    /// The highest first, so that most rows spread only once.
    fn next_pending_row(&mut self) -> Option<(Facing, usize)> {
        let of_any_facing = self.pending.iter().fold(0, |all, rows| all | rows);
        let row = of_any_facing.checked_ilog2()?;
        let facing = self.pending.iter().position(|rows| (rows >> row) & 1 == 1)?;
        self.pending[facing] &= !(1 << row);
        Some((Facing::ALL[facing], row as usize))
    }

    /// Follows the reached locations of one row sideways, down and through each turn.
    fn spread(&mut self, facing: Facing, row: usize) {
        let free = self.free.0[facing as usize][row];
        let steerable = match self.gravity {
            Gravity::Light => free,
            Gravity::Heavy => self.resting(facing, row),
        };
        let mut here = self.reached.0[facing as usize][row];
        loop {
            let moving = here & steerable;
            let beside = (moving << 1) | (moving >> 1);
            let wider = here | (beside & free);
            if wider == here {
                break;
            }
            here = wider;
        }
        self.reached.0[facing as usize][row] = here;
        if let Some(below) = row.checked_sub(1) {
            self.reach(facing, below, here);
        }
        if self.kind != PieceKind::O {
            self.rotate(facing, row, here & steerable, Turn::Clockwise);
            self.rotate(facing, row, here & steerable, Turn::Anticlockwise);
        }
    }

    /// Turns the piece at each of the `unturned` locations, by the first kick that fits there.
    fn rotate(&mut self, facing: Facing, row: usize, mut unturned: u16, turn: Turn) {
        let kicks = Piece { kind: self.kind, facing, x: 0, y: 0 }.kicks(turn);
        for (attempt, kick) in kicks.enumerate() {
            if unturned == 0 {
                break;
            }
            let Some(row) = row.checked_add_signed(kick.y.into()) else { continue };
            let facing = kick.facing as usize;
            let arrived = shifted(unturned, kick.x) & self.free.0[facing][row];
            unturned &= !shifted(arrived, -kick.x);
            self.turned.0[facing][row] |= arrived;
            if attempt == LAST_KICK {
                self.last_kicked.0[facing][row] |= arrived;
            }
            self.reach(kick.facing, row, arrived);
        }
    }

    /// The locations in this row where the piece fits and cannot fall.
    fn resting(&self, facing: Facing, row: usize) -> u16 {
        let free = &self.free.0[facing as usize];
        let free_below = if row == 0 { 0 } else { free[row - 1] };
        free[row] & !free_below
    }

    fn placements(&self, grid: &Grid, mut found: impl FnMut(Placement)) {
        let mut seen = LocationSet::NONE;
        for facing in Facing::ALL {
            for row in 0..self.ceiling {
                for bit in ones(self.reached.0[facing as usize][row] & self.resting(facing, row)) {
                    let piece =
                        Piece { kind: self.kind, facing, x: bit - MARGIN, y: row as i8 - MARGIN };
                    let spin = if self.turned.contains(piece) {
                        grid.spin(piece, self.last_kicked.contains(piece))
                    } else {
                        Spin::None
                    };
                    let placement = Placement::new(piece, spin);
                    if seen.insert(placement.piece()) {
                        found(placement);
                    }
                }
            }
        }
    }
}

/// Where a piece of this kind fits, in the rows below `ceiling`.
fn free_locations(grid: &Grid, kind: PieceKind, ceiling: usize) -> LocationSet {
    let mut empty = [0; LOCATION_ROWS];
    for (empty, row) in empty[MARGIN as usize..].iter_mut().zip(grid.0) {
        *empty = (!row & Grid::FULL_ROW) << MARGIN;
    }
    let mut locations = LocationSet::NONE;
    for (facing, free) in Facing::ALL.into_iter().zip(&mut locations.0) {
        let free = &mut free[..ceiling];
        free.fill(u16::MAX);
        for cell in (Piece { kind, facing, x: 0, y: 0 }).cells() {
            for (free, empty) in free.iter_mut().zip(&empty[cell.y as usize..]) {
                *free &= empty >> cell.x;
            }
        }
    }
    locations
}

fn shifted(locations: u16, dx: i8) -> u16 {
    if dx < 0 { locations >> -dx } else { locations << dx }
}
