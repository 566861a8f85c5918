//! The two wells of a review, each with its held piece and its queue.

use crate::app::screens::Topic;
use crate::i18n::{Phrase, Text, say};
use crate::review::Step;
use crate::rules::{Named, Piece, PieceKind, Player, Snapshot};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, bold};
use crate::view::playfield::{FieldLayout, Scale, preview, still_well};
use crate::view::rect::Rect;

/// The hold, a gap and the first three of the queue, in the smallest blocks.
const PICTURE_ROWS: i32 = 4;
const LETTER_ROWS: i32 = 2;
/// A piece in the smallest blocks, and the gap after it.
const PICTURE_WIDTH: i32 = 5;

/// What one well shows.
struct ShownWell {
    label: Text,
    colour: Colour,
    board: Snapshot,
    piece: Piece,
    holds: bool,
}

impl ShownWell {
    fn of(step: &Step, label: Text, colour: Colour) -> Self {
        let piece = step.played.placement.piece();
        Self { label, colour, board: step.before, piece, holds: step.played.holds }
    }

    /// A line that has ended stays at its last move.
    fn along(line: &[Step], step: usize, label: fn(usize) -> Text, colour: Colour) -> Self {
        let step = step.min(line.len() - 1);
        Self::of(&line[step], label(step), colour)
    }
}

/// The rows that the held pieces and the queues take.
pub fn rows_for_pieces(frame: &Frame, is_roomy: bool) -> i32 {
    if is_roomy && frame.context.has_half_blocks() { PICTURE_ROWS } else { LETTER_ROWS }
}

/// Each well's held piece and queue go in the half of `pieces` that is beside it.
pub fn draw(frame: &mut Frame, layout: &FieldLayout, pieces: Rect, topic: Topic, step: usize) {
    let half = pieces.width / 2 - 1;
    let halves = [pieces.columns(0, half), pieces.columns(pieces.width - half, half)];
    let wells = shown_wells(frame, topic, step);
    for ((player, shown), half) in Player::BOTH.into_iter().zip(wells).zip(halves) {
        let side = layout.of(player);
        let ink = bold(shown.colour);
        frame.write(side.nameplate, Align::Centre, shown.label, ink);
        still_well(frame, &side, &shown.board, shown.piece, shown.colour);
        if shown.holds {
            frame.caption(side.floor().inset(-1, 0), Phrase::HOLD_FIRST, ink);
        }
        hold_and_queue(frame, half, &shown.board, shown.colour);
    }
}

fn shown_wells(frame: &Frame, topic: Topic, step: usize) -> [ShownWell; 2] {
    let palette = frame.palette;
    match topic {
        Topic::Mistake(it) => {
            let played = |step| if step == 0 { say!(PLAYED) } else { say!(WHAT_FOLLOWED, step) };
            let better =
                |step| if step == 0 { say!(BETTER) } else { say!(WHAT_COULD_FOLLOW, step) };
            [
                ShownWell::along(&it.played_line(), step, played, palette.danger),
                ShownWell::along(&it.better_line(), step, better, palette.good),
            ]
        }
        Topic::BestMoment(it) => [
            ShownWell::of(&it.lead_up[step], say!(LEAD_UP), palette.faint),
            ShownWell::of(&it.step, say!(BEST_MOMENT), palette.good),
        ],
        Topic::Finesse(faults) => {
            let fault = &faults[step].step;
            let from = ShownWell::of(fault, say!(FAULT_FROM), palette.faint);
            let to = ShownWell::of(fault, say!(FAULT_TO), palette.skill);
            [ShownWell { piece: Piece::appearing(to.piece.kind), ..from }, to]
        }
    }
}

fn hold_and_queue(frame: &mut Frame, area: Rect, board: &Snapshot, colour: Colour) {
    let aids = &board.setup.mode.aids;
    let queue = &board.queue[..aids.previews];
    let has_pictures = area.height >= PICTURE_ROWS && area.width >= 3 * PICTURE_WIDTH - 1;
    if aids.hold {
        let rest = labelled(frame, area.row(0), Phrase::HOLD, colour);
        match board.held {
            Some(kind) if has_pictures => picture(frame, rest, kind),
            Some(kind) => letters(frame, rest, &[Some(kind)]),
            None => frame.write(rest, Align::Left, "–", frame.palette.faint),
        }
    }
    if queue.is_empty() {
        return;
    }
    let rest = labelled(frame, area.row(1), Phrase::NEXT, colour);
    if !has_pictures {
        return letters(frame, rest, queue);
    }
    // Those that there is no room to draw are left out: the advice rests on the first three.
    let count = (area.width + 1) / PICTURE_WIDTH;
    for (place, kind) in (0..count).zip(queue) {
        let corner = area.row(2).columns(place * PICTURE_WIDTH, PICTURE_WIDTH - 1);
        match *kind {
            Some(kind) => picture(frame, corner, kind),
            None => frame.write(corner, Align::Centre, "?", frame.palette.faint),
        }
    }
}

/// Writes a label at the left of a line, and returns the rest of the line.
fn labelled(frame: &mut Frame, mut line: Rect, label: Phrase, colour: Colour) -> Rect {
    let place = line.take_left(frame.width(&label.into()) + 1);
    frame.write(place, Align::Left, label, colour);
    line
}

fn picture(frame: &mut Frame, corner: Rect, kind: PieceKind) {
    preview(frame, corner, Scale::HALF, kind, frame.palette.piece(kind));
}

/// The pieces by name. Fog hides a piece.
fn letters(frame: &mut Frame, line: Rect, pieces: &[Option<PieceKind>]) {
    for (x, kind) in (0..line.width).step_by(2).zip(pieces) {
        let name = kind.map_or("?", Named::name);
        let colour = kind.map_or(frame.palette.faint, |kind| frame.palette.piece(kind));
        frame.write(line.columns(x, 1), Align::Left, name, bold(colour));
    }
}
