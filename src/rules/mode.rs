//! The modes. Each is a row of data; the board has no branch for any of them.

use super::{Level, QUEUE_LENGTH, Stats, named_enum};

named_enum! {
    #[derive(Default)]
    pub enum Mode {
        #[default]
        Versus = "versus",
        Classic = "classic",
        Marathon = "marathon",
        Race = "race",
        Retro = "retro",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeRules {
    pub scoring: Scoring,
    pub levelling: Levelling,
    pub contest: Contest,
    /// The lines that finish a player's game.
    pub goal: Option<u32>,
    pub previews: usize,
    pub ghost: bool,
    pub hold: bool,
    /// Garbage and skills. Such a mode needs two players.
    pub attacks: bool,
    /// Rounds that win a match, unless the players say otherwise.
    pub first_to: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Spins, combos, back to back and drops, times the level.
    Modern,
    /// So many points for one to four lines, and nothing else.
    Flat([u64; 4]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Levelling {
    Never,
    EveryLines(u32),
    EveryPoints(u64),
}

/// How a round of two is decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// By the first board to end: a top-out loses, and a reached goal wins.
    FirstEnd,
    /// By score. After a top-out the survivor plays on until they have as much.
    Chase,
    /// By score, once both are done.
    BothDone,
}

const MARATHON: ModeRules = ModeRules {
    scoring: Scoring::Modern,
    levelling: Levelling::EveryLines(10),
    contest: Contest::BothDone,
    goal: Some(150),
    previews: QUEUE_LENGTH,
    ghost: true,
    hold: true,
    attacks: false,
    first_to: 1,
};

const VERSUS: ModeRules =
    ModeRules { contest: Contest::FirstEnd, goal: None, attacks: true, first_to: 2, ..MARATHON };

const RACE: ModeRules = ModeRules {
    levelling: Levelling::Never,
    contest: Contest::FirstEnd,
    goal: Some(40),
    ..MARATHON
};

const CLASSIC: ModeRules = ModeRules {
    scoring: Scoring::Flat([20, 50, 100, 200]),
    contest: Contest::Chase,
    goal: None,
    previews: 1,
    hold: false,
    ..MARATHON
};

const RETRO: ModeRules = ModeRules {
    scoring: Scoring::Flat([10, 20, 30, 40]),
    levelling: Levelling::EveryPoints(50),
    ghost: false,
    ..CLASSIC
};

impl Mode {
    pub fn rules(self) -> ModeRules {
        match self {
            Self::Versus => VERSUS,
            Self::Classic => CLASSIC,
            Self::Marathon => MARATHON,
            Self::Race => RACE,
            Self::Retro => RETRO,
        }
    }

    /// Whether its results are ranked by time, not by score.
    pub fn is_timed(self) -> bool {
        self.rules().is_race()
    }
}

impl ModeRules {
    /// Whether the first to a goal wins.
    pub fn is_race(&self) -> bool {
        self.goal.is_some() && self.contest == Contest::FirstEnd
    }
}

impl Levelling {
    pub(super) fn level(self, start: Level, stats: &Stats) -> Level {
        start.raised_by(match self {
            Self::Never => 0,
            Self::EveryLines(step) => stats.lines / step,
            Self::EveryPoints(step) => u32::try_from(stats.score / step).unwrap_or(u32::MAX),
        })
    }
}
