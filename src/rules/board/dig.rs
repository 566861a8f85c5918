//! The rows of a long dig that the well has no room for yet.

use crate::rules::playfield::MovingHoles;
use crate::rules::{HEIGHT, MOST_STARTING_ROWS, ModeSpec, Seed, Tile, Well};

/// The rows under the starting stack. They come from its seed, so both players get the same ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowsBelow {
    holes: MovingHoles,
    left: u16,
}

impl RowsBelow {
    pub fn new(seed: Seed, mode: &ModeSpec) -> Self {
        let mut holes = MovingHoles::new(seed, mode.width);
        for _ in 0..MOST_STARTING_ROWS {
            holes.draw();
        }
        Self { holes, left: mode.dig_rows().unwrap_or(0).saturating_sub(MOST_STARTING_ROWS) }
    }

    pub fn left(&self) -> u16 {
        self.left
    }

    /// Raises rows until the well has ten of garbage again, and returns how many.
    pub fn rise_into(&mut self, well: &mut Well) -> u32 {
        let mut risen = 0;
        while self.left > 0
            && well.garbage_rows().count() < MOST_STARTING_ROWS.into()
            && well.grid().height() < HEIGHT
        {
            well.raise(Tile::Garbage, self.holes.draw());
            self.left -= 1;
            risen += 1;
        }
        risen
    }
}
