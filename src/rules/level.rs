//! Levels, and how fast pieces fall at each.

use serde::{Deserialize, Serialize};

use super::{Micros, named_enum};

/// (0.8 − 0.007(n − 1))^(n − 1) seconds a row at level n, in microseconds.
const ROW_TIMES: [u64; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

/// From 1 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u32")]
pub struct Level(u8);

impl Level {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(ROW_TIMES.len() as u8);

    pub fn number(self) -> u8 {
        self.0
    }

    /// It stops at the last level.
    pub fn raised_by(self, steps: u32) -> Self {
        Self::from(steps.saturating_add(self.0.into()))
    }

    /// How long a piece takes to fall one row.
    pub fn row_time(self) -> Micros {
        Micros(ROW_TIMES[usize::from(self.0) - 1])
    }
}

impl From<u32> for Level {
    fn from(number: u32) -> Self {
        Self(number.clamp(1, ROW_TIMES.len() as u32) as u8)
    }
}

named_enum! {
    /// How fast a round starts, and in co-op how strong the flood is.
    #[derive(Default)]
    pub enum Difficulty {
        Easy = "easy",
        #[default]
        Normal = "normal",
        Hard = "hard",
        Expert = "expert",
    }
}

impl Difficulty {
    pub fn starting_level(self) -> Level {
        Level(match self {
            Self::Easy => 1,
            Self::Normal => 3,
            Self::Hard => 6,
            Self::Expert => 10,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_follows_the_formula() {
        for steps in 0..20 {
            let seconds = (0.8 - 0.007 * f64::from(steps)).powi(steps as i32);
            let expected = Micros((seconds * 1e6).round() as u64);
            assert_eq!(Level::FIRST.raised_by(steps).row_time(), expected);
        }
    }

    #[test]
    fn levels_stop_at_twenty() {
        assert_eq!(Level::FIRST.raised_by(u32::MAX).number(), 20);
    }
}
