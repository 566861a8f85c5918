//! Each JSON file that the game writes is read, salvaged, set aside and saved in this one way.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::error::{FileProblem, StoreError};
use super::file::{self, Lock};
use super::salvage::{DamagedText, stated_version};
use crate::text::decode;

/// What one kind of file holds.
pub trait Contents: Default {
    /// The newest that this game knows.
    const VERSION: u64;
    /// In bytes.
    const LARGEST_FILE: u64 = 8 << 20;

    /// All of it, in this version or an earlier one, or why that cannot be had.
    fn read(text: &str) -> Result<Self, Damage>;

    /// Every entry that is whole.
    fn salvage(text: &DamagedText) -> Self;

    /// How many entries it has, for the player to be told.
    fn entries(&self) -> usize;
}

/// Why not all of a file could be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NotUnicode,
    /// In the parser's words, which name an unknown field.
    Unreadable(String),
    /// A score names a mode that is not built in, and does not give its rules.
    UnknownMode(String),
    /// A person has another's name or id, or a puzzle that cannot be played.
    ImpossibleEntry,
    /// It is a match, which is not JSON throughout.
    CutOrAltered,
}

impl From<serde_json::Error> for Damage {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

/// What was done about a file that could not be read whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    pub path: PathBuf,
    pub damage: Damage,
    pub entries_kept: usize,
    /// Where the original is now, or why the file could not be repaired.
    pub copy: Result<PathBuf, StoreError>,
}

/// A file as it was read. To change one, read it while the folder is locked.
#[derive(Debug)]
pub struct JsonFile<T> {
    pub contents: T,
    path: PathBuf,
    /// `None` if there is no such file.
    bytes: Option<Vec<u8>>,
    damage: Option<Damage>,
    entries_read: usize,
}

impl<T: Contents> JsonFile<T> {
    /// A file that is missing gives the default, and a damaged one its whole entries.
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        let bytes = file::read(path, T::LARGEST_FILE)?;
        let (contents, damage) = match &bytes {
            Some(bytes) => parse(bytes).map_err(|problem| problem.of(path))?,
            None => (T::default(), None),
        };
        Ok(Self {
            entries_read: contents.entries(),
            contents,
            path: path.to_owned(),
            bytes,
            damage,
        })
    }

    pub fn is_damaged(&self) -> bool {
        self.damage.is_some()
    }

    /// Gives the file this text, unless it has it already. A damaged file is set aside first.
    pub fn save(
        &mut self,
        text: String,
        lock: &Lock,
        repairs: &mut Vec<Repair>,
    ) -> Result<(), StoreError> {
        if self.bytes.as_deref() == Some(text.as_bytes()) {
            return Ok(());
        }
        let replace = || lock.replace(&self.path, text.as_bytes(), T::LARGEST_FILE);
        self.set_aside_then(replace, lock, repairs)?;
        self.bytes = Some(text.into_bytes());
        self.damage = None;
        Ok(())
    }

    /// Runs `replace`, once a damaged file has its copy.
    pub fn set_aside_then(
        &self,
        replace: impl FnOnce() -> Result<(), StoreError>,
        lock: &Lock,
        repairs: &mut Vec<Repair>,
    ) -> Result<(), StoreError> {
        let (Some(damage), Some(bytes)) = (&self.damage, &self.bytes) else { return replace() };
        let copy = lock.set_aside(&self.path, bytes).and_then(|copy| replace().map(|()| copy));
        repairs.push(self.repair(damage, copy.clone()));
        copy.map(drop)
    }

    /// What the player is told if the file is damaged, and this stands in the way of its repair.
    pub fn failed_repair(&self, error: &StoreError) -> Option<Repair> {
        Some(self.repair(self.damage.as_ref()?, Err(error.clone())))
    }

    fn repair(&self, damage: &Damage, copy: Result<PathBuf, StoreError>) -> Repair {
        let entries_kept = self.entries_read;
        Repair { path: self.path.clone(), damage: damage.clone(), entries_kept, copy }
    }
}

fn parse<T: Contents>(bytes: &[u8]) -> Result<(T, Option<Damage>), FileProblem> {
    let decoded = decode(bytes);
    let is_garbled = decoded.is_err();
    let text = decoded.unwrap_or_else(|error| error.partial);
    if stated_version(&text) > Some(T::VERSION) {
        return Err(FileProblem::Newer);
    }
    let whole = if is_garbled { Err(Damage::NotUnicode) } else { T::read(&text) };
    Ok(match whole {
        Ok(contents) => (contents, None),
        Err(damage) => (T::salvage(&DamagedText::new(&text, is_garbled)), Some(damage)),
    })
}

/// With a line for each field, so that people can read it.
pub fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("it has only string keys") + "\n"
}
