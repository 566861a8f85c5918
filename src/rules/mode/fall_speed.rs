//! What a mode's `gravity` can be.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::Micros;

/// How fast pieces fall by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FallSpeed {
    /// At the speed of the player's level.
    Levels,
    /// Only while garbage waits or Rush lasts, and then at the speed of the level.
    None,
    /// A piece is on the stack as soon as it appears or moves.
    Instant,
    Steady(RowsASecond),
}

/// A speed that does not go by the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowsASecond {
    hundredths: u32,
}

impl FallSpeed {
    pub(super) fn is_valid(self) -> bool {
        match self {
            Self::Steady(speed) => RowsASecond::ALLOWED.contains(&speed.rows()),
            Self::Levels | Self::None | Self::Instant => true,
        }
    }
}

impl RowsASecond {
    pub const ALLOWED: RangeInclusive<f64> = 0.1..=1_000.0;

    /// Rounded to a hundredth. `None` if it is not allowed.
    pub(super) fn new(rows: f64) -> Option<Self> {
        Self::ALLOWED.contains(&rows).then(|| Self { hundredths: (rows * 100.0).round() as u32 })
    }

    pub fn row_time(self) -> Micros {
        Micros::from_secs(100) / self.hundredths.into()
    }

    pub(super) fn rows(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }
}

/// With one decimal, or two where they are needed.
impl fmt::Display for RowsASecond {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        let decimals = if self.hundredths.is_multiple_of(10) { 1 } else { 2 };
        write!(output, "{:.decimals$}", self.rows())
    }
}
