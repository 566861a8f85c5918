//! A well with no panel, in as little room as there is.

use crate::i18n::say;
use crate::rules::{Cell, Piece, Snapshot, Tile, VISIBLE_HEIGHT, WIDTH};
use crate::view::colour::Colour;
use crate::view::frame::Frame;
use crate::view::playfield::{Scale, block};
use crate::view::rect::Rect;

/// With the row in which pieces appear.
const SHOWN_ROWS: i32 = VISIBLE_HEIGHT as i32 + 1;
/// The rows above a piece that stay in view, where not all of the well does.
const HEADROOM: i32 = 4;
/// From so many columns, blocks of the normal size leave room beside them.
const WIDE_PAGE: i32 = 66;

/// The width and the height of a block, in pixels. One row is for the floor.
fn block_size(frame: &Frame, area: Rect) -> (i32, i32) {
    if area.width >= WIDE_PAGE && area.height >= SHOWN_ROWS {
        (2, 2)
    } else if frame.context.has_half_blocks() {
        (1, 1)
    } else {
        (1, 2)
    }
}

/// Draws it at the right of `area`, and returns what is left. Where the well is too tall, the part
/// with the piece shows.
pub fn small_well(frame: &mut Frame, area: Rect, snapshot: &Snapshot, walls: Colour) -> Rect {
    let palette = frame.palette;
    let (width, height) = block_size(frame, area);
    let rows = Scale(height).rows(SHOWN_ROWS).min(area.height - 1);
    let columns = WIDTH as i32 * width;
    let shaft = area.part(area.width - columns - 1, 0, columns, rows);
    frame.fill(shaft, palette.well);
    frame.open_box(shaft, walls);
    if let Some(held) = snapshot.held {
        frame.caption(shaft.row(rows), say!(HELD_PIECE, format!("{held:?}")), palette.text);
    }
    contents(frame, shaft, snapshot, width, height);
    area.columns(0, area.width - columns - 2)
}

/// `width` and `height` are a block's.
fn contents(frame: &mut Frame, shaft: Rect, snapshot: &Snapshot, width: i32, height: i32) {
    let palette = frame.palette;
    let pixels = shaft.in_pixels();
    let rows_in_view = (pixels.height / height).min(SHOWN_ROWS);
    let piece_row = snapshot.piece().map_or(0, |piece| piece.bottom().into());
    let lowest = (piece_row + HEADROOM - rows_in_view).clamp(0, SHOWN_ROWS - rows_in_view);
    let place = |cell: Cell| {
        let row = i32::from(cell.y) - lowest;
        if !(0..rows_in_view).contains(&row) {
            return None;
        }
        Some(pixels.part(
            i32::from(cell.x) * width,
            pixels.height - (row + 1) * height,
            width,
            height,
        ))
    };
    let places = |piece: Piece| piece.cells().into_iter().filter_map(place);

    for y in 0..SHOWN_ROWS as i8 {
        for x in 0..WIDTH as i8 {
            let cell = Cell { x, y };
            let Some(place) = place(cell) else { continue };
            if let Some(Tile::Piece(kind)) = snapshot.well.tile(cell) {
                block(frame, place, kind, palette.piece(kind));
            } else if height == 2 {
                frame.stroke(place.covering_rows().columns(width - 1, 1), '.', palette.dots);
            }
        }
    }
    let Some(piece) = snapshot.piece() else { return };
    let colour = palette.piece(piece.kind);
    for place in snapshot.ghost.into_iter().flat_map(places) {
        if height == 2 {
            frame.stroke(place.covering_rows(), '▒', colour);
        } else {
            frame.fill_pixels(place, palette.faint);
        }
    }
    for place in places(piece) {
        block(frame, place, piece.kind, colour);
    }
}
