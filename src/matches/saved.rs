//! Dealing a match's rounds, and taking them in.

use std::sync::Arc;

use super::cup::Fixture;
use super::summary::MatchSummary;
use crate::leaderboard::{RoundResults, ScoreEdit};
use crate::replay::{Header, Identity, MatchId, Replay, RoundId};
use crate::rules::{MatchScore, Player, RoundSetup, Seat, Seed, stars_after};
use crate::settings::MatchConfig;

/// A match, with all its rounds so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedMatch {
    pub summary: MatchSummary,
    pub next_seed: Seed,
    /// The number of the latest round that was dealt.
    pub rounds_dealt: u32,
    /// Those that were decided, and those that were restarted.
    pub rounds: Vec<PlayedRound>,
    /// The round in play, as it was when the match was last left.
    pub left_round: Option<PlayedRound>,
}

/// One round of a match. Its replay has an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedRound {
    pub replay: Arc<Replay>,
    /// The well that another machine played.
    pub far: Option<Player>,
}

impl PlayedRound {
    pub fn number(&self) -> u32 {
        self.replay.header.id.map_or(0, |id| id.number)
    }

    fn checksum(&self) -> u32 {
        crc32fast::hash(
            &serde_json::to_vec(&self.replay.header.outcome).expect("it has only string keys"),
        )
    }
}

impl SavedMatch {
    /// No round has been dealt.
    pub fn new(id: MatchId, config: MatchConfig) -> Self {
        let summary = MatchSummary {
            id,
            date: String::new(),
            score: MatchScore::first_to(config.first_to),
            config,
            left_at: None,
            is_kept: false,
            is_over: false,
            is_from_before_ids: false,
            other_machine: None,
            cup: None,
        };
        let next_seed = Seed::default();
        Self { summary, next_seed, rounds_dealt: 0, rounds: vec![], left_round: None }
    }

    pub fn all_rounds(&self) -> impl Iterator<Item = &PlayedRound> {
        self.rounds.iter().chain(&self.left_round)
    }

    /// Enters all its rounds.
    pub fn edits(&self) -> impl Iterator<Item = ScoreEdit> {
        let results =
            self.all_rounds().filter_map(|it| RoundResults::of(&it.replay.header, it.far));
        results.map(ScoreEdit::Enter)
    }

    /// Whether anything has happened in it.
    pub fn is_worth_saving(&self) -> bool {
        let has_pieces = self.all_rounds().any(|round| round.replay.header.has_pieces());
        has_pieces || self.summary.is_kept || self.summary.score.rounds_played > 0
    }

    /// Of the round in play, or the last one.
    pub fn round_id(&self) -> RoundId {
        let number = self.left_round.as_ref().map_or(self.rounds_dealt, PlayedRound::number);
        RoundId { of_match: self.summary.id, number }
    }

    /// The next round.
    pub fn deal(&mut self, seed: Seed) -> RoundSetup {
        self.note_dealt(self.rounds_dealt.saturating_add(1), seed);
        self.summary.config.round(seed)
    }

    /// The rounds that are dealt from now on are this fixture of its cup.
    pub fn begin_cup_round(&mut self, fixture: Fixture, config: MatchConfig) {
        let Some(cup) = &mut self.summary.cup else { return };
        cup.begin(fixture);
        self.summary.score = MatchScore::first_to(config.first_to);
        self.summary.score.rounds_played = cup.rounds_played() as u32;
        self.summary.config = config;
    }

    /// Its next rounds get numbers that a copy on another machine will not give its own.
    pub fn go_on_apart(&mut self, own: Player) {
        self.rounds_dealt = RoundId::first_number_apart(self.rounds_dealt, own) - 1;
    }

    /// The round with this number and seed is in play from now on.
    pub fn note_dealt(&mut self, number: u32, seed: Seed) {
        self.close_left_round();
        self.rounds_dealt = number;
        self.next_seed = seed.next();
    }

