//! A match across its rounds: who is winning, and what the rounds enter in the files.

use std::sync::Arc;

use super::context::Context;
use super::message::{Request, RoundKind, RoundSpec};
use crate::leaderboard::{Competitor, Leaderboard, Score, ScoreEdit, Table};
use crate::replay::{Header, Playback, Replay};
use crate::rules::{
    Dial, MatchScore, Micros, PerPlayer, Player, RecordedBoard, RoundSetup, Seat, Verdict,
};
use crate::settings::MatchConfig;
use crate::store::{SaveJob, SavedMatch};
use crate::text::Name;

/// A high score that was set in this match, and still stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub player: Player,
    /// Counted from 1.
    pub round: u32,
    pub score: Score,
    /// The high score before this match.
    pub old: Option<Score>,
}

/// One match.
#[derive(Clone, Debug)]
pub struct MatchState {
    pub config: MatchConfig,
    pub score: MatchScore,
    /// Of the round in play, or the last one.
    pub setup: RoundSetup,
    pub records: Vec<Record>,
    /// The rounds of this run that were decided, and those that were restarted.
    rounds: Vec<Arc<Replay>>,
    /// The round in play as it was left, if it has been continued since.
    left_as: Option<Header>,
    /// It is the match in the saved file.
    is_saved: bool,
    leaderboard_before: Arc<Leaderboard>,
}

impl MatchState {
    pub(super) fn new(config: MatchConfig, context: &Context) -> Self {
        Self {
            score: MatchScore::first_to(config.first_to),
            setup: config.setup,
            config,
            records: Vec::new(),
            rounds: Vec::new(),
            left_as: None,
            is_saved: false,
            leaderboard_before: Arc::clone(&context.leaderboard),
        }
    }

    /// Its players take their seats again, and its round is prepared.
    pub(super) fn continued(saved: &SavedMatch, context: &mut Context) -> Self {
        let (config, settings) = (&saved.config, &mut context.settings);
        for player in Player::BOTH {
            settings.set_seat(player, config.seats()[player]);
            if config.seats()[player] == Seat::Human {
                settings.sit(player, config.identities[player].name.clone());
            }
        }
        (settings.mode, settings.even_match) = (config.setup.mode.id, config.is_even);
        context.seed = saved.next_seed;
        let mut state =
            Self { score: saved.score, is_saved: true, ..Self::new(config.clone(), context) };
        match &saved.round {
            Some(round) => {
                (state.setup, state.left_as) = (round.header.setup, Some(round.header.clone()));
                state.prepare(RoundKind::Match, Some(round.playback_at_end()), context);
            }
            None => state.next_round(RoundKind::Match, context),
        }
        state
    }

    /// The table whose high score is shown: the first person's.
    pub fn table(&self) -> Table {
        let person =
            Player::BOTH.into_iter().find(|&player| self.config.seats()[player] == Seat::Human);
        Table::of(&self.setup, person.unwrap_or(Player::One))
    }

    pub fn pair(&self) -> [Competitor; 2] {
        Competitor::pair(&self.config.identities)
    }

    pub fn dial(&self, context: &Context) -> Dial {
        context.leaderboard.rivalry(&self.pair()).dial
    }

    /// The players with no name who have made a score in this match.
    pub fn unsigned(&self) -> impl Iterator<Item = Player> {
        let has_score = |round: &Replay, player| {
            let mut scores =
                Player::BOTH.into_iter().filter_map(|each| Score::of_round(&round.header, each));
            scores.any(|score| score.holders().any(|it| *it == Competitor::Unnamed(player)))
        };
        Player::BOTH
            .into_iter()
            .filter(move |&player| self.rounds.iter().any(|round| has_score(round, player)))
    }

    pub(super) fn decided_rounds(&self) -> impl Iterator<Item = &Replay> {
        self.rounds.iter().map(Arc::as_ref).filter(|round| round.header.outcome.verdict.is_some())
    }

    pub(super) fn next_round(&mut self, kind: RoundKind, context: &mut Context) {
        // Handling may have been changed in a pause.
        let own = MatchConfig::new(&context.settings);
        if kind == RoundKind::Match && own.identities == self.config.identities {
            self.config.setup.player1.handling = own.setup.player1.handling;
            if let Some((two, own)) = self.config.setup.player2.as_mut().zip(own.setup.player2) {
                two.handling = own.handling;
            }
        }
        self.setup = self.config.round(context.seed, self.dial(context));
        context.seed = context.seed.next();
        self.prepare(kind, None, context);
    }

