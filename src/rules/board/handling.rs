//! What each player may set for themselves: how held keys feel, and a handicap.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::{MOST_STARTING_ROWS, Micros};

/// How held keys feel: DAS, ARR and SDF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handling {
    pub repeat_delay_ms: u16,
    /// Zero slides to the wall at once.
    pub repeat_interval_ms: u16,
    /// Soft drop is this many times gravity. Zero drops to the stack at once.
    pub soft_drop_factor: u16,
}

impl Handling {
    pub const REPEAT_DELAYS: RangeInclusive<u16> = 0..=1000;
    pub const REPEAT_INTERVALS: RangeInclusive<u16> = 0..=500;
    pub const SOFT_DROP_FACTORS: RangeInclusive<u16> = 0..=100;

    /// How long a row takes under soft drop, where it takes `row_time` by gravity alone.
    pub fn soft_drop_row_time(&self, row_time: Micros) -> Micros {
        match self.soft_drop_factor {
            0 => Micros::ZERO,
            factor => row_time / factor.into(),
        }
    }

    pub fn is_valid(&self) -> bool {
        Self::REPEAT_DELAYS.contains(&self.repeat_delay_ms)
            && Self::REPEAT_INTERVALS.contains(&self.repeat_interval_ms)
            && Self::SOFT_DROP_FACTORS.contains(&self.soft_drop_factor)
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self { repeat_delay_ms: 150, repeat_interval_ms: 33, soft_drop_factor: 20 }
    }
}

/// What makes the game easier or harder for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap {
    pub starting_rows: u16,
    /// How much of all incoming garbage arrives. Only an even match goes above 100.
    pub garbage_percent: u16,
    /// The Young player aid: the level never rises, every clear sends one line more, skills come
    /// twice as often, and Rush and Mirror do not land.
    pub young_player: bool,
    /// In an even match, hundredths of a line that each clear sends on top.
    #[serde(default)]
    pub bonus_percent: u16,
}

impl Handicap {
    const HIGHEST_PERCENT: u16 = 1_000;

    pub fn is_valid(&self) -> bool {
        self.starting_rows <= MOST_STARTING_ROWS
            && self.garbage_percent.max(self.bonus_percent) <= Self::HIGHEST_PERCENT
    }
}

impl Default for Handicap {
    fn default() -> Self {
        Self { starting_rows: 0, garbage_percent: 100, young_player: false, bonus_percent: 0 }
    }
}
