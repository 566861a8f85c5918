//! What each player may set for themselves: how held keys feel, and a handicap.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handling {
    pub repeat_delay_ms: u16,
    /// Zero slides to the wall at once.
    pub repeat_interval_ms: u16,
    /// Soft drop is this many times gravity.
    pub soft_drop_factor: u16,
}

impl Handling {
    pub const REPEAT_DELAYS: RangeInclusive<u16> = 0..=1000;
    pub const REPEAT_INTERVALS: RangeInclusive<u16> = 0..=500;
    pub const SOFT_DROP_FACTORS: RangeInclusive<u16> = 1..=100;

    pub fn is_in_range(&self) -> bool {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap {
    pub starting_rows: u16,
    /// How much of each incoming attack arrives.
    pub garbage_percent: u16,
    /// The Young player aid: the level never rises, every clear sends one line more, skills come
    /// twice as often, and Rush and Mirror do not land.
    pub young_player: bool,
}

impl Handicap {
    pub const STARTING_ROWS: RangeInclusive<u16> = 0..=10;
    pub const GARBAGE_PERCENTS: RangeInclusive<u16> = 0..=100;

    pub fn is_in_range(&self) -> bool {
        Self::STARTING_ROWS.contains(&self.starting_rows)
            && Self::GARBAGE_PERCENTS.contains(&self.garbage_percent)
    }
}

impl Default for Handicap {
    fn default() -> Self {
        Self { starting_rows: 0, garbage_percent: 100, young_player: false }
    }
}
