//! A stack on its own, as a list shows it.

use super::blocks::{Face, faced_block};
use super::layout::Scale;
use crate::rules::{Cell, WIDTH, Well};
use crate::view::frame::Frame;
use crate::view::rect::Rect;

/// Draws it inside `shaft`, with walls around. Of a stack that is too high, the top shows.
pub fn stack_picture(frame: &mut Frame, shaft: Rect, stack: &Well, Scale(size): Scale) {
    let palette = frame.palette;
    frame.fill(shaft, palette.well);
    frame.open_box(shaft, palette.line);
    let pixels = shaft.in_pixels();
    let rows = pixels.height / size;
    let lowest = (stack.grid().height() as i32 - rows).max(0);
    for row in 0..rows {
        for x in 0..WIDTH as i32 {
            let Some(tile) = stack.tile(Cell { x: x as i8, y: (lowest + row) as i8 }) else {
                continue;
            };
            let place = pixels.part(x * size, pixels.height - (row + 1) * size, size, size);
            let is_second = (x + row) % 2 == 1;
            faced_block(frame, place, Face::of(tile, &palette), palette.tile(tile), is_second);
        }
    }
}
