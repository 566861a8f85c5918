//! The guided step that asks where each of a pad's buttons is.

use std::collections::BTreeMap;

use crate::app::{Context, Go, Screen};
use crate::i18n::{Text, say};
use crate::keys::{Key, Press};
use crate::pads::{Button, Control, PadChange, PadInfo, PadMotion};
use crate::rules::{Micros, Named};

/// Every button is an answer here, so someone with no keyboard at hand can only leave by waiting.
const WAITS_FOR: Micros = Micros::from_secs(30);

/// The answers so far. They count once every button has been asked for.
#[derive(Clone, Debug)]
pub struct PadGuide {
    pub pad: PadInfo,
    pub places: BTreeMap<Button, Control>,
    /// How many buttons are done.
    pub done: usize,
    /// Why the last press was refused.
    pub remark: Option<Text>,
    /// The last answer, while it is down. Some triggers are both a switch and an axis.
    held: Option<Control>,
    closes_at: Micros,
}

impl PadGuide {
    /// Every button is asked for but [`Button::StickUp`], which is the last.
    pub const STEPS: usize = Button::ALL.len() - 1;

    pub(super) fn new(pad: PadInfo, context: &Context) -> Self {
        let closes_at = context.now + WAITS_FOR;
        Self { pad, places: BTreeMap::new(), done: 0, remark: None, held: None, closes_at }
    }

    /// The button that is being asked for.
    pub fn button(&self) -> Button {
        Button::ALL[self.done]
    }

    /// The menus need the D-pad, two face buttons and Start. A pad may lack the others.
    pub fn can_skip(&self) -> bool {
        let button = self.button();
        !button.is_direction() && !matches!(button, Button::South | Button::East | Button::Start)
    }

    fn answer(&mut self, control: Control, context: &mut Context) -> Go {
        // A trigger that is let go returns to the negative end of its axis.
        if matches!(control, Control::Negative(_)) && !self.button().is_direction() {
            return Go::Stay;
        }
        let earlier = self.places.iter().find(|&(_, &given)| given == control);
        match earlier {
            Some((Button::South, _)) if self.can_skip() => {}
            Some((button, _)) => {
                self.remark = Some(say!(BUTTON_GIVEN_ALREADY, button.cap()));
                return Go::Stay;
            }
            None => drop(self.places.insert(self.button(), control)),
        }
        self.held = Some(control);
        self.go_on(context)
    }

    fn go_on(&mut self, context: &mut Context) -> Go {
        self.remark = None;
        self.done += 1;
        if self.done < Self::STEPS {
            return Go::Stay;
        }
        context.settings.change(|settings| {
            let bindings = &mut settings.preferences.pad_bindings;
            bindings.change(self.pad.make, |it| it.places = self.places.clone());
        });
        Go::Back
    }

    fn go_back(&mut self) {
        self.remark = None;
        self.held = None;
        self.done = self.done.saturating_sub(1);
        self.places.remove(&self.button());
    }
}

impl Screen for PadGuide {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        self.closes_at = context.now + WAITS_FOR;
        match press.key {
            _ if press.repeat => {}
            Key::Escape => {
                context.pad_state.declined_guide.insert(self.pad.make);
                return Go::Back;
            }
            Key::Backspace => self.go_back(),
            Key::Tab if self.can_skip() => return self.go_on(context),
            _ => {}
        }
        Go::Stay
    }

    fn pad(&mut self, change: PadChange, context: &mut Context) -> Go {
        if change.pad != self.pad.id {
            return Go::Stay;
        }
        if change.motion == PadMotion::Up {
            self.held.take_if(|held| *held == change.control);
        }
        if change.motion != PadMotion::Down || self.held.is_some() {
            return Go::Stay;
        }
        self.closes_at = context.now + WAITS_FOR;
        self.answer(change.control, context)
    }

    fn deadline(&self) -> Option<Micros> {
        Some(self.closes_at)
    }

    fn tick(&mut self, _: &mut Context) -> Go {
        Go::Back
    }

    fn interrupt(&mut self, context: &mut Context) -> Go {
        let is_there = context.pads().get(self.pad.id).is_some_and(|pad| pad.is_connected);
        if is_there { Go::Stay } else { Go::Back }
    }
}
