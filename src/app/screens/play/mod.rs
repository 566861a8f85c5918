//! A match on screen, from its first countdown to the end dialog.

mod match_state;
mod over_network;
mod pause;
mod records;
mod result;
mod stars;
mod stats;
mod victory;

use std::sync::Arc;

pub use match_state::MatchState;
pub use pause::{PauseItem, PauseMenu};
pub use records::Record;
pub use result::{ResultChoice, RoundResult};

use super::Destination;
use super::celebration::Celebration;
use super::naming::NameFor;
use crate::app::nav::KEYS_IGNORED;
use crate::app::{Context, Finished, Go, Reply, Request, RoundEnd, Screen};
use crate::keys::{Key, Press};
use crate::leaderboard::{Competitor, ScoreEdit};
use crate::matches::SavedMatch;
use crate::net::Order;
use crate::pads::PadChange;
use crate::people::Roster;
use crate::replay::Timeline;
use crate::rules::{Micros, PerPlayer, Player, Seat, Timed, Verdict};
use crate::sound::{Cue, Music};
use crate::text::Name;

const COUNT_INTERVAL: Micros = Micros::from_secs(1);
/// In seconds.
const SHORT_COUNTDOWN: u16 = 1;
/// Alone, a round this short restarts on one press, and saves nothing.
const RESTART_FREELY: Micros = Micros::from_secs(10);
/// A longer one takes a second press within this time, unless it is played for time.
const RESTART_CONFIRMED_WITHIN: Micros = Micros::from_secs(2);

/// Where a round stands.
#[derive(Clone, Debug)]
pub enum MatchPhase {
    Countdown {
        count: u16,
        until: Micros,
    },
    Running {
        since: Micros,
        /// Until then, a second press restarts the round.
        restart_armed_until: Micros,
    },
    Paused(PauseMenu),
    /// The clock stands because of the other machine.
    Waiting {
        since: Micros,
    },
    Over(RoundResult),
    /// The screen has closed, and waits for its round to be handed over.
    Leaving,
    Left,
}

/// The screen of a match.
#[derive(Clone, Debug)]
pub struct Play {
    pub state: MatchState,
    pub phase: MatchPhase,
    pub certain_winner: Option<Player>,
    pub best_splits: PerPlayer<Vec<Timed<u32>>>,
    /// How long the round has run, up to its last pause.
    played: Micros,
    /// In a cup, the round is being given up for the table.
    wants_cup_table: bool,
}

impl Play {
    pub const RESTART: char = 'r';

    pub(super) fn begin(context: &mut Context) -> Self {
        let seconds = context.settings.preferences.countdown;
        Self::counting_down(seconds, context)
    }

    fn counting_down(seconds: u16, context: &mut Context) -> Self {
        let state =
            MatchState::new(context.history.take_match_id(), context.match_of(&context.settings));
        let mut play = Self::paused(state, None, context);
        play.next_round(seconds, context);
        play
    }

    pub(super) fn continued(saved: SavedMatch, context: &mut Context) -> Self {
        let left_at = saved.summary.left_at;
        let state = MatchState::continued(saved, context);
        let certain_winner = left_at.and_then(|outcome| outcome.winner());
        let played = left_at.map_or(Micros::ZERO, |outcome| outcome.at);
        Self { played, ..Self::paused(state, certain_winner, context) }
    }

    /// The round that a cup's table has announced.
    pub(super) fn cup_round(saved: SavedMatch, context: &mut Context) -> Self {
        let mut play = Self::continued(saved, context);
        play.begin_round(context.settings.preferences.countdown, context);
        play
    }

    /// The match stays this game's.
    fn go_to_cup_table(&mut self) -> Go {
        self.phase = MatchPhase::Left;
        Go::Home(Some(Destination::Continue(self.state.saved())))
    }

    fn paused(state: MatchState, certain_winner: Option<Player>, context: &Context) -> Self {
        let menu = PauseMenu::new(&state, certain_winner.is_some(), context.now);
        let menu = PauseMenu { listens_from: context.now, ..menu };
        Self {
            state,
            phase: MatchPhase::Paused(menu),
            certain_winner,
            best_splits: PerPlayer::default(),
            played: Micros::ZERO,
            wants_cup_table: false,
        }
    }

    /// The one that is on screen.
    pub fn celebration(&self) -> Option<&Celebration> {
        let MatchPhase::Over(result) = &self.phase else { return None };
        result.celebration.as_deref()
    }

    fn is_alone(&self) -> bool {
        self.state.setup.player2.is_none()
    }

    /// Where time is the result, the wells are hidden while the clock stands in mid-round.
    pub fn hides_wells(&self) -> bool {
        let is_waiting = match self.phase {
            MatchPhase::Paused(_) => true,
            MatchPhase::Countdown { .. } | MatchPhase::Waiting { .. } => self.played > Micros::ZERO,
            _ => false,
        };
        is_waiting && self.state.setup.mode.is_timed()
    }

