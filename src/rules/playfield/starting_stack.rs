//! The rows of garbage that a well starts with.

use serde::{Deserialize, Serialize};

use crate::rules::{Rng, Seed, Stream, Tile, WIDTH, Well};

pub const MOST_STARTING_ROWS: u16 = 10;

/// A well's starting position: the hole of each row, top row first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StartingStack([Option<u8>; MOST_STARTING_ROWS as usize]);

impl StartingStack {
    /// The hole moves in every row.
    pub fn new(seed: Seed, rows: u16) -> Self {
        let mut rng = Rng::new(seed, Stream::StartingRows);
        let mut stack = Self::default();
        let mut hole = rng.below(WIDTH as u32);
        for row in stack.0.iter_mut().take(rows.into()) {
            *row = Some(hole as u8);
            hole = (hole + 1 + rng.below(WIDTH as u32 - 1)) % WIDTH as u32;
        }
        stack
    }

    /// A well that holds these rows, made of `tile`.
    pub fn well(&self, tile: Tile) -> Well {
        let mut well = Well::EMPTY;
        for &hole in self.0.iter().flatten() {
            well.raise(tile, hole.into());
        }
        well
    }

    /// Whether every hole is inside the well. One from a file may hold anything.
    pub fn is_valid(&self) -> bool {
        self.0.iter().flatten().all(|&hole| usize::from(hole) < WIDTH)
    }
}
