//! The game's files as one running game sees them, with what it has yet to save.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::{FileProblem, StoreError};
use super::job::{SaveJob, SaveReport};
use super::json_file::Repair;
use super::matches::{self, Claim};
use super::modes::{self, ModeFiles};
use super::paths::Paths;
use super::records::{RecordFiles, Records};
use super::replays::{self, ReplayPage};
use super::saving::{self, Saving};
use super::{file, progress, settings};
use crate::leaderboard::Leaderboard;
use crate::matches::SavedMatch;
use crate::people::{NameInUse, Renaming};
use crate::replay::MatchId;
use crate::rules::{Catalogue, ModeName};
use crate::settings::Settings;

/// The game's files, and what is still to be saved in them.
#[derive(Debug, Default)]
pub struct Store {
    /// `None` where the system has no home folder.
    paths: Option<Paths>,
    /// The oldest first.
    unsaved: Vec<SaveJob>,
    /// The matches that this game is playing.
    claims: BTreeMap<MatchId, Claim>,
    /// Those that the next report tells of.
    repairs: Vec<Repair>,
}

/// Why a person still has their name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotRenamed {
    NameInUse(NameInUse),
    NotSaved(StoreError),
}

impl From<StoreError> for NotRenamed {
    fn from(error: StoreError) -> Self {
        Self::NotSaved(error)
    }
}

impl Store {
    pub fn new(paths: Option<Paths>) -> Self {
        Self { paths, ..Self::default() }
    }

    pub fn paths(&self) -> Result<&Paths, StoreError> {
        self.paths.as_ref().ok_or(StoreError::NoHome)
    }

    /// The settings, and what is wrong with their file. Set-up chooses among `modes`.
    pub fn load_settings(&self, modes: Catalogue) -> (Settings, Vec<StoreError>) {
        self.paths.as_ref().map(|paths| settings::load(&paths.settings, modes)).unwrap_or_default()
    }

    /// Every mode that can be played, and why any other files of `modes/` cannot.
    pub fn load_modes(&self) -> ModeFiles {
        self.paths.as_ref().map(|paths| modes::load(&paths.modes)).unwrap_or_default()
    }

    /// Writes the file of a new mode, and returns its path. It replaces nothing.
    pub fn create_mode(&self, id: ModeName, text: &str) -> Result<PathBuf, StoreError> {
        modes::create(&self.paths()?.modes, id, text)
    }

    /// As much as can be read, and why that is not everything. It changes no file: the first
    /// [`Store::save`] repairs them.
    pub fn load_records(&self) -> (Records, Vec<StoreError>) {
        let Some(paths) = &self.paths else { return Default::default() };
        let files = RecordFiles::read(paths);
        // The first save tells of the damaged matches.
        let of_matches = files.match_problems.iter().map(|(_, error)| error);
        let problems = of_matches.filter(|error| !error.is_damaged_match()).chain(files.problems());
        let problems = problems.cloned().collect();
        (files.records, problems)
    }

    /// The scores of [`Store::load_records`], or why their file cannot be read.
    pub fn load_scores(&self) -> Result<Leaderboard, StoreError> {
        let Some(paths) = &self.paths else { return Ok(Leaderboard::default()) };
        RecordFiles::read(paths).into_leaderboard()
    }

    /// [`Store::open_match`], for a match that is to be played on.
    pub fn continue_match(&mut self, id: MatchId) -> Result<SavedMatch, StoreError> {
        let saved = self.open_match(id)?;
        if saved.summary.is_kept {
            return Ok(saved);
        }
        self.unsaved.push(SaveJob::CloseMatch(id));
        Err(FileProblem::MatchGone.of(&self.paths()?.matches))
    }

    /// Reads a match as it is now, and keeps other games out of it until it is closed.
    pub fn open_match(&mut self, id: MatchId) -> Result<SavedMatch, StoreError> {
        self.unsaved.retain(|job| *job != SaveJob::CloseMatch(id));
        if let Some(SaveJob::Match(saved)) = self.unsaved_match(id) {
            return Ok((**saved).clone());
        }
        self.claims.remove(&id);
        let paths = self.paths.as_ref().ok_or(StoreError::NoHome)?;
        let locked =
            saving::lock(paths).and_then(|lock| Ok((Claim::take(paths, id, &lock)?, lock)));
        let (claim, lock) = match locked {
            Ok((claim, lock)) => (Some(claim), Some(lock)),
            Err(error) if error.is_busy() || error.is_match_in_use() => return Err(error),
            // Where nothing can be written, no other game can change the match either.
            Err(_) => (None, None),
        };
        if !matches::has_file(paths, id)
            && let Some(claim) = claim
        {
            claim.remove();
            return Err(FileProblem::MatchGone.of(&paths.matches));
        }
        let mut loaded = matches::load(paths, id);
        if let (Err(error), Some(lock)) = (&loaded, &lock)
            && error.is_damaged_match()
        {
            self.repairs.push(matches::repair(paths, id, lock)?);
            loaded = matches::load(paths, id).or(loaded);
        }
        let saved = loaded?;
        self.claims.extend(claim.map(|claim| (id, claim)));
        Ok(saved)
    }

