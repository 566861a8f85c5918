//! A match as its file has it, with all that is needed to enter its rounds.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::leaderboard::{RoundResults, ScoreEdit};
use crate::matches::{MatchSummary, PlayedRound, SavedMatch};
use crate::replay::{Header, Replay};
use crate::rules::{Player, Seed};
use crate::store::error::{FileProblem, StoreError};
use crate::store::file::Lock;
use crate::store::paths::Paths;
use crate::store::replays::{self, ReplayNames};

/// What a match's file holds. Its rounds have not been verified.
#[derive(Debug)]
pub struct MatchRecord {
    pub summary: MatchSummary,
    pub next_seed: Seed,
    pub rounds_dealt: u32,
    pub rounds: Vec<RecordedRound>,
    /// Its rounds as a game from before ids entered them in the scores.
    pub entered_before_ids: Vec<Header>,
}

/// One round in a match's file.
#[derive(Debug)]
pub struct RecordedRound {
    pub header: Header,
    /// Its whole replay.
    pub bytes: Vec<u8>,
    pub is_left: bool,
    pub far: Option<Player>,
    /// `None` if the round is not worth keeping.
    pub file: Option<ReplayFile>,
}

/// A round's file in `replays/`. A round has one, however often it is continued or named.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReplayFile {
    name: String,
    /// It has yet to be written. This counts only while the match is pending.
    is_due: bool,
    /// The files of the round from before it went on, which are deleted once this one is written.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replaces: Vec<String>,
}

impl ReplayFile {
    pub fn written(name: String) -> Self {
        Self { name, is_due: false, replaces: Vec::new() }
    }

    /// A match's file may hold anything.
    pub fn stays_in_folder(&self) -> bool {
        !self.replaces.iter().chain([&self.name]).any(|name| name.contains(['/', '\\', ':']))
    }
}

impl MatchRecord {
    /// `earlier` is what the match's file holds now. A round that is new, or has gone on, gets the
    /// next of `names`.
    pub fn new(saved: &SavedMatch, earlier: Option<Self>, names: &mut ReplayNames) -> Self {
        let is_new = earlier.is_none();
        let (earlier_rounds, entered_before_ids) =
            earlier.map(|it| (it.rounds, it.entered_before_ids)).unwrap_or_default();
        let mut rounds = Vec::new();
        for (index, PlayedRound { replay, far }) in saved.all_rounds().enumerate() {
            let header = replay.header.clone();
            let earlier = earlier_rounds.iter().find(|it| it.header.id == header.id);
            let mut earlier = earlier.and_then(|it| Some((it.header.clone(), it.file.clone()?)));
            // Another machine may send a match that was finished here, and whose file has gone.
            if is_new && far.is_some() {
                earlier =
                    names.find_recent(&header).map(|(name, it)| (it, ReplayFile::written(name)));
            }
            rounds.push(RecordedRound {
                file: header.is_worth_keeping().then(|| file_for(&header, earlier, names)),
                header,
                bytes: replay.to_bytes(),
                is_left: index == saved.rounds.len(),
                far: *far,
            });
        }
        Self {
            summary: saved.summary.clone(),
            next_seed: saved.next_seed,
            rounds_dealt: saved.rounds_dealt,
            rounds,
            entered_before_ids,
        }
    }

    /// Verifies its rounds.
    pub fn into_saved(self) -> Result<SavedMatch, FileProblem> {
        let mut saved = SavedMatch {
            summary: self.summary,
            next_seed: self.next_seed,
            rounds_dealt: self.rounds_dealt,
            rounds: Vec::new(),
            left_round: None,
        };
        for RecordedRound { header, bytes, is_left, far, .. } in self.rounds {
            let replay = Replay::from_bytes(&bytes).map_err(FileProblem::of_round_in_match)?;
            let round = PlayedRound { replay: Arc::new(Replay { header, ..replay }), far };
            if is_left {
                saved.left_round = Some(round);
            } else {
                saved.rounds.push(round);
            }
        }
        Ok(saved)
    }

    pub fn replay_names(&self) -> impl Iterator<Item = &str> {
        self.rounds.iter().filter_map(|round| Some(round.file.as_ref()?.name.as_str()))
    }

    /// Gives their ids to the results that a game from before ids has entered.
    pub fn identifying_edits(&self) -> impl Iterator<Item = ScoreEdit> {
        let results = self.entered_before_ids.iter().filter_map(|it| RoundResults::of(it, None));
        results.map(ScoreEdit::Identify)
    }

    /// Enters its rounds, with the names of their replays.
    pub fn entering_edits(&self) -> impl Iterator<Item = ScoreEdit> {
        let is_new = |round: &&RecordedRound| !self.entered_before_ids.contains(&round.header);
        self.rounds.iter().filter(is_new).filter_map(|round| {
            let mut results = RoundResults::of(&round.header, round.far)?;
            if let Some(file) = &round.file {
                for score in &mut results.scores {
                    score.replay.clone_from(&file.name);
                }
            }
            Some(ScoreEdit::Enter(results))
        })
    }

    /// Writes those that are due. Doing so a second time changes nothing.
    pub fn write_replays(&self, paths: &Paths, lock: &Lock) -> Result<(), StoreError> {
        for round in &self.rounds {
            let Some(file) = round.file.as_ref().filter(|file| file.is_due) else { continue };
            replays::write(paths, &file.name, &round.header, &round.bytes, lock)?;
            for earlier in &file.replaces {
                replays::remove_earlier(paths, earlier, &round.header, lock)?;
            }
        }
        Ok(())
    }

    /// For a match that is not pending.
    pub fn mark_replays_written(&mut self) {
        for file in self.rounds.iter_mut().filter_map(|round| round.file.as_mut()) {
            file.is_due = false;
            file.replaces.clear();
        }
    }
}

/// A round that has gone on moves to the next number. One that was only given names is written
/// again where it is, unless someone has deleted it.
fn file_for(
    round: &Header,
    earlier: Option<(Header, ReplayFile)>,
    names: &mut ReplayNames,
) -> ReplayFile {
    let Some((header, file)) = earlier else {
        return ReplayFile { name: names.take(round), is_due: true, replaces: Vec::new() };
    };
    if header.outcome != round.outcome {
        let mut replaces = file.replaces.clone();
        replaces.push(file.name.clone());
        return ReplayFile { name: names.take(round), is_due: true, replaces };
    }
    let is_renamed = header.identities != round.identities && names.is_in_folder(&file.name);
    ReplayFile { is_due: file.is_due || is_renamed, ..file }
}
