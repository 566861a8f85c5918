//! What a review says, on its screen and on the command line.

use super::{Labelled, Text, say};
use crate::review::{Cost, Feat, Habit, Mistake, PlayerReview};
use crate::rules::Action;

impl Labelled for Feat {
    fn label(self) -> Text {
        match self {
            Self::AllClear => say!(FEAT_ALL_CLEAR),
            Self::Spin(1) => say!(FEAT_SPIN_SINGLE),
            Self::Spin(2) => say!(FEAT_SPIN_DOUBLE),
            Self::Spin(_) => say!(FEAT_SPIN_TRIPLE),
            Self::Combo(clears) => say!(FEAT_COMBO, clears),
            Self::Lines(1) => say!(FEAT_LINE),
            Self::Lines(lines) => say!(FEAT_LINES, lines),
            Self::Escape => say!(FEAT_ESCAPE),
            Self::CleanRun(pieces) => say!(FEAT_CLEAN_RUN, pieces),
        }
    }
}

impl Labelled for Habit {
    fn label(self) -> Text {
        match self {
            Self::CoversHoles => say!(HABIT_COVERS_HOLES),
            Self::BuriesHoles => say!(HABIT_BURIES_HOLES),
            Self::BlocksFourLines => say!(HABIT_BLOCKS_FOUR_LINES),
            Self::MissesSpins => say!(HABIT_MISSES_SPINS),
            Self::MissesLines => say!(HABIT_MISSES_LINES),
            Self::LeavesDeepGaps => say!(HABIT_DEEP_GAPS),
            Self::BuildsHigh => say!(HABIT_BUILDS_HIGH),
            Self::LeavesBumps => say!(HABIT_BUMPS),
        }
    }
}

/// What came of a mistake, as a sentence.
pub fn consequence(mistake: &Mistake) -> Text {
    if mistake.is_turning_point {
        return say!(TROUBLE_BEGAN);
    }
    match mistake.cost {
        Cost::Chance(chance) => say!(COST_IN_CHANCE, chance.percent()),
        Cost::Delay { pieces, time } => {
            say!(COST_IN_TIME, pieces, format!("{:.1}", time.millis() as f64 / 1e3))
        }
    }
}

/// What is said of a player who has no mistake listed.
pub fn without_mistakes(player: &PlayerReview) -> Text {
    if player.has_topped_out { say!(NOTHING_TO_BLAME) } else { say!(WELL_PLAYED) }
}

/// The keys that steer a piece, in words: `left ×3, turn`.
pub fn steering(keys: &[Action]) -> Text {
    let run_of = |run: &[Action]| match run.len() {
        1 => steering_key(run[0]),
        count => say!(STEER_REPEATED, steering_key(run[0]), count),
    };
    let runs = keys.chunk_by(PartialEq::eq).map(run_of);
    runs.reduce(|earlier, next| say!(STEER_THEN, earlier, next)).unwrap_or(say!(STEER_NOTHING))
}

fn steering_key(key: Action) -> Text {
    match key {
        Action::Left => say!(STEER_LEFT),
        Action::Right => say!(STEER_RIGHT),
        Action::SlideLeft => say!(STEER_HOLD_LEFT),
        Action::SlideRight => say!(STEER_HOLD_RIGHT),
        Action::Rotate => say!(STEER_TURN),
        Action::RotateBack => say!(STEER_TURN_BACK),
        Action::RotateHalf => say!(STEER_HALF_TURN),
        other => other.label(),
    }
}
