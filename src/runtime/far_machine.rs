//! The other machine as main sees it: the link to it, and the round that the two share.

use super::Mailbox;
use super::clock::WallClock;
use super::network::Network;
use crate::app::{LinkPlan, ScreenId};
use crate::net::{Breach, ClockStatus, LinkEvent, PeerMessage, SharedRound};
use crate::replay::{JournalPart, Playback};
use crate::rules::{Micros, Player};

/// It outlives its link, so that the round can still be saved.
pub struct FarMachine {
    /// The screen that hears from it.
    pub screen: ScreenId,
    network: Network,
    has_hung_up: bool,
    /// The latest. It is kept after its verdict, to compare the other machine's with.
    round: Option<SharedRound>,
    round_trip: Micros,
    /// What the screen was last told.
    clock_status: ClockStatus,
}

impl FarMachine {
    /// Begins to host or to join.
    pub fn new(screen: ScreenId, plan: LinkPlan, wall: WallClock, main: &Mailbox) -> Self {
        Self {
            screen,
            network: Network::start(plan, wall, main.clone()),
            has_hung_up: false,
            round: None,
            round_trip: Micros::ZERO,
            clock_status: ClockStatus::PausedHere,
        }
    }

    pub fn next_event(&mut self) -> Option<LinkEvent> {
        if self.has_hung_up { None } else { self.network.next_event() }
    }

    pub fn send(&self, message: PeerMessage) {
        self.network.send(message);
    }

    pub fn hang_up(&mut self) {
        self.has_hung_up = true;
        self.network.hang_up();
    }

    pub fn set_round_trip(&mut self, round_trip: Micros) {
        self.round_trip = round_trip;
        self.with_round(|round| round.set_round_trip(round_trip));
    }

    pub fn begin_round(&mut self, own: Player, start: Playback) {
        self.round = Some(SharedRound::new(own, start, self.round_trip));
        self.clock_status = ClockStatus::PausedHere;
    }

    /// Acts on the round, if there is one, and sends what it then has to say.
    pub fn with_round<T>(&mut self, act: impl FnOnce(&mut SharedRound) -> T) -> Option<T> {
        let round = self.round.as_mut()?;
        let result = act(round);
        for message in round.take_messages() {
            self.network.send(message);
        }
        Some(result)
    }

    /// Records and sends parts of this machine's journal.
    pub fn add_own(&mut self, parts: Vec<JournalPart>, now: Micros) -> Result<(), Breach> {
        for part in parts {
            self.with_round(|round| round.add_own(part, now)).transpose()?;
        }
        Ok(())
    }

    /// The round, if it has a verdict.
    pub fn decided_round(&self) -> Option<Playback> {
        let playback = self.round.as_ref()?.playback();
        playback.verdict()?;
        Some(playback.clone())
    }

    /// Ends the round with this machine's last parts, and returns it as far as both have played.
    pub fn leave_round(&mut self, parts: Vec<JournalPart>, now: Micros) -> Option<Playback> {
        // A breach changes nothing now: the round is kept as it stood before it.
        self.add_own(parts, now).ok();
        self.round.take().map(SharedRound::into_kept)
    }

    /// `None` if it is the same as at the last call.
    pub fn take_new_clock_status(&mut self) -> Option<ClockStatus> {
        let clock_status = self.round.as_ref()?.clock_status();
        if std::mem::replace(&mut self.clock_status, clock_status) == clock_status {
            None
        } else {
            Some(clock_status)
        }
    }
}
