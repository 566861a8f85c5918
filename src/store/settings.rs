//! `settings.toml`. It knows people by name, so a rename reaches it after the roster.

use std::path::Path;

use super::error::{FileProblem, StoreError};
use super::file::{self, Lock};
use super::json_file::JsonFile;
use super::paths::Paths;
use super::people::PeopleFile;
use crate::people::Roster;
use crate::replay::PersonRef;
use crate::rules::Catalogue;
use crate::settings::{self, Settings, SettingsChange};
use crate::text::{Name, decode};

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

/// Gives renamed people their new names, and saves only what changed, so that edits made elsewhere
/// meanwhile are kept. Each change comes with the roster whose names it uses. Returns the old
/// names that the file has no longer.
pub fn save<'a>(
    paths: &Paths,
    changes: impl IntoIterator<Item = (&'a SettingsChange, &'a Roster)>,
) -> Result<Vec<PersonRef>, StoreError> {
    const IS_TOML: &str = "a file that is not untouchable is TOML";
    let path = &paths.settings;
    let lock = Lock::beside(path)?;
    let bytes = file::read(path, LARGEST_FILE)?.unwrap_or_default();
    if let Some(problem) = settings::read(&bytes).untouchable {
        return Err(FileProblem::Settings(problem).of(path));
    }
    // Read under the lock: a rename that it misses has yet to reach the settings.
    let roster = match JsonFile::<PeopleFile>::read(&paths.people) {
        Ok(people) => people.contents.roster,
        Err(error) if error.may_pass() => return Err(error),
        // A rename is refused while the people cannot be read, so none is waiting.
        Err(_) => Roster::default(),
    };

    let mut text = decode(&bytes).expect(IS_TOML);
    if !text.is_empty() && !roster.old_names_in_settings.is_empty() {
        text = settings::with_new_names(&text, |it| roster.name_in_settings(it)).expect(IS_TOML);
    }
    for (change, earlier) in changes {
        let SettingsChange { mut before, mut after } = change.clone();
        before.rename_people(|name| roster.name_since(earlier, name));
        after.rename_people(|name| roster.name_since(earlier, name));
        text = settings::update(&text, &before, &after).expect(IS_TOML);
    }
    if text.as_bytes() != bytes {
        lock.replace(path, text.as_bytes(), LARGEST_FILE)?;
    }
    Ok(roster.old_names_in_settings)
}

/// Fails if the file may have this name and cannot be written. While it had an old name, that name
/// could go to someone else, and take the table or the seat along.
pub fn require_renamable(path: &Path, name: &Name) -> Result<(), StoreError> {
    let Some(bytes) = file::read(path, LARGEST_FILE)? else { return Ok(()) };
    let reading = settings::read(&bytes);
    if let Some(problem) = reading.untouchable {
        return Err(FileProblem::Settings(problem).of(path));
    }
    let has_seat = reading.settings.setup.names.0.contains(name);
    if has_seat || reading.settings.people.named.contains_key(name) {
        file::require_writable(path)?;
    }
    Ok(())
}