    /// Takes in the round in play, which was decided or restarted. Returns it with its id.
    pub fn enter(&mut self, round: &Replay, far: Option<Player>) -> Arc<Replay> {
        let played = self.take_in(round, far);
        let verdict = round.header.outcome.verdict;
        if round.header.is_worth_keeping() {
            self.rounds.push(played.clone());
        }
        if let Some(verdict) = verdict {
            let is_won = self.summary.score.record(verdict);
            match &mut self.summary.cup {
                Some(cup) => cup.record(round.header.outcome.winner()),
                None => self.summary.is_over = is_won,
            }
            self.summary.is_kept = self.has_person() && !self.summary.is_over;
            self.move_stars(&round.header);
        }
        self.note_change();
        played.replay
    }

    /// Makes it an even match, as if it had been one in its last round.
    pub fn make_even(&mut self) {
        self.summary.config.is_even = true;
        if let Some(last) = self.rounds.last().cloned() {
            self.move_stars(&last.replay.header);
        }
    }

    /// A round of older rules may have been dealt with no stars in it, so the match's own count.
    fn move_stars(&mut self, round: &Header) {
        let config = &mut self.summary.config;
        if config.is_even {
            let played = round.setup.with_stars(config.setup.stars());
            config.set_stars(stars_after(&played, &round.outcome));
        }
    }

    /// Takes in the round in play as far as it got, to go on from there.
    pub fn leave(&mut self, round: &Replay, far: Option<Player>) {
        // Only looking at a match again changes nothing, and so neither does its replay.
        if self.summary.left_at != Some(round.header.outcome) {
            self.left_round = Some(self.take_in(round, far));
            self.note_change();
        }
        self.summary.date.clone_from(&round.header.date);
    }

    /// Gives a well that had no name, with all that was played on it, to this person.
    pub fn name_well(&mut self, player: Player, person: &Identity) {
        if self.summary.config.identities[player] == Identity::default() && !person.name.is_empty()
        {
            self.rename_well(player, person);
        }
    }

    /// Puts this person in the place of whoever plays that well.
    pub fn rename_well(&mut self, player: Player, person: &Identity) {
        let seated = std::mem::replace(&mut self.summary.config.identities[player], person.clone());
        for round in self.rounds.iter_mut().chain(&mut self.left_round) {
            if round.replay.header.identities[player] == seated {
                Arc::make_mut(&mut round.replay).header.identities[player] = person.clone();
            }
        }
        self.note_change();
    }

    /// Brings the summary in line with the rounds.
    pub fn note_change(&mut self) {
        self.summary.left_at = self.left_round.as_ref().map(|left| left.replay.header.outcome);
        // The checksum serialises every round's outcome, and only another machine compares it.
        if self.summary.other_machine.is_none() {
            return;
        }
        let latest_round = self.all_rounds().map(PlayedRound::number).max().unwrap_or(0);
        let checksum = self.all_rounds().map(PlayedRound::checksum).fold(0, u32::wrapping_add);
        if let Some(other) = &mut self.summary.other_machine {
            other.latest_round = latest_round;
            other.checksum = checksum;
            other.is_up_to_date = false;
        }
    }

    /// A round that was left and is not played on counts as restarted.
    pub(super) fn close_left_round(&mut self) {
        let left = self.left_round.take();
        self.rounds.extend(left.filter(|round| round.replay.header.has_pieces()));
        self.summary.left_at = None;
    }

    fn has_person(&self) -> bool {
        self.summary.config.seats().0.contains(&Seat::Human)
    }

    /// Gives the round in play its id and its players. Any earlier state of it gives way.
    fn take_in(&mut self, round: &Replay, far: Option<Player>) -> PlayedRound {
        let id = Some(self.round_id());
        let identities = self.summary.config.identities.clone();
        let header = Header { id, identities, ..round.header.clone() };
        self.left_round = None;
        self.summary.date.clone_from(&header.date);
        let seats = self.summary.config.seats();
        for (player, stats) in header.outcome.stats.present() {
            self.summary.is_kept |= seats[player] == Seat::Human && stats.pieces > 0;
        }
        PlayedRound { replay: Arc::new(Replay { header, ..round.clone() }), far }
    }
}
