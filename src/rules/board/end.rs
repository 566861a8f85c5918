//! The end of one player's game.

use serde::{Deserialize, Serialize};

use crate::rules::{Micros, named_enum};

named_enum! {
    /// Why a board stopped.
    pub enum EndReason {
        /// The stack reached the top, or a puzzle ran out of pieces.
        ToppedOut = "topped_out",
        /// It cleared the mode's lines, solved its puzzle, or lasted the mode's time.
        ReachedGoal = "reached_goal",
        /// The time limit of a race came before its goal.
        OutOfTime = "out_of_time",
    }
}

/// How and when a board stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    pub how: EndReason,
    pub at: Micros,
}
