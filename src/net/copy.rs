//! A match as it goes from one machine to the other.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::matches::{MatchSummary, OtherMachine, PlayedRound, SavedMatch};
use crate::replay::{Identity, MachineId, MatchId, Replay};
use crate::rules::{PerPlayer, Player, Seed};
use crate::text::plain;

/// A copy has the latest rounds, within this many bytes and this many of them.
const MOST_BYTES: usize = 1 << 20;
const MOST_ROUNDS: usize = 500;
const LONGEST_DATE: usize = 32;

/// A copy's line of JSON. Its rounds follow, each as a replay file.
#[derive(Serialize, Deserialize)]
pub struct CopyHead {
    id: MatchId,
    summary: MatchSummary,
    next_seed: Seed,
    rounds_dealt: u32,
    /// In bytes. If a round was left, it is the last.
    lengths: Vec<usize>,
}

impl SavedMatch {
    pub fn given_names(&self) -> PerPlayer<Identity> {
        self.summary.config.given_names()
    }

    /// The match as the other machine keeps it. `own` is this machine and its well.
    pub fn for_other_machine(&self, machine: MachineId, own: Player) -> Self {
        let names = self.given_names();
        let mut saved = self.clone();
        let mut bytes = 0;
        let mut fits = |round: &&PlayedRound| {
            bytes += round.replay.to_bytes().len();
            bytes <= MOST_BYTES
        };
        let fitting = saved.rounds.iter().rev().take(MOST_ROUNDS).take_while(&mut fits).count();
        saved.rounds.drain(..saved.rounds.len() - fitting);
        for round in saved.rounds.iter_mut().chain(&mut saved.left_round) {
            round.replay = Arc::new(round.replay.with_identities(names.clone()));
            round.far = Some(own);
        }
        saved.summary.config.identities = names;
        saved.summary.other_machine = Some(OtherMachine::new(machine, own));
        saved.note_change();
        saved
    }

    pub(super) fn to_parts(&self) -> (CopyHead, Vec<u8>) {
        let rounds: Vec<_> = self.all_rounds().map(|round| round.replay.to_bytes()).collect();
        let head = CopyHead {
            id: self.summary.id,
            summary: self.summary.clone(),
            next_seed: self.next_seed,
            rounds_dealt: self.rounds_dealt,
            lengths: rounds.iter().map(Vec::len).collect(),
        };
        (head, rounds.concat())
    }

    /// Verifies each round. `None` if no game would have sent it.
    pub(super) fn from_parts(head: CopyHead, rest: &mut &[u8]) -> Option<Self> {
        let CopyHead { id, summary, next_seed, rounds_dealt, lengths } = head;
        let far = Some(summary.other_machine?.well);
        let mut rounds = Vec::new();
        for length in lengths.into_iter().take(MOST_ROUNDS + 1) {
            let replay = Replay::from_bytes(rest.split_off(..length)?).ok()?;
            rounds.push(PlayedRound { replay: Arc::new(replay), far });
        }
        let left_round = if summary.left_at.is_some() { Some(rounds.pop()?) } else { None };
        let summary = MatchSummary { id, ..summary };
        let saved = Self { summary, next_seed, rounds_dealt, rounds, left_round };
        is_valid(&saved).then_some(saved)
    }
}

fn is_valid(saved: &SavedMatch) -> bool {
    let MatchSummary { id, config, score, left_at, is_over, .. } = &saved.summary;
    let is_its_round = |round: &PlayedRound| {
        let header = &round.replay.header;
        header.id.is_some_and(|it| it.of_match == *id && it.number <= saved.rounds_dealt)
            && header.identities == config.identities
            && header.setup.player2.is_some()
            && is_date(&header.date)
    };
    let left = saved.left_round.as_ref().map(|round| &round.replay.header);
    let mut numbers: Vec<_> = saved.all_rounds().map(PlayedRound::number).collect();
    numbers.sort_unstable();
    *id != MatchId::default()
        && config.is_for_two_machines()
        && score.first_to == config.first_to
        && (*is_over || score.wins.0.iter().all(|&wins| wins < score.first_to))
        && score.rounds_played < u32::from(u16::MAX)
        && !saved.summary.is_from_before_ids
        && saved.summary.cup.is_none()
        && is_date(&saved.summary.date)
        && saved.all_rounds().all(is_its_round)
        && numbers.is_sorted_by(|one, next| one < next)
        && left.map(|header| header.outcome) == *left_at
        && left.is_none_or(|header| header.can_go_on())
}

/// A date is shown in lists, so it has to be short, plain text.
fn is_date(text: &str) -> bool {
    text.len() <= LONGEST_DATE && plain(text) == text
}
