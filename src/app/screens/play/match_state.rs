//! A match across its rounds: who is winning, and what the rounds enter in the files.

use std::sync::Arc;

use super::far_side::FarSide;
use super::records::{self, Record};
use crate::app::{Context, Question, Request, RoundKind, RoundSpec};
use crate::leaderboard::{Competitor, Score, ScoreEdit, Table};
use crate::net::RoundOffer;
use crate::replay::{Header, Identity, MatchId, PersonRef, Replay, RoundId};
use crate::rules::{Dial, MatchScore, Micros, PerPlayer, Player, RoundSetup, Seat, Verdict};
use crate::settings::MatchConfig;
use crate::store::{MatchSummary, PlayedRound, SaveJob, SavedMatch};

/// One match.
#[derive(Clone, Debug)]
pub struct MatchState {
    pub config: MatchConfig,
    pub score: MatchScore,
    /// Of the round in play, or the last one.
    pub setup: RoundSetup,
    /// Set in this sitting.
    pub records: Vec<Record>,
    /// Its last verdict is the match's.
    pub is_over: bool,
    /// `None` on one keyboard.
    pub far: Option<FarSide>,
    /// On a guest, the dial as the host has it.
    hosts_dial: Option<Dial>,
    /// The round in play, or the last one. Its number is 0 until one is dealt.
    round_id: RoundId,
    /// No round is dealt with a lower number.
    numbers_from: u32,
    is_from_before_ids: bool,
    /// When its latest round ended or was left.
    date: String,
    /// Those that were decided, and those that were restarted.
    rounds: Vec<PlayedRound>,
    /// The round in play, as it was when the match was last left.
    left_round: Option<PlayedRound>,
    /// Only such a match is kept for Continue.
    has_person_played: bool,
    /// The pair's dial before the match.
    dial_before: Dial,
}

impl MatchState {
    /// Its first round has yet to be prepared.
    pub(super) fn new(id: MatchId, config: MatchConfig, context: &Context) -> Self {
        let pair = Competitor::pair(&config.identities);
        Self {
            score: MatchScore::first_to(config.first_to),
            setup: config.setup,
            config,
            records: Vec::new(),
            is_over: false,
            far: None,
            hosts_dial: None,
            round_id: RoundId { of_match: id, number: 0 },
            numbers_from: 1,
            is_from_before_ids: false,
            date: String::new(),
            rounds: Vec::new(),
            left_round: None,
            has_person_played: false,
            dial_before: context.records.leaderboard.rivalry(&pair).dial,
        }
    }

    /// Its players take their seats again, and its round is prepared.
    pub(super) fn continued(saved: SavedMatch, context: &mut Context) -> Self {
        let mut state = Self::restored(saved, context);
        context.settings.override_with(|settings| state.config.describe_in(&mut settings.setup));
        let latest = state.rounds.iter().chain(&state.left_round).next_back();
        if let Some(far) = latest.and_then(|round| round.far) {
            state.numbers_from = RoundId::first_number_apart(state.round_id.number, far.other());
        }
        match &state.left_round {
            Some(left) => {
                let spec = RoundSpec::continued(context.screen, &state.config, &left.replay);
                state.prepare(spec, context);
            }
            None => state.next_round(context),
        }
        state
    }

    /// As it was saved. Its round has yet to be prepared.
    pub(super) fn restored(saved: SavedMatch, context: &mut Context) -> Self {
        let MatchSummary { id, date, mut config, score, is_from_before_ids, .. } = saved.summary;
        context.records.roster.update_players(&mut config.identities);
        context.history.next_seed = saved.next_seed;
        Self {
            score,
            round_id: RoundId { of_match: id, number: saved.rounds_dealt },
            is_from_before_ids,
            date,
            rounds: saved.rounds,
            left_round: saved.left_round,
            has_person_played: true,
            dial_before: saved.dial_before,
            ..Self::new(id, config, context)
        }
    }

    /// The well that another machine plays.
    pub fn far_player(&self) -> Option<Player> {
        self.far.as_ref().map(|far| far.player)
    }

    /// Who plays each well on this machine.
    pub fn local_seats(&self) -> PerPlayer<Seat> {
        let mut seats = self.config.seats();
        if let Some(far) = self.far_player() {
            seats[far] = Seat::Empty;
        }
        seats
    }

    /// Whether it is there under Continue once it has been left.
    pub fn is_kept(&self) -> bool {
        self.has_person_played && !self.is_over
    }

    pub(super) fn is_guest(&self) -> bool {
        self.far.as_ref().is_some_and(|far| !far.is_hosted_here)
    }

