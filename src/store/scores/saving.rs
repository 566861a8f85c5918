//! Loading and saving the scores.

use std::path::PathBuf;

use super::format::{self, Damage};
use super::people::{PeopleFile, Renaming};
use crate::leaderboard::{Leaderboard, ScoreEdit};
use crate::store::error::{FileProblem, StoreError};
use crate::store::file::{self, Draft, Lock};
use crate::store::paths::Paths;
use crate::store::{replays, small_json};

const LARGEST_FILE: u64 = 8 << 20;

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

/// New scores that are on disk, and not yet in place.
pub struct PreparedScores {
    draft: Draft,
    scores: LoadedScores,
}

impl PreparedScores {
    /// Returns the scores as saved, with those that other games have added.
    pub fn commit(self) -> Result<LoadedScores, StoreError> {
        self.draft.commit()?;
        Ok(self.scores)
    }
}

/// Changes no file: a damaged one is its own `copy`.
pub fn load(paths: &Paths) -> Result<LoadedScores, StoreError> {
    parse(paths, file::read(&paths.scores, LARGEST_FILE)?.as_deref())
}

/// Applies the edits to the file as it is now. A damaged one is set aside first.
pub fn prepare(
    paths: &Paths,
    edits: &[ScoreEdit],
    lock: &Lock,
) -> Result<PreparedScores, StoreError> {
    let bytes = file::read(&paths.scores, LARGEST_FILE)?;
    let mut scores = parse(paths, bytes.as_deref())?;
    if let (Some(repair), Some(bytes)) = (&mut scores.repair, &bytes) {
        repair.copy = Ok(lock.set_aside(&paths.scores, bytes)?);
    }
    scores.leaderboard.apply(edits);

    let stored: PeopleFile = small_json::load(&paths.people)?;
    let mut renamed = stored.renamed.clone();
    for edit in edits {
        if let ScoreEdit::Rename { from, to } = edit {
            let last_replay = replays::last_number(paths)?;
            renamed.push(Renaming { from: from.clone(), to: to.clone(), last_replay });
        }
    }
    // A save that failed is tried again with the same edits.
    renamed.dedup();
    let people = PeopleFile { removed: scores.leaderboard.unlisted().clone(), renamed };
    if people != stored {
        small_json::save(&paths.people, &people, lock)?;
    }
    let json = format::to_json(&scores.leaderboard);
    let draft = lock.draft(&paths.scores, json.as_bytes(), LARGEST_FILE)?;
    Ok(PreparedScores { draft, scores })
}

fn parse(paths: &Paths, bytes: Option<&[u8]>) -> Result<LoadedScores, StoreError> {
    let Some(bytes) = bytes else { return Ok(LoadedScores::default()) };
    let (mut leaderboard, damage) =
        format::parse(bytes).map_err(|_| FileProblem::Newer.of(&paths.scores))?;
    let Some(damage) = damage else { return Ok(LoadedScores { leaderboard, repair: None }) };

    let people: PeopleFile = small_json::load(&paths.people).unwrap_or_default();
    let removals: Vec<_> = people.removed.into_iter().map(ScoreEdit::Unlist).collect();
    leaderboard.apply(&removals);
    let repair =
        Repair { damage, scores_kept: leaderboard.all().len(), copy: Ok(paths.scores.clone()) };
    Ok(LoadedScores { leaderboard, repair: Some(repair) })
}