    /// Someone alone who starts over is ready already.
    fn countdown_for_another_go(&self, context: &Context) -> u16 {
        let usual = context.settings.preferences.countdown;
        if self.is_alone() { usual.min(SHORT_COUNTDOWN) } else { usual }
    }

    fn next_round(&mut self, countdown: u16, context: &mut Context) {
        self.certain_winner = None;
        self.played = Micros::ZERO;
        self.state.next_round(context);
        self.begin_round(countdown, context);
    }

    /// If a player's pad is unplugged it begins with the pause, which says so.
    fn begin_round(&mut self, countdown: u16, context: &mut Context) {
        if self.is_a_pad_missing(context) {
            self.open_pause_menu(context);
        } else {
            self.start_clock(countdown, context);
        }
    }

    fn is_a_pad_missing(&self, context: &Context) -> bool {
        let seats = self.state.local_seats();
        Player::BOTH.into_iter().any(|player| context.pads().is_missed_by(player, seats))
    }

    /// When an unplugged pad has paused the game, the other player may still be playing. The menu
    /// takes none of their moves until they stop.
    fn keep_pause_guarded(&mut self, context: &Context) {
        if self.is_a_pad_missing(context)
            && let MatchPhase::Paused(menu) = &mut self.phase
            && context.now < menu.listens_from
        {
            menu.listens_from = context.now + KEYS_IGNORED;
        }
    }

    fn start_clock(&mut self, countdown: u16, context: &mut Context) {
        let is_for_a_person = self.state.local_seats().0.contains(&Seat::Human);
        let is_unseen = self.state.far.is_some() && is_for_a_person && !context.has_focus;
        if !context.fits_wells() || context.is_covered || is_unseen {
            self.open_pause_menu(context);
        } else if self.state.far.is_some() {
            self.wait_for_far(countdown, context);
        } else if countdown == 0 {
            self.run(context);
        } else {
            self.count(countdown, context);
        }
    }

    fn count(&mut self, count: u16, context: &mut Context) {
        if count == 0 {
            context.request(Request::Sound(Cue::Go));
            self.run(context);
        } else {
            context.request(Request::Sound(Cue::Count));
            self.phase = MatchPhase::Countdown { count, until: context.now + COUNT_INTERVAL };
        }
    }

    fn run(&mut self, context: &mut Context) {
        context.request(Request::Resume);
        self.phase = MatchPhase::Running { since: context.now, restart_armed_until: Micros::ZERO };
    }

    fn pause(&mut self, context: &mut Context) {
        match self.phase {
            MatchPhase::Running { since, .. } => self.played += context.now - since,
            MatchPhase::Waiting { .. } if self.state.has_lost_link() => return,
            MatchPhase::Countdown { .. } | MatchPhase::Waiting { .. } => {}
            MatchPhase::Paused(_)
            | MatchPhase::Over(_)
            | MatchPhase::Leaving
            | MatchPhase::Left => return,
        }
        context.request(Request::Pause);
        self.open_pause_menu(context);
    }

    fn open_pause_menu(&mut self, context: &mut Context) {
        if self.state.far.is_some() {
            context.order(Order::Pause);
        }
        let menu = PauseMenu::new(&self.state, self.certain_winner.is_some(), context.now);
        self.phase = MatchPhase::Paused(menu);
    }

    /// Only for one player, and only if they do not play with that key.
    fn is_restart_key(&self, press: Press, context: &Context) -> bool {
        let preferences = &context.settings.preferences;
        let set = preferences.key_set_for(self.state.config.seats());
        self.is_alone()
            && press.shortcut() == Some(Self::RESTART)
            && !preferences.keymap.is_bound_in(set, press.key)
    }

    fn press_restart(&mut self, context: &mut Context) {
        if let MatchPhase::Running { since, restart_armed_until } = &mut self.phase {
            let played = self.played + (context.now - *since);
            let has_much_to_lose = played >= RESTART_FREELY && !self.state.setup.mode.is_timed();
            if has_much_to_lose && context.now >= *restart_armed_until {
                *restart_armed_until = context.now + RESTART_CONFIRMED_WITHIN;
                return;
            }
        } else if self.played >= RESTART_FREELY && !self.state.setup.mode.is_timed() {
            return;
        }
        context.request(Request::EndRound(RoundEnd::Restarted));
    }

