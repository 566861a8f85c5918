//! The five levels. Each is a row of data; the bot has no branch for any of them.

use super::pace::Pace;
use super::tuned::TASTES;
use super::weights::{Aim, WeightSets};
use crate::rules::{CpuLevel, Micros, QUEUE_LENGTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    pub pace: Pace,
    pub tastes: WeightSets,
    /// The highest that it knows how to play for.
    pub aim: Aim,
    /// How many queued pieces it plans for, and the positions that it judges for each.
    pub lookahead: usize,
    pub nodes_per_piece: usize,
    pub holds: bool,
    /// It lowers pieces to slide or spin them under the stack.
    pub tucks: bool,
    /// It keeps Sweep and Shield for when they are needed.
    pub saves_skills: bool,
    /// It misjudges each placement by up to this much worth.
    pub blur: u32,
    /// More blur for the first few pieces. Many openings are about as good, and both players get
    /// the same pieces, so this is what sets two equal computers on different games.
    pub opening_blur: u32,
    /// How many pieces in a hundred it drops one column off.
    pub slips: u32,
}

impl From<CpuLevel> for Profile {
    fn from(level: CpuLevel) -> Self {
        match level {
            CpuLevel::One => BEGINNER,
            CpuLevel::Two => CASUAL,
            CpuLevel::Three => STEADY,
            CpuLevel::Four => STRONG,
            CpuLevel::Five => EXPERT,
        }
    }
}

const EXPERT: Profile = Profile {
    pace: pace(400, 50),
    tastes: TASTES,
    aim: Aim::Spins,
    lookahead: QUEUE_LENGTH,
    nodes_per_piece: 4000,
    holds: true,
    tucks: true,
    saves_skills: true,
    blur: 8,
    opening_blur: 300,
    slips: 0,
};

const STRONG: Profile =
    Profile { pace: pace(570, 75), lookahead: 2, nodes_per_piece: 400, blur: 40, ..EXPERT };

const STEADY: Profile =
    Profile { pace: pace(830, 110), aim: Aim::Fours, lookahead: 1, blur: 80, slips: 1, ..STRONG };

const CASUAL: Profile = Profile {
    pace: pace(1250, 160),
    aim: Aim::Lines,
    lookahead: 0,
    holds: false,
    saves_skills: false,
    blur: 60,
    slips: 2,
    ..STEADY
};

const BEGINNER: Profile =
    Profile { pace: pace(2000, 220), tucks: false, blur: 200, slips: 7, ..CASUAL };

const fn pace(piece_millis: u64, key_millis: u64) -> Pace {
    Pace { piece_time: Micros::from_millis(piece_millis), key_gap: Micros::from_millis(key_millis) }
}
