//! One block, in each size and theme. A place is in pixels, and is square.

use crate::environment::ColourDepth;
use crate::rules::{PieceKind, Tile};
use crate::view::cell::Style;
use crate::view::colour::Colour;
use crate::view::frame::Frame;
use crate::view::lettering::{self, Lettering};
use crate::view::palette::Palette;
use crate::view::rect::Rect;

/// The characters of a block that is not a plain colour.
#[derive(Clone, Copy)]
pub struct Face {
    left: char,
    inside: char,
    right: char,
}

const SOLID: Face = Face { left: '[', inside: '#', right: ']' };
const GARBAGE: Face = Face { left: '#', inside: '%', right: '#' };
pub const FLASH: Face = Face::all('=');
const WALL: Face = Face::all('|');
const GHOST: Face = Face::all('▒');
const LETTERED_GHOST: Face = Face::all(':');

impl Face {
    /// The face of a tile in this theme.
    pub fn of(tile: Tile, palette: &Palette) -> Self {
        let Tile::Piece(kind) = tile else { return GARBAGE };
        if !palette.patterned_pieces {
            return SOLID;
        }
        match kind {
            PieceKind::I => SOLID,
            PieceKind::O => Self { left: '(', inside: ' ', right: ')' },
            PieceKind::T => Self::all('+'),
            PieceKind::S => Self::all('/'),
            PieceKind::Z => Self::all('\\'),
            PieceKind::J => Self::all('<'),
            PieceKind::L => Self::all('>'),
        }
    }

    const fn all(letter: char) -> Self {
        Self { left: letter, inside: letter, right: letter }
    }
}

fn draw_face(frame: &mut Frame, place: Rect, face: Face, foreground: Colour, background: Colour) {
    let cells = place.covering_rows();
    let style = Style { foreground, background, ..Style::default() };
    frame.pattern(cells, face.inside, style);
    frame.pattern(cells.columns(cells.width - 1, 1), face.right, style);
    frame.pattern(cells.columns(0, 1), face.left, style);
}

/// A block of a piece that is not part of a stack.
pub fn block(frame: &mut Frame, place: Rect, kind: PieceKind, colour: Colour) {
    let face = Face::of(Tile::Piece(kind), &frame.palette);
    faced_block(frame, place, face, colour, false);
}

/// Large blocks have an edge. Small ones have no room for it, so every second one is darker.
pub fn faced_block(frame: &mut Frame, place: Rect, face: Face, colour: Colour, is_second: bool) {
    let palette = frame.palette;
    if palette.lettered_blocks {
        let behind = frame.background_at(place.covering_rows());
        draw_face(frame, place, face, colour, behind);
    } else if palette.depth == ColourDepth::Basic && place.width % 2 == 0 {
        // The Linux console has only eight backgrounds, and so no darker ones.
        draw_face(frame, place, Face { inside: ' ', ..face }, palette.well, colour);
    } else if place.width <= 2 {
        let shade = if is_second { palette.shaded(colour, 22) } else { colour };
        frame.fill_pixels(place, shade);
    } else {
        let bottom_edge = if frame.context.has_half_blocks() { 1 } else { 2 };
        frame.fill_pixels(place, palette.shaded(colour, 28));
        frame.fill_pixels(place.part(0, 0, place.width - 1, place.height - bottom_edge), colour);
    }
}

/// A cell of the wall beside a narrow well. It is flat, so that it is not taken for garbage.
pub fn wall(frame: &mut Frame, place: Rect) {
    let palette = frame.palette;
    if palette.has_shades() && !palette.lettered_blocks {
        frame.fill_pixels(place, palette.backdrop.towards(palette.line, 28));
    } else {
        draw_face(frame, place, WALL, palette.line, palette.well);
    }
}

/// Where a piece would land.
pub fn ghost(frame: &mut Frame, place: Rect, colour: Colour) {
    let palette = frame.palette;
    let behind = frame.background_at(place.covering_rows());
    if palette.lettered_blocks {
        draw_face(frame, place, LETTERED_GHOST, colour, behind);
        return;
    }
    match place.width {
        // In its own colour it could not be told from the piece.
        1 => frame.fill_pixels(place, palette.faint),
        2 => draw_face(frame, place, GHOST, colour, behind),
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
    let cells = place.covering_rows();
    let style = Style { foreground, background, ..Style::default() };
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
    let height = lettering::HEIGHT * size;
    let whole_rows = area.centred(text.width * size, (height + 1) / 2).in_pixels();
    // A spare half row goes above: below, many fonts would leave a line in it.
    let rows = whole_rows.below(height % 2);
    for dot in &text.dots {
        let place = rows.part(dot.x * size, dot.y * size, size, size);
        if frame.palette.lettered_blocks {
            faced_block(frame, place, SOLID, colour(dot), false);
        } else {
            frame.fill_pixels(place, colour(dot));
        }
    }
}
