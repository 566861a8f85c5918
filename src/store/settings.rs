//! `settings.toml`.

use std::path::Path;

use super::Store;
use super::file::{self, Lock, about};
use crate::i18n::Text;
use crate::settings::{self, Settings};
use crate::text::Encoding;

const LARGEST_FILE: u64 = 256 << 10;

impl Store {
    /// The settings, and what is wrong with their file. Whatever is wrong keeps its default.
    pub fn load_settings(&self) -> (Settings, Vec<Text>) {
        let Some(paths) = &self.paths else { return Default::default() };
        match read(&paths.settings) {
            Ok((text, _)) => {
                let reading = settings::read(&text);
                let problems =
                    reading.problems.into_iter().map(|problem| about(&paths.settings, problem));
                (reading.settings, problems.collect())
            }
            Err(problem) => (Settings::default(), vec![problem]),
        }
    }

    /// Saves only what changed, so that edits made elsewhere meanwhile are kept.
    pub fn save_settings(&self, before: &Settings, after: &Settings) -> Result<(), Text> {
        let path = &self.paths()?.settings;
        let lock = Lock::beside(path)?;
        let (text, encoding) = read(path)?;
        if let Some(reason) = settings::read(&text).untouchable {
            return Err(about(path, reason));
        }
        let updated =
            settings::update(&text, before, after).map_err(|error| about(path, error.message()))?;
        lock.replace(path, &encoding.encode(&updated))
    }
}

fn read(path: &Path) -> Result<(String, Encoding), Text> {
    Ok(Encoding::decode(&file::read(path, LARGEST_FILE)?.unwrap_or_default()))
}
