//! The session's part in a match between two machines.

use super::Session;
use crate::app::{Input, LinkRequest, Reply, RoundEnd, RoundKind, RoundSpec};
use crate::net::{Breach, ClockStatus, LinkEvent, LinkFault, PeerMessage};
use crate::runtime::far_machine::FarMachine;

impl Session {
    /// Handles what the `network` thread has reported, in order.
    pub fn on_network_reported(&mut self) {
        while let Some(event) = self.far.as_mut().and_then(FarMachine::next_event) {
            self.on_link_event(event);
        }
    }

    pub(super) fn carry_out_on_link(&mut self, request: LinkRequest) {
        let now = self.handles.wall.now();
        match (request, &mut self.far) {
            (LinkRequest::Open(screen, plan), far) => {
                // The link before may still have the port.
                *far = None;
                *far = Some(FarMachine::new(screen, plan, self.handles.wall, &self.handles.main));
            }
            (LinkRequest::HandTo(screen), Some(far)) => far.screen = screen,
            (LinkRequest::Send(message), Some(far)) => far.send(message),
            (LinkRequest::Ready { countdown }, Some(far)) => {
                far.with_round(|round| round.ready(countdown, now));
                self.settle_shared_round(Ok(()));
            }
            (LinkRequest::Pause, Some(far)) => {
                far.with_round(|round| round.pause());
                self.settle_shared_round(Ok(()));
            }
            (LinkRequest::HangUp, Some(far)) => far.hang_up(),
            (_, None) => {}
        }
    }

    /// Sends on what this machine's board has reported.
    pub(super) fn share_reports(&mut self) {
        let (Some((round, _)), Some(far)) = (&self.round, &mut self.far) else { return };
        let added = far.add_own(round.waiting_parts(), self.handles.wall.now());
        self.settle_shared_round(added);
    }

    fn on_link_event(&mut self, event: LinkEvent) {
        let now = self.handles.wall.now();
        let Some(far) = &mut self.far else { return };
        let screen = far.screen;
        let mut checked = Ok(());
        match &event {
            LinkEvent::Message(message) => {
                checked = far.with_round(|round| round.receive(message, now)).unwrap_or(Ok(()));
            }
            LinkEvent::Dropped => drop(far.with_round(|round| round.halt(now))),
            LinkEvent::RoundTrip(round_trip) => far.set_round_trip(*round_trip),
            _ => {}
        }
        match event {
            LinkEvent::Message(PeerMessage::Journal(part)) => {
                if let Some((round, spec)) = &self.round
                    && let RoundKind::Shared { far } = spec.kind
                    && checked.is_ok()
                {
                    round.controls.follow(far, part);
                }
            }
            event => self.feed(Input::Reply(screen, Reply::Link(event))),
        }
        self.settle_shared_round(checked);
    }

    /// Acts on what the latest message or report has done to the round.
    fn settle_shared_round(&mut self, checked: Result<(), Breach>) {
        let Some(far) = &mut self.far else { return };
        let screen = far.screen;
        if let Err(breach) = checked {
            far.send(PeerMessage::Refused(breach));
            far.hang_up();
            let ended = LinkEvent::Ended(LinkFault::Breach(breach));
            return self.feed(Input::Reply(screen, Reply::Link(ended)));
        }
        if !matches!(self.round, Some((_, RoundSpec { kind: RoundKind::Shared { .. }, .. }))) {
            return;
        }
        if let Some(playback) = far.decided_round() {
            if let Some((round, spec)) = self.take_round() {
                drop(round);
                self.tell_round_ended(RoundEnd::Decided, &playback, spec);
            }
        } else if let Some(clock_status) = far.take_new_clock_status() {
            if !matches!(clock_status, ClockStatus::Starts(_)) {
                self.handles.routing.pause();
            }
            self.feed(Input::Reply(screen, Reply::ClockStatus(clock_status)));
        }
    }
}
