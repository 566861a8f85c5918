//! What a mode consists of.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::fall_speed::FallSpeed;
use super::id::ModeId;
use super::name::ModeName;
use super::puzzle::Puzzle;
use super::schedule::{Flood, SuddenDeath};
use crate::rules::{
    Difficulty, LOCK_DELAY, Level, LinesSent, Micros, Randomizer, Scoring, Stats, Width, named_enum,
};
use crate::text::ShortText;

/// How long complete rows stay in the well before they go, unless the mode says otherwise.
pub const CLEAR_FLASH: Micros = Micros::from_millis(100);

/// The most pieces that the queue can show.
pub const QUEUE_LENGTH: usize = 5;

/// A way to play. A replay stores it, so recorded rounds keep the numbers that they had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeSpec {
    pub id: ModeName,
    /// `Some` for a mode from a player's file.
    pub house_rules: Option<HouseRules>,
    pub goal: Goal,
    pub time_limit_secs: Option<u32>,
    pub interaction: Interaction,
    pub ranking: Ranking,
    pub scoring: Scoring,
    pub levelling: Levelling,
    pub aids: Aids,
    pub pieces: Randomizer,
    /// How long a piece may rest on the stack before it locks.
    pub lock_delay: Micros,
    /// How long complete rows stay in the well before they go.
    pub clear_delay: Micros,
    pub gravity: FallSpeed,
    /// `None` leaves it to each player's difficulty.
    pub start_level: Option<Level>,
    pub width: Width,
    /// After so long, a locked piece cannot be seen.
    pub stack_fades_secs: Option<u32>,
    /// `None` leaves it to the players. Only a mode with attacks has any other value.
    pub skills: Option<bool>,
    pub lines_sent: LinesSent,
    /// The chance that the hole moves between two rows of one attack.
    pub hole_changes_percent: u8,
    /// It gives the stack, the pieces and the goal.
    pub puzzle: Option<Puzzle>,
    /// A puzzle starts again after a failed try, and on the Skill key.
    pub has_retries: bool,
    /// A cup may draw these house rules. That is no rule of play, so the edition leaves it out.
    pub in_cups: bool,
}

/// What tells a player's own mode from others with its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub title: ShortText,
    /// A checksum of the rules in the file. The choices of set-up do not change it.
    pub edition: u32,
}

/// What a player has to clear to finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    None,
    Lines(u32),
    /// So many rows of garbage have to go. At most ten of them are in the well at once.
    Dig {
        rows: u16,
    },
}

/// What passes between the two wells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interaction {
    None,
    /// Clears send garbage to the other well, and earn skills.
    Attacks {
        sudden_death: Option<SuddenDeath>,
    },
    /// Garbage comes to both wells, and clears help the partner.
    Flood(Flood),
}

named_enum! {
    /// What makes one result better than another.
    pub enum Ranking {
        Points = "points",
        /// The time in which the goal was reached.
        Time = "time",
    }
}

/// When the level rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Levelling {
    Never,
    EveryLines(u32),
    EveryPoints(u64),
}

/// What helps a player to plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aids {
    pub hold: bool,
    pub ghost: bool,
    /// How many of the coming pieces show.
    pub previews: usize,
    /// The players' own setting takes the place of `previews`.
    pub previews_are_adjustable: bool,
}

/// How a round of two is decided. It follows from the rest of a mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    /// By the first board to end: a top-out loses, and a reached goal wins.
    FirstEnd,
    /// By score. After a top-out the survivor plays on until they have as much.
    Chase,
    /// By score, once both are done.
    BothDone,
    /// The two win or lose as a pair.
    Together,
}

impl ModeSpec {
    pub(super) const LOCK_DELAYS_MS: RangeInclusive<u32> = 0..=5_000;
    pub(super) const CLEAR_DELAYS_MS: RangeInclusive<u32> = 0..=1_000;
    pub(super) const FADE_DELAYS_SECS: RangeInclusive<u32> = 0..=60;
    pub(super) const MOST_DIG_ROWS: u16 = 1_000;

    /// A game with no goal, no garbage and one speed. Other modes are written as changes to it,
    /// old ones included, so these values never change.
    pub const PLAIN: Self = Self {
        id: ModeName::BuiltIn(ModeId::Marathon),
        house_rules: None,
        goal: Goal::None,
        time_limit_secs: None,
        interaction: Interaction::None,
        ranking: Ranking::Points,
        scoring: Scoring::Modern,
        levelling: Levelling::Never,
        aids: Aids { hold: true, ghost: true, previews: 3, previews_are_adjustable: true },
        pieces: Randomizer::Bag,
        lock_delay: LOCK_DELAY,
        clear_delay: CLEAR_FLASH,
        gravity: FallSpeed::Levels,
        start_level: None,
        width: Width::FULL,
        stack_fades_secs: None,
        skills: None,
        lines_sent: LinesSent::USUAL,
        hole_changes_percent: 0,
        puzzle: None,
        has_retries: false,
        in_cups: false,
    };

    /// The mode of one try at a puzzle.
    pub fn of_puzzle(puzzle: Puzzle) -> Self {
        let aids = Aids {
            hold: puzzle.has_hold,
            ghost: true,
            previews: QUEUE_LENGTH,
            previews_are_adjustable: false,
        };
        Self {
            id: ModeName::Puzzle,
            ranking: Ranking::Time,
            aids,
            puzzle: Some(puzzle),
            ..Self::PLAIN
        }
    }

