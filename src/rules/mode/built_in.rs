//! The modes that the game comes with.

use super::schedule::{Flood, SuddenDeath};
use super::spec::{Aids, Goal, Interaction, Levelling, ModeId, ModeSpec, Ranking};
use crate::rules::Scoring;

const MARATHON: ModeSpec = ModeSpec {
    id: ModeId::Marathon,
    goal: Goal::Lines(150),
    time_limit_secs: None,
    interaction: Interaction::None,
    ranking: Ranking::Points,
    scoring: Scoring::Modern,
    levelling: Levelling::EveryLines(10),
    aids: Aids { hold: true, ghost: true, previews: 3, previews_are_adjustable: true },
};

const VERSUS: ModeSpec = ModeSpec {
    id: ModeId::Versus,
    goal: Goal::None,
    interaction: Interaction::Attacks {
        sudden_death: Some(SuddenDeath { from_secs: 120, growth: 30 }),
    },
    ..MARATHON
};

const RACE: ModeSpec = ModeSpec {
    id: ModeId::Race,
    goal: Goal::Lines(40),
    ranking: Ranking::Time,
    levelling: Levelling::Never,
    ..MARATHON
};

const DIG: ModeSpec = ModeSpec { id: ModeId::Dig, goal: Goal::Dig { rows: 10 }, ..RACE };

const BLITZ: ModeSpec = ModeSpec {
    id: ModeId::Blitz,
    goal: Goal::None,
    time_limit_secs: Some(120),
    levelling: Levelling::EveryLines(5),
    ..MARATHON
};

const CLASSIC: ModeSpec = ModeSpec {
    id: ModeId::Classic,
    goal: Goal::None,
    scoring: Scoring::Flat([20, 50, 100, 200]),
    aids: Aids { hold: false, ghost: true, previews: 1, previews_are_adjustable: false },
    ..MARATHON
};

const RETRO: ModeSpec = ModeSpec {
    id: ModeId::Retro,
    scoring: Scoring::Flat([10, 20, 30, 40]),
    levelling: Levelling::EveryPoints(50),
    aids: Aids { ghost: false, ..CLASSIC.aids },
    ..CLASSIC
};

const COOP: ModeSpec = ModeSpec {
    id: ModeId::Coop,
    goal: Goal::None,
    interaction: Interaction::Flood(Flood {
        waves: 8,
        wave_secs: 30,
        first_wave: [2, 6, 16, 24],
        last_wave: [7, 22, 58, 78],
        rescue_lines: 4,
    }),
    levelling: Levelling::Never,
    ..MARATHON
};

impl ModeId {
    /// What one person plays unless they choose.
    pub const FIRST_ALONE: Self = Self::Marathon;
    /// What a pair plays together unless they choose.
    pub const FIRST_TOGETHER: Self = Self::Coop;

    /// The mode as it is today. A recorded round has its own copy.
    pub fn spec(self) -> ModeSpec {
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
}