    /// Its replays and its scores stay.
    pub fn delete_match(&mut self, id: MatchId) -> Result<(), StoreError> {
        if let Some(SaveJob::Match(saved)) = self.unsaved_match(id) {
            saved.summary.is_kept = false;
        }
        self.claims.remove(&id);
        let paths = self.paths()?;
        let lock = saving::lock(paths)?;
        matches::delete(paths, id, Claim::take(paths, id, &lock)?, &lock)
    }

    /// It happens whole or not at all, and is not tried again. Then it saves, as [`Store::save`].
    pub fn rename(&mut self, renaming: &Renaming) -> Result<SaveReport, NotRenamed> {
        let paths = self.paths()?.clone();
        settings::require_renamable(&paths.settings, &renaming.who.name)?;
        let lock = saving::lock(&paths)?;
        let mut files = RecordFiles::read(&paths);
        // A file that is not read now might know them by an id that the roster lacks.
        let passing =
            files.match_problems.iter().map(|(_, error)| error).filter(|it| it.may_pass());
        if let Some(error) = files.problems().chain(passing).next() {
            return Err(error.clone().into());
        }
        for job in &self.unsaved {
            job.apply_to(&mut files.records);
        }
        renaming
            .apply_to(Arc::make_mut(&mut files.records.roster))
            .map_err(NotRenamed::NameInUse)?;
        files.save_people(&paths, &lock, &mut self.repairs)?;
        self.unsaved.retain(|job| !matches!(job, SaveJob::People(_)));
        drop(lock);
        // With the new name in the scores too, damage to the roster cannot make two people of one.
        Ok(self.save([SaveJob::Scores(Vec::new())]))
    }

    /// A replay is named by its path, by its name in `replays/` or by its number. With none of
    /// those, it is the latest.
    pub fn find_replay(&self, named: Option<PathBuf>) -> Result<Option<PathBuf>, StoreError> {
        Ok(match (named, &self.paths) {
            (Some(named), Some(paths)) if !named.exists() => {
                Some(replays::find(paths, &named)?.unwrap_or(named))
            }
            (Some(named), _) => Some(named),
            (None, paths) => paths.as_ref().and_then(replays::latest),
        })
    }

    /// Some places of the list of replays, which has the latest first.
    pub fn list_replays(&self, places: Range<usize>) -> ReplayPage {
        self.paths.as_ref().map(|paths| replays::list(paths, places)).unwrap_or_default()
    }

    pub fn delete_replay(&mut self, path: &Path) -> Result<(), StoreError> {
        let paths = self.paths.as_ref().ok_or(StoreError::NoHome)?;
        // On a full disk the summary cannot be saved, and deleting is what makes room.
        progress::keep_summary(paths, path, &mut self.repairs).ok();
        file::remove(path)
    }

    /// Saves these and whatever failed before, repairs what is damaged, and finishes what a game
    /// was killed in. What fails now is kept for the next time.
    pub fn save(&mut self, jobs: impl IntoIterator<Item = SaveJob>) -> SaveReport {
        for job in jobs {
            if let Some(id) = job.match_id() {
                self.unsaved.retain(|earlier| earlier.match_id() != Some(id));
            }
            self.unsaved.push(job);
        }
        let mut report =
            SaveReport { repairs: std::mem::take(&mut self.repairs), ..SaveReport::default() };
        let Some(paths) = &self.paths else {
            self.unsaved.retain(|job| !matches!(job, SaveJob::CloseMatch(_)));
            report.errors.extend(self.unsaved.first().map(|_| StoreError::NoHome));
            return report;
        };
        let (unsaved, claims) = (&mut self.unsaved, &mut self.claims);
        let mut files = Saving { paths, unsaved, claims, report: &mut report }.run();
        if files.problems().next().is_none() {
            for job in &self.unsaved {
                job.apply_to(&mut files.records);
            }
            report.records = Some(files.records);
        }
        report
    }

    /// Whether the next [`Store::save`] has something to tell, even with nothing to save.
    pub fn has_repairs_to_report(&self) -> bool {
        !self.repairs.is_empty()
    }

    fn unsaved_match(&mut self, id: MatchId) -> Option<&mut SaveJob> {
        self.unsaved.iter_mut().find(|job| job.match_id() == Some(id))
    }
}
