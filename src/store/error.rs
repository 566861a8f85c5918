//! Why a file could not be read or saved.

use std::io;
use std::path::{Path, PathBuf};

use crate::replay::ReplayFault;
use crate::rules::ModeFault;
use crate::settings::LineProblem;

/// A failure to read or save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("there is no home folder")]
    NoHome,
    #[error("{path}: {problem:?}")]
    File { path: PathBuf, problem: FileProblem },
}

/// What is the matter with one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileProblem {
    /// In the system's words.
    Io(String),
    Missing,
    NotAFile,
    TooLarge {
        limit: u64,
    },
    /// Another running game holds the lock.
    Busy,
    Newer,
    DamagedMatch,
    /// Another running game is playing this match.
    MatchInUse,
    /// Another game has finished or deleted this match.
    MatchGone,
    /// These files in the folder have the number that was asked for.
    SameNumber(Vec<String>),
    Mode(ModeFault),
    Replay(ReplayFault),
    Settings(LineProblem),
    /// The file's name cannot be a mode's id.
    NotAModeId,
    /// A built-in mode or another file has that id.
    ModeIdTaken,
    ModeExists,
    TooManyModes,
}

impl FileProblem {
    pub(super) fn of_round_in_match(fault: ReplayFault) -> Self {
        if fault == ReplayFault::Newer { Self::Newer } else { Self::DamagedMatch }
    }

    pub fn of(self, path: &Path) -> StoreError {
        StoreError::File { path: path.to_owned(), problem: self }
    }
}

impl StoreError {
    pub(super) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| FileProblem::Io(error.to_string()).of(path)
    }

    /// Whether trying again soon may work.
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::File { problem: FileProblem::Busy, .. })
    }

    /// Whether the cause is the system's, and not what the file holds.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::File { problem: FileProblem::Io(_), .. })
    }

    pub(super) fn is_damaged_match(&self) -> bool {
        matches!(self, Self::File { problem: FileProblem::DamagedMatch, .. })
    }

    pub(super) fn is_match_in_use(&self) -> bool {
        matches!(self, Self::File { problem: FileProblem::MatchInUse, .. })
    }
}