    /// The table whose high score is shown: the first person's.
    pub fn table(&self) -> Table {
        let seats = self.local_seats();
        let person = Player::BOTH.into_iter().find(|&player| seats[player] == Seat::Human);
        Table::of(&self.setup, person.unwrap_or(Player::One))
    }

    /// Player 1 and player 2, as the tables know them.
    pub fn pair(&self) -> [Competitor; 2] {
        Competitor::pair(&self.config.identities)
    }

    pub fn competitor(&self, player: Player) -> Competitor {
        Competitor::of(&self.config.identities[player], player)
    }

    /// The pair's dial, which counts only in an even match.
    pub fn dial(&self, context: &Context) -> Dial {
        self.hosts_dial.unwrap_or_else(|| context.records.leaderboard.rivalry(&self.pair()).dial)
    }

    /// Call it once the players of a new match on two machines have their seats.
    pub(super) fn note_dial_before(&mut self, context: &Context) {
        if self.round_id.number == 0 {
            self.dial_before = context.records.leaderboard.rivalry(&self.pair()).dial;
        }
    }

    /// The players with no name who have made a score in this match.
    pub fn unnamed_scorers(&self) -> Vec<Player> {
        let rounds = self.rounds.iter().map(|round| &round.replay.header);
        let scores: Vec<_> = rounds.flat_map(|round| Score::all_of(round, None)).collect();
        let has_score = |&player: &Player| {
            let mut holders = scores.iter().flat_map(|(_, score)| score.holders());
            self.competitor(player).is_unnamed()
                && holders.any(|who| *who == Competitor::Unnamed(player))
        };
        let local = Player::BOTH.into_iter().filter(|&player| Some(player) != self.far_player());
        local.filter(has_score).collect()
    }

    pub(super) fn decided_rounds(&self) -> impl Iterator<Item = &Replay> {
        let rounds = self.rounds.iter().map(|round| round.replay.as_ref());
        rounds.filter(|round| round.header.outcome.verdict.is_some())
    }

    /// Deals a new round, and has it set up.
    pub(super) fn next_round(&mut self, context: &mut Context) {
        self.left_round = None;
        self.config.take_handling_from(&context.settings);
        self.setup = self.deal(context);
        self.prepare(RoundSpec::new(context.screen, &self.config, self.setup), context);
    }

    fn deal(&mut self, context: &mut Context) -> RoundSetup {
        self.round_id.number = self.round_id.number.saturating_add(1).max(self.numbers_from);
        self.config.round(context.history.take_seed(), self.dial(context))
    }

    /// The round that a host plays next with this guest: the one that was left, or a new one.
    pub(super) fn offer_to(&mut self, guest: Player, context: &mut Context) -> RoundOffer {
        let (setup, start, journals) = match &self.left_round {
            Some(PlayedRound { replay: left, .. }) => {
                (left.header.setup, left.header.outcome.at, left.recording.journals.clone())
            }
            None => (self.deal(context), Micros::ZERO, PerPlayer::default()),
        };
        // Each machine has ids of its own for people.
        let identities = self.config.identities.map(Identity::without_id);
        let config = MatchConfig { identities, ..self.config.clone() };
        let dial = self.dial(context);
        RoundOffer {
            id: self.round_id,
            config,
            score: self.score,
            dial,
            setup,
            guest,
            start,
            journals,
        }
    }

    /// Has the round that the host has offered set up, on either machine.
    pub(super) fn prepare_offered(&mut self, offer: &RoundOffer, context: &mut Context) {
        let Some(far) = self.far_player() else { return };
        if self.is_guest() {
            let identities = self.config.identities.clone();
            self.config = MatchConfig { identities, ..offer.config.clone() };
            self.score = offer.score;
            self.hosts_dial = Some(offer.dial);
            if self.round_id.number != offer.id.number {
                // The host has gone on without this machine.
                self.rounds.extend(self.left_round.take());
                self.round_id.number = offer.id.number;
            }
        }
        let spec = RoundSpec::going_on(context.screen, &self.config, offer.setup, offer.playback());
        let kind = RoundKind::Shared { far };
        self.prepare(RoundSpec { kind, seats: self.local_seats(), ..spec }, context);
    }

    /// Enters a round that was decided or restarted, and saves the match.
    pub(super) fn enter(&mut self, round: &Replay, context: &mut Context) {
        let verdict = round.header.outcome.verdict;
        let played = self.take_in(round, context);
        if round.header.has_pieces() || verdict.is_some() {
            self.rounds.push(played);
        }
        if let Some(verdict) = verdict {
            self.is_over = self.score.record(verdict);
        }
        self.save(context);
        if let Some(Verdict::Won(winner)) = verdict
            && self.config.is_even
        {
            self.turn_dial(winner, context);
        }
    }

