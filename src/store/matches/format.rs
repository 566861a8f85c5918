//! A match's file, as `docs/files.md` lays it out.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::saved::{MatchSummary, SavedMatch, UnnamedResults};
use crate::replay::{self, Replay, ReplayFault};
use crate::rules::{MatchScore, Seed};
use crate::settings::MatchConfig;
use crate::store::error::FileProblem;
use crate::store::replays::WrittenReplays;
use crate::text::{plain, take_json_line};

const MAGIC: &str = "twinwell match ";
const VERSION: u32 = 2;
pub const LARGEST_FILE: u64 = replay::LARGEST_FILE;
pub const LARGEST_SUMMARY: u64 = replay::LARGEST_HEADER;

/// The line after the summary. The rounds follow it, each as a replay file.
#[derive(Serialize, Deserialize)]
struct Details {
    next_seed: Seed,
    unnamed_before: UnnamedResults,
    rounds: Vec<RoundEntry>,
}

#[derive(Serialize, Deserialize)]
struct RoundEntry {
    bytes: usize,
    is_left: bool,
    /// The name of its own file in `replays/`.
    replay: Option<String>,
}

/// Version 1 has one line of JSON, with this and whether the left round follows. It has no date,
/// and no earlier rounds.
#[derive(Deserialize)]
struct MatchV1 {
    config: MatchConfig,
    score: MatchScore,
    next_seed: Seed,
}

pub fn to_bytes(saved: &SavedMatch, written: &WrittenReplays) -> Vec<u8> {
    let mut entries = Vec::new();
    let mut rounds = Vec::new();
    for (index, round) in saved.all_rounds().enumerate() {
        let bytes = round.to_bytes();
        entries.push(RoundEntry {
            bytes: bytes.len(),
            is_left: index == saved.rounds.len(),
            replay: written.name_of(round).map(str::to_owned),
        });
        rounds.extend(bytes);
    }
    let details = Details {
        next_seed: saved.next_seed,
        unnamed_before: saved.unnamed_before.clone(),
        rounds: entries,
    };
    let summary = serde_json::to_string(&saved.summary).expect("it has only string keys");
    let details = serde_json::to_string(&details).expect("it has only string keys");
    [format!("{MAGIC}{VERSION}\n{summary}\n{details}\n").into_bytes(), rounds].concat()
}

/// Needs only the first [`LARGEST_SUMMARY`] bytes. The id is left for the caller to fill in.
pub fn read_summary(bytes: &[u8]) -> Result<MatchSummary, FileProblem> {
    read_head(&mut { bytes }).map(|(summary, _)| summary)
}

/// Reads a match, and verifies its rounds.
pub fn from_bytes(bytes: &[u8]) -> Result<(SavedMatch, WrittenReplays), FileProblem> {
    let mut rest = bytes;
    let (summary, details) = read_head(&mut rest)?;
    let details = match details {
        Some(details) => details,
        None => read_line(&mut rest)?,
    };
    let mut saved = SavedMatch {
        summary,
        next_seed: details.next_seed,
        unnamed_before: details.unnamed_before,
        rounds: Vec::new(),
        left_round: None,
    };
    let mut written = WrittenReplays::default();
    for entry in details.rounds {
        let bytes = rest.split_off(..entry.bytes).ok_or(FileProblem::DamagedMatch)?;
        let round = Arc::new(read_round(bytes, &saved.summary.config)?);
        if let Some(name) = entry.replay.filter(|name| !name.contains(['/', '\\', ':'])) {
            written.note(name, Arc::clone(&round));
        }
        match (entry.is_left, round.header.outcome.verdict) {
            (false, _) => saved.rounds.push(round),
            (true, None) => saved.left_round = Some(round),
            (true, Some(_)) => return Err(FileProblem::DamagedMatch),
        }
    }
    Ok((saved, written))
}

/// The summary, and in version 1 also the details, which stand on the same line there.
fn read_head(rest: &mut &[u8]) -> Result<(MatchSummary, Option<Details>), FileProblem> {
    *rest = rest.strip_prefix(MAGIC.as_bytes()).ok_or(FileProblem::DamagedMatch)?;
    let (mut summary, details) = match read_line::<u32>(rest)? {
        0 => return Err(FileProblem::DamagedMatch),
        1 => {
            let (old, has_round) = read_line::<(MatchV1, bool)>(rest)?;
            let left = RoundEntry { bytes: rest.len(), is_left: true, replay: None };
            let details = Details {
                next_seed: old.next_seed,
                unnamed_before: UnnamedResults::default(),
                rounds: if has_round { vec![left] } else { Vec::new() },
            };
            let round = replay::read_header(rest).ok();
            let summary = MatchSummary {
                id: Default::default(),
                left_at: round.as_ref().map(|round| round.outcome),
                date: round.map(|round| round.date).unwrap_or_default(),
                config: old.config,
                score: old.score,
            };
            (summary, Some(details))
        }
        VERSION => (read_line::<MatchSummary>(rest)?, None),
        _ => return Err(FileProblem::Newer),
    };
    summary.date = plain(&summary.date);
    if summary.config.is_valid() && summary.score.first_to == summary.config.first_to {
        Ok((summary, details))
    } else {
        Err(FileProblem::DamagedMatch)
    }
}

fn read_round(bytes: &[u8], config: &MatchConfig) -> Result<Replay, FileProblem> {
    match Replay::from_bytes(bytes) {
        Ok(round) if round.header.setup.player2.is_some() == config.setup.player2.is_some() => {
            Ok(round)
        }
        Err(ReplayFault::Newer) => Err(FileProblem::Newer),
        _ => Err(FileProblem::DamagedMatch),
    }
}

fn read_line<T: DeserializeOwned>(rest: &mut &[u8]) -> Result<T, FileProblem> {
    take_json_line(rest, rest.len()).ok_or(FileProblem::DamagedMatch)
}
