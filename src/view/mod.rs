//! State in, bytes out. A screen is drawn on a canvas of cells, and the [`Picture`] paints the
//! cells that differ from what the terminal shows.

mod arena;
mod canvas;
mod colour;
mod csi;
mod frame;
mod lettering;
mod paint;
mod palette;
mod picture;
mod rect;
mod screens;
mod wrap;

#[cfg(test)]
mod tests;

pub use colour::detect_depth;
pub use picture::Picture;

use crate::rules::{Micros, PerPlayer, Sight};

/// What changes without the app's knowing: the wells, and the time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Live {
    pub sights: PerPlayer<Option<Sight>>,
    pub game_time: Micros,
    pub wall_time: Micros,
}
