//! What is kept between runs: settings, scores, replays, puzzles and unfinished matches.
//!
//! A write takes a lock, reads the file again, merges, and replaces the file atomically. The game
//! overwrites only what it has read back whole, and deletes nothing that a player made unless asked.

mod error;
mod file;
mod matches;
mod modes;
mod paths;
mod progress;
mod puzzles;
mod replays;
mod saving;
mod scores;
mod settings;
mod small_json;
mod transaction;

#[cfg(test)]
mod tests;

pub use error::{FileProblem, StoreError};
pub use matches::{MatchId, MatchSummary, SavedMatch, UnnamedResults};
pub use modes::{MOST_MODES, ModeFiles};
pub use paths::Paths;
pub use progress::follow_progress;
pub use puzzles::{MOST_PUZZLE_FILES, OwnPuzzle, PuzzleFolder, list_puzzles, open_puzzle};
pub use replays::{Listing, ReplayPage, open_replay};
pub use saving::{MatchUpdate, SaveJob, SaveReport, Store};
pub use scores::{Damage, Repair, printed_json};
