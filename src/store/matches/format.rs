//! A match's file, as `docs/internals/formats.md` lays it out.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::record::{MatchRecord, RecordedRound, ReplayFile};
use crate::leaderboard::Competitor;
use crate::matches::{Cup, MatchSummary};
use crate::replay::{self, Header, MatchId, Replay, RoundId};
use crate::rules::{MatchScore, PerPlayer, Player, Seed};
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
    rounds: Vec<RoundEntryV2>,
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
    let (mut record, entries) = read_details(kind, &mut rest)?.into_record(summary);
    for (number, entry) in (1..).zip(entries) {
        let round = read_round(entry, &record.summary, &mut rest)?;
        record.add(round, number, has_ids);
    }
    Ok(record)
}

/// The match with those of its rounds that are whole. `None` if its summary is not.
pub fn salvage(id: MatchId, bytes: &[u8]) -> Option<MatchRecord> {
    let mut rest = bytes;
    let (summary, kind) = read_head(id, &mut rest).ok()?;
    let has_ids = matches!(kind, Rest::Version3);
    let details = read_details(kind, &mut rest).unwrap_or_else(|_| Details::lost(&summary));
    let (mut record, entries) = details.into_record(summary);
    for (number, entry) in (1..).zip(entries) {
        if let Ok(round) = read_round(entry, &record.summary, &mut rest) {
            record.add(round, number, has_ids);
        }
    }
    record.rounds.retain_mut(|round| {
        let Ok(replay) = Replay::from_bytes(&round.bytes) else { return false };
        // The header may have been given its id only now.
        round.bytes = Replay { header: round.header.clone(), ..replay }.to_bytes();
        true
    });
    let left = record.rounds.iter().find(|round| round.is_left);
    record.summary.left_at = left.map(|round| round.header.outcome);
    Some(record)
}

fn read_details(kind: Rest, rest: &mut &[u8]) -> Result<Details, FileProblem> {
    match kind {
        Rest::Version1(details) => Ok(details.upgraded()),
        Rest::Version2 => read_line(rest).map(DetailsV2::upgraded),
        Rest::Version3 => read_line(rest),
    }
}

fn read_round(
    entry: RoundEntry,
    summary: &MatchSummary,
    rest: &mut &[u8],
) -> Result<RecordedRound, FileProblem> {
    let RoundEntry { bytes, is_left, far, replay } = entry;
    let bytes = rest.split_off(..bytes).ok_or(FileProblem::DamagedMatch)?;
    let header = replay::read_header(bytes).map_err(FileProblem::of_round_in_match)?;
    let has_two = summary.config.setup.player2.is_some();
    if header.setup.player2.is_some() != has_two || (is_left && !header.can_go_on()) {
        return Err(FileProblem::DamagedMatch);
    }
    let file = replay.filter(ReplayFile::stays_in_folder);
    Ok(RecordedRound { header, bytes: bytes.to_vec(), is_left, far, file })
}

impl Details {
    /// In place of details that cannot be read. The numbers skip those that restarts may have used.
    fn lost(summary: &MatchSummary) -> Self {
        let latest_shared = summary.other_machine.map_or(0, |other| other.latest_round);
        let latest = summary.score.rounds_played.max(latest_shared);
        let own = summary.other_machine.map_or(Player::One, |other| other.well.other());
        Self {
            next_seed: Seed(summary.id.0),
            rounds_dealt: RoundId::first_number_apart(latest, own),
            rounds: Vec::new(),
            entered_before_ids: Vec::new(),
        }
    }

    /// The record has no rounds yet.
    fn into_record(self, summary: MatchSummary) -> (MatchRecord, Vec<RoundEntry>) {
        let record = MatchRecord {
            summary,
            next_seed: self.next_seed,
            rounds_dealt: self.rounds_dealt,
            rounds: Vec::new(),
            entered_before_ids: self.entered_before_ids,
        };
        (record, self.rounds)
    }
}

impl MatchRecord {
    /// A round of a match from before ids gets the id of its place. A rename changed only the
    /// summary of such a match, so those names count for it.
    fn add(&mut self, mut round: RecordedRound, number: u32, has_ids: bool) {
        if !has_ids {
            let pair = Competitor::pair(&self.summary.config.identities);
            round.header.id = Some(RoundId { of_match: self.summary.id, number });
            round.header.identities = PerPlayer(pair.map(Into::into));
            self.entered_before_ids.push(round.header.clone());
        }
        self.rounds.push(round);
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
    let is_valid = summary.config.is_valid()
        && summary.score.first_to == summary.config.first_to
        && summary.cup.as_ref().is_none_or(Cup::is_valid);
    if is_valid { Ok((summary, kind)) } else { Err(FileProblem::DamagedMatch) }
}

fn read_version_1(rest: &mut &[u8]) -> Result<(MatchSummary, Rest), FileProblem> {
    let (old, has_round) = read_line::<(MatchV1, bool)>(rest)?;
    let left = RoundEntryV2 { bytes: rest.len(), is_left: true, replay: None };
    let details = DetailsV2 {
        next_seed: old.next_seed,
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
        is_over: false,
        is_from_before_ids: true,
        other_machine: None,
        cup: None,
    };
    Ok((summary, Rest::Version1(details)))
}

fn read_line<T: DeserializeOwned>(rest: &mut &[u8]) -> Result<T, FileProblem> {
    take_json_line(rest, rest.len()).ok_or(FileProblem::DamagedMatch)
}