    /// Enters the round in play as far as it got, and saves the match to go on from there.
    pub(super) fn leave(&mut self, round: &Replay, context: &mut Context) {
        if !round.header.is_worth_continuing() {
            return self.enter(round, context);
        }
        // Only looking at a match again changes nothing, and so neither does its replay.
        let left_at = self.left_round.as_ref().map(|left| left.replay.header.outcome);
        if left_at != Some(round.header.outcome) {
            self.left_round = Some(self.take_in(round, context));
        }
        self.date.clone_from(&round.header.date);
        self.save(context);
    }

    /// Nothing more is saved of it, and another game may continue it.
    pub(super) fn close(&self, context: &mut Context) {
        context.history.last_left = Some(self.round_id.of_match);
        context.save(SaveJob::CloseMatch(self.round_id.of_match));
    }

    /// Makes it an even match, as if it had been one when `winner` took the last round.
    pub(super) fn make_even(&mut self, winner: Player, context: &mut Context) {
        self.config.is_even = true;
        self.save(context);
        self.turn_dial(winner, context);
    }

    /// Gives an unnamed player's results in this match to a person.
    pub(super) fn name_player(&mut self, player: Player, person: PersonRef, context: &mut Context) {
        let unnamed = self.competitor(player);
        let old_pair = self.pair();
        let dial = self.dial(context);
        context.learn(Competitor::Named(person.clone()), context.lessons_learnt(&unnamed));
        self.config.identities[player] = person.clone().into();
        for round in &mut self.rounds {
            let identity = &mut Arc::make_mut(&mut round.replay).header.identities[player];
            if Competitor::of(identity, player) == unnamed {
                *identity = person.clone().into();
            }
        }
        if self.config.is_even && !self.is_guest() {
            let dial_before = self.dial(context);
            context.edit_scores([
                ScoreEdit::SetDial { pair: old_pair, dial: self.dial_before },
                ScoreEdit::SetDial { pair: self.pair(), dial },
            ]);
            self.dial_before = dial_before;
        }
        self.save(context);
    }

    /// Only the host keeps the dial.
    fn turn_dial(&mut self, winner: Player, context: &mut Context) {
        let dial = self.dial(context).after_win(winner);
        match &mut self.hosts_dial {
            Some(hosts_dial) => *hosts_dial = dial,
            None => context.edit_scores([ScoreEdit::SetDial { pair: self.pair(), dial }]),
        }
    }

    /// Gives the round in play its id and its players, and notes its records. Any earlier state
    /// of it gives way.
    fn take_in(&mut self, round: &Replay, context: &Context) -> PlayedRound {
        let id = Some(self.round_id);
        let header =
            Header { id, identities: self.config.identities.clone(), ..round.header.clone() };
        self.left_round = None;
        self.rounds.retain(|earlier| earlier.replay.header.id != id);
        self.date.clone_from(&header.date);

        let seats = self.config.seats();
        for (player, stats) in header.outcome.stats.present() {
            self.has_person_played |= seats[player] == Seat::Human && stats.pieces > 0;
        }

        let far = self.far_player();
        let number = self.score.rounds_played + 1;
        records::note(&mut self.records, &header, number, &context.records.leaderboard, far);
        PlayedRound { replay: Arc::new(Replay { header, ..round.clone() }), far }
    }

    fn save(&self, context: &mut Context) {
        let summary = MatchSummary {
            id: self.round_id.of_match,
            date: self.date.clone(),
            config: self.config.clone(),
            score: self.score,
            left_at: self.left_round.as_ref().map(|left| left.replay.header.outcome),
            is_kept: self.is_kept(),
            is_from_before_ids: self.is_from_before_ids,
        };
        let saved = SavedMatch {
            summary,
            next_seed: context.history.next_seed,
            rounds_dealt: self.round_id.number,
            dial_before: self.dial_before,
            rounds: self.rounds.clone(),
            left_round: self.left_round.clone(),
        };
        let has_pieces = saved.all_rounds().any(|round| round.replay.header.has_pieces());
        if has_pieces || self.has_person_played {
            context.save(SaveJob::Match(saved.into()));
        }
    }

    fn prepare(&mut self, spec: RoundSpec, context: &mut Context) {
        self.setup = spec.setup;
        context.request(Request::PrepareRound(spec.into()));
        context.sound.rounds_begun += 1;
        for (player, who) in Player::BOTH.into_iter().zip(self.pair()) {
            if let Some(person) = who.person() {
                context.history.note_playing(person.id);
            }
            let table = Table::of(&self.setup, player);
            let best =
                context.records.leaderboard.bests_of(&who).find(|it| it.table() == table).cloned();
            if let Some(best) = best
                && self.setup.mode.is_timed()
            {
                context.ask(Question::Splits(player, best.into()));
            }
        }
    }
}
