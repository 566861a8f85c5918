//! The `replays/` folder. Files are numbered, so their order does not depend on any clock.

use std::cmp::Reverse;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::error::{FileProblem, StoreError};
use super::file::{self, Lock};
use super::paths::Paths;
use super::small_json;
use crate::leaderboard::{Score, ScoreEdit};
use crate::replay::{self, Header, Replay};

const EXTENSION: &str = ".replay";
const NUMBER_WIDTH: usize = 6;

/// What `replays.json` holds, so that no number is used twice even if its file is gone.
#[derive(Default, Serialize, Deserialize)]
struct Counter {
    last_number: u64,
}

/// A file in the folder, and what it holds or why it cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub path: PathBuf,
    /// A file that someone has renamed may have none.
    pub number: Option<u64>,
    pub header: Result<Header, StoreError>,
}

/// A stretch of the list of replays. Only its own files have been read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReplayPage {
    /// The length of the whole list.
    pub total: usize,
    /// The place of the first listing in the whole list.
    pub first: usize,
    pub listings: Vec<Listing>,
}

impl ReplayPage {
    /// The listing at a place in the whole list, if this page has it.
    pub fn get(&self, place: usize) -> Option<&Listing> {
        self.listings.get(place.checked_sub(self.first)?)
    }
}

/// Reads a replay and verifies it.
pub fn open_replay(path: &Path) -> Result<Replay, StoreError> {
    let bytes = file::read(path, replay::LARGEST_FILE)?;
    let bytes = bytes.ok_or_else(|| FileProblem::Missing.of(path))?;
    Replay::from_bytes(&bytes).map_err(|fault| FileProblem::Replay(fault).of(path))
}

pub fn latest(paths: &Paths) -> Option<PathBuf> {
    Some(paths.replays.join(sorted_names(paths).first()?))
}

/// The file in the folder that has this name, or this number.
pub fn find(paths: &Paths, named: &Path) -> Option<PathBuf> {
    let in_folder = paths.replays.join(named);
    if in_folder.exists() {
        return Some(in_folder);
    }
    let number = named.to_str()?.parse().ok()?;
    let name = sorted_names(paths).into_iter().find(|name| number_of(name) == Some(number))?;
    Some(paths.replays.join(name))
}

/// The listings at these places of the list, as far as it reaches.
pub fn list(paths: &Paths, places: Range<usize>) -> ReplayPage {
    let names = sorted_names(paths);
    let listing = |name: &String| {
        let path = paths.replays.join(name);
        Listing { header: read_header(&path), number: number_of(name), path }
    };
    let listings = names.iter().take(places.end).skip(places.start).map(listing).collect();
    ReplayPage { total: names.len(), first: places.start, listings }
}

fn read_header(path: &Path) -> Result<Header, StoreError> {
    let start = file::read_start(path, replay::LARGEST_HEADER)?;
    replay::read_header(&start).map_err(|fault| FileProblem::Replay(fault).of(path))
}

/// The latest first. A number that this game has not reached belongs to a file that was copied in.
pub fn sorted_names(paths: &Paths) -> Vec<String> {
    let counter: Counter = small_json::load(&paths.replay_counter).unwrap_or_default();
    let mut names = file::names_in(&paths.replays, EXTENSION);
    names.sort_by_cached_key(|name| {
        let number = number_of(name);
        let is_foreign = number.is_none_or(|number| number > counter.last_number);
        (is_foreign, Reverse(number), name.clone())
    });
    names
}

/// The number of a file that is named like `000042-2026-12-25-versus.replay`.
pub fn number_of(name: &str) -> Option<u64> {
    let mut numbers = name.split('-').map_while(|part| part.parse::<u32>().ok());
    let number = numbers.next()?;
    let has_date = numbers.count() >= 3;
    has_date.then_some(number.into())
}

/// A round, and the file in `replays/` that it was written to.
#[derive(Debug)]
struct WrittenReplay {
    name: String,
    replay: Arc<Replay>,
}

