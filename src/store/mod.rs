//! What is kept between runs: settings, scores, replays and the unfinished match.
//!
//! A write takes a lock, reads the file again, merges, and replaces the file atomically. The game
//! deletes or overwrites only what it has read back whole.

mod error;
mod file;
mod paths;
mod replay_index;
mod replays;
mod saved_match;
mod score_file;
mod scores;
mod settings;

#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use error::{FileProblem, StoreError};
pub use paths::Paths;
pub use replays::{Listing, list_replays, open_replay};
pub use saved_match::SavedMatch;
pub use score_file::{Damage, printed_json};
pub use scores::{LoadedScores, Repair};

use crate::leaderboard::{Score, ScoreEdit};
use crate::replay::{Header, Replay};
use crate::rules::Player;
use crate::settings::Settings;

/// Something to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveJob {
    /// A round that was saved before is saved again, with its new names.
    Replay(Box<Replay>),
    /// Each added score gets the file name of its round's replay.
    Scores(Vec<ScoreEdit>),
    Settings(Box<SettingsChange>),
    /// `None` forgets the saved match.
    Match(Option<Box<SavedMatch>>),
}

/// The settings as they were loaded or last saved, and as they are now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsChange {
    pub before: Settings,
    pub after: Settings,
}

/// How an attempt to save went.
#[derive(Debug, Default)]
pub struct SaveReport {
    pub scores: Option<LoadedScores>,
    pub errors: Vec<StoreError>,
}

/// The game's files, and what is still to be saved in them.
#[derive(Debug)]
pub struct Store {
    /// `None` where the system has no home folder.
    paths: Option<Paths>,
    unsaved: Vec<SaveJob>,
    /// The rounds that this run has saved, each with the name of its file.
    replay_names: Vec<(Header, String)>,
}

impl Store {
    pub fn new(paths: Option<Paths>) -> Self {
        Self { paths, unsaved: Vec::new(), replay_names: Vec::new() }
    }

    pub fn paths(&self) -> Result<&Paths, StoreError> {
        self.paths.as_ref().ok_or(StoreError::NoHome)
    }

    pub fn load_settings(&self) -> (Settings, Vec<StoreError>) {
        self.paths.as_ref().map(|paths| settings::load(&paths.settings)).unwrap_or_default()
    }

    pub fn load_scores(&self) -> Result<LoadedScores, StoreError> {
        self.paths.as_ref().map_or(Ok(LoadedScores::default()), |paths| scores::load(&paths.scores))
    }

    pub fn load_match(&self) -> Result<Option<SavedMatch>, StoreError> {
        self.paths.as_ref().map_or(Ok(None), |paths| saved_match::load(&paths.saved_match))
    }

    /// A replay is named by its path, or by its name in `replays/`. With neither, it is the latest.
    pub fn find_replay(&self, named: Option<PathBuf>) -> Option<PathBuf> {
        let Some(named) = named else {
            return replays::replay_paths(self.paths.as_ref()?).into_iter().next();
        };
        let in_folder = self.paths.as_ref().map(|paths| paths.replays.join(&named));
        Some(in_folder.filter(|path| !named.exists() && path.exists()).unwrap_or(named))
    }

    /// Saves these and whatever failed before. What fails now is kept for the next time.
    pub fn save(&mut self, jobs: impl IntoIterator<Item = SaveJob>) -> SaveReport {
        jobs.into_iter().for_each(|job| self.queue(job));
        // Replays go first, so that their scores can name them.
        self.unsaved.sort_by_key(|job| !matches!(job, SaveJob::Replay(_)));
        let mut report = SaveReport::default();
        for job in std::mem::take(&mut self.unsaved) {
            let is_locked_out = report.errors.iter().any(StoreError::is_busy);
            let result = (!is_locked_out).then(|| self.write(&job, &mut report));
            if result != Some(Ok(())) {
                self.unsaved.push(job);
            }
            report.errors.extend(result.and_then(Result::err));
        }
        report
    }

    /// Removes old replays, unless a score that may name one is still unsaved.
    pub fn prune_replays(&self) -> Result<(), StoreError> {
        self.paths.as_ref().filter(|_| self.unsaved.is_empty()).map_or(Ok(()), replays::prune)
    }

    /// Jobs for the same file become one, so that they stay in order.
    fn queue(&mut self, job: SaveJob) {
        for waiting in &mut self.unsaved {
            match (waiting, &job) {
                (SaveJob::Scores(edits), SaveJob::Scores(more)) => edits.extend_from_slice(more),
                (SaveJob::Settings(change), SaveJob::Settings(later)) => {
                    change.after.clone_from(&later.after)
                }
                (SaveJob::Match(saved), SaveJob::Match(later)) => saved.clone_from(later),
                (SaveJob::Replay(replay), SaveJob::Replay(later))
                    if is_same_round(&replay.header, &later.header) =>
                {
                    replay.clone_from(later)
                }
                _ => continue,
            }
            return;
        }
        self.unsaved.push(job);
    }

    fn write(&mut self, job: &SaveJob, report: &mut SaveReport) -> Result<(), StoreError> {
        let paths = self.paths()?;
        match job {
            SaveJob::Replay(replay) => {
                let earlier = self
                    .replay_names
                    .iter()
                    .rfind(|(round, _)| is_same_round(round, &replay.header));
                let name = replays::save(paths, replay, earlier.map(|(_, name)| name.as_str()))?;
                self.replay_names.push((replay.header.clone(), name));
            }
            SaveJob::Scores(edits) => {
                let edits: Vec<_> = edits.iter().map(|edit| self.with_replay_name(edit)).collect();
                report.scores = Some(scores::save(&paths.scores, &edits)?);
            }
            SaveJob::Settings(change) => {
                settings::save(&paths.settings, &change.before, &change.after)?
            }
            SaveJob::Match(saved) => saved_match::save(&paths.saved_match, saved.as_deref())?,
        }
        Ok(())
    }

    fn with_replay_name(&self, edit: &ScoreEdit) -> ScoreEdit {
        let ScoreEdit::Add(score) = edit else { return edit.clone() };
        let is_from = |round| {
            Player::BOTH
                .into_iter()
                .filter_map(|it| Score::of_round(round, it))
                .any(|it| it.is_same_game(score))
        };
        let replay = self
            .replay_names
            .iter()
            .rfind(|(round, _)| is_from(round))
            .map_or(&score.replay, |(_, name)| name);
        ScoreEdit::Add(Score { replay: replay.clone(), ..score.clone() })
    }
}

fn is_same_round(one: &Header, other: &Header) -> bool {
    (&one.date, one.setup, one.outcome) == (&other.date, other.setup, other.outcome)
}
