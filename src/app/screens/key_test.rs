//! The key test, which shows what the keyboard, the terminal and the pads report.

use crate::app::{Context, Go, Screen};
use crate::keys::{Key, Press};
use crate::pads::{Button, PadChange, PadId, PadMotion};
use crate::rules::Micros;

/// How long a key stays lit when its release cannot be known.
const TAP_LIT: Micros = Micros::from_millis(150);
/// A tap of any button only lights it, so leaving takes a hold.
const HOLD_TO_LEAVE: Micros = Micros::from_secs(1);

/// The keys and buttons that are lit.
#[derive(Clone, Debug, Default)]
pub struct KeyTest {
    pub down: Vec<Key>,
    pub most_at_once: usize,
    /// Keys whose release cannot be known, each with the time until which it is lit.
    pub tapped: Vec<(Key, Micros)>,
    presses: Vec<PadChange>,
    /// While [`KeyTest::LEAVE`] is held.
    leaves_at: Option<Micros>,
}

impl KeyTest {
    pub const LEAVE: Button = Button::Start;

    pub fn buttons_down(&self, pad: PadId) -> Vec<Button> {
        self.presses.iter().filter(|it| it.pad == pad).filter_map(|it| it.button).collect()
    }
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

    fn pad(&mut self, change: PadChange, context: &mut Context) -> Go {
        let is_down = change.motion != PadMotion::Up;
        self.presses.retain(|it| (it.pad, it.control) != (change.pad, change.control));
        if is_down {
            self.presses.push(change);
        }
        if change.button == Some(Self::LEAVE) {
            self.leaves_at = is_down.then_some(context.now + HOLD_TO_LEAVE);
        }
        Go::Stay
    }

    fn deadline(&self) -> Option<Micros> {
        self.leaves_at
    }

    fn tick(&mut self, _: &mut Context) -> Go {
        Go::Back
    }

    /// The releases may have gone to the screen above.
    fn uncover(&mut self, _: &mut Context) {
        self.presses.clear();
        self.leaves_at = None;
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
