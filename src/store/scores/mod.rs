//! `scores.json`, and `people.json` beside it.

mod format;
mod people;
mod saving;

pub use format::{Damage, printed_json};
pub use people::{PeopleFile, Renaming};
pub use saving::{LoadedScores, Repair, load, prepare};
