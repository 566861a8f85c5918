//! The key test, which shows what the keyboard and the terminal report.

use crate::app::{Context, Go, Screen};
use crate::keys::{Key, Press};
use crate::rules::Micros;

/// How long a key stays lit when its release cannot be known.
const TAP_LIT: Micros = Micros::from_millis(150);

/// The keys that are lit.
#[derive(Clone, Debug, Default)]
pub struct KeyTest {
    pub down: Vec<Key>,
    pub most_at_once: usize,
    /// Keys whose release cannot be known, each with the time until which it is lit.
    pub tapped: Vec<(Key, Micros)>,
}

impl Screen for KeyTest {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        if press.key == Key::Escape {
            return Go::Back;
        }
        self.tapped.retain(|&(key, until)| key != press.key && until > context.now);
        self.tapped.push((press.key, context.now + TAP_LIT));
        Go::Stay
    }

    fn takes_every_key(&self, _: &Context) -> bool {
        true
    }

    fn key_held(&mut self, key: Key, is_down: bool, _: Micros) {
        self.tapped.retain(|&(other, _)| other != key);
        self.down.retain(|&other| other != key);
        if is_down {
            self.down.push(key);
        }
        self.most_at_once = self.most_at_once.max(self.down.len());
    }
}
