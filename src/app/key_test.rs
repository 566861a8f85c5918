//! The key test, which shows what the keyboard and the terminal report.

use super::{Context, Go};
use crate::keys::{Key, Press};
use crate::rules::Micros;

/// How long a key stays lit when its release cannot be known.
const GLOW: Micros = Micros::from_millis(150);

#[derive(Clone, Debug, Default)]
pub struct KeyTest {
    pub down: Vec<Key>,
    pub most_at_once: usize,
    /// Keys that were struck, each with the end of its glow.
    pub glowing: Vec<(Key, Micros)>,
}

impl KeyTest {
    pub(super) fn key(&mut self, press: Press, context: &Context) -> Go {
        if press.key == Key::Escape {
            return Go::Back;
        }
        self.glowing.retain(|&(key, until)| key != press.key && until > context.now);
        self.glowing.push((press.key, context.now + GLOW));
        Go::Stay
    }

    pub(super) fn held(&mut self, key: Key, down: bool) {
        self.glowing.retain(|&(other, _)| other != key);
        self.down.retain(|&other| other != key);
        self.down.extend(down.then_some(key));
        self.most_at_once = self.most_at_once.max(self.down.len());
    }
}
