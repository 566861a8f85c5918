//! Help: each person's level of it, and what each level does.

use serde::{Deserialize, Serialize};

use super::{Interaction, Level, Micros, ModeSpec};

/// What one level does. The fields are those of [`Help`] and [`ExtraGarbage`].
struct HelpLevel {
    takes: u16,
    other_takes: u16,
    bonus: u16,
    hole_changes: u8,
    top_speed: Option<u32>,
    rolls: Option<u8>,
    hearts: u8,
}

/// From no stars to nine. `cargo bench --bench opponent -- beginners` measures them.
#[rustfmt::skip]
const LEVELS: [HelpLevel; 10] = [
    //    takes other bonus holes top speed rolls     hearts
    level(100,  100,  0,    0,    None,     None,     0),
    level(65,   125,  15,   0,    None,     None,     0),
    level(42,   156,  35,   0,    None,     None,     0),
    level(42,   156,  35,   0,    Some(3),  Some(0),  1),
    level(42,   180,  50,   0,    Some(3),  Some(1),  1),
    level(42,   195,  110,  40,   Some(3),  Some(2),  1),
    level(40,   195,  230,  70,   Some(2),  Some(4),  1),
    level(38,   195,  470,  100,  Some(2),  Some(8),  1),
    level(30,   195,  700,  100,  Some(1),  Some(8),  2),
    level(15,   195,  900,  100,  Some(1),  Some(8),  3),
];

const fn level(
    takes: u16,
    other_takes: u16,
    bonus: u16,
    hole_changes: u8,
    top_speed: Option<u32>,
    rolls: Option<u8>,
    hearts: u8,
) -> HelpLevel {
    HelpLevel { takes, other_takes, bonus, hole_changes, top_speed, rolls, hearts }
}

/// The most that a percentage from a file may be. It keeps an attack within a journal's entry.
pub(super) const HIGHEST_PERCENT: u16 = 1_000;

pub(super) const LONGEST_HEAD_START: Micros = Micros::from_secs(60);
const HEAD_START_A_STAR: Micros = Micros::from_secs(3);

/// A level of help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u16")]
pub struct Stars(u8);

impl Stars {
    pub const NONE: Self = Self(0);
    pub const MOST: Self = Self(LEVELS.len() as u8 - 1);

    pub fn count(self) -> u8 {
        self.0
    }

    /// It stops at the most.
    pub fn plus(self, stars: u8) -> Self {
        Self(self.0.saturating_add(stars)).min(Self::MOST)
    }

    /// It stops at none.
    pub fn minus(self, stars: u8) -> Self {
        Self(self.0.saturating_sub(stars))
    }

    /// The stars that these have more than `other`.
    pub fn above(self, other: Self) -> Self {
        self.minus(other.0)
    }

    /// The fewest that make a difference in this mode.
    pub fn fewest_that_help_in(mode: &ModeSpec) -> Self {
        let mut all = (0..=Self::MOST.0).map(Self);
        all.find(|&stars| Help::new(stars, Self::NONE, mode).has_effect()).unwrap_or(Self::MOST)
    }

    fn level(self) -> &'static HelpLevel {
        &LEVELS[usize::from(self.0)]
    }
}

impl From<u16> for Stars {
    fn from(count: u16) -> Self {
        Self(count.min(Self::MOST.0.into()) as u8)
    }
}

/// What help does for one player in one round. A replay stores it, so recorded rounds keep the
/// numbers that they had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    pub stars: Stars,
    /// How much of all incoming garbage arrives.
    pub garbage_percent: u16,
    /// Hundredths of a line that each clear sends on top.
    pub bonus_percent: u16,
    /// Pieces fall no faster than at this level.
    pub top_speed: Option<Level>,
    /// If there is a number, a piece that lands over a hole comes apart. Its blocks fall, and may
    /// roll sideways so many times between them.
    pub rolls: Option<u8>,
    /// Each turns one top-out into an empty well.
    pub hearts: u8,
}

impl Help {
    pub const NONE: Self = Self::only(Stars::NONE);
    const MOST_HEARTS: u8 = 5;

    /// Stars that do nothing, since no round has been dealt with them yet.
    pub const fn only(stars: Stars) -> Self {
        Self {
            stars,
            garbage_percent: 100,
            bonus_percent: 0,
            top_speed: None,
            rolls: None,
            hearts: 0,
        }
    }

    /// Between two who attack each other, garbage goes by how many more stars one of them has. If
    /// both took little of it, no round would end. In a puzzle, stars only give a head start.
    pub fn new(stars: Stars, other: Stars, mode: &ModeSpec) -> Self {
        if mode.puzzle.is_some() {
            return Self::only(stars);
        }
        let with_garbage = match mode.interaction {
            Interaction::None => Stars::NONE,
            Interaction::Attacks { .. } => stars.above(other),
            Interaction::Flood(_) => stars,
        };
        Self {
            stars,
            garbage_percent: with_garbage.level().takes,
            bonus_percent: with_garbage.level().bonus,
            top_speed: stars.level().top_speed.map(Level::from),
            rolls: stars.level().rolls,
            hearts: stars.level().hearts,
        }
    }

    pub fn has_effect(&self) -> bool {
        *self != Self::only(self.stars)
    }

    pub(super) fn is_valid(&self) -> bool {
        self.garbage_percent <= 100
            && self.bonus_percent <= HIGHEST_PERCENT
            && self.hearts <= Self::MOST_HEARTS
    }
}

impl Default for Help {
    fn default() -> Self {
        Self::NONE
    }
}

/// For a player who has so many more stars than the other. Only a puzzle has one.
pub(super) fn head_start(lead: Stars, mode: &ModeSpec) -> Micros {
    if mode.puzzle.is_some() { HEAD_START_A_STAR * lead.0.into() } else { Micros::ZERO }
}

/// What one player's help does to the garbage that the other takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExtraGarbage {
    /// How much of all incoming garbage arrives.
    pub percent: u16,
    /// The least chance that the hole moves between two rows of one attack. A good player turns
    /// rows with one hole into an attack of their own.
    pub hole_changes_percent: u8,
}

impl ExtraGarbage {
    pub fn new(stars: Stars, other: Stars, mode: &ModeSpec) -> Self {
        if !mode.has_attacks() {
            return Self::default();
        }
        let level = other.above(stars).level();
        Self { percent: level.other_takes, hole_changes_percent: level.hole_changes }
    }

    pub(super) fn is_valid(&self) -> bool {
        self.percent <= HIGHEST_PERCENT && self.hole_changes_percent <= 100
    }
}

impl Default for ExtraGarbage {
    fn default() -> Self {
        Self { percent: 100, hole_changes_percent: 0 }
    }
}
