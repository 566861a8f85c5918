//! The stack, with what each cell is made of.

use super::{Cell, Grid, HEIGHT, Piece, PieceKind, Rows, WIDTH};

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Piece(PieceKind),
    Garbage,
    /// Starting garbage, whose rows count toward no goal or skill.
    Handicap,
}

type Row = [Option<Tile>; WIDTH];
const EMPTY_ROW: Row = [None; WIDTH];

/// The locked cells of one board.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Well {
    grid: Grid,
    tiles: [Row; HEIGHT],
}

/// Wells are compared three times for each key, and most of their rows are empty.
impl PartialEq for Well {
    fn eq(&self, other: &Self) -> bool {
        let height = self.grid.height();
        self.grid == other.grid && self.tiles[..height] == other.tiles[..height]
    }
}

impl Well {
    pub const EMPTY: Self = Self { grid: Grid::EMPTY, tiles: [EMPTY_ROW; HEIGHT] };

    /// A stack drawn as text, top row first: `.` is empty and anything else is filled.
    #[cfg(test)]
    pub fn drawn(rows: &[impl AsRef<str>]) -> Self {
        let mut well = Self::EMPTY;
        for row in rows {
            let mut marks = row.as_ref().chars();
            well.push_up(std::array::from_fn(|_| {
                marks.next().filter(|&mark| mark != '.').map(|_| Tile::Garbage)
            }));
        }
        well
    }

    /// The stack as [`Well::drawn`] reads it, without the empty rows on top.
    #[cfg(test)]
    pub fn drawing(&self) -> Vec<String> {
        let draw = |row: &Row| row.iter().map(|tile| tile.map_or('.', |_| 'X')).collect();
        self.tiles[..self.grid.height()].iter().rev().map(draw).collect()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        *self.tiles.get(cell.y as usize)?.get(cell.x as usize)?
    }

    pub(super) fn settle(&mut self, piece: Piece) -> Rows {
        for Cell { x, y } in piece.cells() {
            self.tiles[y as usize][x as usize] = Some(Tile::Piece(piece.kind));
        }
        self.grid.settle(piece)
    }

    pub(super) fn remove(&mut self, rows: Rows) {
        self.grid.remove(rows);
        rows.remove_from(&mut self.tiles, EMPTY_ROW);
    }

    /// How many of `rows` count toward goals and skills.
    pub(super) fn counted(&self, rows: Rows) -> u32 {
        let counts =
            |&y: &usize| rows.contains(y) && !self.tiles[y].contains(&Some(Tile::Handicap));
        (0..HEIGHT).filter(counts).count() as u32
    }

    /// The rows that hold garbage, lowest first.
    pub fn garbage_rows(&self) -> impl Iterator<Item = usize> {
        (0..HEIGHT).filter(|&y| self.tiles[y].contains(&Some(Tile::Garbage)))
    }

    /// Adds a row at the floor. Whatever was in the top hidden row is lost.
    pub(super) fn raise(&mut self, tile: Tile, hole: usize) {
        self.push_up(std::array::from_fn(|x| (x != hole).then_some(tile)));
    }

    pub(super) fn mirror(&mut self) {
        for (tiles, bits) in self.tiles.iter_mut().zip(&mut self.grid.0) {
            tiles.reverse();
            *bits = bits_of(tiles);
        }
    }

    fn push_up(&mut self, row: Row) {
        self.tiles.rotate_right(1);
        self.grid.0.rotate_right(1);
        self.tiles[0] = row;
        self.grid.0[0] = bits_of(&row);
    }
}

fn bits_of(row: &Row) -> u16 {
    row.iter().rev().fold(0, |bits, tile| bits << 1 | u16::from(tile.is_some()))
}
