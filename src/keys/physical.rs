//! The keyboard as the X server describes it.

use std::sync::Arc;

use super::{Key, KeyEvent};

/// One key, and what it can type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PhysicalKey {
    pub code: u8,
    /// The character that a US keyboard has there, if the server's key codes tell.
    pub place: Option<char>,
    /// Plain and shifted, in each of two layouts. `None` for what is not Latin.
    pub types: Vec<Option<Key>>,
    /// It types an accent, and swallows the next key.
    pub is_dead: bool,
}

/// Every key, and the codes of those that are down.
#[derive(Clone, Debug, Default)]
pub struct PhysicalKeys {
    pub all: Arc<[PhysicalKey]>,
    pub down: Vec<u8>,
}

/// What is printed on the keys, where that is not their name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyCaps {
    printed: Vec<(Key, Key)>,
    dead: Vec<Key>,
}

impl PhysicalKeys {
    /// The key that sent an event. Of several that could have, one that is down comes first.
    pub(super) fn sender(&self, event: &KeyEvent, place: Option<char>) -> Option<&PhysicalKey> {
        let level =
            |key: &PhysicalKey| key.types.iter().position(|&typed| typed == Some(event.key));
        let is_at_place = |key: &PhysicalKey| place.is_some() && key.place == place;
        let able = self.all.iter().filter(|key| level(key).is_some() || is_at_place(key));
        able.min_by_key(|key| (!self.down.contains(&key.code), !is_at_place(key), level(key)))
    }

    /// Whether the server's key codes tell where the keys are.
    pub(super) fn has_places(&self) -> bool {
        self.all.iter().any(|key| key.place.is_some())
    }

    pub(super) fn caps(&self) -> KeyCaps {
        let plain = |key: &PhysicalKey| key.types.first().copied().flatten();
        // Keyboards of other scripts have the US letters on them too.
        let is_latin = self.all.iter().any(|key| plain(key) == Some(Key::Char('a')));
        let mut caps = KeyCaps::default();
        for key in self.all.iter() {
            let Some(name) = key.place.map(Key::Char) else { continue };
            if key.is_dead {
                caps.dead.push(name);
            }
            if let Some(printed) = plain(key)
                && is_latin
                && printed != name
            {
                caps.printed.push((name, printed));
            }
        }
        caps
    }
}

impl KeyCaps {
    /// The caps of those keys that are not dead.
    pub fn of(&self, keys: &[Key]) -> Vec<String> {
        let cap = |key: &Key| match self.printed.iter().find(|(name, _)| name == key) {
            Some((_, printed)) => printed.cap(),
            None => key.cap(),
        };
        keys.iter().filter(|key| !self.dead.contains(key)).map(cap).collect()
    }
}
