//! One block, in each size and theme. A place is in pixels, and is square.

use crate::environment::ColourDepth;
use crate::view::cell::Style;
use crate::view::colour::Colour;
use crate::view::frame::Frame;
use crate::view::lettering::{self, Lettering};
use crate::view::rect::Rect;

/// The characters of a block that is not a plain colour: its left edge, inside and right edge.
#[derive(Clone, Copy)]
pub struct Face([char; 3]);

pub const SOLID: Face = Face(['[', '#', ']']);
pub const RUBBLE: Face = Face(['#', '%', '#']);
pub const FLASH: Face = Face(['='; 3]);
const GHOST: Face = Face(['▒'; 3]);
const LETTERED_GHOST: Face = Face([':'; 3]);

fn stamp(
    frame: &mut Frame,
    place: Rect,
    Face([left, inside, right]): Face,
    foreground: Colour,
    background: Colour,
) {
    let (cells, style) =
        (place.covering_rows(), Style { foreground, background, ..Style::default() });
    for y in cells.y..cells.bottom() {
        for x in 0..cells.width {
            frame.put(
                cells.x + x,
                y,
                if x == 0 {
                    left
                } else if x + 1 == cells.width {
                    right
                } else {
                    inside
                },
                style,
            );
        }
    }
}

/// A block with no neighbours to be told from, or one of the piece in play.
pub fn block(frame: &mut Frame, place: Rect, colour: Colour) {
    faced_block(frame, place, SOLID, colour, false);
}

/// Large blocks have an edge. Small ones have no room for it, so every second one is darker.
pub fn faced_block(frame: &mut Frame, place: Rect, face: Face, colour: Colour, is_second: bool) {
    let palette = frame.palette;
    if palette.lettered_blocks {
        return stamp(frame, place, face, colour, frame.background_at(place.covering_rows()));
    }
    // The Linux console has only eight backgrounds, and so no darker ones.
    if palette.depth == ColourDepth::Basic && place.width % 2 == 0 {
        return stamp(frame, place, Face([face.0[0], ' ', face.0[2]]), palette.well, colour);
    }
    if place.width <= 2 {
        return frame
            .fill_pixels(place, if is_second { palette.shaded(colour, 22) } else { colour });
    }
    let bottom_edge = if frame.context.has_half_blocks() { 1 } else { 2 };
    frame.fill_pixels(place, palette.shaded(colour, 28));
    frame.fill_pixels(place.part(0, 0, place.width - 1, place.height - bottom_edge), colour);
}

/// Where a piece would land.
pub fn ghost(frame: &mut Frame, place: Rect, colour: Colour) {
    let (palette, behind) = (frame.palette, frame.background_at(place.covering_rows()));
    match place.width {
        _ if palette.lettered_blocks => stamp(frame, place, LETTERED_GHOST, colour, behind),
        // In its own colour it could not be told from the piece.
        1 => frame.fill_pixels(place, palette.faint),
        2 => stamp(frame, place, GHOST, colour, behind),
        size if size % 2 == 1 => {
            frame.fill_pixels(place, palette.well.towards(colour, 28));
            frame.fill_pixels(place.inset(1, 1), colour);
        }
        _ => {
            frame.fill_pixels(place, behind);
            frame.closed_box(place.covering_rows().inset(1, 1), colour);
        }
    }
}

/// Marks the lower right corner of an empty cell that has whole rows to itself.
pub fn mark(frame: &mut Frame, place: Rect, mark: char, foreground: Colour, background: Colour) {
    let (cells, style) =
        (place.covering_rows(), Style { foreground, background, ..Style::default() });
    frame.put(cells.right() - 1, cells.bottom() - 1, mark, style);
}

/// Large letters in the middle of `area`, which is in rows. Each of their blocks is `size` pixels.
pub fn letters(
    frame: &mut Frame,
    area: Rect,
    text: &Lettering,
    size: i32,
    colour: impl Fn(&lettering::Dot) -> Colour,
) {
    let rows = area.centred(text.width * size, (lettering::HEIGHT * size + 1) / 2).in_pixels();
    for dot in &text.dots {
        let place = rows.part(dot.x * size, dot.y * size, size, size);
        match frame.palette.lettered_blocks {
            true => block(frame, place, colour(dot)),
            false => frame.fill_pixels(place, colour(dot)),
        }
    }
}
