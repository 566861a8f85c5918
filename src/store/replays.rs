//! The `replays/` folder. Files are numbered, so their order does not depend on any clock.

use std::cmp::Reverse;
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::error::{FileProblem, StoreError};
use super::file::{self, Lock};
use super::json_file::{Contents, Damage, JsonFile, Repair};
use super::paths::Paths;
use super::salvage::DamagedText;
use crate::replay::{self, Header, Replay};

const EXTENSION: &str = ".replay";
const NUMBER_WIDTH: usize = 6;
/// How many are searched for a round that another machine sends.
const RECENT_REPLAYS: usize = 200;

/// What `replays.json` holds, so that no number is used twice even if its file is gone.
#[derive(Default, Serialize, Deserialize)]
struct Counter {
    last_number: u64,
    version: u64,
}

impl Contents for Counter {
    const VERSION: u64 = 1;

    fn read(text: &str) -> Result<Self, Damage> {
        Ok(serde_json::from_str(text)?)
    }

    fn salvage(text: &DamagedText) -> Self {
        Self { last_number: text.field("last_number").unwrap_or_default(), ..Self::default() }
    }

    fn entries(&self) -> usize {
        usize::from(self.last_number > 0)
    }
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
    let replay = Replay::from_bytes(&bytes).map_err(|fault| FileProblem::Replay(fault).of(path))?;
    let number = path.file_name().and_then(|name| number_of(name.to_str()?));
    Ok(Replay { number, ..replay })
}

pub fn latest(paths: &Paths) -> Option<PathBuf> {
    Some(paths.replays.join(sorted_names(paths).first()?))
}

/// The file in the folder that has this name, or this number. Files that were copied in can have
/// the same number as another.
pub fn find(paths: &Paths, named: &Path) -> Result<Option<PathBuf>, StoreError> {
    let in_folder = paths.replays.join(named);
    if in_folder.exists() {
        return Ok(Some(in_folder));
    }
    let Some(number) = named.to_str().and_then(|it| it.parse().ok()) else { return Ok(None) };
    let mut names = sorted_names(paths);
    names.retain(|name| number_of(name) == Some(number));
    if names.len() > 1 {
        return Err(FileProblem::SameNumber(names).of(&paths.replays));
    }
    Ok(names.first().map(|name| paths.replays.join(name)))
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
    let counter = JsonFile::<Counter>::read(&paths.replay_counter);
    let last_number = counter.map_or(0, |counter| counter.contents.last_number);
    let mut names = file::names_in(&paths.replays, EXTENSION);
    names.sort_by_cached_key(|name| {
        let number = number_of(name);
        let is_foreign = number.is_none_or(|number| number > last_number);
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

/// Gives out the names of new replays.
pub struct ReplayNames {
    folder: PathBuf,
    /// Those with the highest numbers, the highest first.
    recent: Vec<String>,
    /// The highest that a replay has, has had, or is about to have.
    last_number: u64,
}

impl ReplayNames {
    pub fn new(paths: &Paths) -> Result<Self, StoreError> {
        let counted = match JsonFile::<Counter>::read(&paths.replay_counter) {
            Ok(counter) => counter.contents.last_number,
            Err(error) if error.may_pass() => return Err(error),
            // The match can be saved all the same, and its replays wait.
            Err(_) => 0,
        };
        let mut in_folder = file::names_in(&paths.replays, EXTENSION);
        let last_number = counted.max(highest_number(in_folder.iter().map(String::as_str)));
        in_folder.sort_by_cached_key(|name| Reverse(number_of(name)));
        in_folder.truncate(RECENT_REPLAYS);
        Ok(Self { folder: paths.replays.clone(), recent: in_folder, last_number })
    }

    /// These have been given out, and may not have been written yet.
    pub fn reserve<'a>(&mut self, names: impl Iterator<Item = &'a str>) {
        self.last_number = self.last_number.max(highest_number(names));
    }

    pub fn take(&mut self, round: &Header) -> String {
        self.last_number = self.last_number.saturating_add(1);
        // A continued round's date comes from a file, and so may hold anything.
        let day = round.day().replace(|it: char| !it.is_ascii_digit(), "-");
        let mode = round.setup.mode.id.name();
        format!("{:0NUMBER_WIDTH$}-{day}-{mode}{EXTENSION}", self.last_number)
    }

    /// The name and the header of a recent replay of this round.
    pub fn find_recent(&self, round: &Header) -> Option<(String, Header)> {
        self.recent.iter().find_map(|name| {
            let header = read_header(&self.folder.join(name)).ok()?;
            (header.id == round.id).then(|| (name.clone(), header))
        })
    }

    pub fn is_in_folder(&self, name: &str) -> bool {
        self.folder.join(name).exists()
    }
}

fn highest_number<'a>(names: impl Iterator<Item = &'a str>) -> u64 {
    names.filter_map(number_of).max().unwrap_or(0)
}

pub fn is_counter_damaged(paths: &Paths) -> bool {
    JsonFile::<Counter>::read(&paths.replay_counter).is_ok_and(|counter| counter.is_damaged())
}

/// Counts these names as used. A damaged counter also gets the numbers that are in the folder.
pub fn save_counter<'a>(
    paths: &Paths,
    names: impl Iterator<Item = &'a str>,
    lock: &Lock,
    repairs: &mut Vec<Repair>,
) -> Result<(), StoreError> {
    let mut last_number = highest_number(names);
    let mut counter = JsonFile::<Counter>::read(&paths.replay_counter)?;
    if counter.is_damaged() {
        last_number = last_number.max(ReplayNames::new(paths)?.last_number);
    } else if last_number <= counter.contents.last_number {
        return Ok(());
    }
    let counted = serde_json::json!(Counter { last_number, version: Counter::VERSION });
    counter.save(format!("{counted}\n"), lock, repairs)
}

/// Writes a round's file, unless someone has put something else there.
pub fn write(
    paths: &Paths,
    name: &str,
    round: &Header,
    bytes: &[u8],
    lock: &Lock,
) -> Result<(), StoreError> {
    let path = paths.replays.join(name);
    if path.exists() && !holds(&path, round)? {
        return Ok(());
    }
    lock.replace(&path, bytes, replay::LARGEST_FILE)
}

/// Deletes the file that a round had before it went on, unless someone has put something else there.
pub fn remove_earlier(
    paths: &Paths,
    name: &str,
    round: &Header,
    _: &Lock,
) -> Result<(), StoreError> {
    let path = paths.replays.join(name);
    if path.exists() && holds(&path, round)? { file::remove(&path) } else { Ok(()) }
}

/// Whether a file is a replay of this round. One from before ids is known by its seed.
fn holds(path: &Path, round: &Header) -> Result<bool, StoreError> {
    match read_header(path) {
        Ok(found) if found.id.is_none() => Ok(found.setup.seed == round.setup.seed),
        Ok(found) => Ok(found.id == round.id),
        Err(error) if error.may_pass() => Err(error),
        Err(_) => Ok(false),
    }
}
