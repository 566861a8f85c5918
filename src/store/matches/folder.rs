//! The files in `matches/`. A match is pending from when it is saved until its rounds are entered.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chrono::{DateTime, Local};

use super::claim::Claim;
use super::format::{self, LARGEST_FILE, LARGEST_SUMMARY};
use super::record::MatchRecord;
use crate::matches::{MatchSummary, SavedMatch};
use crate::replay::MatchId;
use crate::store::error::{FileProblem, StoreError};
use crate::store::file::{self, Lock};
use crate::store::json_file::{Damage, Repair};
use crate::store::paths::Paths;

const ENTERED: &str = ".match";
/// Where a match has both files, this one is the newer.
const PENDING: &str = ".pending";
/// What a game from before ids left if it was killed in a save. An empty one stands for removal.
const STAGED: &str = ".staged";
/// The match that stays where version 1 kept it.
const FIRST: MatchId = MatchId(0);

/// All that can be read, kept or not, the latest first, and what is wrong with the others.
pub fn list(paths: &Paths) -> (Vec<MatchSummary>, Vec<(MatchId, StoreError)>) {
    let mut ids = ids_in(paths, ENTERED);
    ids.extend(pending(paths));
    ids.insert(FIRST);
    let mut found = Vec::new();
    let mut errors = Vec::new();
    for id in ids {
        let path = newest_path_of(paths, id);
        let Ok(written_at) = fs::metadata(&path).and_then(|found| found.modified()) else {
            continue;
        };
        match read_summary(id, &path, written_at) {
            Ok(summary) => found.push((summary, written_at)),
            Err(error) => errors.push((id, error)),
        }
    }
    found.sort_by_key(|(summary, written_at)| Reverse((summary.date.clone(), *written_at)));
    (found.into_iter().map(|(summary, _)| summary).collect(), errors)
}

/// A match that has no date gets that of its file.
fn read_summary(
    id: MatchId,
    path: &Path,
    written_at: SystemTime,
) -> Result<MatchSummary, StoreError> {
    let start = file::read_start(path, LARGEST_SUMMARY)?;
    let mut summary = format::read_summary(id, &start).map_err(|problem| problem.of(path))?;
    if summary.date.is_empty() {
        summary.date = DateTime::<Local>::from(written_at).format("%Y-%m-%d %H:%M").to_string();
    }
    Ok(summary)
}

/// The matches whose rounds may not all have been entered.
pub fn pending(paths: &Paths) -> BTreeSet<MatchId> {
    ids_in(paths, PENDING)
}

/// `None` if it has no file.
pub fn read(paths: &Paths, id: MatchId) -> Result<Option<MatchRecord>, StoreError> {
    let path = newest_path_of(paths, id);
    let Some(bytes) = file::read(&path, LARGEST_FILE)? else { return Ok(None) };
    let mut record = format::from_bytes(id, &bytes).map_err(|problem| problem.of(&path))?;
    if path == entered_path_of(paths, id) {
        record.mark_replays_written();
    }
    Ok(Some(record))
}

/// With its rounds verified.
pub fn load(paths: &Paths, id: MatchId) -> Result<SavedMatch, StoreError> {
    let path = newest_path_of(paths, id);
    let record = read(paths, id)?;
    let saved = record.ok_or(FileProblem::MatchGone).and_then(MatchRecord::into_saved);
    saved.map_err(|problem| problem.of(&path))
}

/// Sets a damaged file aside. The match goes on from its older file if it has one, and else with
/// its score and its whole rounds, if its summary is whole.
pub fn repair(paths: &Paths, id: MatchId, lock: &Lock) -> Result<Repair, StoreError> {
    let path = newest_path_of(paths, id);
    let bytes = file::read(&path, LARGEST_FILE)?.unwrap_or_default();
    let copy = lock.set_aside(&path, &bytes)?;
    let entered = entered_path_of(paths, id);
    let has_older_file = path != entered && entered.exists();
    let salvaged = format::salvage(id, &bytes).filter(|_| !has_older_file);
    match &salvaged {
        Some(record) => lock.replace(&path, &format::to_bytes(record), LARGEST_FILE)?,
        None => file::remove(&path)?,
    }
    let entries_kept = salvaged.map_or(0, |record| record.rounds.len());
    Ok(Repair { path, damage: Damage::CutOrAltered, entries_kept, copy: Ok(copy) })
}

pub fn has_file(paths: &Paths, id: MatchId) -> bool {
    newest_path_of(paths, id).exists()
}

pub fn save_as_pending(paths: &Paths, record: &MatchRecord, lock: &Lock) -> Result<(), StoreError> {
    let path = path_of(paths, record.summary.id, PENDING);
    lock.replace(&path, &format::to_bytes(record), LARGEST_FILE)
}

pub fn mark_entered(paths: &Paths, id: MatchId, _: &Lock) -> Result<(), StoreError> {
    file::rename(&path_of(paths, id, PENDING), &entered_path_of(paths, id))
}

/// One that is pending, or that another machine may lack, is only taken off the list, and goes later.
pub fn delete(paths: &Paths, id: MatchId, claim: Claim, lock: &Lock) -> Result<(), StoreError> {
    let is_pending = path_of(paths, id, PENDING).exists();
    let record = read(paths, id).or_else(|error| if is_pending { Err(error) } else { Ok(None) })?;
    if let Some(mut record) =
        record.filter(|it| is_pending || it.summary.is_owed_to_other_machine())
    {
        record.summary.is_kept = false;
        return save_as_pending(paths, &record, lock);
    }
    file::remove(&entered_path_of(paths, id))?;
    claim.remove();
    Ok(())
}

pub fn has_staged(paths: &Paths) -> bool {
    !ids_in(paths, STAGED).is_empty()
}

/// Finishes or undoes a save in which a game from before ids was killed. It wrote a draft of the
/// scores, staged its matches, put the draft in place, and then the matches.
pub fn settle_staged(paths: &Paths, _: &Lock) -> Result<(), StoreError> {
    let draft = file::beside_target(&paths.scores, ".twinwell-pending");
    let is_undone = draft.is_file();
    for id in ids_in(paths, STAGED) {
        let staged = path_of(paths, id, STAGED);
        let is_removal = fs::metadata(&staged).map_err(StoreError::io(&staged))?.len() == 0;
        if is_undone {
            file::remove(&staged)?;
        } else if is_removal {
            file::remove(&entered_path_of(paths, id))?;
            file::remove(&staged)?;
        } else {
            file::rename(&staged, &entered_path_of(paths, id))?;
        }
    }
    if is_undone && !has_staged(paths) { file::remove(&draft) } else { Ok(()) }
}

fn ids_in(paths: &Paths, extension: &str) -> BTreeSet<MatchId> {
    let id_of = |name: &String| {
        let id: MatchId = name.strip_suffix(extension)?.parse().ok()?;
        (*name == format!("{id}{extension}")).then_some(id)
    };
    file::names_in(&paths.matches, extension).iter().filter_map(id_of).collect()
}

fn newest_path_of(paths: &Paths, id: MatchId) -> PathBuf {
    let pending = path_of(paths, id, PENDING);
    if pending.exists() { pending } else { entered_path_of(paths, id) }
}

fn entered_path_of(paths: &Paths, id: MatchId) -> PathBuf {
    if id == FIRST { paths.first_match.clone() } else { path_of(paths, id, ENTERED) }
}

fn path_of(paths: &Paths, id: MatchId, extension: &str) -> PathBuf {
    paths.matches.join(format!("{id}{extension}"))
}
