//! What is known about the keyboard and the sound.

use crate::keys::{Binding, Key, KeyCaps, Keymap, Source};
use crate::sound::Music;

/// What the keyboard has shown of itself.
#[derive(Clone, Debug, Default)]
pub struct KeyboardState {
    pub source: Option<Source>,
    pub caps: KeyCaps,
    /// A letter has come that no known layout has.
    pub has_unplaced_keys: bool,
}

impl KeyboardState {
    /// It is taken to, until the terminal has shown that it reports only presses.
    pub fn can_hold_keys(&self) -> bool {
        self.source != Some(Source::Presses)
    }

    /// What is printed on an action's keys.
    pub fn caps_of(&self, keymap: &Keymap, binding: Binding) -> Vec<String> {
        self.caps.of(keymap.keys(binding))
    }

    pub(in crate::app) fn note(&mut self, pressed: Key, keymap: &Keymap) {
        let is_foreign = matches!(pressed, Key::Char(letter) if !letter.is_ascii());
        if is_foreign && keymap.binding(pressed).is_none() {
            self.has_unplaced_keys = true;
        }
    }
}

/// Whether there is sound, and what there is to play.
#[derive(Clone, Debug, Default)]
pub struct SoundState {
    pub muted: bool,
    pub is_missing: bool,
    pub tunes: Vec<String>,
    pub(in crate::app) rounds_begun: u32,
}

impl SoundState {
    /// The tunes take turns from round to round.
    pub(in crate::app) fn round_music(&self) -> Music {
        Music::Round { number: self.rounds_begun.saturating_sub(1) }
    }
}
