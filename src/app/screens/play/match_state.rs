//! A match across its rounds: who is winning, and what the rounds enter in the files.

use std::sync::Arc;

use super::far_side::FarSide;
use super::records::{self, Record};
use crate::app::{Context, Question, Request, RoundKind, RoundSpec};
use crate::leaderboard::{Competitor, Score, ScoreEdit, Table};
use crate::net::RoundOffer;
use crate::replay::Replay;
use crate::rules::{Dial, MatchScore, Micros, PerPlayer, Player, RoundSetup, Seat, Verdict};
use crate::settings::MatchConfig;
use crate::store::{MatchId, MatchSummary, MatchUpdate, SaveJob, SavedMatch, UnnamedResults};
use crate::text::Name;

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
    id: MatchId,
    /// When its latest round ended or was left.
    date: String,
    /// Those that were decided, and those that were restarted.
    rounds: Vec<Arc<Replay>>,
    /// The round in play, as it was when the match was last left.
    left_round: Option<Arc<Replay>>,
    /// Only such a match is kept for Continue.
    has_person_played: bool,
    unnamed_before: UnnamedResults,
}

impl MatchState {
    /// Its first round has yet to be prepared.
    pub(super) fn new(config: MatchConfig, context: &mut Context) -> Self {
        let pair = Competitor::pair(&config.identities);
        let unnamed = pair.iter().filter(|who| matches!(who, Competitor::Unnamed(_)));
        let bests = unnamed.flat_map(|who| context.leaderboard.bests_of(who));
        let unnamed_before = UnnamedResults {
            bests: bests.filter(|best| best.mode == config.setup.mode.id).cloned().collect(),
            dial: context.leaderboard.rivalry(&pair).dial,
        };
        let id = context.history.take_match_id();
        Self::unplayed(id, config, unnamed_before)
    }

    fn unplayed(id: MatchId, config: MatchConfig, unnamed_before: UnnamedResults) -> Self {
        Self {
            score: MatchScore::first_to(config.first_to),
            setup: config.setup,
            config,
            records: Vec::new(),
            is_over: false,
            far: None,
            hosts_dial: None,
            id,
            date: String::new(),
            rounds: Vec::new(),
            left_round: None,
            has_person_played: false,
            unnamed_before,
        }
    }

    /// Its players take their seats again, and its round is prepared.
    pub(super) fn continued(saved: SavedMatch, context: &mut Context) -> Self {
        let mut state = Self::restored(saved, context);
        context.settings.override_with(|settings| state.config.describe_in(&mut settings.setup));
        match &state.left_round {
            Some(left) => {
                let spec = RoundSpec::continued(context.screen, &state.config, left);
                state.prepare(spec, context);
            }
            None => state.next_round(context),
        }
        state
    }

