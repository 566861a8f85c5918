//! How each rival plays. Each is a row of data; the bot has no branch for any of them.

use super::pace::Pace;
use super::styles::{COMBOS, DIGGING, DOUBLES, SINGLES, SPINS_AND_COMBOS};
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
    fn from(rival: Rival) -> Self {
        match rival {
            Rival::Dozy => Self { pace: pace(3400, 442), misdrop_percent: 12, ..BEGINNER },
            Rival::Sprout => BEGINNER,
            Rival::Wobble => Self { pace: pace(1800, 234), misdrop_percent: 7, ..CASUAL },
            Rival::Fizz => Self { pace: pace(550, 71), misdrop_percent: 8, ..CASUAL },
            Rival::Button => CASUAL,
            Rival::Mole => Self { pace: pace(2200, 286), weights: DIGGING, ..CAREFUL },
            Rival::Jinx => Self { pace: pace(880, 114), weights: SINGLES, ..HASTY },
            Rival::Domino => Self { pace: pace(1300, 169), weights: COMBOS, ..FARSIGHTED },
            Rival::Tower => STEADY,
            Rival::Twirl => Self { pace: pace(990, 128), nodes_per_piece: 150, ..STRONG },
            Rival::Hornet => Self { pace: pace(690, 89), weights: DOUBLES, ..PRECISE },
            Rival::Anvil => Self { pace: pace(575, 74), ..PRECISE },
            Rival::Vortex => STRONG,
            Rival::Ripple => Self { pace: pace(490, 63), weights: SPINS_AND_COMBOS, ..STRONG },
            Rival::Comet => Self { pace: pace(345, 44), ..PRECISE },
            Rival::Zenith => EXPERT,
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

const PRECISE: Profile = Profile { nodes_per_piece: 150, noise: 30, misdrop_percent: 0, ..STEADY };

const FARSIGHTED: Profile = Profile { lookahead: 2, ..PRECISE };

const CAREFUL: Profile = Profile { style: PlayStyle::Lines, lookahead: 0, ..PRECISE };

const HASTY: Profile = Profile { saves_skills: false, misdrop_percent: 2, ..CAREFUL };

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
