//! Saving, so that a failure or a kill at any moment counts no round twice and splits no person.
//!
//! 1. Each match is saved as pending, with all its rounds. From here on they count.
//! 2. The people are saved, then the replays of the pending matches, and then the scores.
//! 3. A match whose replays and scores are saved is no longer pending. A finished one is deleted.
//! 4. The settings are saved, with the new name of anyone who was renamed.
//!
//! Each step can be done a second time without harm, so any game finishes what another has left.

use std::collections::BTreeMap;

use super::error::StoreError;
use super::file::Lock;
use super::job::{SaveJob, SaveReport};
use super::matches::{self, Claim, MatchRecord};
use super::paths::Paths;
use super::records::RecordFiles;
use super::replays::{self, ReplayNames};
use super::settings;
use crate::matches::SavedMatch;
use crate::people::RosterEdit;
use crate::replay::MatchId;

/// One attempt to save.
pub struct Saving<'a> {
    pub paths: &'a Paths,
    /// What is saved is taken out.
    pub unsaved: &'a mut Vec<SaveJob>,
    pub claims: &'a mut BTreeMap<MatchId, Claim>,
    pub report: &'a mut SaveReport,
}

/// Locks the folder of the scores, the people and the matches.
pub fn lock(paths: &Paths) -> Result<Lock, StoreError> {
    let lock = Lock::beside(&paths.scores)?;
    matches::settle_staged(paths, &lock)?;
    Ok(lock)
}

