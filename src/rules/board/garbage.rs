//! Garbage waiting beside a well.

use std::collections::VecDeque;

use super::setup::BoardSetup;
use crate::rules::{HEIGHT, Rng, Seed, Stream, Tile, Well, Width};

/// The most rows that rise after one piece.
pub const MOST_RISING: u32 = 8;

/// The rows that are about to rise into a well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garbage {
    /// The hole of each waiting row, oldest first, counted from the left wall.
    waiting: VecDeque<u8>,
    width: Width,
    holes: Rng,
    hole_changes_percent: u32,
    /// Hundredths of a line, carried over to the next attack.
    carried: u32,
}

/// The stack was pushed out of the hidden rows.
pub struct Overflow;

impl Garbage {
    pub fn new(seed: Seed, setup: &BoardSetup) -> Self {
        let by_help = setup.handicap.extra_garbage.hole_changes_percent;
        Self {
            waiting: VecDeque::new(),
            width: setup.mode.width,
            holes: Rng::new(seed, Stream::Holes),
            hole_changes_percent: setup.mode.hole_changes_percent.max(by_help).into(),
            carried: 0,
        }
    }

    /// How many rows wait.
    pub fn waiting(&self) -> u32 {
        self.waiting.len() as u32
    }

    /// Queues `percent` of one attack. Its rows share a hole, unless the mode or help moves it.
    pub fn receive(&mut self, lines: u8, percent: u32) {
        let hundredths = self.carried + u32::from(lines) * percent;
        self.carried = hundredths % 100;
        let columns = self.width.count();
        let mut hole = self.holes.below(columns);
        for row in 0..hundredths / 100 {
            if row > 0 && self.hole_changes() {
                hole = (hole + 1 + self.holes.below(columns - 1)) % columns;
            }
            self.waiting.push_back(hole as u8);
        }
    }

    /// A mode whose holes never move draws no number here: recorded rounds depend on that.
    fn hole_changes(&mut self) -> bool {
        self.hole_changes_percent > 0 && self.holes.below(100) < self.hole_changes_percent
    }

    /// Spends an attack on the waiting lines, and returns what is left of it.
    pub fn cancel(&mut self, attack: u8) -> u8 {
        let cancelled = self.waiting.len().min(attack.into());
        self.waiting.drain(..cancelled);
        attack - cancelled as u8
    }

    pub fn discard(&mut self) {
        self.waiting.clear();
    }

    /// Moves the oldest rows into the well, [`MOST_RISING`] at most.
    pub fn rise_into(&mut self, well: &mut Well) -> Result<(), Overflow> {
        let rows = self.waiting().min(MOST_RISING) as usize;
        let fits = well.grid().height() + rows <= HEIGHT;
        for hole in self.waiting.drain(..rows) {
            well.raise(Tile::Garbage, self.width.columns().start + usize::from(hole));
        }
        if fits { Ok(()) } else { Err(Overflow) }
    }
}
