//! What each player may set for themselves: how held keys feel, and a handicap.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::help::{HIGHEST_PERCENT, LONGEST_HEAD_START};
use crate::rules::{ExtraGarbage, Help, Level, MOST_STARTING_ROWS, Micros, ModeSpec};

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

    /// How long a row takes under soft drop, where it takes `row_time` by gravity alone. Gravity
    /// that is slower than the first level's counts as that.
    pub fn soft_drop_row_time(&self, row_time: Micros) -> Micros {
        match self.soft_drop_factor {
            0 => Micros::ZERO,
            factor => row_time.min(Level::FIRST.row_time()) / factor.into(),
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
    /// How much of all incoming garbage arrives. Up to rules version 3, an even match sets it.
    pub garbage_percent: u16,
    /// Before a round is dealt, only its stars count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub help: Help,
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra_garbage: ExtraGarbage,
    /// When the first piece appears. Until then the other player has a head start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub starts_at: Micros,
    /// Up to rules version 3: the level never rises, every clear sends one line more, skills come
    /// twice as often, and Rush and Mirror do not land.
    pub young_player: bool,
    /// Up to rules version 3: hundredths of a line that an even match adds to each clear.
    #[serde(default)]
    pub bonus_percent: u16,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Handicap {
    /// How much of all incoming garbage arrives while this help acts.
    pub fn percent_taken(&self, help: Help) -> u32 {
        let shares = [self.garbage_percent, help.garbage_percent, self.extra_garbage.percent];
        shares.into_iter().fold(100, |percent, share| percent * u32::from(share) / 100)
    }

    /// Whether it makes a round of this mode easier than usual.
    pub fn assists_in(&self, mode: &ModeSpec) -> bool {
        let takes_less = mode.has_incoming_garbage() && self.garbage_percent < 100;
        self.help.has_effect() || self.young_player || takes_less
    }

    pub fn is_valid(&self) -> bool {
        self.starting_rows <= MOST_STARTING_ROWS
            && self.garbage_percent.max(self.bonus_percent) <= HIGHEST_PERCENT
            && self.starts_at <= LONGEST_HEAD_START
            && self.help.is_valid()
            && self.extra_garbage.is_valid()
    }
}

impl Default for Handicap {
    fn default() -> Self {
        Self {
            starting_rows: 0,
            garbage_percent: 100,
            help: Help::NONE,
            extra_garbage: ExtraGarbage::default(),
            starts_at: Micros::ZERO,
            young_player: false,
            bonus_percent: 0,
        }
    }
}
