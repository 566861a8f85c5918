//! Reading a fumen. Only the first page is kept, but damage on any page is found.

use super::comment::{LETTER_BASE, QUEUE_MARK, unescaped};
use super::{
    DIGITS, FIELD_ROWS, Fumen, FumenQueue, HAS_COMMENT, KINDS_AND_FACINGS, NO_CHANGE, TILES,
};
use crate::rules::{WIDTH, Well};

/// In bytes, with its address.
pub const LONGEST_FUMEN: usize = 100_000;

/// Why a text is not a fumen that can be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FumenFault {
    /// It has no `v115@`.
    NotAFumen,
    OtherVersion(u16),
    TooLong,
    WrongLetter(char),
    CutShort,
    /// Its numbers make no field.
    Damaged,
    /// A comment that starts with `#Q=` and gives no queue.
    UnreadableQueue,
    /// These two can be read, and cannot be played.
    StackTooHigh,
    QueueTooLong,
}

/// Whether a text is meant as a fumen, sound or not.
pub fn is_fumen(text: &str) -> bool {
    version_and_data(&unescaped(text)).is_some()
}

impl Fumen {
    /// Takes it alone or in a web address, whole or broken up by `?` and white space.
    pub fn read(text: &str) -> Result<Self, FumenFault> {
        if text.len() > LONGEST_FUMEN {
            return Err(FumenFault::TooLong);
        }
        let text = unescaped(text);
        let (version, data) = version_and_data(&text).ok_or(FumenFault::NotAFumen)?;
        let field_rows = match version {
            115 => FIELD_ROWS,
            110 => FIELD_ROWS - 2,
            other => return Err(FumenFault::OtherVersion(other)),
        };
        let digits = digits_of(data)?;
        let mut reader = PageReader { digits: &digits, cells: field_rows * WIDTH, unchanged: 0 };
        let changes = reader.field()?;
        let comment = reader.comment()?;
        while !reader.digits.is_empty() {
            reader.field()?;
            reader.comment()?;
        }

        let mut rows = Vec::new();
        // The last row is the one below the floor.
        for changes in changes.chunks(WIDTH).take(field_rows - 1) {
            let mut row = [None; WIDTH];
            for (tile, change) in row.iter_mut().zip(changes) {
                *tile = TILES[change.checked_sub(NO_CHANGE).ok_or(FumenFault::Damaged)?];
            }
            rows.push(row);
        }
        let stack = Well::from_rows(&rows).expect("a field is lower than a well");
        Ok(Self { stack, comment })
    }

    /// It is empty unless the comment gives one.
    pub fn queue(&self) -> Result<FumenQueue, FumenFault> {
        match self.comment.trim_start().strip_prefix(QUEUE_MARK) {
            Some(text) => FumenQueue::read(text).ok_or(FumenFault::UnreadableQueue),
            None => Ok(FumenQueue::default()),
        }
    }
}

/// Addresses also have `m115@` and `d115@`, for other views of the same data.
fn version_and_data(text: &str) -> Option<(u16, &str)> {
    text.match_indices('@').find_map(|(at, _)| {
        let mark = text.get(at.checked_sub(4)?..at)?;
        let version = mark.strip_prefix(['v', 'm', 'd', 'V', 'M', 'D'])?.parse().ok()?;
        let data = text[at + 1..].split(['&', '#']).next()?;
        Some((version, data))
    })
}

fn digits_of(data: &str) -> Result<Vec<usize>, FumenFault> {
    let mut digits = Vec::new();
    for letter in data.chars().filter(|&letter| letter != '?' && !letter.is_whitespace()) {
        let digit = DIGITS.iter().position(|&each| char::from(each) == letter);
        digits.push(digit.ok_or(FumenFault::WrongLetter(letter))?);
    }
    Ok(digits)
}

struct PageReader<'a> {
    /// Those that are still to be read.
    digits: &'a [usize],
    /// In a field.
    cells: usize,
    /// So many more pages leave their field out.
    unchanged: usize,
}

impl PageReader<'_> {
    fn number(&mut self, length: usize) -> Result<usize, FumenFault> {
        let (digits, rest) = self.digits.split_at_checked(length).ok_or(FumenFault::CutShort)?;
        self.digits = rest;
        Ok(digits.iter().rev().fold(0, |number, digit| number * DIGITS.len() + digit))
    }

    /// The change in each cell, from the top left.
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

    /// Reads the rest of a page.
    fn comment(&mut self) -> Result<String, FumenFault> {
        let flags = self.number(3)? / (KINDS_AND_FACINGS * self.cells);
        if flags & HAS_COMMENT == 0 {
            return Ok(String::new());
        }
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
