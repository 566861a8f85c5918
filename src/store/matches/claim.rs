//! Keeping two running games out of one match.

use std::fs;
use std::path::PathBuf;

use crate::replay::MatchId;
use crate::store::error::{FileProblem, StoreError};
use crate::store::file::{self, Lock, LockedFile};
use crate::store::paths::Paths;

/// One game's right to play a match. The system takes it back when it is dropped, or the game dies.
#[derive(Debug)]
pub struct Claim {
    file: LockedFile,
    path: PathBuf,
}

impl Claim {
    /// The folder's lock keeps the claim's file from being removed meanwhile.
    pub fn take(paths: &Paths, id: MatchId, _: &Lock) -> Result<Self, StoreError> {
        fs::create_dir_all(&paths.matches).map_err(StoreError::io(&paths.matches))?;
        let path = paths.matches.join(format!(".{id}.lock"));
        match file::try_lock(&path)? {
            Some(file) => Ok(Self { file, path }),
            None => Err(FileProblem::MatchInUse.of(&path)),
        }
    }

    /// For a match that is gone. A file that stays behind is empty, and does no harm.
    pub fn remove(self) {
        drop(self.file);
        file::remove(&self.path).ok();
    }
}
