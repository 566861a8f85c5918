//! Loading and saving `scores.json`.

use std::path::{Path, PathBuf};

use super::error::{FileProblem, StoreError};
use super::file::{self, Lock};
use super::score_file::{self, Damage};
use crate::leaderboard::{Leaderboard, ScoreEdit};

pub const LARGEST_FILE: u64 = 8 << 20;

/// The scores, and what the player should be told about their file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LoadedScores {
    pub leaderboard: Leaderboard,
    pub repair: Option<Repair>,
}

/// What was done about a score file that could not be read whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    pub damage: Damage,
    pub scores_kept: usize,
    /// Where the original is now.
    pub copy: Result<PathBuf, StoreError>,
}

/// Reads the scores, and repairs their file if it is damaged.
pub fn load(path: &Path) -> Result<LoadedScores, StoreError> {
    let (leaderboard, damage) = parse(path, &file::read(path, LARGEST_FILE)?)?;
    let Some(damage) = damage else { return Ok(LoadedScores { leaderboard, repair: None }) };
    save(path, &[]).or_else(|error| {
        let repair =
            Some(Repair { damage, scores_kept: leaderboard.all().len(), copy: Err(error) });
        Ok(LoadedScores { leaderboard, repair })
    })
}

/// Returns the scores as saved, with those that other games have added.
pub fn save(path: &Path, edits: &[ScoreEdit]) -> Result<LoadedScores, StoreError> {
    let lock = Lock::beside(path)?;
    let bytes = file::read(path, LARGEST_FILE)?;
    let (mut leaderboard, damage) = parse(path, &bytes)?;
    let mut repair = None;
    if let Some((damage, bytes)) = damage.zip(bytes) {
        repair = Some(Repair {
            damage,
            scores_kept: leaderboard.all().len(),
            copy: Ok(lock.set_aside(path, &bytes)?),
        });
    }
    leaderboard.apply(edits);
    lock.replace(path, score_file::to_json(&leaderboard).as_bytes(), LARGEST_FILE)?;
    Ok(LoadedScores { leaderboard, repair })
}

fn parse(
    path: &Path,
    bytes: &Option<Vec<u8>>,
) -> Result<(Leaderboard, Option<Damage>), StoreError> {
    let Some(bytes) = bytes else { return Ok(Default::default()) };
    score_file::parse(bytes).map_err(|_| FileProblem::Newer.of(path))
}
