//! What the match's screen does when the other player is on another machine.

use super::{MatchPhase, MatchState, PauseItem, Play};
use crate::app::{Context, Finished};
use crate::matches::SavedMatch;
use crate::net::{ClockStatus, Order, SharedView, Start};
use crate::replay::{Playback, Replay};

impl Play {
    /// A round of a match on two machines, from where `start` stands.
    pub(in crate::app::screens) fn shared(
        copy: SavedMatch,
        start: Playback,
        view: SharedView,
        context: &mut Context,
    ) -> Self {
        let played = start.now();
        let state = MatchState::shared(copy, start, view, context);
        let mut play = Self { played, ..Self::paused(state, None, context) };
        play.begin_round(context.settings.preferences.countdown, context);
        play
    }

    pub(in crate::app::screens) fn on_shared_view(&mut self, view: SharedView, context: &Context) {
        let has_new_clock = self.state.far.as_ref().is_some_and(|far| far.clock != view.clock);
        let must_stand = !matches!(view.clock, ClockStatus::Starts(_));
        let waiting = MatchPhase::Waiting { since: context.now };
        match self.phase {
            MatchPhase::Running { since, .. } if must_stand => {
                self.played += context.now - since;
                self.phase = waiting;
            }
            MatchPhase::Countdown { .. } if has_new_clock => self.phase = waiting,
            MatchPhase::Paused(_) | MatchPhase::Waiting { .. } if view.has_ended() => {
                self.phase = waiting
            }
            _ => {}
        }
        self.certain_winner = view.certain_winner;
        self.state.far = Some(view);
    }

    /// The match has been saved with this round.
    pub(in crate::app::screens) fn on_shared_verdict(
        &mut self,
        round: &Replay,
        context: &mut Context,
    ) {
        let Some(verdict) = round.header.outcome.verdict else { return };
        let replay = round.with_identities(self.state.config.identities.clone());
        self.state.note_records(&replay.header, self.state.score.rounds_played, context);
        let snapshots = replay.playback_at_end().snapshots();
        self.show_result(Finished { replay, snapshots }.into(), verdict, context);
    }

    /// The host's countdown is the one that counts.
    pub(super) fn wait_for_far(&mut self, countdown: u16, context: &mut Context) {
        let countdown = if self.state.is_guest() { 0 } else { countdown };
        context.order(Order::Resume { countdown });
        self.phase = MatchPhase::Waiting { since: context.now };
    }

    /// When the countdown begins, if both players are ready.
    pub(super) fn shared_start(&self) -> Option<Start> {
        match self.state.far.as_ref()?.clock {
            ClockStatus::Starts(start) => Some(start),
            _ => None,
        }
    }

    pub(super) fn is_asked_to_restart(&self) -> bool {
        self.state.far.as_ref().is_some_and(|far| far.wants_restart_there)
    }

    /// A restart needs both players, so whoever proposes it stays in the pause.
    pub(super) fn end_shared_round(&mut self, how: PauseItem, context: &mut Context) {
        context.order(match how {
            PauseItem::Concede => Order::Concede,
            PauseItem::Stop => Order::Stop,
            _ => Order::Restart,
        });
        if how != PauseItem::Restart || self.is_asked_to_restart() {
            self.phase = MatchPhase::Waiting { since: context.now };
        }
    }
}
