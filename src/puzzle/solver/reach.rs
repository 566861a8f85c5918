//! Every place where a piece can come to rest, with no gravity and all three turns.
//!
//! It is a flood fill on columns of bits, so that a whole fall is one step.

use crate::bot::Placement;
use crate::rules::{Facing, Grid, LAST_KICK, Piece, PieceKind, Spin, Turn, WIDTH};

/// How far a piece's rotation box can reach past the left wall or the floor.
const MARGIN: i8 = 2;
const BOX_COLUMNS: usize = WIDTH + MARGIN as usize;
/// The rows that a column holds. A piece that locks wholly above row 20 tops out, so no stack
/// comes near it.
const ROWS: usize = 32 - MARGIN as usize;
/// A T, J or L has 34 on a flat floor.
const USUAL_RESTS: usize = 40;

/// A stack by columns: bit `y` of word `x` is the cell at (`x`, `y`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Columns([u32; WIDTH]);

/// Places for one kind of piece: by facing, word `x + MARGIN` and bit `y + MARGIN`.
type Locations = [[u32; BOX_COLUMNS]; 4];

impl Columns {
    pub fn of(grid: &Grid) -> Self {
        let mut columns = [0; WIDTH];
        for (y, &row) in grid.0[..grid.height().min(ROWS)].iter().enumerate() {
            for (x, column) in columns.iter_mut().enumerate() {
                *column |= u32::from((row >> x) & 1) << y;
            }
        }
        Self(columns)
    }
}

/// The places that one piece can reach in one stack.
pub struct Reach {
    kind: PieceKind,
    free: Locations,
    reached: Locations,
    /// Reached by a rotation, and of those, by the last kick of a quarter turn.
    turned: Locations,
    last_kicked: Locations,
}

impl Reach {
    /// `start` is where the piece appears. Unless `finds_spins`, [`Reach::spin`] may miss one.
    pub fn new(
        grid: &Grid,
        columns: &Columns,
        start: Piece,
        turns: &[Turn],
        finds_spins: bool,
    ) -> Self {
        let mut reach = Self {
            kind: start.kind,
            free: free_locations(columns, start.kind),
            reached: Locations::default(),
            turned: Locations::default(),
            last_kicked: Locations::default(),
        };
        if grid.height() as i8 <= start.y {
            reach.drop_from_open_air();
        } else {
            reach.reached[start.facing as usize][(start.x + MARGIN) as usize] =
                1 << (start.y + MARGIN);
        }
        if finds_spins || reach.has_unreached_rest() {
            reach.fill(turns);
        }
        reach
    }

    /// The resting places. Of two facings that fill the same cells, only one is among them.
    pub fn rests(&self) -> Vec<Piece> {
        let mut rests = Vec::with_capacity(USUAL_RESTS);
        let mut seen = Locations::default();
        for facing in Facing::ALL {
            for column in 0..BOX_COLUMNS {
                let free = self.free[facing as usize][column];
                let mut heights = self.reached[facing as usize][column] & resting(free);
                while heights != 0 {
                    let x = column as i8 - MARGIN;
                    let y = heights.trailing_zeros() as i8 - MARGIN;
                    let piece = Piece { kind: self.kind, facing, x, y };
                    let piece = Placement::new(piece, Spin::None).piece();
                    if !contains(&seen, piece) {
                        insert(&mut seen, piece);
                        rests.push(piece);
                    }
                    heights &= heights - 1;
                }
            }
        }
        rests
    }

    /// The best spin with which a piece can lock here.
    pub fn spin(&self, grid: &Grid, piece: Piece) -> Spin {
        if contains(&self.turned, piece) {
            grid.spin(piece, contains(&self.last_kicked, piece))
        } else {
            Spin::None
        }
    }

    /// Above the stack a piece can take any facing and column, and fall from there.
    fn drop_from_open_air(&mut self) {
        const SKY: u32 = 1 << (ROWS - 4);
        for (reached, free) in self.reached.iter_mut().zip(&self.free) {
            for (reached, &free) in reached.iter_mut().zip(free) {
                *reached = fallen(SKY & free, free);
            }
        }
    }

