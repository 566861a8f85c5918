//! The five levels. Each is a row of data; the bot has no branch for any of them.

use super::pace::Pace;
use super::tuned::TUNED_WEIGHTS;
use super::weights::{PlayStyle, WeightSets};
use crate::rules::{Micros, Rival};

/// How well and how fast a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    pub pace: Pace,
    pub weights: WeightSets,
    /// The most advanced style that it can play.
    pub style: PlayStyle,
    /// How many queued pieces it plans for, and the positions that it judges for each.
    pub lookahead: usize,
    pub nodes_per_piece: usize,
    pub holds: bool,
    /// It lowers pieces to slide or spin them under the stack.
    pub tucks: bool,
    /// It keeps Sweep and Shield for when they are needed.
    pub saves_skills: bool,
    /// Up to this much is added at random to each placement's evaluation.
    pub noise: u32,
    /// More noise for the first few pieces. Many openings are about as good, and both players get
    /// the same pieces, so this is what sets two equal computers on different games.
    pub opening_noise: u32,
    /// How many pieces in a hundred it drops one column off.
    pub misdrop_percent: u32,
}

impl From<Rival> for Profile {
    fn from(level: Rival) -> Self {
        match level {
            Rival::Dozy | Rival::Sprout => BEGINNER,
            Rival::Wobble | Rival::Button | Rival::Mole | Rival::Fizz => CASUAL,
            Rival::Jinx | Rival::Domino | Rival::Tower | Rival::Twirl => STEADY,
            Rival::Hornet | Rival::Anvil | Rival::Vortex | Rival::Ripple => STRONG,
            Rival::Comet | Rival::Zenith => EXPERT,
        }
    }
}

const EXPERT: Profile = Profile {
    pace: pace(400, 50),
    weights: TUNED_WEIGHTS,
    style: PlayStyle::Spins,
    lookahead: 3,
    nodes_per_piece: 4000,
    holds: true,
    tucks: true,
    saves_skills: true,
    noise: 8,
    opening_noise: 300,
    misdrop_percent: 0,
};

const STRONG: Profile =
    Profile { pace: pace(570, 75), lookahead: 2, nodes_per_piece: 400, noise: 40, ..EXPERT };

const STEADY: Profile = Profile {
    pace: pace(830, 110),
    style: PlayStyle::Fours,
    lookahead: 1,
    noise: 80,
    misdrop_percent: 1,
    ..STRONG
};

const CASUAL: Profile = Profile {
    pace: pace(1250, 160),
    style: PlayStyle::Lines,
    lookahead: 0,
    holds: false,
    saves_skills: false,
    noise: 60,
    misdrop_percent: 2,
    ..STEADY
};

const BEGINNER: Profile =
    Profile { pace: pace(2000, 220), tucks: false, noise: 200, misdrop_percent: 7, ..CASUAL };

const fn pace(piece_millis: u64, key_millis: u64) -> Pace {
    Pace { piece_time: Micros::from_millis(piece_millis), key_gap: Micros::from_millis(key_millis) }
}
