//! State in, bytes out. A screen is drawn on a canvas of cells, and the [`DiffRenderer`] paints the
//! cells that differ from what the terminal shows.

mod ambiguous;
mod ascii;
mod canvas;
mod cell;
mod colour;
mod diff_renderer;
mod faces;
mod frame;
mod lettering;
mod paint;
mod palette;
mod playfield;
mod plot;
mod rect;
mod screens;

#[cfg(test)]
mod tests;

pub use diff_renderer::DiffRenderer;

use crate::rules::{Micros, PerPlayer, Snapshot};

/// What changes without the app's knowing: the wells, and the time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Live {
    pub snapshots: PerPlayer<Option<Snapshot>>,
    pub game_time: Micros,
    pub wall_time: Micros,
    /// The terminal is falling behind, so effects and fading are left out.
    pub is_link_slow: bool,
}