    fn has_unreached_rest(&self) -> bool {
        let mut pairs = self.free.as_flattened().iter().zip(self.reached.as_flattened());
        pairs.any(|(&free, &reached)| resting(free) & !reached != 0)
    }

    /// Follows every fall, shift and turn, until none leads anywhere new.
    fn fill(&mut self, turns: &[Turn]) {
        let mut followed = Locations::default();
        while followed != self.reached {
            for (facing, followed) in Facing::ALL.into_iter().zip(&mut followed) {
                for (column, followed) in followed.iter_mut().enumerate() {
                    let index = facing as usize;
                    let here = fallen(self.reached[index][column], self.free[index][column]);
                    let new = here & !*followed;
                    if new == 0 {
                        continue;
                    }
                    self.reached[index][column] = here;
                    *followed = here;
                    self.shift(facing, column, new);
                    for &turn in turns {
                        self.rotate(facing, column, new, turn);
                    }
                }
            }
        }
    }

    fn shift(&mut self, facing: Facing, column: usize, from: u32) {
        let facing = facing as usize;
        for beside in [column.wrapping_sub(1), column + 1] {
            if beside < BOX_COLUMNS {
                self.reached[facing][beside] |= from & self.free[facing][beside];
            }
        }
    }

    /// Turns the piece at each of the `unturned` heights, by the first kick that fits there.
    fn rotate(&mut self, facing: Facing, column: usize, mut unturned: u32, turn: Turn) {
        let kicks = Piece { kind: self.kind, facing, x: 0, y: 0 }.kicks(turn);
        for (attempt, kick) in kicks.enumerate() {
            let column = column.wrapping_add_signed(kick.x.into());
            if column >= BOX_COLUMNS {
                continue;
            }
            let facing = kick.facing as usize;
            let arrived = raised(unturned, kick.y) & self.free[facing][column];
            self.reached[facing][column] |= arrived;
            self.turned[facing][column] |= arrived;
            if attempt == LAST_KICK && turn != Turn::Half {
                self.last_kicked[facing][column] |= arrived;
            }
            unturned &= !raised(arrived, -kick.y);
            if unturned == 0 {
                return;
            }
        }
    }
}

/// Where a piece of this kind fits. The O has one facing.
fn free_locations(columns: &Columns, kind: PieceKind) -> Locations {
    // A box is at most four wide, and outside the well nothing is empty.
    let mut empty = [0; BOX_COLUMNS + 3];
    for (empty, column) in empty[MARGIN as usize..].iter_mut().zip(columns.0) {
        *empty = !column << MARGIN;
    }
    let facings = if kind == PieceKind::O { 1 } else { 4 };
    let mut locations = Locations::default();
    for (facing, free) in Facing::ALL.into_iter().zip(&mut locations).take(facings) {
        free.fill(u32::MAX);
        for cell in (Piece { kind, facing, x: 0, y: 0 }).cells() {
            for (free, empty) in free.iter_mut().zip(&empty[cell.x as usize..]) {
                *free &= empty >> cell.y;
            }
        }
    }
    locations
}

/// The heights `from`, and all that a piece passes as it falls from them.
fn fallen(mut from: u32, mut free: u32) -> u32 {
    // Each step doubles the distance covered: `free` keeps the heights with so many free above.
    for distance in [1, 2, 4, 8, 16] {
        from |= (from >> distance) & free;
        free &= free >> distance;
    }
    from
}

/// The free heights from which a piece cannot fall.
fn resting(free: u32) -> u32 {
    free & !(free << 1)
}

fn raised(heights: u32, dy: i8) -> u32 {
    if dy < 0 { heights >> -dy } else { heights << dy }
}

fn contains(locations: &Locations, piece: Piece) -> bool {
    let heights = locations[piece.facing as usize][(piece.x + MARGIN) as usize];
    (heights >> (piece.y + MARGIN)) & 1 == 1
}

fn insert(locations: &mut Locations, piece: Piece) {
    locations[piece.facing as usize][(piece.x + MARGIN) as usize] |= 1 << (piece.y + MARGIN);
}
