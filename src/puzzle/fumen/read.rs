//! Reading a fumen. Only the first page is kept, but damage on any page is found.

use super::comment::{LETTER_BASE, unescaped};
use super::fault::FumenFault;
use super::queue::is_quiz;
use super::text::FumenText;
use super::{
    DIGITS, DOES_NOT_LOCK, FIELD_ROWS, Fumen, HAS_COMMENT, KINDS, KINDS_AND_FACINGS, NO_CHANGE,
    TILES,
};
use crate::rules::{Cell, Facing, Piece, PieceKind, Tile, WIDTH, Well};

const VERSIONS: [u16; 2] = [115, 110];
/// By their numbers.
const FACINGS: [Facing; 4] = [Facing::South, Facing::East, Facing::North, Facing::West];

/// In bytes, with its address.
pub const LONGEST_FUMEN: usize = 100_000;

/// Whether a text is meant as a fumen, sound or not.
pub fn is_fumen(text: &str) -> bool {
    FumenText::find(&unescaped(text), &VERSIONS).is_some()
}

impl Fumen {
    /// Takes it alone, in a web address or among other words, whole or broken up by `?` and white
    /// space.
    pub fn read(text: &str) -> Result<Self, FumenFault> {
        if text.len() > LONGEST_FUMEN {
            return Err(FumenFault::TooLong);
        }
        let text = FumenText::find(&unescaped(text), &VERSIONS).ok_or(FumenFault::NotAFumen)?;
        let field_rows = match text.version {
            115 => FIELD_ROWS,
            110 => FIELD_ROWS - 2,
            other => return Err(FumenFault::OtherVersion(other)),
        };
        let mut reader =
            PageReader { text: &text, read: 0, cells: field_rows * WIDTH, unchanged: 0 };
        let first = reader.page()?;
        while !reader.is_at_break() {
            reader.page()?;
        }
        Ok(Self { stack: first.stack()?, comment: first.comment })
    }
}

struct Page {
    /// In each cell, from the top left.
    changes: Vec<usize>,
    locked: Option<Piece>,
    comment: String,
}

impl Page {
    /// The stack of a first page. The piece of a quiz is a move of its answer, and is left out.
    fn stack(&self) -> Result<Well, FumenFault> {
        let mut rows = Vec::new();
        // The first row is the one below the floor.
        for changes in self.changes.rchunks(WIDTH).skip(1) {
            let mut row = [None; WIDTH];
            for (tile, change) in row.iter_mut().zip(changes) {
                *tile = TILES[change.checked_sub(NO_CHANGE).ok_or(FumenFault::Damaged)?];
            }
            rows.push(row);
        }
        if let Some(piece) = self.locked
            && !is_quiz(&self.comment)
        {
            for Cell { x, y } in piece.cells() {
                let tile = rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize));
                *tile.ok_or(FumenFault::Damaged)? = Some(Tile::Piece(piece.kind));
            }
        }
        rows.reverse();
        Ok(Well::from_rows(&rows).expect("a field is lower than a well"))
    }
}

/// The piece that a page puts at this cell. The format gives a shape the same cell in each facing
/// that makes it.
fn piece_at(kind: PieceKind, facing: Facing, Cell { x, y }: Cell) -> Piece {
    use Facing::{East, North, South, West};

    let (facing, x, y) = match (kind, facing) {
        (PieceKind::O, _) => (North, x, y - 1),
        (PieceKind::I, North | South) => (North, x - 1, y - 2),
        (PieceKind::I, East | West) => (West, x - 1, y - 2),
        (PieceKind::S | PieceKind::Z, North) => (South, x - 1, y - 1),
        (PieceKind::S, East) => (West, x - 1, y - 1),
        (PieceKind::Z, West) => (East, x - 1, y - 1),
        _ => (facing, x - 1, y - 1),
    };
    Piece { kind, facing, x, y }
}

struct PageReader<'a> {
    text: &'a FumenText,
    /// How many of its digits.
    read: usize,
    /// In a field.
    cells: usize,
    /// So many more pages leave their field out.
    unchanged: usize,
}

impl PageReader<'_> {
    /// A page that ends where a word does is the last that is read: what follows may be any text.
    fn is_at_break(&self) -> bool {
        self.read == self.text.digits.len() || self.text.breaks.binary_search(&self.read).is_ok()
    }

    fn page(&mut self) -> Result<Page, FumenFault> {
        let changes = self.field()?;
        let number = self.number(3)?;
        let flags = number / (KINDS_AND_FACINGS * self.cells);
        let locked = if flags & DOES_NOT_LOCK == 0 { self.piece(number) } else { None };
        let comment = if flags & HAS_COMMENT == 0 { String::new() } else { self.comment()? };
        Ok(Page { changes, locked, comment })
    }

    /// The piece in a page's number, if it has one.
    fn piece(&self, number: usize) -> Option<Piece> {
        let Some(Tile::Piece(kind)) = TILES[number % KINDS] else { return None };
        let facing = FACINGS[number / KINDS % FACINGS.len()];
        let cell = number / KINDS_AND_FACINGS % self.cells;
        let rows_below = (self.cells - 1 - cell) / WIDTH;
        // One of those is below the floor.
        Some(piece_at(kind, facing, Cell { x: (cell % WIDTH) as i8, y: rows_below as i8 - 1 }))
    }

    fn number(&mut self, length: usize) -> Result<usize, FumenFault> {
        let Some(digits) = self.text.digits.get(self.read..self.read + length) else {
            return Err(self
                .text
                .wrong_letter
                .map_or(FumenFault::CutShort, FumenFault::WrongLetter));
        };
        self.read += length;
        Ok(digits.iter().rev().fold(0, |number, digit| number * DIGITS.len() + digit))
    }

    fn field(&mut self) -> Result<Vec<usize>, FumenFault> {
        if self.unchanged > 0 {
            self.unchanged -= 1;
            return Ok(vec![NO_CHANGE; self.cells]);
        }
        let mut changes = Vec::new();
        while changes.len() < self.cells {
            let run = self.number(2)?;
            let change = run / self.cells;
            let length = run % self.cells + 1;
            if change > 2 * NO_CHANGE || changes.len() + length > self.cells {
                return Err(FumenFault::Damaged);
            }
            changes.resize(changes.len() + length, change);
            if change == NO_CHANGE && length == self.cells {
                self.unchanged = self.number(1)?;
            }
        }
        Ok(changes)
    }

    fn comment(&mut self) -> Result<String, FumenFault> {
        let length = self.number(2)?;
        let mut letters = String::new();
        while letters.len() < length {
            let mut four = self.number(5)?;
            for _ in 0..4 {
                letters.push(char::from(b' ' + (four % LETTER_BASE) as u8));
                four /= LETTER_BASE;
            }
        }
        Ok(unescaped(&letters[..length]))
    }
}
