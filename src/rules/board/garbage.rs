//! Garbage waiting beside a well.

use std::collections::VecDeque;

use crate::rules::{HEIGHT, Rng, Seed, Stream, Tile, WIDTH, Well};

/// The most rows that rise after one piece.
pub const MOST_RISING: u32 = 8;

/// The rows that are about to rise into a well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garbage {
    /// The hole of each waiting row, oldest first.
    waiting: VecDeque<u8>,
    holes: Rng,
    percent: u32,
    /// Hundredths of a line, carried over to the next attack.
    carried: u32,
}

/// The stack was pushed out of the hidden rows.
pub struct Overflow;

impl Garbage {
    /// Of each attack, `percent` percent arrives.
    pub fn new(seed: Seed, percent: u16) -> Self {
        let holes = Rng::new(seed, Stream::Holes);
        Self { waiting: VecDeque::new(), holes, percent: percent.into(), carried: 0 }
    }

    /// How many rows wait.
    pub fn waiting(&self) -> u32 {
        self.waiting.len() as u32
    }

    /// Queues one attack. Its rows share a hole.
    pub fn receive(&mut self, lines: u8) {
        let hundredths = self.carried + u32::from(lines) * self.percent;
        self.carried = hundredths % 100;
        let hole = self.holes.below(WIDTH as u32) as u8;
        let rows = hundredths / 100;
        self.waiting.extend(std::iter::repeat_n(hole, rows as usize));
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
            well.raise(Tile::Garbage, hole.into());
        }
        if fits { Ok(()) } else { Err(Overflow) }
    }
}
