//! Which cells of a well are filled, a row to a word, and how a piece can move among them.

use crate::rules::{Cell, Facing, LAST_KICK, Piece, PieceKind, Spin, Turn, WIDTH, Width};

pub const VISIBLE_HEIGHT: usize = 20;
/// With the hidden rows above the visible ones.
pub const HEIGHT: usize = 40;

/// Bit `x` of word `y` is the cell at (`x`, `y`). The walls of a narrow well set no bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid(pub [u16; HEIGHT], pub(super) Width);

/// A set of rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rows(u64);

impl Rows {
    /// The `count` rows at the floor.
    pub fn lowest(count: u8) -> Self {
        Self((1 << count) - 1)
    }

    pub fn contains(self, y: usize) -> bool {
        (self.0 >> y) & 1 == 1
    }

    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Takes these rows out of `stack`; those above come down, and `empty` fills the top.
    pub(super) fn remove_from<T: Copy>(self, stack: &mut [T; HEIGHT], empty: T) {
        let mut kept = 0;
        for y in (0..HEIGHT).filter(|&y| !self.contains(y)) {
            stack[kept] = stack[y];
            kept += 1;
        }
        stack[kept..].fill(empty);
    }
}

impl FromIterator<usize> for Rows {
    fn from_iter<I: IntoIterator<Item = usize>>(rows: I) -> Self {
        Self(rows.into_iter().fold(0, |bits, y| bits | 1 << y))
    }
}

impl Grid {
    pub const EMPTY: Self = Self::empty(Width::FULL);
    /// Of a well that has its full width.
    pub const FULL_ROW: u16 = Width::FULL.full_row();

    pub const fn empty(width: Width) -> Self {
        Self([0; HEIGHT], width)
    }

    pub fn width(&self) -> Width {
        self.1
    }

    /// The walls, and everything outside the well, count as filled.
    pub fn is_filled(&self, Cell { x, y }: Cell) -> bool {
        let is_inside = (0..WIDTH as i8).contains(&x) && (0..HEIGHT as i8).contains(&y);
        !is_inside || (self.gaps(y as usize) >> x) & 1 == 0
    }

    /// The empty cells of a row, as bits.
    pub fn gaps(&self, y: usize) -> u16 {
        self.width().full_row() & !self.0[y]
    }

    pub fn fits(&self, piece: Piece) -> bool {
        !piece.cells().into_iter().any(|cell| self.is_filled(cell))
    }

    pub fn cell_count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// How many rows the stack reaches.
    pub fn height(&self) -> usize {
        self.0.iter().rposition(|&row| row != 0).map_or(0, |top| top + 1)
    }

    /// Where a new piece appears: in its usual place or one row above. `None` is a top-out.
    pub fn entry(&self, kind: PieceKind) -> Option<Piece> {
        let usual = Piece::appearing(kind);
        [usual, usual.moved(0, 1)].into_iter().find(|&piece| self.fits(piece))
    }

    /// The piece moved by so much, if it fits there.
    pub fn shifted(&self, piece: Piece, dx: i8, dy: i8) -> Option<Piece> {
        let moved = piece.moved(dx, dy);
        if self.fits(moved) { Some(moved) } else { None }
    }

    /// Whether the piece rests on the stack or the floor.
    pub fn supports(&self, piece: Piece) -> bool {
        !self.fits(piece.moved(0, -1))
    }

    /// Where the piece lands if it falls straight down.
    pub fn dropped(&self, mut piece: Piece) -> Piece {
        while !self.supports(piece) {
            piece.y -= 1;
        }
        piece
    }

    /// The piece after a rotation, and the spin that it scores if it locks without moving again.
    pub fn rotated(&self, piece: Piece, turn: Turn) -> Option<(Piece, Spin)> {
        let (attempt, kicked) = piece.kicks(turn).enumerate().find(|&(_, it)| self.fits(it))?;
        let took_last_kick = turn != Turn::Half && attempt == LAST_KICK;
        Some((kicked, self.spin(kicked, took_last_kick)))
    }

    /// What a piece scores if a rotation has just brought it here.
    pub fn spin(&self, piece: Piece, took_last_kick: bool) -> Spin {
        if piece.kind != PieceKind::T {
            return Spin::None;
        }
        // Clockwise from the top left, so the corners beside the point follow the facing.
        let corners = [(0, 2), (2, 2), (2, 0), (0, 0)]
            .map(|(x, y)| self.is_filled(Cell { x: piece.x + x, y: piece.y + y }));
        let beside_point: [Facing; 2] = [piece.facing, piece.facing.turned(Turn::Clockwise)];
        if corners.iter().filter(|&&filled| filled).count() < 3 {
            Spin::None
        } else if took_last_kick || beside_point.iter().all(|&corner| corners[corner as usize]) {
            Spin::Full
        } else {
            Spin::Mini
        }
    }

    /// Adds the piece to the stack, and returns the rows that it completes. They stay in place.
    pub fn settle(&mut self, piece: Piece) -> Rows {
        let mut completed = Rows::default();
        for Cell { x, y } in piece.cells() {
            self.0[y as usize] |= 1 << x;
            if self.gaps(y as usize) == 0 {
                completed.0 |= 1 << y;
            }
        }
        completed
    }

    pub fn complete_rows(&self) -> Rows {
        (0..HEIGHT).filter(|&y| self.gaps(y) == 0).collect()
    }

    /// Takes these rows out. Those above come down.
    pub fn remove(&mut self, rows: Rows) {
        rows.remove_from(&mut self.0, 0);
    }

    /// Adds empty rows at the floor. Whatever was in the top rows is lost.
    pub(in crate::rules) fn lift(&mut self, rows: usize) {
        self.0.rotate_right(rows);
        self.0[..rows].fill(0);
    }

    /// Flips the open columns left to right.
    pub(in crate::rules) fn mirror(&mut self) {
        let columns = self.width().columns();
        let excess = u16::BITS as usize - columns.start - columns.end;
        for row in &mut self.0 {
            *row = row.reverse_bits() >> excess;
        }
    }

    /// Whether removing the complete rows would leave nothing.
    pub fn is_all_clear(&self) -> bool {
        self.0.iter().all(|&row| row == 0 || row == self.width().full_row())
    }
}