/// The files of one match's rounds. A round has one file, however often it is continued or named.
#[derive(Debug, Default)]
pub struct WrittenReplays(Vec<WrittenReplay>);

impl WrittenReplays {
    pub fn note(&mut self, name: String, replay: Arc<Replay>) {
        self.0.retain(|written| !written.is_of(&replay));
        self.0.push(WrittenReplay { name, replay });
    }

    pub fn name_of(&self, round: &Replay) -> Option<&str> {
        Some(&self.0.iter().find(|written| written.is_of(round))?.name)
    }

    /// Writes each round that is new, or has changed.
    pub fn save<'a>(
        &mut self,
        paths: &Paths,
        rounds: impl Iterator<Item = &'a Arc<Replay>>,
        lock: &Lock,
    ) -> Result<(), StoreError> {
        for round in rounds.filter(|round| round.header.has_pieces()) {
            let earlier = self.0.iter().find(|written| written.is_of(round));
            let name = match earlier {
                Some(earlier) if earlier.replay == *round => continue,
                Some(earlier) => earlier.name_for(round, paths, lock)?,
                None => Some(new_name(paths, round, lock)?),
            };
            if let Some(name) = name {
                lock.replace(&paths.replays.join(&name), &round.to_bytes(), replay::LARGEST_FILE)?;
                self.note(name, Arc::clone(round));
            }
        }
        Ok(())
    }

    /// Gives each score that is added from one of these rounds the name of its file.
    pub fn name_in(&self, edits: &mut [ScoreEdit]) {
        for edit in edits {
            if let ScoreEdit::Add(score) = edit
                && let Some(written) = self.0.iter().find(|written| written.has_score(score))
            {
                score.replay.clone_from(&written.name);
            }
        }
    }
}

impl WrittenReplay {
    /// No two rounds of a match have the same seed.
    fn is_of(&self, round: &Replay) -> bool {
        self.replay.header.setup.seed == round.header.setup.seed
    }

    fn has_score(&self, score: &Score) -> bool {
        Score::all_of(&self.replay.header).any(|own| own.is_same_game(score))
    }

    /// Where the changed round goes. A round that has gone on takes its file along to the next
    /// number. A file that someone has changed or deleted is left so.
    fn name_for(
        &self,
        round: &Replay,
        paths: &Paths,
        lock: &Lock,
    ) -> Result<Option<String>, StoreError> {
        let path = paths.replays.join(&self.name);
        let on_disk = file::read(&path, replay::LARGEST_FILE).unwrap_or_default();
        let is_as_written = on_disk == Some(self.replay.to_bytes());
        if round.header.outcome == self.replay.header.outcome {
            return Ok(is_as_written.then(|| self.name.clone()));
        }
        let name = new_name(paths, round, lock)?;
        if is_as_written {
            file::rename(&path, &paths.replays.join(&name))?;
        }
        Ok(Some(name))
    }
}

/// The highest number that a replay has, or has had.
pub fn last_number(paths: &Paths) -> Result<u64, StoreError> {
    let counter: Counter = small_json::load(&paths.replay_counter)?;
    let names = file::names_in(&paths.replays, EXTENSION);
    let highest = names.iter().filter_map(|name| number_of(name)).max().unwrap_or(0);
    Ok(highest.max(counter.last_number))
}

fn new_name(paths: &Paths, round: &Replay, lock: &Lock) -> Result<String, StoreError> {
    let number = last_number(paths)?.saturating_add(1);
    small_json::save(&paths.replay_counter, &Counter { last_number: number }, lock)?;

    // A continued round's date comes from a file, and so may hold anything.
    let day = round.header.day().replace(|it: char| !it.is_ascii_digit(), "-");
    let mode = round.header.setup.mode.id.name();
    Ok(format!("{number:0NUMBER_WIDTH$}-{day}-{mode}{EXTENSION}"))
}
