//! `replays.json`: which files in `replays/` the game wrote itself. It removes no others.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::error::{FileProblem, StoreError};
use super::file::{self, Lock};
use crate::text::decode;

const VERSION: u64 = 1;
const LARGEST_FILE: u64 = 8 << 20;

/// The replays that the game has written, oldest first.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct ReplayIndex {
    version: u64,
    /// No number is used twice, even if its file is gone.
    pub last_number: u64,
    pub files: Vec<IndexedFile>,
}

/// A replay's file as it was written.
#[derive(Debug, Serialize, Deserialize)]
pub struct IndexedFile {
    pub name: String,
    /// The last four bytes of the file.
    pub checksum: [u8; 4],
}

impl ReplayIndex {
    /// A damaged index is an empty one: its replays then stay for ever.
    pub fn load(path: &Path) -> Result<Self, StoreError> {
        let text = file::read(path, LARGEST_FILE)?
            .and_then(|bytes| decode(&bytes).ok())
            .unwrap_or_default();
        let value: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
        if value["version"].as_u64() > Some(VERSION) {
            return Err(FileProblem::Newer.of(path));
        }
        Ok(Self { version: VERSION, ..serde_json::from_value(value).unwrap_or_default() })
    }

    pub fn save(&self, path: &Path, lock: &Lock) -> Result<(), StoreError> {
        let json = serde_json::to_string(self).expect("an index has only string keys") + "\n";
        lock.replace(path, json.as_bytes(), LARGEST_FILE)
    }
}

impl IndexedFile {
    pub fn new(name: String, bytes: &[u8]) -> Self {
        Self { name, checksum: bytes.last_chunk().copied().unwrap_or_default() }
    }

    /// Whether these are all of the bytes that were written, and no others.
    pub fn matches(&self, bytes: &[u8]) -> bool {
        bytes.split_last_chunk().is_some_and(|(body, end)| {
            *end == self.checksum && crc32fast::hash(body).to_le_bytes() == *end
        })
    }
}
