//! One player's share of a round's set-up.

use crate::rules::{Difficulty, Handicap, Handling, Level, ModeSpec};

/// What one board plays by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSetup {
    pub mode: ModeSpec,
    pub starting_level: Level,
    /// Sets the strength of the flood.
    pub difficulty: Difficulty,
    pub skills: bool,
    pub handling: Handling,
    pub handicap: Handicap,
}
