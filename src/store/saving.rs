//! The game's files as one running game sees them, with what it has yet to save.

use crate::rules::{Catalogue, ModeName};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::error::StoreError;
use super::file::Lock;
use super::matches::{self, Claim, MatchId, MatchSummary, SavedMatch};
use super::modes::{self, ModeFiles};
use super::paths::Paths;
use super::replays::{self, ReplayPage, WrittenReplays};
use super::scores::{self, LoadedScores};
use super::{puzzles, settings, small_json, transaction};
use crate::leaderboard::{Learnt, ScoreEdit};
use crate::puzzle::{ProgressEdit, PuzzleProgress};
use crate::settings::{Settings, SettingsChange};

/// Something to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveJob {
    Scores(Vec<ScoreEdit>),
    Settings(Box<SettingsChange>),
    Match(Box<MatchUpdate>),
    Learnt(Learnt),
    Puzzles(ProgressEdit),
    /// This game has left the match, so another may continue it.
    CloseMatch(MatchId),
}

/// A match as it stands, and what it has entered in the scores since its last update. The two are
/// saved as one, so that a kill never counts a round twice. Each round gets its replay file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchUpdate {
    pub saved: SavedMatch,
    /// Whether it is to be continued. If not, it leaves only its replays and its scores.
    pub is_kept: bool,
    pub edits: Vec<ScoreEdit>,
}

/// How an attempt to save went, and what the files hold now, other games' changes included.
#[derive(Debug, Default)]
pub struct SaveReport {
    pub scores: Option<LoadedScores>,
    pub unfinished: Option<Vec<MatchSummary>>,
    pub errors: Vec<StoreError>,
}

/// A match that this game is playing.
#[derive(Debug, Default)]
struct OpenMatch {
    claim: Option<Claim>,
    replays: WrittenReplays,
    is_closed: bool,
}

/// The game's files, and what is still to be saved in them.
#[derive(Debug, Default)]
pub struct Store {
    /// `None` where the system has no home folder.
    paths: Option<Paths>,
    unsaved_settings: Option<SettingsChange>,
    unsaved_learnt: Option<Learnt>,
    unsaved_progress: Vec<ProgressEdit>,
    unsaved_edits: Vec<ScoreEdit>,
    /// Their edits have moved to `unsaved_edits`.
    unsaved_matches: Vec<MatchUpdate>,
    open_matches: BTreeMap<MatchId, OpenMatch>,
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

    /// Reads the scores, and repairs their file if it is damaged.
    pub fn load_scores(&self) -> Result<LoadedScores, StoreError> {
        let Some(paths) = &self.paths else { return Ok(LoadedScores::default()) };
        let mut loaded = scores::load(paths)?;
        if let Some(repair) = &mut loaded.repair {
            let repaired = transaction::lock(paths)
                .and_then(|lock| scores::prepare(paths, &[], &lock)?.commit());
            match repaired {
                Ok(repaired) => return Ok(repaired),
                Err(error) => repair.copy = Err(error),
            }
        }
        Ok(loaded)
    }

    /// If it cannot be read, the keys are only shown once more.
    pub fn load_learnt(&self) -> Learnt {
        let loaded = self.paths().and_then(|paths| small_json::load(&paths.learnt));
        loaded.unwrap_or_default()
    }

    /// What everyone has solved, and the puzzles from their games.
    pub fn load_progress(&self) -> Result<PuzzleProgress, StoreError> {
        let Some(paths) = &self.paths else { return Ok(PuzzleProgress::default()) };
        puzzles::load_progress(&paths.puzzle_progress)
    }

    /// The matches that can be continued, the latest first, and why any others cannot.
    pub fn unfinished_matches(&self) -> (Vec<MatchSummary>, Vec<StoreError>) {
        let (mut summaries, errors) = match &self.paths {
            Some(paths) => {
                transaction::recover_if_needed(paths);
                matches::list(paths)
            }
            None => Default::default(),
        };
        for update in &self.unsaved_matches {
            summaries.retain(|summary| summary.id != update.saved.summary.id);
            if update.is_kept {
                summaries.insert(0, update.saved.summary.clone());
            }
        }
        (summaries, errors)
    }

