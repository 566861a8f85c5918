//! `unfinished.match`: the match that was left, for Continue.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::error::{FileProblem, StoreError};
use super::file::{self, Lock};
use crate::replay::{self, Replay, ReplayFault};
use crate::rules::{MatchScore, Seed};
use crate::settings::MatchConfig;

const MAGIC: &str = "twinwell match ";
const VERSION: u32 = 1;
const LARGEST_FILE: u64 = replay::LARGEST_FILE;

/// A match that can be continued.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMatch {
    pub config: MatchConfig,
    pub score: MatchScore,
    pub next_seed: Seed,
    /// The round in play. There is none if the match was left between rounds.
    #[serde(skip)]
    pub round: Option<Replay>,
}

impl SavedMatch {
    /// The version's line, a line of JSON, and then the round as a replay file.
    fn to_bytes(&self) -> Vec<u8> {
        let json = serde_json::to_string(&(self, self.round.is_some()))
            .expect("a match has only string keys");
        let round = self.round.as_ref().map(Replay::to_bytes).unwrap_or_default();
        [format!("{MAGIC}{VERSION}\n{json}\n").into_bytes(), round].concat()
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, FileProblem> {
        let mut parts = bytes
            .strip_prefix(MAGIC.as_bytes())
            .unwrap_or_default()
            .splitn(3, |&byte| byte == b'\n');
        match serde_json::from_slice::<u32>(parts.next().unwrap_or_default()) {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => return Err(FileProblem::Newer),
            _ => return Err(FileProblem::DamagedMatch),
        }
        let json = serde_json::from_slice::<(Self, bool)>(parts.next().unwrap_or_default());
        let (saved, has_round) = json.map_err(|_| FileProblem::DamagedMatch)?;
        let round =
            has_round.then(|| Replay::from_bytes(parts.next().unwrap_or_default())).transpose();
        let round = round.map_err(|fault| match fault {
            ReplayFault::Newer => FileProblem::Newer,
            _ => FileProblem::DamagedMatch,
        })?;
        let has_same_seats = |round: &Replay| {
            round.header.setup.player2.is_some() == saved.config.setup.player2.is_some()
        };
        let is_valid = saved.config.is_valid()
            && saved.score.first_to == saved.config.first_to
            && round.as_ref().is_none_or(|round| {
                has_same_seats(round) && round.header.outcome.verdict.is_none()
            });
        is_valid.then_some(Self { round, ..saved }).ok_or(FileProblem::DamagedMatch)
    }
}

pub fn load(path: &Path) -> Result<Option<SavedMatch>, StoreError> {
    let bytes = file::read(path, LARGEST_FILE)?;
    bytes
        .map(|bytes| SavedMatch::from_bytes(&bytes).map_err(|problem| problem.of(path)))
        .transpose()
}

/// `None` removes the saved match. One that cannot be read is set aside first.
pub fn save(path: &Path, saved: Option<&SavedMatch>) -> Result<(), StoreError> {
    let lock = Lock::beside(path)?;
    let old = file::read(path, LARGEST_FILE)?;
    if let Some(bytes) = old.as_ref().filter(|bytes| SavedMatch::from_bytes(bytes).is_err()) {
        lock.set_aside(path, bytes)?;
    }
    match (saved, old) {
        (Some(saved), _) => lock.replace(path, &saved.to_bytes(), LARGEST_FILE),
        (None, Some(_)) => std::fs::remove_file(path).map_err(StoreError::io(path)),
        (None, None) => Ok(()),
    }
}
