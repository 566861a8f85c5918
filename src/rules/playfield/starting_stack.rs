//! The rows of garbage that a well starts with.

use serde::{Deserialize, Serialize};

use crate::rules::{Rng, Seed, Stream, Tile, Well, Width};

pub const MOST_STARTING_ROWS: u16 = 10;

/// A well's starting position: the hole of each row, top row first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StartingStack([Option<u8>; MOST_STARTING_ROWS as usize]);

impl StartingStack {
    /// The first `rows` of a dig, but no more than [`MOST_STARTING_ROWS`].
    pub fn new(seed: Seed, rows: u16, width: Width) -> Self {
        let mut holes = MovingHoles::new(seed, width);
        let mut stack = Self::default();
        for row in stack.0.iter_mut().take(rows.into()) {
            *row = Some(holes.draw() as u8);
        }
        stack
    }

    /// A well that holds these rows, made of `tile`.
    pub fn well(&self, tile: Tile, width: Width) -> Well {
        let mut well = Well::EMPTY.with_width(width);
        for &hole in self.0.iter().flatten() {
            well.raise(tile, hole.into());
        }
        well
    }

    /// Whether every hole is between the walls. One from a file may hold anything.
    pub fn is_valid(&self, width: Width) -> bool {
        self.0.iter().flatten().all(|&hole| width.columns().contains(&hole.into()))
    }
}

/// The holes of starting garbage, from the top row down. The hole moves in every row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MovingHoles {
    rng: Rng,
    width: Width,
    /// Counted from the left wall.
    next: u32,
}

impl MovingHoles {
    pub fn new(seed: Seed, width: Width) -> Self {
        let mut rng = Rng::new(seed, Stream::StartingRows);
        let next = rng.below(width.count());
        Self { rng, width, next }
    }

    /// The column of the next row's hole.
    pub fn draw(&mut self) -> usize {
        let hole = self.next;
        let columns = self.width.count();
        self.next = (hole + 1 + self.rng.below(columns - 1)) % columns;
        self.width.columns().start + hole as usize
    }
}