    pub fn contest(&self) -> Contest {
        match (self.interaction, self.ranking) {
            (Interaction::Flood(_), _) => Contest::Together,
            (Interaction::Attacks { .. }, _) | (_, Ranking::Time) => Contest::FirstEnd,
            (Interaction::None, Ranking::Points) if self.can_be_finished() => Contest::BothDone,
            (Interaction::None, Ranking::Points) => Contest::Chase,
        }
    }

    /// Whether its results are ranked by time.
    pub fn is_timed(&self) -> bool {
        self.ranking == Ranking::Time
    }

    pub fn has_attacks(&self) -> bool {
        matches!(self.interaction, Interaction::Attacks { .. })
    }

    /// Whether two players win or lose as a pair.
    pub fn is_cooperative(&self) -> bool {
        self.flood().is_some()
    }

    pub fn has_incoming_garbage(&self) -> bool {
        self.interaction != Interaction::None
    }

    /// Attacks need a second well, and so does Co-op. House rules may have a flood for one.
    pub fn needs_two(&self) -> bool {
        self.has_attacks() || (self.is_cooperative() && self.house_rules.is_none())
    }

    pub fn starting_level(&self, difficulty: Difficulty) -> Level {
        self.start_level.unwrap_or(difficulty.starting_level())
    }

    pub fn flood(&self) -> Option<Flood> {
        match self.interaction {
            Interaction::Flood(flood) => Some(flood),
            Interaction::None | Interaction::Attacks { .. } => None,
        }
    }

    pub fn sudden_death(&self) -> Option<SuddenDeath> {
        match self.interaction {
            Interaction::Attacks { sudden_death } => sudden_death,
            Interaction::None | Interaction::Flood(_) => None,
        }
    }

    pub fn without_sudden_death(mut self) -> Self {
        if let Interaction::Attacks { sudden_death } = &mut self.interaction {
            *sudden_death = None;
        }
        self
    }

    /// The rows of garbage that each player has to dig through.
    pub fn dig_rows(&self) -> Option<u16> {
        match self.goal {
            Goal::Dig { rows } => Some(rows),
            Goal::None | Goal::Lines(_) => None,
        }
    }

    /// A flood's time is up with its last wave.
    pub fn time_limit(&self) -> Option<Micros> {
        let limit = self.time_limit_secs.map(|secs| Micros::from_secs(secs.into()));
        limit.or(self.flood().map(|flood| flood.length()))
    }

    /// Rounds that win a match, unless the players say otherwise.
    pub fn first_to(&self) -> u16 {
        if self.has_attacks() { 2 } else { 1 }
    }

    /// Whether a game can end other than by a top-out.
    fn can_be_finished(&self) -> bool {
        self.goal != Goal::None || self.time_limit().is_some()
    }

    /// If not, every piece would lock as it appears, and a round would be over before it began.
    pub(super) fn leaves_time_to_steer(&self) -> bool {
        self.gravity != FallSpeed::Instant || self.lock_delay > Micros::ZERO
    }

    /// Whether a board can play by it. No mode that fails this is read from a file.
    pub(super) fn is_valid(&self) -> bool {
        if let Some(puzzle) = self.puzzle {
            let usual = Self {
                has_retries: self.has_retries,
                time_limit_secs: self.time_limit_secs,
                ..Self::of_puzzle(puzzle)
            };
            return puzzle.is_valid() && *self == usual;
        }
        let is_goal_valid = match self.goal {
            Goal::None => self.ranking != Ranking::Time,
            Goal::Lines(lines) => lines > 0,
            Goal::Dig { rows } => (1..=Self::MOST_DIG_ROWS).contains(&rows),
        };
        let is_interaction_valid = match self.interaction {
            Interaction::None => true,
            Interaction::Attacks { sudden_death } => sudden_death.is_none_or(|it| it.is_valid()),
            Interaction::Flood(flood) => flood.is_valid() && self.time_limit_secs.is_none(),
        };
        let is_id_valid = match self.id {
            ModeName::BuiltIn(_) => self.house_rules.is_none() && !self.in_cups,
            ModeName::House(_) => self.house_rules.is_some(),
            ModeName::Puzzle => false,
        };
        is_id_valid
            && is_goal_valid
            && is_interaction_valid
            && self.time_limit_secs != Some(0)
            && self.scoring.is_valid()
            && !matches!(self.levelling, Levelling::EveryLines(0) | Levelling::EveryPoints(0))
            && self.aids.previews <= QUEUE_LENGTH
            && self.lock_delay.millis() <= (*Self::LOCK_DELAYS_MS.end()).into()
            && self.clear_delay.millis() <= (*Self::CLEAR_DELAYS_MS.end()).into()
            && self.gravity.is_valid()
            && self.leaves_time_to_steer()
            && self.stack_fades_secs.is_none_or(|secs| Self::FADE_DELAYS_SECS.contains(&secs))
            && (self.skills.is_none() || self.has_attacks())
            && self.lines_sent.is_valid()
            && self.hole_changes_percent <= 100
            && !self.has_retries
    }
}

impl Levelling {
    /// The level that a player who began at `start` has reached.
    pub fn level(self, start: Level, stats: &Stats) -> Level {
        start.raised_by(match self {
            Self::Never => 0,
            Self::EveryLines(step) => stats.lines / step,
            Self::EveryPoints(step) => u32::try_from(stats.score / step).unwrap_or(u32::MAX),
        })
    }
}
