//! The guided step that asks for each action's key in turn.

use crate::app::{Context, Go, Screen};
use crate::i18n::{Labelled, Text, say};
use crate::keys::{Binding, Key, Keymap, Press};
use crate::rules::{Action, Named};

/// The keys chosen so far. They count once every action has been asked for.
#[derive(Clone, Debug)]
pub struct KeyGuide {
    pub keymap: Keymap,
    /// How many actions are done.
    pub done: usize,
    /// Why the last key was refused.
    pub remark: Option<Text>,
}

impl KeyGuide {
    pub const STEPS: usize = 2 * Action::ALL.len();

    pub(super) fn new(context: &Context) -> Self {
        Self { keymap: context.settings.preferences.keymap.clone(), done: 0, remark: None }
    }

    /// The action that is being asked for.
    pub fn binding(&self) -> Binding {
        Keymap::bindings().nth(self.done).expect("it closes after the last action")
    }
}

impl Screen for KeyGuide {
    /// Tab leaves an action as it is, and Backspace goes back to the one before.
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        if press.repeat {
            return Go::Stay;
        }
        let key = press.key;
        let is_done = |owner: &Binding| Keymap::bindings().take(self.done).any(|it| it == *owner);
        let earlier = self.keymap.binding(key).filter(is_done);
        self.remark = None;
        match (key, earlier) {
            (Key::Escape, _) => return Go::Back,
            (Key::Backspace, _) => self.done = self.done.saturating_sub(1),
            (Key::Tab, _) => self.done += 1,
            _ if key.is_reserved() => self.remark = Some(say!(KEY_RESERVED, key.label())),
            (_, Some(owner)) => self.remark = Some(say!(KEY_TAKEN, key.label(), owner.label())),
            _ => {
                self.keymap.bind(self.binding(), vec![key]);
                self.done += 1;
            }
        }
        if self.done < Self::STEPS {
            return Go::Stay;
        }
        context.settings.change(|it| it.preferences.keymap = self.keymap.clone());
        context.keyboard.has_unplaced_keys = false;
        Go::Back
    }

    fn takes_every_key(&self, _: &Context) -> bool {
        true
    }
}
