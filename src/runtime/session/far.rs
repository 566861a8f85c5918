//! The session's part in a match between two machines: it carries out what the shared match decides.

use super::Session;
use crate::app::{Input, LinkPlan, Reply, RoundKind, ScreenId};
use crate::net::{Decision, Opening, Order, SharedMatch};
use crate::runtime::clock;
use crate::runtime::network::Network;

/// A link, and the match that is played over it.
pub struct FarMachine {
    /// The screen that hears from it.
    screen: ScreenId,
    network: Network,
    shared: SharedMatch,
}

impl Session {
    /// Handles what the `network` thread has reported, in order.
    pub fn on_network_reported(&mut self) {
        while let Some(far) = &mut self.far
            && let Some(event) = far.network.next_event()
        {
            far.shared.on_link_event(event, self.handles.wall.now());
            self.carry_out_decisions();
        }
    }

    pub(super) fn open_link(&mut self, screen: ScreenId, plan: LinkPlan, opening: Opening) {
        // The link before may still have the port.
        self.far = None;
        let network = Network::start(plan, self.handles.wall, self.handles.main.clone());
        let shared = SharedMatch::new(opening, clock::date_and_time);
        self.far = Some(FarMachine { screen, network, shared });
    }

    pub(super) fn order(&mut self, screen: ScreenId, order: Order) {
        if let Some(far) = self.far.as_mut().filter(|far| far.screen == screen) {
            far.shared.order(order, self.handles.wall.now());
        }
    }

    /// Hands over what this machine's board has reported.
    pub(super) fn share_reports(&mut self) {
        let (Some((round, _)), Some(far)) = (&self.round, &mut self.far) else { return };
        for part in round.waiting_parts() {
            far.shared.add_own(part, self.handles.wall.now());
        }
        self.carry_out_decisions();
    }

    pub(super) fn carry_out_decisions(&mut self) {
        while let Some(far) = &mut self.far
            && let Some(decision) = far.shared.next_decision()
        {
            let boards = self.round.as_ref().and_then(|(round, spec)| match spec.kind {
                RoundKind::Shared { far } => Some((&round.controls, far)),
                _ => None,
            });
            match (decision, boards) {
                (Decision::Send(message), _) => far.network.send(message),
                (Decision::HangUp, _) => far.network.hang_up(),
                (Decision::Tell(news), _) => {
                    let screen = far.screen;
                    self.tell_app(Input::Reply(screen, Reply::Shared(news)));
                }
                (Decision::Follow(part), Some((controls, player))) => controls.follow(player, part),
                (Decision::StopClock, Some(_)) => self.handles.routing.pause(),
                (Decision::DropBoards, Some(_)) => drop(self.take_round()),
                (Decision::Follow(_) | Decision::StopClock | Decision::DropBoards, None) => {}
            }
        }
    }
}
