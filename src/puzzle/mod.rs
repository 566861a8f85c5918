//! Puzzles: the solver, and all that rests on it. It knows no clock, thread or file.
//!
//! - `solver` proves a puzzle solvable or not. `count` runs it over a `pattern` of queues, `hint`
//!   on a board in play, and `missed` over a recorded round.
//! - `chapters` has the puzzles that the game comes with, and `record` what one person solved.
//! - `fumen` reads and writes the text in which players share positions.

mod chapters;
mod count;
mod fumen;
mod hint;
mod missed;
mod pattern;
mod record;
mod solver;

#[cfg(test)]
pub(crate) mod testing;

pub use chapters::Chapter;
pub use count::{CountProgress, GivenPieces, QueueCount, SolveJob, USUAL_LIMIT, UndecidedQueue};
pub use fumen::{Fumen, FumenFault, FumenPosition, FumenQueue, FumenTask, LONGEST_FUMEN, is_fumen};
pub use hint::{PuzzleHint, hint};
pub use missed::{MissedChance, missed_chances};
pub use pattern::{LONGEST_QUEUE, MOST_QUEUES, PatternFault, QueuePattern};
pub use record::{KeptPuzzle, PuzzleEdit, PuzzleId, PuzzleRecord};
pub use solver::{Problem, SolutionStep};