    /// Reads a match as it is now, and keeps other games out of it until it is closed.
    pub fn open_match(&mut self, id: MatchId) -> Result<SavedMatch, StoreError> {
        if let Some(update) = self.unsaved_matches.iter().find(|it| it.saved.summary.id == id) {
            self.open_matches.entry(id).or_default().is_closed = false;
            return Ok(update.saved.clone());
        }
        self.open_matches.remove(&id);
        let paths = self.paths()?;
        let claim = match transaction::lock(paths) {
            Ok(lock) => Some(Claim::take(paths, id, &lock)?),
            Err(error) if error.is_busy() => return Err(error),
            // Where nothing can be written, no other game can change the match either.
            Err(_) => None,
        };
        let (saved, replays) = matches::load(paths, id)?;
        self.open_matches.insert(id, OpenMatch { claim, replays, is_closed: false });
        Ok(saved)
    }

    /// Its replays and its scores stay.
    pub fn delete_match(&mut self, id: MatchId) -> Result<(), StoreError> {
        self.unsaved_matches.retain(|update| update.saved.summary.id != id);
        self.open_matches.remove(&id);
        let paths = self.paths()?;
        let lock = transaction::lock(paths)?;
        let claim = Claim::take(paths, id, &lock)?;
        matches::delete(paths, id, claim)
    }

    /// A replay is named by its path, by its name in `replays/` or by its number. With none of
    /// those, it is the latest.
    pub fn find_replay(&self, named: Option<PathBuf>) -> Option<PathBuf> {
        match (named, &self.paths) {
            (Some(named), Some(paths)) if !named.exists() => {
                Some(replays::find(paths, &named).unwrap_or(named))
            }
            (Some(named), _) => Some(named),
            (None, paths) => replays::latest(paths.as_ref()?),
        }
    }

    /// Some places of the list of replays, which has the latest first.
    pub fn list_replays(&self, places: Range<usize>) -> ReplayPage {
        self.paths.as_ref().map(|paths| replays::list(paths, places)).unwrap_or_default()
    }

    pub fn delete_replay(&self, path: &Path) -> Result<(), StoreError> {
        // On a full disk the summary cannot be saved, and deleting is what makes room.
        super::progress::keep_summary(self.paths()?, path).ok();
        std::fs::remove_file(path).map_err(StoreError::io(path))
    }

    /// Saves these and whatever failed before. What fails now is kept for the next time.
    pub fn save(&mut self, jobs: impl IntoIterator<Item = SaveJob>) -> SaveReport {
        for job in jobs {
            self.queue(job);
        }
        let mut report = SaveReport::default();
        if !self.unsaved_edits.is_empty() || !self.unsaved_matches.is_empty() {
            if let Err(error) = self.save_results(&mut report) {
                report.errors.push(error);
            }
            report.unfinished = Some(self.unfinished_matches().0);
        }
        // One wait for a lock that is held is enough.
        if !report.errors.iter().any(StoreError::is_busy)
            && let Err(error) = self.save_settings()
        {
            report.errors.push(error);
        }
        if !report.errors.iter().any(StoreError::is_busy)
            && let Err(error) = self.save_progress()
        {
            report.errors.push(error);
        }
        // Nothing that a player made is in that file, so a failure is worth no message.
        if report.errors.is_empty() && self.save_learnt().is_ok() {
            self.unsaved_learnt = None;
        }
        let unsaved = &self.unsaved_matches;
        self.open_matches.retain(|&id, open| {
            !open.is_closed || unsaved.iter().any(|update| update.saved.summary.id == id)
        });
        report
    }

