//! Writing a fumen of one page.

use super::comment::{LETTER_BASE, escaped};
use super::{
    DIGITS, FIELD_ROWS, Fumen, HAS_COLOURS, HAS_COMMENT, KINDS_AND_FACINGS, NO_CHANGE, TILES,
};
use crate::rules::{Cell, WIDTH};

const CELLS: usize = FIELD_ROWS * WIDTH;
/// Its length is written in two digits.
const LONGEST_COMMENT: usize = 4_095;

impl Fumen {
    /// The text, with no `?` in it, which a shell would take for a pattern. Rows above the
    /// field's 23 are left out.
    pub fn write(&self) -> String {
        let mut text = "v115@".to_owned();
        self.write_field(&mut text);

        let comment = escaped(&self.comment);
        let comment = &comment.as_bytes()[..comment.len().min(LONGEST_COMMENT)];
        let flags = if comment.is_empty() { HAS_COLOURS } else { HAS_COLOURS | HAS_COMMENT };
        write_number(&mut text, flags * KINDS_AND_FACINGS * CELLS, 3);
        if !comment.is_empty() {
            write_number(&mut text, comment.len(), 2);
        }
        for four in comment.chunks(4) {
            let values = four.iter().rev().map(|letter| usize::from(letter - b' '));
            write_number(&mut text, values.fold(0, |sum, value| sum * LETTER_BASE + value), 5);
        }
        text
    }

    fn write_field(&self, text: &mut String) {
        let mut numbers = Vec::new();
        for y in (0..FIELD_ROWS as i8 - 1).rev() {
            for x in 0..WIDTH as i8 {
                let tile = self.stack.tile(Cell { x, y });
                // Whatever else fills a cell is grey, which is the last.
                let number = TILES.iter().position(|&each| each == tile);
                numbers.push(number.unwrap_or(TILES.len() - 1));
            }
        }
        numbers.resize(CELLS, 0);
        for run in numbers.chunk_by(|one, next| one == next) {
            write_number(text, (NO_CHANGE + run[0]) * CELLS + run.len() - 1, 2);
            if run.len() == CELLS {
                // No further page leaves its field out.
                write_number(text, 0, 1);
            }
        }
    }
}

fn write_number(text: &mut String, mut number: usize, length: usize) {
    for _ in 0..length {
        text.push(DIGITS[number % DIGITS.len()].into());
        number /= DIGITS.len();
    }
}
