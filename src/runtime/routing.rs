//! Where game keys go. Main says which round is on, and the input thread sends the keys there.

use std::sync::{Arc, Mutex};

use super::round::Controls;
use super::threads::lock;
use crate::keys::{Change, Keymap, Router};
use crate::rules::{Micros, PerPlayer, Seat};

/// What the settings say about the keyboard.
#[derive(Clone, PartialEq, Eq)]
pub struct KeyboardSettings {
    pub keymap: Keymap,
    pub asks_x11: bool,
}

/// What became of a key's change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Routed {
    /// No board is listening for that key.
    ToMain,
    Taken,
}

#[derive(Default)]
struct RoutingState {
    router: Router,
    round: Option<Controls>,
    /// Not yet seen by the input thread.
    new_settings: Option<KeyboardSettings>,
}

/// Shared, so that a key which is down as play begins needs no thread to wake.
#[derive(Clone, Default)]
pub struct Routing(Arc<Mutex<RoutingState>>);

impl Routing {
    /// Leaves the settings for the input thread, which takes them before its next key.
    pub fn configure(&self, settings: KeyboardSettings) {
        lock(&self.0).new_settings = Some(settings);
    }

    pub fn take_new_settings(&self) -> Option<KeyboardSettings> {
        lock(&self.0).new_settings.take()
    }

    pub fn set_round(&self, round: Option<Controls>) {
        lock(&self.0).round = round;
    }

    /// Starts the clock, with the keys that are down already.
    pub fn resume(&self, keymap: Keymap, seats: PerPlayer<Seat>) {
        let Some(round) = self.round() else { return };
        lock(&self.0).router.assign(keymap, seats);
        round.resume();
        let stamp = round.clock.now();
        // Sent under the lock, so that a key's release cannot overtake them. Sending never waits.
        let state = lock(&self.0);
        for (player, command) in state.router.held_commands() {
            round.command(player, stamp, command);
        }
    }

    pub fn pause(&self) {
        if let Some(round) = self.round() {
            round.pause();
        }
    }

    /// Whether a Ctrl key is down as a game key in a running round.
    pub fn is_ctrl_in_play(&self) -> bool {
        let is_ctrl_down = lock(&self.0).router.is_ctrl_in_play();
        is_ctrl_down && self.round().is_some_and(|round| round.clock.running().is_some())
    }

    /// Sends a key's change to its board, if a round is running and the key is bound.
    pub fn route(&self, change: Change, now: Micros) -> Routed {
        let mut state = lock(&self.0);
        let command = state.router.route(change, now);
        let is_bound = state.router.binding(change.key()).is_some();
        drop(state);
        if !is_bound {
            return Routed::ToMain;
        }
        let Some(round) = self.round() else { return Routed::ToMain };
        let Some(stamp) = round.clock.running() else { return Routed::ToMain };
        if let Some((player, command)) = command {
            round.command(player, stamp, command);
        }
        Routed::Taken
    }

    /// A copy, because the round's clock has a lock of its own.
    fn round(&self) -> Option<Controls> {
        lock(&self.0).round.clone()
    }
}
