//! The wells and their panels, as a live round and a replay both show them.

mod banner;
mod blocks;
mod call_outs;
mod effects;
mod face;
mod figures;
mod headline;
mod help;
mod layout;
mod lessons;
mod panel;
mod picture;
mod queue;
mod scene;
mod well;

pub use blocks::{block, letters};
pub use effects::confetti;
pub use figures::left_to_goal;
pub use headline::{clock, headline};
pub use layout::{FieldLayout, PlayerLayout, Scale};
pub use panel::sound_mark;
pub use picture::stack_picture;
pub use queue::preview;
pub use scene::{Scene, ShownVerdict};
pub use well::still_well;

use super::frame::Frame;
use crate::rules::Seat;

/// Draws all but the top of the middle and the bottom row, and returns where things went.
pub fn draw(frame: &mut Frame, scene: &Scene) -> FieldLayout {
    let layout = layout_of(frame, scene);
    for (player, snapshot) in scene.snapshots.present() {
        let side = layout.of(player);
        well::draw(frame, scene, &side, snapshot);
        panel::draw(frame, scene, &side, snapshot);
    }
    if scene.has_large_clock {
        headline::large_clock(frame, scene, &layout);
    }
    if layout.is_for_two {
        for (player, snapshot) in scene.snapshots.present() {
            effects::transfer_in_flight(frame, scene, &layout, player, snapshot);
        }
    }
    layout
}

fn layout_of(frame: &Frame, scene: &Scene) -> FieldLayout {
    let has_empty_seat = scene.seats.is_some_and(|seats| seats.0.contains(&Seat::Empty));
    let is_alone = has_empty_seat && !scene.has_far_player;
    let is_for_two = scene.setup.player2.is_some() && !is_alone;
    let layout = FieldLayout::new(frame, is_for_two);
    if scene.has_large_clock { layout.with_large_clock(frame) } else { layout }
}
