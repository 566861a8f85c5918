//! Giving an action a key by pressing it.

use crate::i18n::{Labelled, Text, say};
use crate::keys::{Binding, Key, KeySet, Keymap, Preset};
use crate::rules::{Named, Player, Side};
use crate::settings::neighbour;

/// The wait for the key that an action is to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    set: KeySet,
    binding: Binding,
    keeps_old_keys: bool,
    /// A key that is in use. Pressing it a second time takes it anyway.
    contested: Option<Key>,
}

impl Capture {
    pub(super) fn replacing(set: KeySet, binding: Binding) -> Self {
        Self { set, binding, keeps_old_keys: false, contested: None }
    }

    pub(super) fn adding(set: KeySet, binding: Binding) -> Self {
        Self { keeps_old_keys: true, ..Self::replacing(set, binding) }
    }

    /// The action that a key is wanted for.
    pub fn label(self) -> Text {
        self.label_of(self.binding)
    }

    /// The keys for playing alone are neither player's.
    fn label_of(self, binding: Binding) -> Text {
        match self.set {
            KeySet::Pair => binding.label(),
            KeySet::Solo => binding.action.label(),
        }
    }

    /// Returns the capture if it goes on, and what to tell the player.
    pub(super) fn key(self, key: Key, keymap: &mut Keymap) -> (Option<Self>, Option<Text>) {
        let owner = keymap.binding(key).filter(|&owner| owner != self.binding);
        match owner {
            _ if key == Key::Escape => (None, None),
            _ if key.is_reserved() => (Some(self), Some(say!(KEY_RESERVED, key.label()))),
            Some(owner) if self.contested != Some(key) => {
                let conflict =
                    say!(PRESS_AGAIN_TO_TAKE, say!(KEY_TAKEN, key.label(), self.label_of(owner)));
                (Some(Self { contested: Some(key), ..self }), Some(conflict))
            }
            _ => (None, self.bind(key, owner, keymap)),
        }
    }

    fn bind(self, key: Key, owner: Option<Binding>, keymap: &mut Keymap) -> Option<Text> {
        let mut old = keymap.keys(self.binding).to_vec();
        old.retain(|&other| other != key);
        let mut keys = if self.keeps_old_keys { std::mem::take(&mut old) } else { Vec::new() };
        keys.push(key);
        keymap.bind(self.binding, keys);

        // An action that lost its only key gets those that were given up.
        let loser = owner.filter(|&owner| keymap.keys(owner).is_empty())?;
        let remark = match old.first() {
            Some(given) => say!(KEY_SWAPPED, self.label_of(loser), given.label()),
            None => say!(HAS_NO_KEY, self.label_of(loser)),
        };
        keymap.bind(loser, old);
        Some(remark)
    }
}

pub(super) fn drop_last_key(binding: Binding, keymap: &mut Keymap) {
    if let [kept @ .., _] = keymap.keys(binding)
        && !kept.is_empty()
    {
        keymap.bind(binding, kept.to_vec());
    }
}

/// Moves to the next preset that takes no key from the other player, and names one passed over.
pub(super) fn step_preset(player: Player, side: Side, keymap: &mut Keymap) -> Option<Text> {
    let mut preset = keymap.preset(player).unwrap_or(Preset::Vi);
    let mut remark = None;
    for _ in Preset::ALL {
        preset = neighbour(Preset::ALL, &preset, side);
        let mut tried = keymap.clone();
        tried.adopt(player, preset);
        let lost =
            Keymap::bindings().filter(|binding| binding.player != player).find_map(|binding| {
                let key =
                    keymap.keys(binding).iter().find(|key| !tried.keys(binding).contains(key))?;
                Some(say!(KEY_TAKEN, key.label(), binding.label()))
            });
        match lost {
            Some(conflict) => {
                remark = remark.or(Some(say!(PRESET_PASSED_OVER, preset.label(), conflict)))
            }
            None => {
                *keymap = tried;
                break;
            }
        }
    }
    remark
}
