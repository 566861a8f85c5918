//! A match on screen, from its first countdown to the end dialog.

use std::sync::Arc;

use super::context::Context;
use super::match_state::MatchState;
use super::message::{Finished, Request, RoundKind};
use super::naming::NameFor;
use super::pause::{PauseItem, PauseMenu};
use super::result::{ResultChoice, RoundResult};
use super::{Destination, Go, stats};
use crate::keys::{Key, Press};
use crate::leaderboard::{Competitor, ScoreEdit};
use crate::replay::Timeline;
use crate::rules::{CpuLevel, Difficulty, Micros, PerPlayer, Player, Seat, Timed, Verdict};
use crate::settings::{MatchConfig, Settings};
use crate::sound::Cue;
use crate::store::SavedMatch;

const COUNT_INTERVAL: Micros = Micros::from_secs(1);
const DEMO_RESULT_SHOWN: Micros = Micros::from_secs(4);
/// After this much of a round, a quick restart takes two presses within the time below.
const RESTART_FREELY: Micros = Micros::from_secs(10);
const RESTART_CONFIRMED_WITHIN: Micros = Micros::from_secs(2);

/// Where a round stands.
#[derive(Clone, Debug)]
pub enum MatchPhase {
    Countdown { count: u16, until: Micros },
    Running { since: Micros },
    Paused(PauseMenu),
    Over(RoundResult),
}

/// The screen of a match.
#[derive(Clone, Debug)]
pub struct Play {
    pub state: MatchState,
    pub phase: MatchPhase,
    pub is_demonstration: bool,
    /// The players' keys are shown until play first begins.
    pub has_begun: bool,
    pub certain_winner: Option<Player>,
    pub best_splits: PerPlayer<Vec<Timed<u32>>>,
    /// Until then, a second press restarts the round.
    pub restart_armed_until: Micros,
    /// How long the round has run, up to its last pause.
    played: Micros,
}

impl Play {
    pub(super) fn begin(context: &mut Context) -> Self {
        let mut play =
            Self::of(MatchState::new(MatchConfig::new(&context.settings), context), context);
        play.next_round(context);
        play
    }

    pub(super) fn continued(saved: &SavedMatch, context: &mut Context) -> Self {
        let played = saved.round.as_ref().map_or(Micros::ZERO, |round| round.header.outcome.at);
        Self { played, has_begun: true, ..Self::of(MatchState::continued(saved, context), context) }
    }

    pub(super) fn demonstration(context: &mut Context) -> Self {
        let mut settings = Settings { difficulty: Difficulty::Hard, ..Settings::default() };
        settings.set_seat(Player::One, Seat::Cpu(CpuLevel::Four));
        settings.set_seat(Player::Two, Seat::Cpu(CpuLevel::Five));
        let mut play = Self {
            is_demonstration: true,
            ..Self::of(MatchState::new(MatchConfig::new(&settings), context), context)
        };
        play.next_round(context);
        play
    }

    fn of(state: MatchState, context: &Context) -> Self {
        Self {
            state,
            phase: MatchPhase::Paused(PauseMenu {
                listens_from: context.now,
                ..PauseMenu::new(false, context.now)
            }),
            is_demonstration: false,
            has_begun: false,
            certain_winner: None,
            best_splits: PerPlayer::default(),
            restart_armed_until: Micros::ZERO,
            played: Micros::ZERO,
        }
    }