    fn on_round_ended(
        &mut self,
        reason: RoundEnd,
        round: Arc<Finished>,
        context: &mut Context,
    ) -> Go {
        let outcome = round.replay.header.outcome;
        match (reason, outcome.verdict) {
            (RoundEnd::Left, _) => {
                self.state.leave(&round.replay, context);
                self.state.close(context);
                self.phase = MatchPhase::Left;
            }
            // A round can be decided in the instant before it is restarted.
            (_, Some(verdict)) => {
                self.state.enter(&round.replay, context);
                self.show_result(round, verdict, context);
            }
            (RoundEnd::Restarted | RoundEnd::Stopped | RoundEnd::Decided, None) => {
                let is_false_start = self.is_alone() && outcome.at < RESTART_FREELY;
                if !is_false_start {
                    self.state.enter(&round.replay, context);
                }
                if self.wants_cup_table {
                    return self.go_to_cup_table();
                }
                self.next_round(self.countdown_for_another_go(context), context);
            }
        }
        Go::Stay
    }

    /// Of a round that has been entered.
    fn show_result(&mut self, round: Arc<Finished>, verdict: Verdict, context: &mut Context) {
        let state = &self.state;
        let result = RoundResult::new(round, verdict, state, context);
        if result.offers_even_match {
            context.edit_scores([ScoreEdit::EvenMatchOffered { pair: state.pair() }]);
        }
        let has_tune =
            result.celebration.is_some() && context.settings.preferences.music_volume > 0;
        if !has_tune {
            context.request(Request::Sound(result::cue_for(verdict, state)));
        }
        self.phase = MatchPhase::Over(result);
    }

    /// Then asks the next unnamed player.
    fn on_named(&mut self, player: Player, name: Name, context: &mut Context) -> Go {
        let seat = stars::seat_in_settings(player, self.state.far_player());
        if !name.is_empty()
            && let Some(person) = context.seat_person(seat, name)
        {
            self.state.name_player(player, person, context);
        }
        let next = self.state.unnamed_scorers().into_iter().find(|&other| other > player);
        ask_name(next, &self.state)
    }

    fn choose_in_pause(&mut self, item: PauseItem, context: &mut Context) -> Go {
        let is_local = self.state.far.is_none();
        match item {
            PauseItem::Resume => self.start_clock(context.settings.preferences.countdown, context),
            PauseItem::Restart if is_local => {
                context.request(Request::EndRound(RoundEnd::Restarted))
            }
            PauseItem::Stop if is_local => context.request(Request::EndRound(RoundEnd::Stopped)),
            PauseItem::Restart | PauseItem::Stop | PauseItem::Concede => {
                self.end_shared_round(item, context)
            }
            PauseItem::CupTable => {
                self.wants_cup_table = true;
                context.request(Request::EndRound(RoundEnd::Restarted));
            }
            PauseItem::Settings => return Go::Open(Destination::Settings),
            PauseItem::Help => return Go::Open(Destination::Help),
            PauseItem::Setup => return Go::Home(Some(Destination::Setup)),
            PauseItem::Title => return Go::Home(None),
            PauseItem::Quit => return Go::Quit,
        }
        Go::Stay
    }

    fn choose_after_round(&mut self, choice: ResultChoice, context: &mut Context) -> Go {
        let MatchPhase::Over(result) = &mut self.phase else { return Go::Stay };
        let state = &mut self.state;
        let timeline = || {
            let replay = result.round.replay.with_identities(state.config.identities.clone());
            Arc::new(Timeline::new(replay))
        };
        match choice {
            ResultChoice::GoOn if state.cup.is_some() => return self.go_to_cup_table(),
            ResultChoice::GoOn if state.far.is_some() && result.ends_match => {
                return Go::Home(Some(Destination::Setup));
            }
            ResultChoice::GoOn if state.far.is_some() => context.order(Order::Ready(true)),
            ResultChoice::GoOn if result.ends_match => {
                state.close(context);
                *self = Self::counting_down(self.countdown_for_another_go(context), context);
            }
            ResultChoice::GoOn => self.next_round(context.settings.preferences.countdown, context),
            ResultChoice::More => result.more_cursor = Some(0),
            ResultChoice::Title => return Go::Home(None),
            ResultChoice::Setup => return Go::Home(Some(Destination::Setup)),
            ResultChoice::Stats => return Go::Open(Destination::Document(stats::document(state))),
            ResultChoice::Review => return Go::Open(Destination::Review(timeline())),
            ResultChoice::Replay => return Go::Open(Destination::Watch(timeline())),
            ResultChoice::EnterNames => {
                return ask_name(state.unnamed_scorers().first().copied(), state);
            }
            ResultChoice::NextPerson(seat, person) => {
                context.settings.reseat(|settings| settings.setup.sit(seat, person.name));
                return Go::Home(Some(Destination::Match));
            }
            ResultChoice::SwapSides => {
                swap_sides(state, context);
                return Go::Home(Some(Destination::Match));
            }
            ResultChoice::EvenMatch => {
                result.offers_even_match = false;
                context.settings.change(|settings| settings.setup.even_match = true);
                state.make_even(context);
            }
        }
        Go::Stay
    }
}

