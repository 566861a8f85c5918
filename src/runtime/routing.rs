//! Where game keys and buttons go. Main says which round is on, and the `input` and `pads` threads
//! send them there.

use std::sync::{Arc, Mutex};

use super::round::Controls;
use super::threads::lock;
use super::{Mailbox, tell};
use crate::app::{Input, RoundSpec};
use crate::keys::{Change, Keymap, Router};
use crate::pads::{PadChange, PadEvent, PadList, PadRouter, PadSettings};
use crate::rules::Micros;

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
    pads: PadRouter,
    /// What main last heard about the pads.
    told_pads: PadList,
}

/// Shared, so that a key which is down as play begins needs no thread to wake.
#[derive(Clone)]
pub struct Routing {
    state: Arc<Mutex<RoutingState>>,
    main: Mailbox,
}

impl Routing {
    pub fn new(main: Mailbox) -> Self {
        Self { state: Arc::default(), main }
    }

    /// Leaves the settings for the input thread, which takes them before its next key.
    pub fn configure(&self, settings: KeyboardSettings) {
        lock(&self.state).new_settings = Some(settings);
    }

    pub fn take_new_settings(&self) -> Option<KeyboardSettings> {
        lock(&self.state).new_settings.take()
    }

    pub fn set_round(&self, round: Option<Controls>) {
        lock(&self.state).round = round;
    }

    /// Starts the clock, with the keys and buttons that are down already.
    pub fn resume(&self, keymap: Keymap, spec: &RoundSpec) {
        let Some(round) = self.round() else { return };
        lock(&self.state).router.assign(keymap, spec.seats);
        self.with_pads(|pads| pads.assign(spec.for_pads()));
        round.resume();
        let stamp = round.clock.now();
        // Sent under the lock, so that a key's release cannot overtake them. Sending never waits.
        let state = lock(&self.state);
        for (player, command) in state.router.held_commands() {
            round.command(player, stamp, command);
        }
        for press in state.pads.held_directions() {
            send_to_board(&round, stamp, press);
        }
    }

    pub fn pause(&self) {
        if let Some(round) = self.round() {
            round.pause();
        }
    }

    /// Whether a Ctrl key is down as a game key in a running round.
    pub fn is_ctrl_in_play(&self) -> bool {
        let is_ctrl_down = lock(&self.state).router.is_ctrl_in_play();
        is_ctrl_down && self.running_round().is_some()
    }

    /// Sends a key's change to its board, if a round is running and the key is bound.
    pub fn route(&self, change: Change, now: Micros) -> Routed {
        let mut state = lock(&self.state);
        let command = state.router.route(change, now);
        let binding = state.router.binding(change.key());
        drop(state);
        let running = binding.and_then(|_| self.running_round());
        if let (Some((round, stamp)), Some((player, command))) = (&running, command) {
            round.command(player, *stamp, command);
        }
        if let Change::Down(_) = change {
            let well = binding.filter(|_| running.is_some()).map(|binding| binding.player);
            self.with_pads(|pads| pads.note_key(well));
        }
        if running.is_some() { Routed::Taken } else { Routed::ToMain }
    }

    pub fn configure_pads(&self, settings: PadSettings, now: Micros) {
        self.pass_on(self.with_pads(|pads| pads.configure(settings)), now);
    }

    /// Lets go of every button, and ignores the presses before `until`.
    #[cfg(unix)]
    pub fn ignore_pads_until(&self, until: Micros, now: Micros) {
        self.pass_on(self.with_pads(|pads| pads.ignore_until(until)), now);
    }

    pub fn swap_pads(&self) {
        self.with_pads(PadRouter::swap_sides);
    }

    #[cfg_attr(not(feature = "gamepads"), expect(dead_code))]
    pub fn route_pad(&self, event: PadEvent, now: Micros) {
        self.pass_on(self.with_pads(|pads| pads.hear(event, now)), now);
    }

    /// Repeats a direction that is held in a menu, if that is due. Returns when it next is.
    #[cfg_attr(not(feature = "gamepads"), expect(dead_code))]
    pub fn repeat_pad(&self, now: Micros) -> Option<Micros> {
        self.pass_on(self.with_pads(|pads| pads.take_repeat(now)), now);
        self.with_pads(|pads| pads.next_repeat())
    }

    /// Sends each change to its board if it has one and a round is running, or else to main.
    fn pass_on(&self, changes: impl IntoIterator<Item = PadChange>, now: Micros) {
        for change in changes {
            match self.running_round().filter(|_| change.player.is_some()) {
                Some((round, stamp)) => send_to_board(&round, stamp, &change),
                None => {
                    self.with_pads(|pads| pads.note_in_menu(change, now));
                    tell(&self.main, Input::Pad(change));
                }
            }
        }
    }

    /// Tells main if the list of pads changes. It does so under the lock, to keep the lists in order.
    fn with_pads<T>(&self, act: impl FnOnce(&mut PadRouter) -> T) -> T {
        let mut state = lock(&self.state);
        let result = act(&mut state.pads);
        if *state.pads.list() != state.told_pads {
            state.told_pads = state.pads.list().clone();
            tell(&self.main, Input::Pads(state.told_pads.clone()));
        }
        result
    }

    /// With its game time.
    fn running_round(&self) -> Option<(Controls, Micros)> {
        let round = self.round()?;
        let stamp = round.clock.running()?;
        Some((round, stamp))
    }

    /// A copy, because the round's clock has a lock of its own.
    fn round(&self) -> Option<Controls> {
        lock(&self.state).round.clone()
    }
}

fn send_to_board(round: &Controls, stamp: Micros, change: &PadChange) {
    let Some(player) = change.player else { return };
    for command in change.commands() {
        round.command(player, stamp, command);
    }
}
