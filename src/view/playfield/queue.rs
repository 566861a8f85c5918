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
    let (mode, scale) = (&snapshot.setup.mode, side.scale);
    let mut free =
        if mode.aids.hold { area.below(hold_box(frame, side, snapshot, area)) } else { area };
    frame.write(free.row(0), Align::Left, Phrase::NEXT, frame.palette.players[side.player]);
    free = free.below(1);
    let mut queue = &snapshot.queue[..mode.aids.previews];
    if scale > Scale::HALF {
        free = free.below(previews(frame, &queue[..1], scale, free));
        queue = &queue[1..];
    }
    // The later pieces are as large as they can be. Their last gap may lie below the area.
    let mut sizes = (1..=scale.0)
        .rev()
        .map(Scale)
        .filter(|size| size.is_whole() || frame.context.has_half_blocks());
    let rows = match sizes.find(|&size| rows_for(queue.len(), size, free.width) <= free.height + 1)
    {
        Some(size) => previews(frame, queue, size, free),
        None => {
            let letter = |kind: &Option<PieceKind>| {
                let colour = kind.map_or(frame.palette.faint, |kind| frame.palette.piece(kind));
                (Text::from(format!("{} ", kind.map_or("?", Named::name))), bold(colour))
            };
            frame.write_parts(
                free.row(0),
                Align::Left,
                &queue.iter().map(letter).collect::<Vec<_>>(),
            );
            2
        }
    };
    (free.y + rows - area.y).min(area.height)
}

/// Returns its height.
fn hold_box(frame: &mut Frame, side: &PlayerLayout, snapshot: &Snapshot, area: Rect) -> i32 {
    let (palette, scale) = (frame.palette, side.scale);
    let inside = area.part(1, 1, (4 * scale.0 + 2).max(6).min(area.width - 2), scale.rows(2));
    frame.closed_box(inside, palette.line);
    frame.caption(inside.row(-1), Phrase::HOLD, palette.players[side.player]);
    if let Some(kind) = snapshot.held {
        let corner = inside.centred(4 * scale.0, inside.height);
        preview(
            frame,
            corner,
            scale,
            kind,
            if snapshot.can_hold { palette.piece(kind) } else { palette.garbage },
        );
    }
    inside.height + 2
}

fn in_a_row(scale: Scale, columns: i32) -> i32 {
    ((columns + 1) / (4 * scale.0 + 1)).max(1)
}

fn rows_for(count: usize, scale: Scale, columns: i32) -> i32 {
    count.div_ceil(in_a_row(scale, columns) as usize) as i32 * (scale.rows(2) + 1)
}

/// In reading order. Returns the rows that they take, with the gap below them.
fn previews(frame: &mut Frame, queue: &[Option<PieceKind>], scale: Scale, area: Rect) -> i32 {
    let across = in_a_row(scale, area.width);
    for (place, &kind) in (0..).zip(queue) {
        let corner = area.part(
            place % across * (4 * scale.0 + 1),
            place / across * (scale.rows(2) + 1),
            4 * scale.0,
            1,
        );
        match kind {
            Some(kind) => preview(frame, corner, scale, kind, frame.palette.piece(kind)),
            None => frame.write(corner, Align::Centre, "?", frame.palette.faint),
        }
    }
    rows_for(queue.len(), scale, area.width)
}

fn preview(frame: &mut Frame, corner: Rect, Scale(size): Scale, kind: PieceKind, colour: Colour) {
    let (piece, left) = (Piece::appearing(kind), Piece::appearing(PieceKind::I).x);
    for cell in piece.cells() {
        let (x, y) = (i32::from(cell.x - left), 1 - i32::from(cell.y - piece.bottom()));
        block(frame, corner.in_pixels().part(x * size, y * size, size, size), colour);
    }
}
