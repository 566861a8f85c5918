//! The stack, with what each cell is made of.

use crate::rules::{Cell, Grid, HEIGHT, Piece, PieceKind, Rows, WIDTH, Width};

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Piece(PieceKind),
    Garbage,
    /// Starting garbage, whose rows count toward no goal or skill.
    Handicap,
}

/// One row of a well, from the left.
pub type Row = [Option<Tile>; WIDTH];
const EMPTY_ROW: Row = [None; WIDTH];

/// The locked cells of one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Well {
    grid: Grid,
    tiles: [Row; HEIGHT],
}

impl Well {
    pub const EMPTY: Self = Self { grid: Grid::EMPTY, tiles: [EMPTY_ROW; HEIGHT] };

    /// A stack of these rows, the top one first. `None` if there are more than a well holds.
    pub fn from_rows(rows: &[Row]) -> Option<Self> {
        if rows.len() > HEIGHT {
            return None;
        }
        let mut well = Self::EMPTY;
        for &row in rows {
            well.push_up(row);
        }
        Some(well)
    }

    /// The same stack between other walls. None of its cells may lie in them.
    pub(in crate::rules) fn with_width(mut self, width: Width) -> Self {
        self.grid.1 = width;
        self
    }

    /// A stack drawn as text, top row first: `.` is empty and anything else is filled.
    #[cfg(test)]
    pub fn drawn(rows: &[impl AsRef<str>]) -> Self {
        let mut well = Self::EMPTY;
        for row in rows {
            let mut marks = row.as_ref().chars();
            well.push_up(std::array::from_fn(|_| match marks.next() {
                None | Some('.') => None,
                Some(_) => Some(Tile::Garbage),
            }));
        }
        well
    }

    /// The stack as [`Well::drawn`] reads it, without the empty rows on top.
    #[cfg(test)]
    pub fn drawing(&self) -> Vec<String> {
        let mark = |tile: &Option<Tile>| if tile.is_some() { 'X' } else { '.' };
        let draw = |row: &Row| row.iter().map(mark).collect();
        self.tiles[..self.grid.height()].iter().rev().map(draw).collect()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// `None` for an empty cell, and for one outside the well.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        *self.tiles.get(cell.y as usize)?.get(cell.x as usize)?
    }

    /// Adds the piece to the stack, and returns the rows that it completes. They stay in place.
    pub(in crate::rules) fn settle(&mut self, piece: Piece) -> Rows {
        for Cell { x, y } in piece.cells() {
            self.tiles[y as usize][x as usize] = Some(Tile::Piece(piece.kind));
        }
        self.grid.settle(piece)
    }

    /// `to` is empty, and both cells are inside the well.
    pub(in crate::rules) fn move_block(&mut self, from: Cell, to: Cell) {
        let tile = self.tiles[from.y as usize][from.x as usize].take();
        self.tiles[to.y as usize][to.x as usize] = tile;
        for y in [from.y as usize, to.y as usize] {
            self.grid.0[y] = bits_of(&self.tiles[y]);
        }
    }

    pub(in crate::rules) fn remove(&mut self, rows: Rows) {
        self.grid.remove(rows);
        rows.remove_from(&mut self.tiles, EMPTY_ROW);
    }

    /// How many of `rows` count toward goals and skills.
    pub(in crate::rules) fn counted(&self, rows: Rows) -> u32 {
        let is_handicap = |y: usize| self.tiles[y].contains(&Some(Tile::Handicap));
        (0..HEIGHT).filter(|&y| rows.contains(y) && !is_handicap(y)).count() as u32
    }

    /// The rows that hold garbage, lowest first.
    pub fn garbage_rows(&self) -> impl Iterator<Item = usize> {
        (0..HEIGHT).filter(|&y| self.tiles[y].contains(&Some(Tile::Garbage)))
    }

    /// Adds a row at the floor. Whatever was in the top hidden row is lost.
    pub(in crate::rules) fn raise(&mut self, tile: Tile, hole: usize) {
        let mut row = EMPTY_ROW;
        row[self.grid.width().columns()].fill(Some(tile));
        row[hole] = None;
        self.push_up(row);
    }

    /// Flips the stack left to right.
    pub(in crate::rules) fn mirror(&mut self) {
        self.grid.mirror();
        for tiles in &mut self.tiles {
            tiles[self.grid.width().columns()].reverse();
        }
    }

    fn push_up(&mut self, row: Row) {
        self.tiles.rotate_right(1);
        self.grid.0.rotate_right(1);
        self.tiles[0] = row;
        self.grid.0[0] = bits_of(&row);
    }
}

/// The row as a [`Grid`] holds it.
fn bits_of(row: &Row) -> u16 {
    let mut bits = 0;
    for (x, tile) in row.iter().enumerate() {
        if tile.is_some() {
            bits |= 1 << x;
        }
    }
    bits
}
