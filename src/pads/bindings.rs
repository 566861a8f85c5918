//! Which control is which button, and which button does what.

use std::collections::BTreeMap;

use super::{Button, Control, Make, PadInfo};
use crate::rules::{Action, Named};

/// The bindings of one make of pad. No button has two actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadBindings {
    /// The places that a player has given. They come before those that the system knows.
    pub places: BTreeMap<Button, Control>,
    buttons: [Vec<Button>; Action::ALL.len()],
}

impl Default for PadBindings {
    fn default() -> Self {
        let buttons = std::array::from_fn(|index| usual_buttons(Action::ALL[index]).to_vec());
        Self { places: BTreeMap::new(), buttons }
    }
}

fn usual_buttons(action: Action) -> &'static [Button] {
    match action {
        Action::Left => &[Button::Left],
        Action::Right => &[Button::Right],
        Action::SoftDrop => &[Button::Down],
        Action::HardDrop => &[Button::Up],
        Action::Rotate => &[Button::East],
        Action::RotateBack => &[Button::South, Button::West],
        Action::RotateHalf => &[Button::North],
        Action::Hold => &[Button::LeftShoulder, Button::RightShoulder],
        // Not every pad has triggers.
        Action::Skill => &[Button::RightTrigger, Button::LeftTrigger, Button::Select],
        Action::SlideLeft | Action::SlideRight => &[],
    }
}

impl PadBindings {
    /// The place that a player has given this control.
    pub fn place(&self, control: Control) -> Option<Button> {
        self.places.iter().find(|&(_, &given)| given == control).map(|(&button, _)| button)
    }

    pub fn buttons(&self, action: Action) -> &[Button] {
        &self.buttons[action as usize]
    }

    /// The first of an action's buttons that this pad has.
    pub fn first_button(&self, action: Action, pad: &PadInfo) -> Option<Button> {
        let has = |button: &Button| {
            !button.is_trigger() || pad.has_triggers || self.places.contains_key(button)
        };
        self.buttons(action).iter().copied().find(has)
    }

    pub fn action(&self, button: Button) -> Option<Action> {
        Action::ALL.iter().copied().find(|&action| self.buttons(action).contains(&button))
    }

    /// Gives each action its usual buttons. The places stay, since an unknown pad needs them.
    pub fn reset_actions(&mut self) {
        self.buttons = Self::default().buttons;
    }

    /// Gives `action` just these buttons, taking them from whatever had them.
    pub fn bind(&mut self, action: Action, mut buttons: Vec<Button>) {
        buttons.retain(|button| !button.is_reserved());
        for others in &mut self.buttons {
            others.retain(|button| !buttons.contains(button));
        }
        self.buttons[action as usize] = buttons;
    }
}

/// The bindings of each make of pad.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BindingsByMake {
    changed: BTreeMap<Make, PadBindings>,
    usual: PadBindings,
}

impl BindingsByMake {
    pub fn of(&self, make: Make) -> &PadBindings {
        self.changed.get(&make).unwrap_or(&self.usual)
    }

    /// The makes whose bindings are not the usual ones.
    pub fn changed_makes(&self) -> impl Iterator<Item = Make> {
        self.changed.keys().copied()
    }

    pub fn change<T>(&mut self, make: Make, change: impl FnOnce(&mut PadBindings) -> T) -> T {
        let mut bindings = self.changed.remove(&make).unwrap_or_default();
        let result = change(&mut bindings);
        if bindings != self.usual {
            self.changed.insert(make, bindings);
        }
        result
    }
}
