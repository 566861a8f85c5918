//! What a key means in a menu.

use crate::keys::{Key, Keymap, Press};
use crate::rules::{Action, Micros, Side};

/// For this long after play stops, both players may still be pressing keys.
pub const KEYS_IGNORED: Micros = Micros::from_millis(700);

/// Whether a key asks to delete what the cursor is on.
pub fn deletes(press: Press) -> bool {
    matches!(press.key, Key::Delete | Key::Backspace) && !press.repeat
}

/// Whether a key answers a question with yes. Every other key is no.
pub fn confirms(press: Press) -> bool {
    press.shortcut() == Some('y')
}

/// A step through a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Nav {
    Up,
    Down,
    Sideways(Side),
    Confirm,
    Tab,
    Back,
}

impl Nav {
    /// Either player's keys work the menus. Only those that move a cursor repeat.
    pub fn of(press: Press, keymap: &Keymap) -> Option<Self> {
        let binding = keymap.binding(press.key).filter(|_| !press.is_from_pad);
        let action = binding.map(|binding| binding.action);
        let nav = match (press.key, action) {
            (Key::Escape, _) => Self::Back,
            (Key::Tab, _) => Self::Tab,
            (Key::Enter, _) => Self::Confirm,
            (Key::Up, _) => Self::Up,
            (Key::Down, _) => Self::Down,
            (Key::Left, _) => Self::Sideways(Side::Left),
            (Key::Right, _) => Self::Sideways(Side::Right),
            (_, Some(Action::Rotate)) => Self::Up,
            (_, Some(Action::SoftDrop)) => Self::Down,
            (_, Some(Action::Left)) => Self::Sideways(Side::Left),
            (_, Some(Action::Right)) => Self::Sideways(Side::Right),
            (Key::Char(' '), _) | (_, Some(Action::HardDrop)) => Self::Confirm,
            _ => return None,
        };
        let moves = matches!(nav, Self::Up | Self::Down | Self::Sideways(_));
        if press.repeat && !moves {
            return None;
        }
        Some(nav)
    }

    /// Where this key takes a cursor in a list of `length`, going round at the ends.
    pub fn moved(self, cursor: usize, length: usize) -> usize {
        let step = match self {
            Self::Up => length.saturating_sub(1),
            Self::Down => 1,
            _ => 0,
        };
        (cursor + step).checked_rem(length).unwrap_or(0)
    }

    /// The key that moves a cursor the same way in a list as this side does in a row of tabs.
    pub fn along(side: Side) -> Self {
        if side == Side::Left { Self::Up } else { Self::Down }
    }
}
