//! The `replays/` folder. Files are numbered, so their order does not depend on any clock.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::error::{FileProblem, StoreError};
use super::file::{self, Lock};
use super::paths::Paths;
use super::replay_index::{IndexedFile, ReplayIndex};
use super::scores;
use crate::replay::{self, Header, Replay};
use crate::rules::{ModeId, Named};
use crate::text::decode;

const EXTENSION: &str = ".replay";
const NUMBER_WIDTH: usize = 6;
const LATEST_KEPT: usize = 100;

/// A file in the folder, and what it holds or why it cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub path: PathBuf,
    pub header: Result<Header, StoreError>,
}

/// Reads a replay and verifies it.
pub fn open_replay(path: &Path) -> Result<Replay, StoreError> {
    let bytes =
        file::read(path, replay::LARGEST_FILE)?.ok_or_else(|| FileProblem::Missing.of(path))?;
    Replay::from_bytes(&bytes).map_err(|fault| FileProblem::Replay(fault).of(path))
}

/// The game's own come first, and of those the latest.
pub fn replay_paths(paths: &Paths) -> Vec<PathBuf> {
    let index = ReplayIndex::load(&paths.replay_index).unwrap_or_default();
    let mut names = names_in(&paths.replays);
    names.sort_by_cached_key(|name| {
        let place = index.files.iter().rposition(|file| file.name == *name);
        (Reverse(place), Reverse(number_of(name)), name.clone())
    });
    names.into_iter().map(|name| paths.replays.join(name)).collect()
}

pub fn list_replays(paths: &Paths) -> Vec<Listing> {
    let list = |path: PathBuf| {
        let header = file::read_start(&path, replay::LARGEST_HEADER).and_then(|bytes| {
            replay::read_header(&bytes).map_err(|fault| FileProblem::Replay(fault).of(&path))
        });
        Listing { path, header }
    };
    replay_paths(paths).into_iter().map(list).collect()
}

/// Returns the name of its file. `earlier` is the file that this round was saved to before it got
/// its players' names; that one is written over if it is still as the game left it.
pub fn save(paths: &Paths, replay: &Replay, earlier: Option<&str>) -> Result<String, StoreError> {
    let lock = Lock::beside(&paths.replay_index)?;
    let mut index = ReplayIndex::load(&paths.replay_index)?;
    let bytes = replay.to_bytes();
    let place = index
        .files
        .iter()
        .position(|file| Some(file.name.as_str()) == earlier && is_as_written(paths, file));
    let name = match place {
        Some(place) => index.files.remove(place).name,
        None => {
            index.last_number = highest_number(paths).max(index.last_number).saturating_add(1);
            let (day, mode) = (replay.header.day(), replay.header.setup.mode.id.name());
            format!("{:0NUMBER_WIDTH$}-{day}-{mode}{EXTENSION}", index.last_number)
        }
    };
    lock.replace(&paths.replays.join(&name), &bytes, replay::LARGEST_FILE)?;
    index.files.insert(place.unwrap_or(index.files.len()), IndexedFile::new(name.clone(), &bytes));
    index.save(&paths.replay_index, &lock).map(|()| name)
}

/// Removes the game's own replays, but for the latest and those that any score file names.
pub fn prune(paths: &Paths) -> Result<(), StoreError> {
    if ReplayIndex::load(&paths.replay_index)?.files.len() <= LATEST_KEPT {
        return Ok(());
    }
    let lock = Lock::beside(&paths.replay_index)?;
    let (mut index, scores) = (ReplayIndex::load(&paths.replay_index)?, score_texts(paths)?);
    let old = ..index.files.len().saturating_sub(LATEST_KEPT);
    for file in index.files.extract_if(old, |file| !scores.contains(&file.name)) {
        if is_as_written(paths, &file) {
            let path = paths.replays.join(&file.name);
            fs::remove_file(&path).map_err(StoreError::io(&path))?;
        }
    }
    index.save(&paths.replay_index, &lock)
}

fn is_as_written(paths: &Paths, file: &IndexedFile) -> bool {
    let bytes = || file::read(&paths.replays.join(&file.name), replay::LARGEST_FILE).ok().flatten();
    number_of(&file.name).is_some() && bytes().is_some_and(|bytes| file.matches(&bytes))
}

/// The score file and the copies that were set aside, as text, so that unreadable entries count too.
fn score_texts(paths: &Paths) -> Result<String, StoreError> {
    let files = paths
        .scores
        .parent()
        .and_then(|folder| fs::read_dir(folder).ok())
        .into_iter()
        .flatten()
        .flatten();
    let text = |entry: fs::DirEntry| {
        let bytes = file::read(&entry.path(), scores::LARGEST_FILE)?.unwrap_or_default();
        Ok(decode(&bytes).unwrap_or_else(|error| error.partial))
    };
    files
        .filter(|entry| entry.file_name().to_string_lossy().starts_with("scores."))
        .map(text)
        .collect()
}

/// Of those in the folder, and those that a score names.
fn highest_number(paths: &Paths) -> u64 {
    let (names, scores) = (names_in(&paths.replays), score_texts(paths).unwrap_or_default());
    names
        .iter()
        .map(String::as_str)
        .chain(scores.split('"'))
        .filter_map(number_of)
        .max()
        .unwrap_or(0)
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| name.ends_with(EXTENSION))
        .collect()
}

/// The number of a file that is named as `save` names them.
fn number_of(name: &str) -> Option<u64> {
    let (numbers, mode) = name.strip_suffix(EXTENSION)?.rsplit_once('-')?;
    let numbers: Vec<u32> =
        numbers.split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [number, _year, _month, _day] = numbers[..] else { return None };
    ModeId::from_name(mode).map(|_| number.into())
}
