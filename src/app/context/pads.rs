//! What is known about the gamepads.

use std::collections::BTreeSet;

use super::Context;
use crate::app::message::Request;
use crate::pads::{Make, Pad, PadBindings, PadId, PadList, PadObstacle, PadSettings};
use crate::settings::Settings;

/// The pads, as the `pads` thread last told of them.
#[derive(Clone, Debug, Default)]
pub struct PadState {
    pub(in crate::app) list: PadList,
    pub obstacle: Option<PadObstacle>,
    /// The unknown makes whose guide has been cancelled in this run.
    pub(in crate::app) declined_guide: BTreeSet<Make>,
}

impl Context {
    /// Over SSH, the pads would be those of the server.
    pub fn reads_pads(&self) -> bool {
        self.settings.preferences.gamepads && !self.environment.is_over_ssh
    }

    /// It is empty while pads are switched off.
    pub fn pads(&self) -> &PadList {
        if self.reads_pads() { &self.pad_state.list } else { PadList::EMPTY }
    }

    pub fn pad_settings(&self) -> PadSettings {
        PadSettings {
            bindings: self.settings.preferences.pad_bindings.clone(),
            is_listening: self.reads_pads() && self.has_focus,
        }
    }

    pub fn bindings_of(&self, pad: &Pad) -> &PadBindings {
        self.settings.preferences.pad_bindings.of(pad.info.make)
    }

    /// Whether neither the system nor a player has said where its buttons are.
    pub fn is_unknown(&self, pad: &Pad) -> bool {
        !pad.info.is_standard && self.bindings_of(pad).places.is_empty()
    }

    /// Each person keeps their pad, while keys stay with the side of the keyboard.
    pub(in crate::app) fn swap_sides(&mut self) {
        if !self.settings.setup.is_alone() {
            self.settings.reseat(Settings::swap_sides);
            self.request(Request::SwapPads);
        }
    }

    /// The pad, if it is to be asked for its buttons.
    pub(in crate::app) fn pad_to_guide(&self, id: PadId) -> Option<&Pad> {
        let is_declined = |pad: &Pad| self.pad_state.declined_guide.contains(&pad.info.make);
        self.pads().get(id).filter(|pad| self.is_unknown(pad) && !is_declined(pad))
    }
}
