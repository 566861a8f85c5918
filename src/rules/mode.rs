//! The modes. Each is a row of data; the board has no branch for any of them.

use serde::{Deserialize, Serialize};

use super::{Flood, Level, MOST_STARTING_ROWS, Micros, Scoring, Stats, SuddenDeath, named_enum};

/// The most pieces that the queue can show.
pub const QUEUE_LENGTH: usize = 5;

named_enum! {
    /// A way to play.
    #[derive(Default)]
    pub enum Mode {
        #[default]
        Versus = "versus",
        Classic = "classic",
        Marathon = "marathon",
        Race = "race",
        Retro = "retro",
        Dig = "dig",
        Blitz = "blitz",
        Coop = "coop",
    }
}

/// A mode's rules. A replay stores them, so a change here leaves recorded rounds as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModeRules {
    pub scoring: Scoring,
    pub levelling: Levelling,
    pub contest: Contest,
    /// The lines that finish a player's game.
    pub goal: Option<u32>,
    /// Rows of garbage to start with. Clearing the last of them finishes a player's game.
    pub dig_rows: u16,
    pub time_limit_secs: Option<u32>,
    pub previews: usize,
    pub ghost: bool,
    pub hold: bool,
    /// Clears send garbage to the other well, and earn skills.
    pub attacks: bool,
    pub sudden_death: Option<SuddenDeath>,
    pub flood: Option<Flood>,
}

/// When the level rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Levelling {
    Never,
    EveryLines(u32),
    EveryPoints(u64),
}

/// How a round of two is decided.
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

const MARATHON: ModeRules = ModeRules {
    scoring: Scoring::Modern,
    levelling: Levelling::EveryLines(10),
    contest: Contest::BothDone,
    goal: Some(150),
    dig_rows: 0,
    time_limit_secs: None,
    previews: 3,
    ghost: true,
    hold: true,
    attacks: false,
    sudden_death: None,
    flood: None,
};

const VERSUS: ModeRules = ModeRules {
    contest: Contest::FirstEnd,
    goal: None,
    attacks: true,
    sudden_death: Some(SuddenDeath { from_secs: 120, growth: 30 }),
    ..MARATHON
};

const RACE: ModeRules = ModeRules {
    levelling: Levelling::Never,
    contest: Contest::FirstEnd,
    goal: Some(40),
    ..MARATHON
};

const DIG: ModeRules = ModeRules { goal: None, dig_rows: 10, ..RACE };

const BLITZ: ModeRules = ModeRules {
    levelling: Levelling::EveryLines(5),
    goal: None,
    time_limit_secs: Some(120),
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

const COOP: ModeRules = ModeRules {
    levelling: Levelling::Never,
    contest: Contest::Together,
    goal: None,
    flood: Some(Flood {
        waves: 8,
        wave_secs: 30,
        first_wave: [2, 6, 16, 24],
        last_wave: [7, 22, 58, 78],
        rescue_lines: 4,
    }),
    ..MARATHON
};

impl Mode {
    pub fn rules(self) -> ModeRules {
        match self {
            Self::Versus => VERSUS,
            Self::Classic => CLASSIC,
            Self::Marathon => MARATHON,
            Self::Race => RACE,
            Self::Retro => RETRO,
            Self::Dig => DIG,
            Self::Blitz => BLITZ,
            Self::Coop => COOP,
        }
    }

    /// Rounds that win a match, unless the players say otherwise.
    pub fn first_to(self) -> u16 {
        if self.rules().attacks { 2 } else { 1 }
    }

    /// Whether its results are ranked by time, not by score.
    pub fn is_timed(self) -> bool {
        self.rules().is_race()
    }

    pub fn needs_two(self) -> bool {
        self.rules().has_incoming_garbage()
    }
}

impl ModeRules {
    /// Whether the first to a goal wins.
    pub fn is_race(&self) -> bool {
        self.has_goal() && self.contest == Contest::FirstEnd
    }

    /// Whether a game can end other than by a top-out.
    pub fn has_goal(&self) -> bool {
        self.goal.is_some() || self.dig_rows > 0 || self.time_limit().is_some()
    }

    pub fn has_incoming_garbage(&self) -> bool {
        self.attacks || self.flood.is_some()
    }

    pub fn time_limit(&self) -> Option<Micros> {
        let limit = self.time_limit_secs.map(|secs| Micros::from_secs(secs.into()));
        limit.or(self.flood.map(|flood| flood.length()))
    }

    /// Whether a board can play by them. Rules from a file may hold anything.
    pub fn is_valid(&self) -> bool {
        !matches!(self.levelling, Levelling::EveryLines(0) | Levelling::EveryPoints(0))
            && self.scoring.is_valid()
            && self.dig_rows <= MOST_STARTING_ROWS
            && self.time_limit_secs != Some(0)
            && (1..=QUEUE_LENGTH).contains(&self.previews)
            && self.sudden_death.is_none_or(|it| it.is_valid())
            && self.flood.is_none_or(|it| it.is_valid())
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
