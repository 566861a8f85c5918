//! A stack as text: `.` is empty, a piece's letter gives that colour, and `X` is grey.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::well::{Row, Tile, Well};
use crate::rules::{Cell, Named, PieceKind, WIDTH};

/// Why some text is not a row of a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowFault {
    UnknownLetter(char),
    /// It has so many cells.
    WrongWidth(usize),
    /// It has no gap, so it would have been cleared.
    Full,
}

impl Well {
    /// Letters may be of either case, `_` is empty too, and spaces do not count.
    pub fn row_from_letters(text: &str) -> Result<Row, RowFault> {
        let mut cells = Vec::new();
        for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
            match (letter, PieceKind::from_letter(letter)) {
                (_, Some(kind)) => cells.push(Some(Tile::Piece(kind))),
                ('X' | 'x', _) => cells.push(Some(Tile::Garbage)),
                ('.' | '_', _) => cells.push(None),
                // Word processors make this of three dots.
                ('…', _) => cells.extend([None; 3]),
                _ => return Err(RowFault::UnknownLetter(letter)),
            }
        }
        let width = cells.len();
        let row: Row = cells.try_into().map_err(|_| RowFault::WrongWidth(width))?;
        if row.contains(&None) { Ok(row) } else { Err(RowFault::Full) }
    }

    /// The rows from the top of the stack to the floor.
    pub fn letters(&self) -> Vec<String> {
        let letter = |x, y| match self.tile(Cell { x, y }) {
            Some(Tile::Piece(kind)) => kind.name(),
            Some(Tile::Garbage | Tile::Handicap) => "X",
            None => ".",
        };
        let row = |y| (0..WIDTH as i8).map(|x| letter(x, y)).collect();
        (0..self.grid().height() as i8).rev().map(row).collect()
    }
}

impl Serialize for Well {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        self.letters().serialize(output)
    }
}

impl<'de> Deserialize<'de> for Well {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let letters = Vec::<String>::deserialize(input)?;
        let rows: Option<Vec<Row>> =
            letters.iter().map(|row| Self::row_from_letters(row).ok()).collect();
        rows.and_then(|rows| Self::from_rows(&rows)).ok_or_else(|| D::Error::custom("not a stack"))
    }
}
