//! `settings.toml`.

use crate::rules::Catalogue;
use std::path::Path;

use super::error::{FileProblem, StoreError};
use super::file::{self, Lock};
use crate::settings::{self, Settings};
use crate::text::decode;

const LARGEST_FILE: u64 = 256 << 10;

/// The settings, and what is wrong with their file. Whatever is wrong keeps its default.
pub fn load(path: &Path, modes: Catalogue) -> (Settings, Vec<StoreError>) {
    let (bytes, mut errors) = match file::read(path, LARGEST_FILE) {
        Ok(bytes) => (bytes.unwrap_or_default(), Vec::new()),
        Err(error) => (Vec::new(), vec![error]),
    };
    let reading = settings::read(&bytes).with_modes(modes);
    errors.extend(reading.problems.into_iter().map(|it| FileProblem::Settings(it).of(path)));
    (reading.settings, errors)
}

/// Saves only what changed, so that edits made elsewhere meanwhile are kept.
pub fn save(path: &Path, before: &Settings, after: &Settings) -> Result<(), StoreError> {
    let lock = Lock::beside(path)?;
    let bytes = file::read(path, LARGEST_FILE)?.unwrap_or_default();
    if let Some(problem) = settings::read(&bytes).untouchable {
        return Err(FileProblem::Settings(problem).of(path));
    }
    let updated = decode(&bytes).ok().and_then(|text| settings::update(&text, before, after));
    let updated = updated.expect("a file that is not untouchable is TOML");
    lock.replace(path, updated.as_bytes(), LARGEST_FILE)
}
