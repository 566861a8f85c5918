//! The held piece and the coming ones.

use super::blocks::block;
use super::layout::{PlayerLayout, Scale};
use crate::i18n::{Phrase, Text};
use crate::rules::{Named, Piece, PieceKind, Snapshot};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, bold};
use crate::view::rect::Rect;

/// Draws them at the top of `area`, no lower than its bottom, and returns the rows that they took.
pub fn draw(frame: &mut Frame, side: &PlayerLayout, snapshot: &Snapshot, area: Rect) -> i32 {
    let aids = &snapshot.setup.mode.aids;
    let scale = side.scale;
    let mut free = area;
    if aids.hold {
        free = free.below(hold_box(frame, side, snapshot, free));
    }
    // A puzzle shows all of its pieces.
    let coming: Vec<_> = match snapshot.puzzle_queue() {
        Some(kinds) => kinds.iter().copied().map(Some).collect(),
        None => snapshot.queue[..aids.previews].to_vec(),
    };
    if coming.is_empty() {
        return free.y - area.y;
    }
    frame.write(free.row(0), Align::Left, Phrase::NEXT, frame.palette.players[side.player]);
    free = free.below(1);

    let mut queue = &coming[..];
    if scale > Scale::HALF {
        free = free.below(previews(frame, &queue[..1], scale, free));
        queue = &queue[1..];
    }
    let rows = match largest_that_fits(frame, queue.len(), scale, free) {
        Some(size) => previews(frame, queue, size, free),
        None => letters(frame, queue, free),
    };
    (free.y + rows - area.y).min(area.height)
}

/// The largest size, up to `most`, at which so many pieces fit. Their last gap may lie below `area`.
fn largest_that_fits(frame: &Frame, count: usize, most: Scale, area: Rect) -> Option<Scale> {
    (1..=most.0)
        .rev()
        .map(Scale)
        .filter(|size| size.suits(frame))
        .find(|&size| rows_for(count, size, area.width) <= area.height + 1)
}

/// The pieces by name, where there is no room to draw them. Returns the rows taken, with the gap.
fn letters(frame: &mut Frame, queue: &[Option<PieceKind>], area: Rect) -> i32 {
    let mut parts = Vec::new();
    for &kind in queue {
        let name = kind.map_or("?", Named::name);
        let colour = kind.map_or(frame.palette.faint, |kind| frame.palette.piece(kind));
        parts.push((Text::from(format!("{name} ")), bold(colour)));
    }
    let lines = parts.chunks((area.width as usize / 2).max(1));
    let mut rows = 0;
    for line in lines.take(area.height.max(1) as usize) {
        frame.write_parts(area.row(rows), Align::Left, line);
        rows += 1;
    }
    rows + 1
}

/// Returns its height.
fn hold_box(frame: &mut Frame, side: &PlayerLayout, snapshot: &Snapshot, area: Rect) -> i32 {
    let palette = frame.palette;
    let scale = side.scale;
    let width = (4 * scale.0 + 2).max(6).min(area.width - 2);
    let inside = area.part(1, 1, width, scale.rows(2));
    frame.closed_box(inside, palette.line);
    frame.caption(inside.row(-1), Phrase::HOLD, palette.players[side.player]);
    if let Some(kind) = snapshot.held {
        let corner = inside.centred(4 * scale.0, inside.height);
        let colour = if snapshot.can_hold { palette.piece(kind) } else { palette.garbage };
        preview(frame, corner, scale, kind, colour);
    }
    inside.height + 2
}

fn pieces_per_row(scale: Scale, columns: i32) -> i32 {
    ((columns + 1) / (4 * scale.0 + 1)).max(1)
}

fn rows_for(count: usize, scale: Scale, columns: i32) -> i32 {
    let piece_rows = count.div_ceil(pieces_per_row(scale, columns) as usize) as i32;
    piece_rows * (scale.rows(2) + 1)
}

/// In reading order. Returns the rows that they take, with the gap below them.
fn previews(frame: &mut Frame, queue: &[Option<PieceKind>], scale: Scale, area: Rect) -> i32 {
    let across = pieces_per_row(scale, area.width);
    for (place, &kind) in (0..).zip(queue) {
        let x = place % across * (4 * scale.0 + 1);
        let y = place / across * (scale.rows(2) + 1);
        let corner = area.part(x, y, 4 * scale.0, 1);
        match kind {
            Some(kind) => preview(frame, corner, scale, kind, frame.palette.piece(kind)),
            None => frame.write(corner, Align::Centre, "?", frame.palette.faint),
        }
    }
    rows_for(queue.len(), scale, area.width)
}

/// A piece as it appears, in an area four blocks wide and two high.
pub fn preview(
    frame: &mut Frame,
    corner: Rect,
    Scale(size): Scale,
    kind: PieceKind,
    colour: Colour,
) {
    let piece = Piece::appearing(kind);
    let left = Piece::appearing(PieceKind::I).x;
    for cell in piece.cells() {
        let x = i32::from(cell.x - left);
        let y = 1 - i32::from(cell.y - piece.bottom());
        block(frame, corner.in_pixels().part(x * size, y * size, size, size), kind, colour);
    }
}
