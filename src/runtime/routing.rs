//! Where game keys go. Main says which round is on, and the input thread sends the keys there.

use std::sync::{Arc, Mutex};

use super::round::Controls;
use super::threads::lock;
use crate::keys::{Change, Keymap, Router};
use crate::rules::{Command, Micros, PerPlayer, Seat};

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
    Tapped,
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
        let state = &mut *lock(&self.0);
        let Some(round) = &state.round else { return };
        state.router.assign(keymap, seats);
        round.resume();
        let stamp = round.clock.now();
        state
            .router
            .held_commands()
            .into_iter()
            .for_each(|(player, command)| round.command(player, stamp, command));
    }

    pub fn pause(&self) {
        lock(&self.0).round.iter().for_each(Controls::pause);
    }

    pub fn is_ctrl_in_play(&self) -> bool {
        let state = lock(&self.0);
        state.router.is_ctrl_in_play()
            && state.round.as_ref().is_some_and(|it| it.clock.running().is_some())
    }

    pub fn route(&self, change: Change, now: Micros) -> Routed {
        let RoutingState { router, round, .. } = &mut *lock(&self.0);
        let command = router.route(change, now);
        let running = round.as_ref().and_then(|round| Some((round, round.clock.running()?)));
        match (running, command) {
            (Some((round, stamp)), Some((player, command))) => {
                round.command(player, stamp, command);
                if matches!(command, Command::Tap(_)) { Routed::Tapped } else { Routed::Taken }
            }
            (Some(_), None) if router.binding(change.key()).is_some() => Routed::Taken,
            _ => Routed::ToMain,
        }
    }
}