    fn queue(&mut self, job: SaveJob) {
        match job {
            SaveJob::Scores(edits) => self.unsaved_edits.extend(edits),
            SaveJob::Settings(change) => match &mut self.unsaved_settings {
                Some(earlier) => earlier.after = change.after,
                None => self.unsaved_settings = Some(*change),
            },
            SaveJob::Match(mut update) => {
                let id = update.saved.summary.id;
                self.unsaved_edits.append(&mut update.edits);
                self.unsaved_matches.retain(|earlier| earlier.saved.summary.id != id);
                self.unsaved_matches.push(*update);
            }
            SaveJob::Learnt(learnt) => self.unsaved_learnt = Some(learnt),
            SaveJob::Puzzles(edit) => self.unsaved_progress.push(edit),
            SaveJob::CloseMatch(id) => self.open_matches.entry(id).or_default().is_closed = true,
        }
    }

    fn save_settings(&mut self) -> Result<(), StoreError> {
        if let Some(change) = &self.unsaved_settings {
            settings::save(&self.paths()?.settings, &change.before, &change.after)?;
        }
        self.unsaved_settings = None;
        Ok(())
    }

    fn save_progress(&mut self) -> Result<(), StoreError> {
        if !self.unsaved_progress.is_empty() {
            puzzles::save_progress(&self.paths()?.puzzle_progress, &self.unsaved_progress)?;
        }
        self.unsaved_progress.clear();
        Ok(())
    }

    fn save_learnt(&self) -> Result<(), StoreError> {
        let Some(unsaved) = &self.unsaved_learnt else { return Ok(()) };
        let path = &self.paths()?.learnt;
        let lock = Lock::beside(path)?;
        let mut learnt: Learnt = small_json::load(path)?;
        learnt.merge(unsaved.clone());
        small_json::save(path, &learnt, &lock)
    }

    /// A file that cannot be written keeps none of the others from being saved.
    fn save_results(&mut self, report: &mut SaveReport) -> Result<(), StoreError> {
        let paths = self.paths()?.clone();
        let lock = transaction::lock(&paths)?;

        // Replays go first, so that their scores can name them.
        let mut failed = Vec::new();
        for update in &self.unsaved_matches {
            let id = update.saved.summary.id;
            let open = self.open_matches.entry(id).or_default();
            if let Err(error) = open.replays.save(&paths, update.saved.all_rounds(), &lock) {
                report.errors.push(error);
                failed.push(id);
            }
            open.replays.name_in(&mut self.unsaved_edits);
        }

        let mut prepared_scores = None;
        if !self.unsaved_edits.is_empty() {
            match scores::prepare(&paths, &self.unsaved_edits, &lock) {
                Ok(prepared) => prepared_scores = Some(prepared),
                Err(error) => report.errors.push(error),
            }
        }
        for update in &self.unsaved_matches {
            let id = update.saved.summary.id;
            let open = self.open_matches.entry(id).or_default();
            if let Err(error) = open.stage(&paths, update, &lock) {
                report.errors.push(error);
                failed.push(id);
            }
        }
        if let Some(prepared) = prepared_scores {
            report.scores = Some(prepared.commit()?);
            for edit in std::mem::take(&mut self.unsaved_edits) {
                if let ScoreEdit::Rename { from, to } = edit {
                    report.errors.extend(matches::stage_rename(&paths, &from, &to, &lock).err());
                }
            }
        }
        matches::commit_staged(&paths)?;
        self.unsaved_matches.retain(|update| failed.contains(&update.saved.summary.id));
        Ok(())
    }
}

impl OpenMatch {
    fn stage(
        &mut self,
        paths: &Paths,
        update: &MatchUpdate,
        lock: &Lock,
    ) -> Result<(), StoreError> {
        let id = update.saved.summary.id;
        if !update.is_kept {
            matches::stage_removal(paths, id, lock)?;
            if let Some(claim) = self.claim.take() {
                claim.remove();
            }
            return Ok(());
        }
        if self.claim.is_none() {
            self.claim = Some(Claim::take(paths, id, lock)?);
        }
        matches::stage(paths, &update.saved, &self.replays, lock)
    }
}
