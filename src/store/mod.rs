//! What is kept between runs: settings, scores and replays.
//!
//! A write takes a lock, reads the file again, merges, and replaces the file atomically. A file
//! that could not be read is never written over. An error is a message for the player.

mod file;
mod paths;
mod replays;
mod scores;
mod settings;

#[cfg(test)]
mod tests;

use crate::leaderboard::{Leaderboard, Rivalry, Score, Update};
pub use paths::Paths;
pub use replays::{Listing, open_replay};
pub use scores::Loaded;

use crate::i18n::{Text, say};

#[derive(Debug)]
pub struct Store {
    /// `None` where the system has no home folder.
    paths: Option<Paths>,
    /// What could not be saved yet. It goes in with the next save that works.
    unsaved: Vec<Update>,
}

impl Store {
    pub fn new(paths: Option<Paths>) -> Self {
        Self { paths, unsaved: Vec::new() }
    }

    pub fn paths(&self) -> Result<&Paths, Text> {
        self.paths.as_ref().ok_or_else(|| say!(NoHome))
    }
}
