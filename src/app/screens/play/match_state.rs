//! A match across its rounds: who is winning, and what the rounds enter in the files.

use std::ops::Deref;

use super::records::{self, Record};
use super::stars;
use crate::app::{Context, Question, Request, RoundKind, RoundSpec};
use crate::keys::Press;
use crate::leaderboard::{Competitor, Score, Table};
use crate::matches::{MatchSummary, SavedMatch};
use crate::net::{Order, SharedView};
use crate::people::Roster;
use crate::replay::{Header, MatchId, PersonRef, Playback, Replay};
use crate::rules::{PerPlayer, Player, RoundSetup, Seat, Stars};
use crate::settings::MatchConfig;
use crate::store::SaveJob;

/// One match. It reads as its summary.
#[derive(Clone, Debug)]
pub struct MatchState {
    saved: SavedMatch,
    /// Of the round in play, or the last one.
    pub setup: RoundSetup,
    /// Set in this sitting.
    pub records: Vec<Record>,
    /// `None` on one keyboard. On two machines this state only follows the shared match.
    pub far: Option<SharedView>,
    /// As they were when the round in play, or the last one, was prepared.
    pub stars_before: PerPlayer<Stars>,
}

impl Deref for MatchState {
    type Target = MatchSummary;

    fn deref(&self) -> &MatchSummary {
        &self.saved.summary
    }
}

impl MatchState {
    /// Its first round has yet to be prepared.
    pub(super) fn new(id: MatchId, config: MatchConfig) -> Self {
        Self::of(SavedMatch::new(id, config))
    }

    fn of(saved: SavedMatch) -> Self {
        let setup = saved.summary.config.setup;
        Self { saved, setup, records: Vec::new(), far: None, stars_before: PerPlayer::default() }
    }

    /// Its players take their seats again, and its round is prepared.
    pub(super) fn continued(mut saved: SavedMatch, context: &mut Context) -> Self {
        context.history.next_seed = saved.next_seed;
        if let Some(far) = saved.all_rounds().last().and_then(|round| round.far) {
            saved.go_on_apart(far.other());
        }
        let mut state = Self::of(saved);
        state.update_people(&context.records.roster);
        context.settings.override_with(|settings| state.config.describe_in(&mut settings.setup));
        match &state.saved.left_round {
            Some(left) => {
                stars::bring(&mut state.saved.summary, context);
                let spec = RoundSpec::continued(context.screen, &state.config, &left.replay);
                state.prepare(spec, context);
            }
            None => state.next_round(context),
        }
        state
    }

    /// A match on two machines, with its round prepared from where `start` stands.
    pub(super) fn shared(
        copy: SavedMatch,
        start: Playback,
        view: SharedView,
        context: &mut Context,
    ) -> Self {
        let kind = RoundKind::Shared { far: view.far() };
        let mut state = Self { far: Some(view), ..Self::of(copy) };
        let spec = RoundSpec::going_on(context.screen, &state.config, start.setup(), start);
        state.prepare(RoundSpec { kind, seats: state.local_seats(), ..spec }, context);
        context.history.last_left = Some(state.id);
        state
    }

    /// Takes the shared match as it has just been saved, if it is this one.
    pub(in crate::app::screens) fn follow(&mut self, copy: SavedMatch, context: &mut Context) {
        if copy.summary.id != self.id {
            return;
        }
        let before = std::mem::replace(&mut self.saved, copy).summary;
        self.follow_names(&before.config, context);
        if before.score != self.score || before.config.is_even != self.config.is_even {
            stars::keep(self, before.config.setup.stars(), context);
        }
    }

    pub(super) fn update_people(&mut self, roster: &Roster) {
        roster.update_players(&mut self.saved.summary.config.identities);
        if let Some(cup) = &mut self.saved.summary.cup {
            cup.update_people(|who| roster.update_identity(who));
        }
    }

    /// For the screen that goes on with it.
    pub(super) fn saved(&self) -> Box<SavedMatch> {
        self.saved.clone().into()
    }

    /// The well that another machine plays.
    pub fn far_player(&self) -> Option<Player> {
        self.far.as_ref().map(SharedView::far)
    }

    /// Who plays each well on this machine.
    pub fn local_seats(&self) -> PerPlayer<Seat> {
        let mut seats = self.config.seats();
        if let Some(far) = self.far_player() {
            seats[far] = Seat::Empty;
        }
        seats
    }

    /// Whether the other machine is gone for good.
    pub fn has_lost_link(&self) -> bool {
        self.far.as_ref().is_some_and(SharedView::has_ended)
    }

