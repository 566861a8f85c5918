//! The wells and their panels, as a live round and a replay both show them.

mod banner;
mod blocks;
mod call_outs;
mod effects;
mod figures;
mod layout;
mod panel;
mod queue;
mod scene;
mod well;

pub use blocks::{block, letters};
pub use layout::{FieldLayout, PlayerLayout, Scale};
pub use panel::sound_mark;
pub use scene::{Scene, ShownVerdict};
pub use well::still_well;

use super::frame::{Align, Frame, Span, bold};
use crate::i18n::minutes;
use crate::rules::{Micros, Seat};

/// Draws all but the top of the middle and the bottom row, and returns where things went.
pub fn draw(frame: &mut Frame, scene: &Scene) -> FieldLayout {
    let layout = layout_of(frame, scene);
    for (player, snapshot) in scene.snapshots.present() {
        let side = layout.of(player);
        well::draw(frame, scene, &side, snapshot);
        panel::draw(frame, scene, &side, snapshot);
    }
    if layout.is_for_two {
        for (player, snapshot) in scene.snapshots.present() {
            effects::transfer_in_flight(frame, scene, &layout, player, snapshot);
        }
    }
    layout
}

/// What belongs to neither player: on one row between two wells, or one below the other beside one.
pub fn headline(frame: &mut Frame, layout: &FieldLayout, parts: &[Span]) {
    let middle = layout.middle();
    if layout.is_for_two {
        let mut spaced = Vec::new();
        for (text, ink) in parts {
            if !spaced.is_empty() {
                spaced.push(("  ".into(), *ink));
            }
            spaced.push((text.clone(), *ink));
        }
        frame.write_parts(middle.row(0), Align::Centre, &spaced);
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
    let time = scene.clock(frame);
    let mode = &scene.setup.mode;
    let shown = mode.time_limit().map_or(time, |limit| limit - Micros::from_secs(time.secs()));
    let is_sudden_death = mode.sudden_death().is_some_and(|it| time >= it.start());
    let colour = if is_sudden_death { frame.palette.danger } else { frame.palette.text };
    (minutes(shown).into(), bold(colour))
}

fn layout_of(frame: &Frame, scene: &Scene) -> FieldLayout {
    let is_alone = scene.seats.is_some_and(|seats| seats.0.contains(&Seat::Empty));
    let is_for_two = scene.setup.player2.is_some() && !is_alone;
    FieldLayout::new(frame, is_for_two)
}