    /// Enters a round that has ended, and returns whether that ends the match.
    pub(super) fn enter(&mut self, round: &Replay, context: &mut Context) -> bool {
        let header = &round.header;
        // The score that was entered on leaving gives way to this one.
        let mut edits = self.left_as.take().as_ref().map(ScoreEdit::withdraw).unwrap_or_default();
        Arc::make_mut(&mut context.leaderboard).apply(&edits);
        Arc::make_mut(&mut self.leaderboard_before).apply(&edits);
        self.note_records(header, &context.leaderboard);
        edits.extend(ScoreEdit::enter(header));
        if let Some(Verdict::Won(winner)) = header.outcome.verdict.filter(|_| self.config.is_even) {
            edits.push(ScoreEdit::SetDial {
                pair: self.pair(),
                dial: self.dial(context).after_win(winner),
            });
        }
        save_replay(round, context);
        context.edit_scores(edits);
        self.rounds.push(Arc::new(round.clone()));
        let is_over = header.outcome.verdict.is_some_and(|verdict| self.score.record(verdict));
        if self.is_saved {
            context.save_match((!is_over).then(|| self.saved(None, context)));
        }
        is_over
    }

    /// Enters the round in play as it was left, and keeps the match unless that decided it.
    pub(super) fn leave(mut self, round: &Replay, context: &mut Context) {
        if !self.enter(round, context) {
            self.keep(Some(round).filter(|it| it.header.outcome.verdict.is_none()), context);
        }
    }

    /// Keeps the match for Continue. One in which nothing has happened does not replace another.
    pub(super) fn keep(&self, round: Option<&Replay>, context: &mut Context) {
        let has_begun =
            self.score.rounds_played > 0 || round.is_some_and(|it| it.header.has_pieces());
        if has_begun || self.is_saved || context.saved_match.is_none() {
            context.save_match(Some(self.saved(round, context)));
        }
    }

    /// Gives an unnamed player's results in this match to a name.
    pub(super) fn sign(&mut self, player: Player, name: Name, context: &mut Context) {
        let (dial, unsigned) = (self.dial(context), self.leaderboard_before.rivalry(&self.pair()));
        self.config.identities[player].name = name;
        let mut edits: Vec<_> =
            self.rounds.iter().flat_map(|it| ScoreEdit::withdraw(&it.header)).collect();
        for round in &mut self.rounds {
            *round = Arc::new(round.signed(self.config.identities.clone()));
            save_replay(round, context);
            edits.extend(ScoreEdit::enter(&round.header));
        }
        // A score of this match may have pushed out the unnamed player's earlier best.
        let unnamed = Competitor::Unnamed(player);
        edits.extend(self.leaderboard_before.bests_of(&unnamed).cloned().map(ScoreEdit::Add));
        if self.config.is_even {
            edits.push(ScoreEdit::SetDial { pair: unsigned.names, dial: unsigned.dial });
            edits.push(ScoreEdit::SetDial { pair: self.pair(), dial });
        }
        context.edit_scores(edits);
    }

    fn saved(&self, round: Option<&Replay>, context: &Context) -> SavedMatch {
        SavedMatch {
            config: self.config.clone(),
            score: self.score,
            next_seed: context.seed,
            round: round.cloned(),
        }
    }

    /// `past` is the saved round to go on with, if there is one.
    fn prepare(&self, kind: RoundKind, past: Option<Playback>, context: &mut Context) {
        let boards = match &past {
            Some(past) => past.resumed_boards(),
            None => PerPlayer(self.setup.boards().0.map(|board| board.map(RecordedBoard::new))),
        };
        let spec = RoundSpec {
            kind,
            setup: self.setup,
            identities: self.config.identities.clone(),
            seats: self.config.seats(),
            boards,
            start: past.as_ref().map_or(Micros::ZERO, Playback::now),
            past,
        };
        context.request(Request::PrepareRound(spec.into()));
        if kind != RoundKind::Match {
            return;
        }
        context.rounds_begun += 1;
        for (player, who) in Player::BOTH.into_iter().zip(self.pair()) {
            context.played_lately.retain(|name| Some(name) != who.name());
            context.played_lately.extend(who.name().cloned());
            let table = Table::of(&self.setup, player);
            let best = context.leaderboard.bests_of(&who).find(|it| it.table() == table).cloned();
            if let Some(best) = best.filter(|_| self.setup.mode.is_timed()) {
                context.request(Request::LoadSplits(player, best.into()));
            }
        }
    }

    fn note_records(&mut self, round: &Header, before: &Leaderboard) {
        for player in Player::BOTH {
            let Some(score) = Score::of_round(round, player) else { continue };
            let place = self.records.iter().position(|it| it.score.table() == score.table());
            let best = before.best(score.table());
            let mut rivals = best.into_iter().chain(place.map(|place| &self.records[place].score));
            if rivals.all(|rival| score.beats(rival)) {
                let old = place.map_or(best.cloned(), |place| self.records.remove(place).old);
                self.records.push(Record {
                    player,
                    round: self.score.rounds_played + 1,
                    score,
                    old,
                });
            }
        }
    }
}

/// A round in which no piece was placed leaves no file.
fn save_replay(round: &Replay, context: &mut Context) {
    if round.header.has_pieces() {
        context.request(Request::Save(SaveJob::Replay(round.clone().into())));
    }
}
