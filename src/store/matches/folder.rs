//! The files in `matches/`. A change is first staged beside its file: see `store::transaction`.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chrono::{DateTime, Local};

use super::claim::Claim;
use super::format::{self, LARGEST_FILE, LARGEST_SUMMARY};
use super::saved::{MatchId, MatchSummary, SavedMatch};
use crate::store::error::{FileProblem, StoreError};
use crate::store::file::{self, Lock};
use crate::store::paths::Paths;
use crate::store::replays::WrittenReplays;
use crate::text::Name;

const EXTENSION: &str = ".match";
/// An empty one stands for the match's removal.
const STAGED: &str = ".staged";
/// The match that stays where version 1 kept it.
const FIRST: MatchId = MatchId(0);

/// Those that can be read, the latest first, and what is wrong with the others.
pub fn list(paths: &Paths) -> (Vec<MatchSummary>, Vec<StoreError>) {
    let mut found = Vec::new();
    let mut errors = Vec::new();
    for id in ids_in(paths, EXTENSION).into_iter().chain([FIRST]) {
        let path = path_of(paths, id);
        let Ok(written_at) = fs::metadata(&path).and_then(|found| found.modified()) else {
            continue;
        };
        match read_summary(&path, written_at) {
            Ok(summary) => found.push((MatchSummary { id, ..summary }, written_at)),
            Err(error) => errors.push(error),
        }
    }
    found.sort_by_key(|(summary, written_at)| Reverse((summary.date.clone(), *written_at)));
    (found.into_iter().map(|(summary, _)| summary).collect(), errors)
}

/// A match that has no date gets that of its file.
fn read_summary(path: &Path, written_at: SystemTime) -> Result<MatchSummary, StoreError> {
    let start = file::read_start(path, LARGEST_SUMMARY)?;
    let mut summary = format::read_summary(&start).map_err(|problem| problem.of(path))?;
    if summary.date.is_empty() {
        summary.date = DateTime::<Local>::from(written_at).format("%Y-%m-%d %H:%M").to_string();
    }
    Ok(summary)
}

/// The match, and the files that its rounds were written to.
pub fn load(paths: &Paths, id: MatchId) -> Result<(SavedMatch, WrittenReplays), StoreError> {
    let path = path_of(paths, id);
    let bytes = file::read(&path, LARGEST_FILE)?.ok_or_else(|| FileProblem::MatchGone.of(&path))?;
    let (mut saved, written) = format::from_bytes(&bytes).map_err(|problem| problem.of(&path))?;
    saved.summary.id = id;
    Ok((saved, written))
}

pub fn delete(paths: &Paths, id: MatchId, claim: Claim) -> Result<(), StoreError> {
    file::remove(&path_of(paths, id))?;
    claim.remove();
    Ok(())
}

pub fn stage(
    paths: &Paths,
    saved: &SavedMatch,
    written: &WrittenReplays,
    lock: &Lock,
) -> Result<(), StoreError> {
    let bytes = format::to_bytes(saved, written);
    lock.replace(&staged_path_of(paths, saved.summary.id), &bytes, LARGEST_FILE)
}

pub fn stage_removal(paths: &Paths, id: MatchId, lock: &Lock) -> Result<(), StoreError> {
    if path_of(paths, id).exists() {
        lock.replace(&staged_path_of(paths, id), &[], LARGEST_FILE)?;
    }
    Ok(())
}

/// Gives a person their new name in every match of theirs.
pub fn stage_rename(paths: &Paths, from: &Name, to: &Name, lock: &Lock) -> Result<(), StoreError> {
    commit_staged(paths)?;
    for mut summary in list(paths).0 {
        if summary.config.rename(from, to) {
            let (saved, written) = load(paths, summary.id)?;
            stage(paths, &SavedMatch { summary, ..saved }, &written, lock)?;
        }
    }
    Ok(())
}

pub fn has_staged(paths: &Paths) -> bool {
    !ids_in(paths, STAGED).is_empty()
}

pub fn commit_staged(paths: &Paths) -> Result<(), StoreError> {
    for id in ids_in(paths, STAGED) {
        let staged = staged_path_of(paths, id);
        let is_removal = fs::metadata(&staged).map_err(StoreError::io(&staged))?.len() == 0;
        if is_removal {
            file::remove(&path_of(paths, id))?;
            file::remove(&staged)?;
        } else {
            file::rename(&staged, &path_of(paths, id))?;
        }
    }
    Ok(())
}

pub fn drop_staged(paths: &Paths) -> Result<(), StoreError> {
    for id in ids_in(paths, STAGED) {
        file::remove(&staged_path_of(paths, id))?;
    }
    Ok(())
}

fn ids_in(paths: &Paths, extension: &str) -> Vec<MatchId> {
    let id_of = |name: &String| {
        let id = MatchId(u64::from_str_radix(name.strip_suffix(extension)?, 16).ok()?);
        (*name == format!("{id}{extension}")).then_some(id)
    };
    file::names_in(&paths.matches, extension).iter().filter_map(id_of).collect()
}

fn path_of(paths: &Paths, id: MatchId) -> PathBuf {
    if id == FIRST {
        paths.first_match.clone()
    } else {
        paths.matches.join(format!("{id}{EXTENSION}"))
    }
}

fn staged_path_of(paths: &Paths, id: MatchId) -> PathBuf {
    paths.matches.join(format!("{id}{STAGED}"))
}
