//! The pause menu.

use super::match_state::MatchState;
use crate::app::Context;
use crate::app::nav::{KEYS_IGNORED, Nav};
use crate::keys::{Key, Press};
use crate::rules::Micros;

/// A line of the pause menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseItem {
    Resume,
    Restart,
    /// Ends a round whose winner is certain.
    Stop,
    /// Gives the round to the player on the other machine.
    Concede,
    Settings,
    Help,
    Setup,
    /// Drops the round, so that a cup can go on with another game or other players.
    CupTable,
    Title,
    Quit,
}

impl PauseItem {
    pub fn key(self) -> Key {
        match self {
            Self::Resume => Key::Char(Key::PAUSE),
            Self::Restart => Key::Char('r'),
            Self::Stop => Key::Char('y'),
            Self::Concede => Key::Function(8),
            Self::Settings => Key::Char('o'),
            Self::Help => Key::Char('?'),
            Self::Setup | Self::CupTable => Key::Function(2),
            Self::Title => Key::Char('t'),
            Self::Quit => Key::Escape,
        }
    }
}

/// The pause menu, and its cursor.
#[derive(Clone, Debug)]
pub struct PauseMenu {
    pub items: Vec<PauseItem>,
    pub cursor: usize,
    /// Before this, only the pause key counts.
    pub listens_from: Micros,
}

impl PauseMenu {
    pub(super) fn new(state: &MatchState, is_winner_certain: bool, now: Micros) -> Self {
        use PauseItem::{
            Concede, CupTable, Help, Quit, Restart, Resume, Settings, Setup, Stop, Title,
        };
        let second = if is_winner_certain { Stop } else { Restart };
        let items = match state.far {
            Some(_) if is_winner_certain => vec![Resume, Stop, Settings, Help, Title, Quit],
            Some(_) => vec![Resume, Restart, Concede, Settings, Help, Title, Quit],
            None if state.cup.is_some() => {
                vec![Resume, second, Settings, Help, CupTable, Title, Quit]
            }
            None => vec![Resume, second, Settings, Help, Setup, Title, Quit],
        };
        Self { items, cursor: 0, listens_from: now + KEYS_IGNORED }
    }

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Option<PauseItem> {
        let key = press.as_typed();
        let by_key = self.items.iter().copied().find(|item| item.key() == key && !press.repeat);
        if context.now < self.listens_from {
            return by_key.filter(|&item| item == PauseItem::Resume);
        }
        // A letter that a player has bound to up or down moves the cursor.
        let nav = Nav::of(press, &context.settings.preferences.keymap);
        if by_key.is_some() && !matches!(nav, Some(Nav::Up | Nav::Down)) {
            return by_key;
        }
        let nav = context.nav(press)?;
        self.cursor = nav.moved(self.cursor, self.items.len());
        (nav == Nav::Confirm).then_some(self.items[self.cursor])
    }
}
