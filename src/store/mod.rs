//! What is kept between runs: settings, people, scores, replays and unfinished matches.
//!
//! A write takes a lock, reads the file again, merges, and replaces the file atomically. The game
//! overwrites only what it has read back whole, and deletes nothing that a player made unless asked.
//! `saving` has the order in which the files are written.

mod access;
mod before_ids;
mod error;
mod file;
mod job;
mod json_file;
mod matches;
mod modes;
mod paths;
mod people;
mod platform;
mod progress;
mod puzzles;
mod records;
mod replays;
mod salvage;
mod saving;
mod scores;
mod settings;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use access::{NotRenamed, Store};
pub use error::{FileProblem, StoreError};
pub use job::{SaveJob, SaveReport};
pub use json_file::{Damage, Repair};
pub use modes::{MOST_MODES, ModeFiles};
pub use paths::Paths;
pub use platform::is_device_name;
pub use progress::follow_progress;
pub use puzzles::{MOST_PUZZLE_FILES, OwnPuzzle, PuzzleFolder, list_puzzles, open_puzzle};
pub use records::Records;
pub use replays::{Listing, ReplayPage, open_replay};
pub use scores::printed_json;
