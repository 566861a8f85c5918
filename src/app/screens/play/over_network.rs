//! What the match's screen does when the other player is on another machine.
//!
//! A round is dealt once both players have asked for it, and its clock runs while both are ready.

use super::far_side::{self, FarSide, LinkState, Meeting, Opening};
use super::{MatchPhase, MatchState, Play};
use crate::app::{Context, Go, LinkRequest, Request, RoundEnd};
use crate::net::{ClockStatus, Entrant, LinkEvent, PeerMessage, RoundOffer, Start};
use crate::replay::MatchId;
use crate::rules::{Player, Seat};
use crate::settings::MatchConfig;

impl Play {
    /// Takes the link over from the screen that made it, and prepares the first round.
    pub(in crate::app::screens) fn over_network(meeting: Meeting, context: &mut Context) -> Self {
        context.on_link(LinkRequest::HandTo(context.screen));
        let Meeting { opening, saved, round_trip } = meeting;
        let (mut state, far) = match (saved, &opening) {
            (Some(saved), Opening::Host { .. }) => {
                let far = far_side::own_well_in(&saved.summary.config, context).other();
                (MatchState::restored(*saved, context), far)
            }
            (Some(saved), Opening::Guest(offer)) => {
                (MatchState::restored(*saved, context), offer.guest.other())
            }
            (None, Opening::Host { guest }) => {
                let mut config = MatchConfig::new(&context.settings);
                far_side::seat_guest(&mut config, guest, context);
                (MatchState::new(context.history.take_match_id(), config, context), Player::Two)
            }
            (None, Opening::Guest(offer)) => {
                let id = far_side::id_for(offer, context);
                (MatchState::new(id, offer.config.clone(), context), offer.guest.other())
            }
        };
        state.far = Some(FarSide {
            player: far,
            link: LinkState::Up,
            round_trip,
            clock_status: ClockStatus::PausedHere,
            is_seated_here: true,
            seated_there: None,
            is_hosted_here: matches!(opening, Opening::Host { .. }),
        });
        let mut play = Self::paused(state, None, context);
        match opening {
            Opening::Host { guest } => {
                play.seat_both(Some(&guest), context);
                play.deal(&guest, context);
            }
            Opening::Guest(offer) => {
                play.seat_both(None, context);
                play.begin_shared(&offer, context);
            }
        }
        play
    }

    /// Whether the other machine is gone for good.
    pub(super) fn has_lost_link(&self) -> bool {
        self.state.far.as_ref().is_some_and(|far| matches!(far.link, LinkState::Ended(_)))
    }

    /// This machine's player wants the next round, or a rematch.
    pub(super) fn ask_for_round(&mut self, context: &mut Context) -> Go {
        if self.has_lost_link() {
            return Go::Home(None);
        }
        if let Some(far) = &mut self.state.far
            && !far.is_seated_here
        {
            far.is_seated_here = true;
            context.on_link(LinkRequest::Send(PeerMessage::Seated(far_side::own_entrant(context))));
            self.deal_if_both_seated(context);
        }
        Go::Stay
    }

    /// The host's countdown is the one that counts.
    pub(super) fn wait_for_far(&mut self, countdown: u16, context: &mut Context) {
        let is_hosted_here = self.state.far.as_ref().is_some_and(|far| far.is_hosted_here);
        let countdown = if is_hosted_here { countdown } else { 0 };
        context.on_link(LinkRequest::Ready { countdown });
        self.phase = MatchPhase::Waiting { since: context.now };
    }

    /// When the countdown begins, if both players are ready.
    pub(super) fn shared_start(&self) -> Option<Start> {
        match self.state.far.as_ref()?.clock_status {
            ClockStatus::Starts(start) if !self.has_lost_link() => Some(start),
            _ => None,
        }
    }

    pub(super) fn on_clock_status(&mut self, clock_status: ClockStatus, context: &mut Context) {
        let Some(far) = &mut self.state.far else { return };
        far.clock_status = clock_status;
        match (&self.phase, clock_status) {
            (MatchPhase::Running { .. }, ClockStatus::Starts(_)) => {}
            (MatchPhase::Running { since, .. }, _) => {
                self.played += context.now - *since;
                self.phase = MatchPhase::Waiting { since: context.now };
            }
            (MatchPhase::Countdown { .. }, _) => {
                self.phase = MatchPhase::Waiting { since: context.now };
            }
            _ => {}
        }
    }