    pub(super) fn next_deadline(&self) -> Option<Micros> {
        match &self.phase {
            MatchPhase::Countdown { until, .. } => Some(*until),
            MatchPhase::Over(result) if self.is_demonstration => {
                Some(result.since + DEMO_RESULT_SHOWN)
            }
            _ => None,
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) -> Go {
        match self.phase {
            _ if self.next_deadline().is_none_or(|due| due > context.now) => {}
            MatchPhase::Countdown { count, .. } => self.count(count - 1, context),
            _ => return Go::Back,
        }
        Go::Stay
    }

    pub(super) fn pause(&mut self, context: &mut Context) -> Go {
        match self.phase {
            _ if self.is_demonstration => return Go::Back,
            MatchPhase::Running { since } => self.played += context.now - since,
            MatchPhase::Countdown { .. } => {}
            MatchPhase::Paused(_) | MatchPhase::Over(_) => return Go::Stay,
        }
        context.request(Request::Pause);
        self.phase = MatchPhase::Paused(PauseMenu::new(self.certain_winner.is_some(), context.now));
        Go::Stay
    }

    /// A round that ends undecided while this screen is up was restarted.
    pub(super) fn on_round_ended(&mut self, round: Arc<Finished>, context: &mut Context) {
        match round.replay.header.outcome.verdict {
            Some(verdict) if self.is_demonstration => {
                self.phase = MatchPhase::Over(RoundResult::shown(round, verdict, context.now))
            }
            Some(verdict) => {
                self.phase =
                    MatchPhase::Over(RoundResult::enter(round, verdict, &mut self.state, context))
            }
            None => {
                self.state.enter(&round.replay, context);
                self.next_round(context);
            }
        }
    }

    /// The screen is closing. Returns the match if its round has yet to be handed over.
    pub(super) fn close(self, context: &mut Context) -> Option<MatchState> {
        context.request(Request::LeaveRound);
        match self.phase {
            _ if self.is_demonstration => {}
            MatchPhase::Over(result) if result.ends_match => {}
            MatchPhase::Over(_) => self.state.keep(None, context),
            _ => return Some(self.state),
        }
        None
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        let is_pause_key =
            !press.repeat && (press.key == Key::Escape || press.letter == Some(Key::PAUSE));
        match &mut self.phase {
            _ if self.is_demonstration => Go::Home(None),
            MatchPhase::Paused(menu) => menu
                .key(press, context)
                .map_or(Go::Stay, |item| self.choose_in_pause(item, context)),
            MatchPhase::Over(result) => result
                .key(press, &self.state, context)
                .map_or(Go::Stay, |it| self.choose_after_round(it, context)),
            _ if is_pause_key => self.pause(context),
            &mut MatchPhase::Running { since }
                if self.state.setup.player2.is_none() && press.shortcut() == Some('r') =>
            {
                if self.played + (context.now - since) < RESTART_FREELY
                    || context.now < self.restart_armed_until
                {
                    context.request(Request::LeaveRound);
                } else {
                    self.restart_armed_until = context.now + RESTART_CONFIRMED_WITHIN;
                }
                Go::Stay
            }
            _ => Go::Stay,
        }
    }

    fn choose_in_pause(&mut self, item: PauseItem, context: &mut Context) -> Go {
        match item {
            PauseItem::Resume => self.start_clock(context),
            PauseItem::Restart | PauseItem::Stop => context.request(Request::LeaveRound),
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
        let (pair, state) = (self.state.pair(), &mut self.state);
        let timeline =
            || Arc::new(Timeline::new(result.round.replay.signed(state.config.identities.clone())));
        match choice {
            ResultChoice::NextRound => self.next_round(context),
            ResultChoice::PlayAgain => return Go::Home(Some(Destination::Match)),
            ResultChoice::Title => return Go::Home(None),
            ResultChoice::Setup => return Go::Home(Some(Destination::Setup)),
            ResultChoice::Stats => return Go::Open(Destination::Document(stats::document(state))),
            ResultChoice::Review => return Go::Open(Destination::Review(timeline())),
            ResultChoice::Replay => return Go::Open(Destination::Watch(timeline())),
            ResultChoice::Sign => {
                return state
                    .unsigned()
                    .next()
                    .map_or(Go::Stay, |it| Go::Open(Destination::Naming(NameFor::Results(it))));
            }
            ResultChoice::NextPerson(seat, name) => {
                context.settings.sit(seat, name);
                return Go::Home(Some(Destination::Match));
            }
            ResultChoice::SwapSides => {
                context.settings.swap_sides();
                // Unnamed players are known by their side, so their dial has to follow them.
                if pair.iter().all(|it| matches!(it, Competitor::Unnamed(_)))
                    && state.config.is_even
                {
                    context.edit_scores(vec![ScoreEdit::SetDial {
                        pair,
                        dial: state.dial(context).swapped(),
                    }]);
                }
                return Go::Home(Some(Destination::Match));
            }
            ResultChoice::EvenMatch => {
                (context.settings.even_match, state.config.is_even, result.offers_even_match) =
                    (true, true, false);
                if let Verdict::Won(winner) = result.verdict {
                    context.edit_scores(vec![ScoreEdit::SetDial {
                        pair,
                        dial: state.dial(context).after_win(winner),
                    }]);
                }
            }
        }
        Go::Stay
    }

    fn next_round(&mut self, context: &mut Context) {
        (self.certain_winner, self.played, self.restart_armed_until) =
            (None, Micros::ZERO, Micros::ZERO);
        self.state.next_round(
            if self.is_demonstration { RoundKind::Demonstration } else { RoundKind::Match },
            context,
        );
        self.start_clock(context);
    }

    fn start_clock(&mut self, context: &mut Context) {
        if !context.fits_wells() {
            self.phase = MatchPhase::Paused(PauseMenu::new(false, context.now));
        } else if self.is_demonstration || context.settings.countdown == 0 {
            self.run(context);
        } else {
            self.count(context.settings.countdown, context);
        }
    }

    fn count(&mut self, count: u16, context: &mut Context) {
        context.request(Request::Sound(if count == 0 { Cue::Go } else { Cue::Count }));
        if count == 0 {
            self.run(context);
        } else {
            self.phase = MatchPhase::Countdown { count, until: context.now + COUNT_INTERVAL };
        }
    }

    fn run(&mut self, context: &mut Context) {
        context.request(Request::Resume);
        (self.phase, self.has_begun) = (MatchPhase::Running { since: context.now }, true);
    }
}
