//! Saving the scores and the unfinished matches as one, whenever the game is killed.
//!
//! 1. The new scores are written as a draft.
//! 2. Each new state of a match is staged beside its file.
//! 3. The draft replaces the score file. From here on the save counts.
//! 4. The staged matches replace theirs.
//!
//! So staged matches that are found with the draft are dropped, and without it they are put in place.

use super::error::StoreError;
use super::file::{Draft, Lock};
use super::matches;
use super::paths::Paths;

/// Locks the folder, and finishes or undoes a save that was cut off.
pub fn lock(paths: &Paths) -> Result<Lock, StoreError> {
    let lock = Lock::beside(&paths.scores)?;
    match Draft::left_for(&paths.scores) {
        Some(draft) => {
            matches::drop_staged(paths)?;
            draft.discard();
        }
        None => matches::commit_staged(paths)?,
    }
    Ok(lock)
}

/// For readers, who need no lock otherwise. If this fails, the next save says why.
pub fn recover_if_needed(paths: &Paths) {
    if matches::has_staged(paths) {
        lock(paths).ok();
    }
}
