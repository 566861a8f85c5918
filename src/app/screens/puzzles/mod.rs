//! The list of puzzles, and solving one.

mod list;
mod paste;
mod section;
mod solving;
mod task;

pub use list::PuzzleList;
pub use section::{ListedPuzzle, PuzzleSection};
pub use solving::{HintState, Solving, SolvingPhase};
pub use task::{PuzzleOrigin, PuzzleTask};