    /// As it was saved. Its round has yet to be prepared.
    pub(super) fn restored(mut saved: SavedMatch, context: &mut Context) -> Self {
        saved.name_rounds();
        let MatchSummary { id, date, config, score, .. } = saved.summary;
        context.history.next_seed = saved.next_seed;
        Self {
            score,
            date,
            rounds: saved.rounds,
            left_round: saved.left_round,
            has_person_played: true,
            ..Self::unplayed(id, config, saved.unnamed_before)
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
        self.hosts_dial.unwrap_or_else(|| context.leaderboard.rivalry(&self.pair()).dial)
    }

    /// The players with no name who have made a score in this match.
    pub fn unnamed_scorers(&self) -> Vec<Player> {
        let scores: Vec<_> = self.rounds.iter().flat_map(|it| Score::all_of(&it.header)).collect();
        let has_score = |&player: &Player| {
            scores.iter().flat_map(Score::holders).any(|who| *who == Competitor::Unnamed(player))
        };
        let local = Player::BOTH.into_iter().filter(|&player| Some(player) != self.far_player());
        local.filter(has_score).collect()
    }

    pub(super) fn decided_rounds(&self) -> impl Iterator<Item = &Replay> {
        let rounds = self.rounds.iter().map(Arc::as_ref);
        rounds.filter(|round| round.header.outcome.verdict.is_some())
    }

    /// Deals a new round, and has it set up.
    pub(super) fn next_round(&mut self, context: &mut Context) {
        self.left_round = None;
        self.config.take_handling_from(&context.settings);
        self.setup = self.config.round(context.history.take_seed(), self.dial(context));
        self.prepare(RoundSpec::new(context.screen, &self.config, self.setup), context);
    }

    /// The round that a host plays next with this guest: the one that was left, or a new one.
    pub(super) fn offer_to(&self, guest: Player, context: &mut Context) -> RoundOffer {
        let dial = self.dial(context);
        let (setup, start, journals) = match &self.left_round {
            Some(left) => {
                (left.header.setup, left.header.outcome.at, left.recording.journals.clone())
            }
            None => {
                let setup = self.config.round(context.history.take_seed(), dial);
                (setup, Micros::ZERO, PerPlayer::default())
            }
        };
        let config = self.config.clone();
        RoundOffer { config, score: self.score, dial, setup, guest, start, journals }
    }

    /// Has the round that the host has offered set up, on either machine.
    pub(super) fn prepare_offered(&mut self, offer: &RoundOffer, context: &mut Context) {
        let Some(far) = self.far_player() else { return };
        if self.is_guest() {
            let identities = self.config.identities.clone();
            self.config = MatchConfig { identities, ..offer.config.clone() };
            self.score = offer.score;
            self.hosts_dial = Some(offer.dial);
        }
        let spec = RoundSpec::going_on(context.screen, &self.config, offer.setup, offer.playback());
        let kind = RoundKind::Shared { far };
        self.prepare(RoundSpec { kind, seats: self.local_seats(), ..spec }, context);
    }

    /// Enters a round that was decided or restarted, and saves the match.
    pub(super) fn enter(&mut self, round: &Replay, context: &mut Context) {
        let edits = self.edits_for(round, context);
        if round.header.has_pieces() || round.header.outcome.verdict.is_some() {
            self.rounds.push(Arc::new(round.clone()));
        }
        if let Some(verdict) = round.header.outcome.verdict {
            self.is_over = self.score.record(verdict);
        }
        self.save(edits, context);
    }

    /// Enters the round in play as far as it got, and saves the match to go on from there.
    pub(super) fn leave(&mut self, round: &Replay, context: &mut Context) {
        if round.header.outcome.verdict.is_some() {
            return self.enter(round, context);
        }
        // Only looking at a match again changes nothing, and so neither do its files.
        let unchanged =
            self.left_round.clone().filter(|it| it.header.outcome == round.header.outcome);
        let edits = match unchanged {
            Some(_) => Vec::new(),
            None => self.edits_for(round, context),
        };
        self.date.clone_from(&round.header.date);
        self.left_round = unchanged.or_else(|| Some(Arc::new(round.clone())));
        self.save(edits, context);
    }

    /// Nothing more is saved of it, and another game may continue it.
    pub(super) fn close(&self, context: &mut Context) {
        context.history.last_left = Some(self.id);
        context.request(Request::Save(SaveJob::CloseMatch(self.id)));
    }

    /// Makes it an even match, as if it had been one when `winner` took the last round.
    pub(super) fn make_even(&mut self, winner: Player, context: &mut Context) {
        self.config.is_even = true;
        let dial = self.dial(context).after_win(winner);
        self.save(vec![ScoreEdit::SetDial { pair: self.pair(), dial }], context);
    }

    /// Gives an unnamed player's results in this match to a name.
    pub(super) fn name_player(&mut self, player: Player, name: Name, context: &mut Context) {
        let old_pair = self.pair();
        let dial = self.dial(context);
        context.pass_on_lessons(&self.competitor(player), name.clone().into());
        self.config.identities[player].name = name;

        let mut edits: Vec<_> =
            self.rounds.iter().flat_map(|round| ScoreEdit::withdraw(&round.header)).collect();
        for round in &mut self.rounds {
            *round = Arc::new(round.with_identities(self.config.identities.clone()));
            edits.extend(ScoreEdit::enter(&round.header));
        }
        // A score of this match may have pushed out an unnamed player's earlier best.
        edits.extend(self.unnamed_before.bests.iter().cloned().map(ScoreEdit::Add));
        if self.config.is_even {
            edits.push(ScoreEdit::SetDial { pair: old_pair, dial: self.unnamed_before.dial });
            edits.push(ScoreEdit::SetDial { pair: self.pair(), dial });
            self.unnamed_before.dial = self.dial(context);
        }
        self.save(edits, context);
    }

    /// What this round changes in the tables. The score entered when it was left gives way.
    fn edits_for(&mut self, round: &Replay, context: &Context) -> Vec<ScoreEdit> {
        let header = &round.header;
        let seats = self.config.seats();
        let placed =
            PerPlayer::from_fn(|player| header.outcome.stats[player].map_or(0, |it| it.pieces));
        self.has_person_played |=
            Player::BOTH.iter().any(|&player| seats[player] == Seat::Human && placed[player] > 0);
        self.date.clone_from(&header.date);

        let mut edits = match self.left_round.take() {
            Some(left) => ScoreEdit::withdraw(&left.header),
            None => Vec::new(),
        };
        let mut before = (*context.leaderboard).clone();
        before.apply(&edits);
        let far = self.far_player();
        records::note(&mut self.records, header, self.score.rounds_played + 1, &before, far);

        edits.extend(ScoreEdit::enter(header));
        if let Some(Verdict::Won(winner)) = header.outcome.verdict
            && self.config.is_even
        {
            let dial = self.dial(context).after_win(winner);
            edits.push(ScoreEdit::SetDial { pair: self.pair(), dial });
            if let Some(hosts_dial) = &mut self.hosts_dial {
                *hosts_dial = dial;
            }
        }
        edits
    }

    /// A pair's score in co-op belongs to both machines.
    fn is_far_players(&self, score: &Score) -> bool {
        let Some(far) = self.far_player() else { return false };
        score.partner.is_none() && score.name == Competitor::of(&self.config.identities[far], far)
    }

    fn save(&self, mut edits: Vec<ScoreEdit>, context: &mut Context) {
        edits.retain(|edit| match edit {
            ScoreEdit::Add(score) => !self.is_far_players(score),
            ScoreEdit::SetDial { .. } => !self.is_guest(),
            _ => true,
        });
        let summary = MatchSummary {
            id: self.id,
            date: self.date.clone(),
            config: self.config.clone(),
            score: self.score,
            left_at: self.left_round.as_ref().map(|left| left.header.outcome),
        };
        let saved = SavedMatch {
            summary,
            next_seed: context.history.next_seed,
            unnamed_before: self.unnamed_before.clone(),
            rounds: self.rounds.clone(),
            left_round: self.left_round.clone(),
        };
        let is_kept = self.is_kept();
        if is_kept || saved.all_rounds().any(|round| round.header.has_pieces()) {
            context.save_match(MatchUpdate { saved, is_kept, edits });
        } else if !edits.is_empty() {
            context.edit_scores(edits);
        }
    }

    fn prepare(&mut self, spec: RoundSpec, context: &mut Context) {
        self.setup = spec.setup;
        context.request(Request::PrepareRound(spec.into()));
        context.sound.rounds_begun += 1;
        for (player, who) in Player::BOTH.into_iter().zip(self.pair()) {
            if let Some(name) = who.name() {
                context.history.note_playing(name);
            }
            let table = Table::of(&self.setup, player);
            let best = context.leaderboard.bests_of(&who).find(|it| it.table() == table).cloned();
            if let Some(best) = best
                && self.setup.mode.is_timed()
            {
                context.ask(Question::Splits(player, best.into()));
            }
        }
    }
}