fn ask_name(player: Option<Player>, state: &MatchState) -> Go {
    let Some(player) = player else { return Go::Stay };
    let opponent = state.config.identities[player.other()].name.clone();
    Go::Open(Destination::Naming(NameFor::Results { player, opponent }))
}

fn swap_sides(state: &MatchState, context: &mut Context) {
    context.swap_sides();
    // Unnamed players are known by their side, so their dial has to follow them.
    let pair = state.pair();
    if state.config.is_even && pair.iter().all(Competitor::is_unnamed) {
        stars::set_dial(pair, stars::dial_of(&state.config, context).swapped(), context);
    }
}

impl Screen for Play {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        if self.state.is_game_key(press, context) {
            self.keep_pause_guarded(context);
        }
        let has_lost_link = self.state.has_lost_link();
        let is_asked_to_restart = self.is_asked_to_restart();
        match &mut self.phase {
            MatchPhase::Paused(menu) => {
                if let Some(item) = menu.key(press, context) {
                    return self.choose_in_pause(item, context);
                }
            }
            MatchPhase::Over(result) => {
                if let Some(choice) = result.key(press, &self.state, context) {
                    return self.choose_after_round(choice, context);
                }
            }
            MatchPhase::Waiting { since } if has_lost_link => {
                let is_listening = context.now >= *since + KEYS_IGNORED;
                if is_listening && matches!(press.key, Key::Escape | Key::Enter) {
                    return Go::Home(None);
                }
            }
            MatchPhase::Waiting { .. }
                if is_asked_to_restart && press.shortcut() == Some(Self::RESTART) =>
            {
                self.end_shared_round(PauseItem::Restart, context);
            }
            MatchPhase::Countdown { .. }
            | MatchPhase::Running { .. }
            | MatchPhase::Waiting { .. } => {
                if press.pauses() {
                    self.pause(context);
                } else if self.is_restart_key(press, context) {
                    self.press_restart(context);
                }
            }
            MatchPhase::Leaving | MatchPhase::Left => {}
        }
        Go::Stay
    }

    fn pad(&mut self, change: PadChange, context: &mut Context) -> Go {
        if let MatchPhase::Over(result) = &mut self.phase
            && Celebration::is_skipped_by(change)
        {
            result.skip_celebration(context.now);
        }
        if change.action.is_some() {
            self.keep_pause_guarded(context);
        }
        Go::Stay
    }

    fn deadline(&self) -> Option<Micros> {
        match self.phase {
            MatchPhase::Countdown { until, .. } => Some(until),
            MatchPhase::Waiting { .. } => Some(self.shared_start()?.counts_from),
            _ => self.celebration()?.deadline(),
        }
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        if let MatchPhase::Countdown { count, .. } = self.phase {
            self.count(count - 1, context);
        } else if let MatchPhase::Over(result) = &mut self.phase {
            result.let_celebration_end(context.now);
        } else if let Some(start) = self.shared_start() {
            self.count(start.countdown, context);
        }
        Go::Stay
    }

    fn interrupt(&mut self, context: &mut Context) -> Go {
        self.pause(context);
        Go::Stay
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            Reply::RoundEnded(reason, round) => return self.on_round_ended(reason, round, context),
            Reply::WinnerCertain(winner) => self.certain_winner = Some(winner),
            Reply::Did(player, lesson) => {
                context.learn(self.state.competitor(player), [lesson].into())
            }
            Reply::Splits(player, splits) => self.best_splits[player] = splits,
            Reply::Named(player, name) => return self.on_named(player, name, context),
            _ => {}
        }
        Go::Stay
    }

    fn music(&self, context: &Context) -> Option<Music> {
        if let Some(celebration) = self.celebration() {
            return celebration.music(context);
        }
        Some(match self.phase {
            MatchPhase::Countdown { .. } | MatchPhase::Running { .. } => {
                context.sound.round_music()
            }
            MatchPhase::Paused(_) | MatchPhase::Waiting { .. } => Music::Paused,
            MatchPhase::Over(_) | MatchPhase::Leaving | MatchPhase::Left => Music::Rest,
        })
    }

    fn is_match(&self) -> bool {
        true
    }

    fn update_people(&mut self, roster: &Roster) {
        self.state.update_people(roster);
    }

    fn close(&mut self, context: &mut Context) {
        match self.phase {
            MatchPhase::Left => {}
            MatchPhase::Over(_) => self.state.close(context),
            _ => {
                self.phase = MatchPhase::Leaving;
                context.request(Request::EndRound(RoundEnd::Left));
            }
        }
    }

    fn awaits_reply(&self) -> bool {
        matches!(self.phase, MatchPhase::Leaving)
    }
}
