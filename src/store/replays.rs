//! The `replays/` folder. Files are numbered, so their order does not depend on any clock.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::Store;
use super::file::{self, Lock, about};
use crate::i18n::{Text, say};
use crate::replay::{self, Header, Replay};
use crate::rules::{Mode, Named};

const EXTENSION: &str = ".replay";
const NUMBER_WIDTH: usize = 6;
const LATEST_KEPT: usize = 100;

/// A file in the folder, and what it holds or why it cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub path: PathBuf,
    pub header: Result<Header, Text>,
}

/// Reads a replay and verifies it.
pub fn open_replay(path: &Path) -> Result<Replay, Text> {
    let bytes =
        file::read(path, replay::LARGEST_FILE)?.ok_or_else(|| about(path, say!(NoSuchFile)))?;
    Replay::from_bytes(&bytes).map_err(|fault| about(path, fault))
}

impl Store {
    /// Returns the name of the new file.
    pub fn save_replay(&self, replay: &Replay) -> Result<String, Text> {
        let folder = &self.paths()?.replays;
        let lock = Lock::beside(folder)?;
        fs::create_dir_all(folder).map_err(file::failed(folder))?;
        let number = self.replay_names().first().and_then(|name| number_of(name)).unwrap_or(0) + 1;
        let day = replay.header.date.split(' ').next().unwrap_or_default();
        let name =
            format!("{number:0NUMBER_WIDTH$}-{day}-{}{EXTENSION}", replay.header.setup.mode.name());
        lock.replace(&folder.join(&name), &replay.to_bytes())?;
        Ok(name)
    }

    /// Removes all but the latest replays and those that hold a score. A file that the player has
    /// named stays, and so does every file while the scores are not known for sure.
    pub fn prune_replays(&self) {
        let (Some(paths), Some(leaderboard)) = (&self.paths, self.saved_scores()) else { return };
        let holds_a_score = |name: &String| {
            leaderboard.placed().chain(leaderboard.unplaced()).any(|score| score.replay == *name)
        };
        let numbered = self.replay_names().into_iter().filter(|name| number_of(name).is_some());
        for name in numbered.skip(LATEST_KEPT).filter(|name| !holds_a_score(name)) {
            // One that cannot go now goes after a later round.
            fs::remove_file(paths.replays.join(name)).ok();
        }
    }

    /// The latest first.
    pub fn list_replays(&self) -> Vec<Listing> {
        let Some(paths) = &self.paths else { return Vec::new() };
        let list = |name| {
            let path = paths.replays.join(name);
            let header = file::read_start(&path, replay::LARGEST_HEADER)
                .and_then(|bytes| replay::read_header(&bytes).map_err(Text::from));
            Listing { path, header }
        };
        self.replay_names().into_iter().map(list).collect()
    }

    fn replay_names(&self) -> Vec<String> {
        let entries =
            self.paths.iter().filter_map(|paths| fs::read_dir(&paths.replays).ok()).flatten();
        let mut names: Vec<String> = entries
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .filter(|name| name.ends_with(EXTENSION))
            .collect();
        names.sort_by_cached_key(|name| (Reverse(number_of(name)), name.clone()));
        names
    }
}

/// The number of a file that is named as `save_replay` names them.
fn number_of(name: &str) -> Option<u64> {
    let [number, _year, _month, _day, mode] =
        name.strip_suffix(EXTENSION)?.split('-').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let is_ours = number.len() >= NUMBER_WIDTH && Mode::from_name(mode).is_some();
    number.parse::<u32>().ok().filter(|_| is_ours).map(u64::from)
}
