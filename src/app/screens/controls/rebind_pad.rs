//! Giving an action a pad's button by pressing it.

use crate::i18n::{Labelled, Text, say};
use crate::pads::{Button, PadBindings};
use crate::rules::Action;

/// The wait for the button that an action is to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonCapture {
    pub action: Action,
    keeps_old_buttons: bool,
}

impl ButtonCapture {
    pub(super) fn replacing(action: Action) -> Self {
        Self { action, keeps_old_buttons: false }
    }

    pub(super) fn adding(action: Action) -> Self {
        Self { action, keeps_old_buttons: true }
    }

    /// Nearly every button is in use, so it is taken without asking. An action that loses its only
    /// one gets those that were given up. Returns what to tell the player about that action.
    pub(super) fn bind(self, button: Button, bindings: &mut PadBindings) -> Option<Text> {
        let owner = bindings.action(button).filter(|&owner| owner != self.action);
        let mut old = bindings.buttons(self.action).to_vec();
        old.retain(|&other| other != button);
        let mut buttons =
            if self.keeps_old_buttons { std::mem::take(&mut old) } else { Vec::new() };
        buttons.push(button);
        bindings.bind(self.action, buttons);

        let loser = owner.filter(|&owner| bindings.buttons(owner).is_empty())?;
        let remark = match old.first() {
            Some(given) => say!(KEY_SWAPPED, loser.label(), given.cap()),
            None => say!(HAS_NO_BUTTON, loser.label()),
        };
        bindings.bind(loser, old);
        Some(remark)
    }
}

pub(super) fn drop_last_button(action: Action, bindings: &mut PadBindings) {
    let may_have_none = PadBindings::default().buttons(action).is_empty();
    if let [kept @ .., _] = bindings.buttons(action)
        && (may_have_none || !kept.is_empty())
    {
        bindings.bind(action, kept.to_vec());
    }
}