    /// Whether it is a key that has an action in this match. A pad's button is not.
    pub(super) fn is_game_key(&self, press: Press, context: &Context) -> bool {
        let preferences = &context.settings.preferences;
        let set = preferences.key_set_for(self.local_seats());
        !press.is_from_pad && preferences.keymap.is_bound_in(set, press.key)
    }

    pub(super) fn is_guest(&self) -> bool {
        self.far.as_ref().is_some_and(|far| !far.is_host)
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

    /// The players with no name who have made a score in this match.
    pub fn unnamed_scorers(&self) -> Vec<Player> {
        let rounds = self.saved.rounds.iter().map(|round| &round.replay.header);
        let scores: Vec<_> = rounds.flat_map(|round| Score::all_of(round, None)).collect();
        let has_score = |&player: &Player| {
            let mut holders = scores.iter().flat_map(|(_, score)| score.holders());
            self.competitor(player).is_unnamed()
                && holders.any(|who| *who == Competitor::Unnamed(player))
        };
        let local = Player::BOTH.into_iter().filter(|&player| Some(player) != self.far_player());
        local.filter(has_score).collect()
    }

    /// In a cup only the latest, since others have played the rest.
    pub(super) fn decided_rounds(&self) -> impl Iterator<Item = &Replay> {
        let earlier =
            if self.cup.is_some() { self.saved.rounds.len().saturating_sub(1) } else { 0 };
        let rounds = self.saved.rounds.iter().skip(earlier).map(|round| round.replay.as_ref());
        rounds.filter(|round| round.header.outcome.verdict.is_some())
    }

    /// Deals a new round, and has it set up.
    pub(super) fn next_round(&mut self, context: &mut Context) {
        let handling = PerPlayer::from_fn(|player| context.settings.personal(player).handling);
        self.saved.summary.config.set_handling(handling);
        stars::bring(&mut self.saved.summary, context);
        let setup = self.saved.deal(context.history.take_seed());
        self.prepare(RoundSpec::new(context.screen, &self.config, setup), context);
    }

    /// Enters a round that was decided or restarted, and saves the match.
    pub(super) fn enter(&mut self, round: &Replay, context: &mut Context) {
        let number = self.score.rounds_played + 1;
        let entered = self.saved.enter(round, None);
        self.note_records(&entered.header, number, context);
        self.save(context);
        if round.header.outcome.verdict.is_some() {
            stars::keep(self, self.stars_before, context);
        }
    }

    /// Enters the round in play as far as it got, and saves the match to go on from there.
    pub(super) fn leave(&mut self, round: &Replay, context: &mut Context) {
        if !round.header.is_worth_continuing() {
            return self.enter(round, context);
        }
        self.saved.leave(round, None);
        self.save(context);
    }

    /// Nothing more is saved of it, and another game may continue it.
    pub(super) fn close(&self, context: &mut Context) {
        context.history.last_left = Some(self.id);
        context.save(SaveJob::CloseMatch(self.id));
    }

    /// Makes it an even match, as if it had been one in its last round.
    pub(super) fn make_even(&mut self, context: &mut Context) {
        if self.far.is_some() {
            return context.order(Order::MakeEven);
        }
        let before = self.config.setup.stars();
        self.saved.make_even();
        self.save(context);
        stars::keep(self, before, context);
    }

    /// Gives an unnamed player's results in this match to a person.
    pub(super) fn name_player(&mut self, player: Player, person: PersonRef, context: &mut Context) {
        let lessons = context.lessons_learnt(&self.competitor(player));
        context.learn(Competitor::Named(person.clone()), lessons);
        if self.far.is_some() {
            return context.order(Order::Name(person.into()));
        }
        let before = self.config.clone();
        self.saved.name_well(player, &person.into());
        self.follow_names(&before, context);
        self.save(context);
    }

    /// `number` counts from 1.
    pub(super) fn note_records(&mut self, round: &Header, number: u32, context: &Context) {
        let far = self.far_player();
        records::note(&mut self.records, round, number, &context.records.leaderboard, far);
    }

    /// The stars of a well that has been given a name since `before` go with that name.
    fn follow_names(&self, before: &MatchConfig, context: &mut Context) {
        for player in Player::BOTH {
            let was_unnamed = Competitor::of(&before.identities[player], player).is_unnamed();
            if was_unnamed && !self.competitor(player).is_unnamed() {
                stars::follow_name(before, self, player, context);
            }
        }
    }

    fn save(&self, context: &mut Context) {
        if self.saved.is_worth_saving() {
            context.save(SaveJob::Match(self.saved.clone().into()));
        }
    }

    fn prepare(&mut self, spec: RoundSpec, context: &mut Context) {
        self.setup = spec.setup;
        self.stars_before = self.config.setup.stars();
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
