//! The wells and their panels, as a live round and a replay both show them.

mod blocks;
mod call_outs;
mod effects;
mod layout;
mod panel;
mod queue;
mod scene;
mod well;

pub use blocks::{block, letters};
pub use layout::{FieldLayout, Half, Scale};
pub use panel::sound_mark;
pub use scene::{Scene, ShownVerdict};
pub use well::still_well;

use super::frame::{Align, Frame, Span, bold};
use super::rect::Rect;
use crate::i18n::minutes;
use crate::rules::{Micros, PerPlayer, Piece, Seat};

/// Draws all but the top of the middle and the bottom row, and returns where things went.
pub fn draw(frame: &mut Frame, scene: &Scene) -> FieldLayout {
    let layout = layout_of(frame, scene);
    for (player, snapshot) in scene.snapshots.present() {
        let half = layout.half(player);
        frame.in_well(player, |frame| well::draw(frame, scene, &half, snapshot));
        panel::draw(frame, scene, &half, snapshot);
    }
    transfers(frame, scene, &layout);
    layout
}

/// What has become of a well since it was drawn.
#[derive(Clone, Copy)]
pub enum WellChange {
    /// At most the piece and its ghost have moved, from there.
    Moved { piece: Option<Piece>, ghost: Option<Piece> },
    /// An effect has gone on as well.
    Animated,
}

/// Draws again only what has changed in the wells, and returns those areas.
pub fn draw_changes(frame: &mut Frame, scene: &Scene, changes: PerPlayer<WellChange>) -> Vec<Rect> {
    let layout = layout_of(frame, scene);
    let mut drawn = Vec::new();
    for (player, snapshot) in scene.snapshots.present() {
        let half = layout.half(player);
        let areas = match changes[player] {
            WellChange::Moved { piece, ghost } => [
                rows_of_move(&half, piece, snapshot.piece()),
                rows_of_move(&half, ghost, snapshot.ghost),
            ],
            WellChange::Animated => [Some(half.well_with_walls()), None],
        };
        for area in areas.into_iter().flatten() {
            frame.start_over(area);
            frame.in_well(player, |frame| well::draw(frame, scene, &half, snapshot));
            transfers(frame, scene, &layout);
            drawn.push(area);
        }
    }
    drawn
}

/// Whole rows, so that no wide character of a call-out is cut in two.
fn rows_of_move(half: &Half, from: Option<Piece>, to: Option<Piece>) -> Option<Rect> {
    if from == to {
        return None;
    }
    let cells = from.into_iter().chain(to).flat_map(|piece| piece.cells());
    let rows = cells.filter_map(|cell| half.place(cell)).reduce(Rect::joined)?;
    Some(Rect { x: half.well.x, width: half.well.width, ..rows.covering_rows() })
}

/// What belongs to neither player: on one row between two wells, or one below the other beside one.
pub fn headline(frame: &mut Frame, layout: &FieldLayout, parts: &[Span]) {
    let middle = layout.middle();
    if layout.is_for_two {
        let spaced = parts.iter().flat_map(|part| [("  ".into(), part.1), part.clone()]).skip(1);
        frame.write_parts(middle.row(0), Align::Centre, &spaced.collect::<Vec<_>>());
    } else {
        let mut free = middle.below(1).inset(1, 0);
        for (text, ink) in parts {
            frame.paragraph(free, Align::Right, text.clone(), *ink);
            free = free.below(frame.height(text, free.width) + 1);
        }
    }
}

/// It counts down in a mode with a time limit, and is red in sudden death.
pub fn clock(frame: &mut Frame, scene: &Scene) -> Span {
    let (time, mode) = (scene.clock(frame), &scene.setup.mode);
    let shown = mode.time_limit().map_or(time, |limit| limit - Micros::from_secs(time.secs()));
    let is_sudden_death = mode.sudden_death().is_some_and(|it| time >= it.start());
    (
        minutes(shown).into(),
        bold(if is_sudden_death { frame.palette.danger } else { frame.palette.text }),
    )
}

fn layout_of(frame: &Frame, scene: &Scene) -> FieldLayout {
    let is_alone = scene.seats.is_some_and(|seats| seats.0.contains(&Seat::Empty));
    FieldLayout::new(frame.whole(), frame.context, scene.setup.player2.is_some() && !is_alone)
}

fn transfers(frame: &mut Frame, scene: &Scene, layout: &FieldLayout) {
    for (player, snapshot) in scene.snapshots.present().filter(|_| layout.is_for_two) {
        effects::transfer_in_flight(frame, scene, layout, player, snapshot);
    }
}
