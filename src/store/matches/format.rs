//! A match's file, as `docs/files.md` lays it out.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::record::{MatchRecord, RecordedRound, ReplayFile};
use super::saved::MatchSummary;
use crate::leaderboard::Competitor;
use crate::replay::{self, Header, MatchId, RoundId};
use crate::rules::{Dial, MatchScore, PerPlayer, Player, Seed};
use crate::settings::MatchConfig;
use crate::store::error::FileProblem;
use crate::text::{plain, take_json_line};

const MAGIC: &str = "twinwell match ";
const VERSION: u32 = 3;
pub const LARGEST_FILE: u64 = replay::LARGEST_FILE;
pub const LARGEST_SUMMARY: u64 = replay::LARGEST_HEADER;

/// The line after the summary. The rounds follow it, each as a replay file.
#[derive(Serialize, Deserialize)]
struct Details {
    next_seed: Seed,
    rounds_dealt: u32,
    dial_before: Dial,
    rounds: Vec<RoundEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    entered_before_ids: Vec<Header>,
}

#[derive(Serialize, Deserialize)]
struct RoundEntry {
    bytes: usize,
    is_left: bool,
    far: Option<Player>,
    replay: Option<ReplayFile>,
}

/// The details of version 2.
#[derive(Deserialize)]
struct DetailsV2 {
    next_seed: Seed,
    unnamed_before: UnnamedBeforeV2,
    rounds: Vec<RoundEntryV2>,
}

#[derive(Default, Deserialize)]
struct UnnamedBeforeV2 {
    dial: Dial,
}

#[derive(Deserialize)]
struct RoundEntryV2 {
    bytes: usize,
    is_left: bool,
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

/// What follows the summary in each version.
enum Rest {
    Version1(DetailsV2),
    Version2,
    Version3,
}

pub fn to_bytes(record: &MatchRecord) -> Vec<u8> {
    let entry = |round: &RecordedRound| RoundEntry {
        bytes: round.bytes.len(),
        is_left: round.is_left,
        far: round.far,
        replay: round.file.clone(),
    };
    let details = Details {
        next_seed: record.next_seed,
        rounds_dealt: record.rounds_dealt,
        dial_before: record.dial_before,
        rounds: record.rounds.iter().map(entry).collect(),
        entered_before_ids: record.entered_before_ids.clone(),
    };
    let summary = serde_json::to_string(&record.summary).expect("it has only string keys");
    let details = serde_json::to_string(&details).expect("it has only string keys");
    let mut bytes = format!("{MAGIC}{VERSION}\n{summary}\n{details}\n").into_bytes();
    for round in &record.rounds {
        bytes.extend(&round.bytes);
    }
    bytes
}

/// Needs only the first [`LARGEST_SUMMARY`] bytes.
pub fn read_summary(id: MatchId, bytes: &[u8]) -> Result<MatchSummary, FileProblem> {
    read_head(id, &mut { bytes }).map(|(summary, _)| summary)
}

/// Of each round it reads only the header.
pub fn from_bytes(id: MatchId, bytes: &[u8]) -> Result<MatchRecord, FileProblem> {
    let mut rest = bytes;
    let (summary, kind) = read_head(id, &mut rest)?;
    let has_ids = matches!(kind, Rest::Version3);
    let details = match kind {
        Rest::Version1(details) => details.upgraded(),
        Rest::Version2 => read_line::<DetailsV2>(&mut rest)?.upgraded(),
        Rest::Version3 => read_line(&mut rest)?,
    };
    let mut record = MatchRecord {
        summary,
        next_seed: details.next_seed,
        rounds_dealt: details.rounds_dealt,
        dial_before: details.dial_before,
        rounds: Vec::new(),
        entered_before_ids: details.entered_before_ids,
    };
    for entry in details.rounds {
        let bytes = rest.split_off(..entry.bytes).ok_or(FileProblem::DamagedMatch)?;
        let header = replay::read_header(bytes).map_err(FileProblem::of_round_in_match)?;
        let has_two = record.summary.config.setup.player2.is_some();
        if header.setup.player2.is_some() != has_two || (entry.is_left && !header.can_go_on()) {
            return Err(FileProblem::DamagedMatch);
        }
        let RoundEntry { is_left, far, replay, .. } = entry;
        let file = replay.filter(ReplayFile::stays_in_folder);
        record.rounds.push(RecordedRound { header, bytes: bytes.to_vec(), is_left, far, file });
    }
    if !has_ids {
        give_ids(&mut record);
    }
    Ok(record)
}

/// A rename changed only the summary of such a match, so its names count for every round.
fn give_ids(record: &mut MatchRecord) {
    let identities = PerPlayer(Competitor::pair(&record.summary.config.identities).map(Into::into));
    for (number, round) in (1..).zip(&mut record.rounds) {
        round.header.id = Some(RoundId { of_match: record.summary.id, number });
        round.header.identities.clone_from(&identities);
        record.entered_before_ids.push(round.header.clone());
    }
}

impl DetailsV2 {
    fn upgraded(self) -> Details {
        let entry = |old: RoundEntryV2| RoundEntry {
            bytes: old.bytes,
            is_left: old.is_left,
            far: None,
            replay: old.replay.map(ReplayFile::written),
        };
        Details {
            next_seed: self.next_seed,
            rounds_dealt: self.rounds.len() as u32,
            dial_before: self.unnamed_before.dial,
            rounds: self.rounds.into_iter().map(entry).collect(),
            entered_before_ids: Vec::new(),
        }
    }
}

fn read_head(id: MatchId, rest: &mut &[u8]) -> Result<(MatchSummary, Rest), FileProblem> {
    *rest = rest.strip_prefix(MAGIC.as_bytes()).ok_or(FileProblem::DamagedMatch)?;
    let (mut summary, kind) = match read_line::<u32>(rest)? {
        0 => return Err(FileProblem::DamagedMatch),
        1 => read_version_1(rest)?,
        2 => (read_line(rest)?, Rest::Version2),
        VERSION => (read_line(rest)?, Rest::Version3),
        _ => return Err(FileProblem::Newer),
    };
    summary.id = id;
    summary.date = plain(&summary.date);
    if summary.config.is_valid() && summary.score.first_to == summary.config.first_to {
        Ok((summary, kind))
    } else {
        Err(FileProblem::DamagedMatch)
    }
}

fn read_version_1(rest: &mut &[u8]) -> Result<(MatchSummary, Rest), FileProblem> {
    let (old, has_round) = read_line::<(MatchV1, bool)>(rest)?;
    let left = RoundEntryV2 { bytes: rest.len(), is_left: true, replay: None };
    let details = DetailsV2 {
        next_seed: old.next_seed,
        unnamed_before: UnnamedBeforeV2::default(),
        rounds: if has_round { vec![left] } else { Vec::new() },
    };
    let round = replay::read_header(rest).ok();
    let summary = MatchSummary {
        id: MatchId::default(),
        left_at: round.as_ref().map(|round| round.outcome),
        date: round.map(|round| round.date).unwrap_or_default(),
        config: old.config,
        score: old.score,
        is_kept: true,
        is_from_before_ids: true,
    };
    Ok((summary, Rest::Version1(details)))
}

fn read_line<T: DeserializeOwned>(rest: &mut &[u8]) -> Result<T, FileProblem> {
    take_json_line(rest, rest.len()).ok_or(FileProblem::DamagedMatch)
}
