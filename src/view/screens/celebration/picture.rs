//! Pictures made of blocks, which fall into place from the bottom row up.

use super::block_size;
use crate::rules::{Micros, Named, PieceKind};
use crate::view::frame::Frame;
use crate::view::playfield::block;
use crate::view::rect::Rect;

/// From the start of one row's fall to that of the row above.
const ROW_INTERVAL: Micros = Micros::from_millis(70);
const FALL: Micros = Micros::from_millis(210);
/// In blocks.
const FALL_HEIGHT: u64 = 3;

/// The height of the tallest picture, in blocks.
pub const TALLEST: i32 = 7;

/// Its rows from the top. A block is written as the piece whose colour it has.
pub struct Picture(&'static [&'static str]);

pub const TROPHY: Picture = Picture(&[
    "LLOOOOOLL", //
    "L.OOOOO.L",
    ".LOOOOOL.",
    "...OOO...",
    "....O....",
    "..LLLLL..",
]);

pub const CROWN: Picture = Picture(&[
    ".....Z.....",
    "I....O....I",
    "O...OOO...O",
    "OO.OOOOO.OO",
    "OOOOOOOOOOO",
    "OSOOOZOOOSO",
    "LLLLLLLLLLL",
]);

#[rustfmt::skip]
pub const MEDAL: Picture = Picture(&[
    "JJ...ZZ",
    ".JJ.ZZ.",
    "..JZZ..",
    "..OOO..",
    ".OOLOO.",
    ".OOLOO.",
    "..OOO..",
]);

pub const HEART: Picture = Picture(&[
    ".ZZ...TT.",
    "ZZZZ.TTTT",
    "ZZZZZTTTT",
    ".ZZZTTTT.",
    "..ZZZTT..",
    "...ZTT...",
    "....Z....",
]);

pub const STAR: Picture = Picture(&[
    "....O....",
    "...OOO...",
    "OOOOOOOOO",
    ".OOOOOOO.",
    "..OOOOO..",
    ".OOO.OOO.",
    ".L.....L.",
]);

impl Picture {
    /// In blocks.
    pub fn height(&self) -> i32 {
        self.0.len() as i32
    }

    /// As large as fits, in the middle of the bottom of `room`. It began to fall `age` ago.
    pub fn draw(&self, frame: &mut Frame, room: Rect, age: Micros) {
        let width = self.0[0].len() as i32;
        let Some(size) = block_size(frame, width, self.height(), room) else { return };
        let pixels = room.centred(width * size, room.height).in_pixels();
        for (from_bottom, row) in (0..).zip(self.0.iter().rev()) {
            let Some(above) = blocks_to_fall(frame, age, from_bottom) else { continue };
            let y = pixels.height - (from_bottom as i32 + 1 + above) * size;
            for (x, letter) in (0..).zip(row.split_inclusive(|_| true)) {
                if let Some(kind) = PieceKind::from_name(letter).filter(|_| y >= 0) {
                    let place = pixels.part(x * size, y, size, size);
                    block(frame, place, kind, frame.palette.piece(kind));
                }
            }
        }
    }
}

/// How far a row is above its place. `None` before it has appeared.
fn blocks_to_fall(frame: &mut Frame, age: Micros, from_bottom: u64) -> Option<i32> {
    let starts = ROW_INTERVAL * from_bottom;
    let lands = starts + FALL;
    if age >= lands || !frame.has_animations() {
        return Some(0);
    }
    frame.wake_for_next_frame();
    (age >= starts).then(|| ((lands - age).0 * FALL_HEIGHT / FALL.0) as i32)
}