    pub(super) fn on_link_event(&mut self, event: LinkEvent, context: &mut Context) {
        let is_between_rounds = matches!(self.phase, MatchPhase::Over(_));
        let is_own_computer = !self.state.local_seats().0.contains(&Seat::Human);
        let Some(far) = &mut self.state.far else { return };
        match event {
            LinkEvent::Dropped => far.link = LinkState::Down,
            LinkEvent::Restored => far.link = LinkState::Up,
            LinkEvent::RoundTrip(round_trip) => far.round_trip = Some(round_trip),
            LinkEvent::Ended(fault) => {
                far.link = LinkState::Ended(fault);
                if !is_between_rounds {
                    context.request(Request::EndRound(RoundEnd::Left));
                }
            }
            LinkEvent::Message(PeerMessage::Seated(entrant)) if is_between_rounds => {
                far.seated_there = Some(entrant);
                if is_own_computer && !context.is_covered {
                    self.ask_for_round(context);
                }
                self.deal_if_both_seated(context);
            }
            LinkEvent::Message(PeerMessage::Round(offer)) => {
                let is_expected = far.is_seated_here && !far.is_hosted_here;
                if is_expected && offer.guest != far.player {
                    self.follow_host(&offer, context);
                }
            }
            _ => {}
        }
    }

    fn deal_if_both_seated(&mut self, context: &mut Context) {
        let Some(far) = &self.state.far else { return };
        if let Some(guest) = far.seated_there.clone()
            && far.is_seated_here
            && far.is_hosted_here
        {
            if self.state.is_over {
                let id = context.history.take_match_id();
                self.begin_rematch(id, self.state.config.clone(), Some(&guest), context);
            }
            self.deal(&guest, context);
        }
    }

    fn follow_host(&mut self, offer: &RoundOffer, context: &mut Context) {
        if self.state.is_over {
            self.begin_rematch(
                far_side::id_for(offer, context),
                offer.config.clone(),
                None,
                context,
            );
        }
        self.begin_shared(offer, context);
    }

    fn begin_rematch(
        &mut self,
        id: MatchId,
        config: MatchConfig,
        guest: Option<&Entrant>,
        context: &mut Context,
    ) {
        self.state.close(context);
        let far = self.state.far.take();
        self.state = MatchState::new(id, config, context);
        self.state.far = far;
        self.seat_both(guest, context);
    }

    /// Puts the names on the wells. The guest's comes from `guest` on the host.
    fn seat_both(&mut self, guest: Option<&Entrant>, context: &mut Context) {
        let Some(far) = self.state.far_player() else { return };
        let config = &mut self.state.config;
        far_side::seat_identity(config, far.other(), far_side::own_entrant(context).identity);
        if let Some(guest) = guest {
            far_side::seat_identity(config, far, guest.identity.clone());
        }
        far_side::settle_names(config, far, context);
        self.state.note_dial_before(context);
    }

    /// Each player's handling may have changed since the last round.
    fn deal(&mut self, guest: &Entrant, context: &mut Context) {
        let Some(far) = self.state.far_player() else { return };
        let own = far_side::own_entrant(context);
        let setup = &mut self.state.config.setup;
        for (player, entrant) in [(far.other(), &own), (far, guest)] {
            match (player, &mut setup.player2) {
                (Player::Two, Some(player2)) => player2.handling = entrant.handling,
                _ => setup.player1.handling = entrant.handling,
            }
        }
        let offer = self.state.offer_to(far, context);
        context.on_link(LinkRequest::Send(PeerMessage::Round(Box::new(offer.clone()))));
        self.begin_shared(&offer, context);
    }

    fn begin_shared(&mut self, offer: &RoundOffer, context: &mut Context) {
        if let Some(far) = &mut self.state.far {
            far.is_seated_here = false;
            far.seated_there = None;
            far.clock_status = ClockStatus::PausedHere;
        }
        self.played = offer.start;
        self.state.prepare_offered(offer, context);
        self.start_clock(context.settings.preferences.countdown, context);
    }
}