impl Saving<'_> {
    /// Returns the files as they are afterwards.
    pub fn run(&mut self) -> RecordFiles {
        let mut files = self.save_records();
        let has_changes = self.unsaved.iter().any(|job| matches!(job, SaveJob::Settings { .. }));
        let has_old_names = !files.records.roster.old_names_in_settings.is_empty();
        // One wait for a lock that is held is enough.
        let is_busy = self.report.errors.iter().any(StoreError::is_busy);
        if (has_changes || has_old_names) && !is_busy {
            let saved = self.save_settings();
            if self.note(saved) && has_old_names {
                files = self.save_records();
            }
        }
        files
    }

    fn save_records(&mut self) -> RecordFiles {
        self.release_closed_matches();
        let has_jobs = self.unsaved.iter().any(|job| !matches!(job, SaveJob::Settings { .. }));
        if !has_jobs {
            let files = RecordFiles::read(self.paths);
            let has_closed_match =
                files.finished.iter().any(|it| !self.claims.contains_key(&it.id));
            let is_unsettled = has_closed_match || matches::has_staged(self.paths);
            if !files.need_saving() && !is_unsettled && !replays::is_counter_damaged(self.paths) {
                return files;
            }
        }
        match lock(self.paths) {
            Ok(lock) => self.save_records_locked(&lock),
            Err(error) => {
                let files = RecordFiles::read(self.paths);
                self.report.repairs.extend(files.failed_repairs(&error));
                self.note(Err(error));
                files
            }
        }
    }

    fn save_records_locked(&mut self, lock: &Lock) -> RecordFiles {
        let without_file = self.save_matches(lock);
        let mut files = RecordFiles::read(self.paths);
        if files.damaged_matches().next().is_some() {
            self.repair_matches(&files, lock);
            files = RecordFiles::read(self.paths);
        }
        let has_results = !without_file.is_empty() || !files.pending.is_empty();
        files.records.edit_scores(without_file.iter().flat_map(SavedMatch::edits));
        self.save_people(&mut files, has_results, lock);
        let with_replays = self.save_replays(&files.pending, lock);
        if self.save_scores(&mut files, has_results, lock) {
            for id in with_replays {
                let marked = matches::mark_entered(self.paths, id, lock);
                self.note(marked);
            }
        }
        self.release_closed_matches();
        self.delete_finished_matches(&files, lock);
        files
    }

    fn repair_matches(&mut self, files: &RecordFiles, lock: &Lock) {
        for id in files.damaged_matches() {
            let repaired = matches::repair(self.paths, id, lock);
            let told = repaired.map(|repair| self.report.repairs.push(repair));
            self.note(told);
        }
    }

    /// Returns those that have no file at all. Nobody can play their rounds a second time, so
    /// their scores need not wait.
    fn save_matches(&mut self, lock: &Lock) -> Vec<SavedMatch> {
        let mut without_file = Vec::new();
        for job in std::mem::take(self.unsaved) {
            if let SaveJob::Match(saved) = &job {
                let Err(error) = self.save_match(saved, lock) else { continue };
                if error.is_match_in_use() {
                    // Both sides of a match on two machines use this folder. The other has the file.
                    self.unsaved.push(SaveJob::Scores(saved.edits().collect()));
                    continue;
                }
                if !matches::has_file(self.paths, saved.summary.id) {
                    without_file.push((**saved).clone());
                }
                self.note(Err(error));
            }
            self.unsaved.push(job);
        }
        without_file
    }

    fn save_match(&mut self, saved: &SavedMatch, lock: &Lock) -> Result<(), StoreError> {
        let id = saved.summary.id;
        if !self.claims.contains_key(&id) {
            self.claims.insert(id, Claim::take(self.paths, id, lock)?);
        }
        let mut names = ReplayNames::new(self.paths)?;
        for other in matches::pending(self.paths) {
            if let Some(record) = self.read_match(other)? {
                names.reserve(record.replay_names());
            }
        }
        let record = MatchRecord::new(saved, self.read_match(id)?, &mut names);
        matches::save_as_pending(self.paths, &record, lock)
    }

    /// One that this game can never read counts as missing.
    fn read_match(&self, id: MatchId) -> Result<Option<MatchRecord>, StoreError> {
        matches::read(self.paths, id)
            .or_else(|error| if error.may_pass() { Err(error) } else { Ok(None) })
    }

    fn save_people(&mut self, files: &mut RecordFiles, has_results: bool, lock: &Lock) {
        let is_edit = |job: &SaveJob| matches!(job, SaveJob::People(_));
        for job in self.unsaved.iter().filter(|job| is_edit(job)) {
            job.apply_to(&mut files.records);
        }
        if has_results || files.are_people_damaged() || self.unsaved.iter().any(is_edit) {
            let saved = files.save_people(self.paths, lock, &mut self.report.repairs);
            if self.note(saved) {
                self.unsaved.retain(|job| !is_edit(job));
            }
        }
    }

    /// Returns the matches that have all of theirs.
    fn save_replays(&mut self, pending: &[MatchRecord], lock: &Lock) -> Vec<MatchId> {
        let names = pending.iter().flat_map(MatchRecord::replay_names);
        let counted = replays::save_counter(self.paths, names, lock, &mut self.report.repairs);
        if !self.note(counted) {
            return Vec::new();
        }
        let mut done = Vec::new();
        for record in pending {
            let written = record.write_replays(self.paths, lock);
            if self.note(written) {
                done.push(record.summary.id);
            }
        }
        done
    }

    /// Returns whether nothing is left to enter.
    fn save_scores(&mut self, files: &mut RecordFiles, has_results: bool, lock: &Lock) -> bool {
        let is_edit = |job: &SaveJob| matches!(job, SaveJob::Scores(_));
        for job in self.unsaved.iter().filter(|job| is_edit(job)) {
            job.apply_to(&mut files.records);
        }
        // A round may have been withdrawn, to be entered anew.
        files.records.edit_scores(files.pending.iter().flat_map(MatchRecord::entering_edits));
        if !has_results && !files.are_scores_damaged() && !self.unsaved.iter().any(is_edit) {
            return true;
        }
        let saved = files.save_scores(lock, &mut self.report.repairs);
        let is_saved = self.note(saved);
        if is_saved {
            self.unsaved.retain(|job| !is_edit(job));
        }
        is_saved
    }

    /// One whose latest state is not saved yet stays this game's.
    fn release_closed_matches(&mut self) {
        let unsaved_matches: Vec<_> = self.unsaved.iter().filter_map(SaveJob::match_id).collect();
        self.unsaved.retain(|job| match job {
            SaveJob::CloseMatch(id) if !unsaved_matches.contains(id) => {
                self.claims.remove(id);
                false
            }
            _ => true,
        });
    }

    /// One that a game still has stays, since its players may yet give their names.
    fn delete_finished_matches(&mut self, files: &RecordFiles, lock: &Lock) {
        let pending = matches::pending(self.paths);
        for id in files.finished.iter().map(|summary| summary.id) {
            if !pending.contains(&id)
                && !self.claims.contains_key(&id)
                && let Ok(claim) = Claim::take(self.paths, id, lock)
            {
                let deleted = matches::delete(self.paths, id, claim, lock);
                self.note(deleted);
            }
        }
    }

    fn save_settings(&mut self) -> Result<(), StoreError> {
        let changes = self.unsaved.iter().filter_map(|job| match job {
            SaveJob::Settings { change, roster } => Some((change.as_ref(), roster.as_ref())),
            _ => None,
        });
        let old_names = settings::save(self.paths, changes)?;
        self.unsaved.retain(|job| !matches!(job, SaveJob::Settings { .. }));
        if !old_names.is_empty() {
            self.unsaved.push(SaveJob::People(RosterEdit::SettingsRenamed(old_names)));
        }
        Ok(())
    }

    /// Reports a failure, and returns whether there was none. It keeps no other file from being saved.
    fn note(&mut self, result: Result<(), StoreError>) -> bool {
        let Err(error) = result else { return true };
        if !self.report.errors.contains(&error) {
            self.report.errors.push(error);
        }
        false
    }
}
