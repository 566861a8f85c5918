//! The list of puzzles, solving one, and the duel.

mod duel;
mod list;
mod paste;
mod section;
mod solving;
mod task;

pub use duel::{DuelPhase, DuelPuzzle, PuzzleDuel};
pub use list::PuzzleList;
pub use section::{ListedPuzzle, PuzzleSection};
pub use solving::{HintState, Solving, SolvingPhase};
pub use task::{PuzzleOrigin, PuzzleTask};
