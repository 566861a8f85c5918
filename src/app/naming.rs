//! The prompt for a player's name.

use super::{Context, Go, Screen};
use crate::keys::{Key, Press};
use crate::rules::Player;
use crate::text::{Name, plain};

#[derive(Clone, Debug)]
pub struct Naming {
    pub player: Player,
    pub typed: String,
}

impl Naming {
    pub(super) fn open(player: Player, context: &Context) -> Screen {
        Screen::Naming(Self { player, typed: context.settings.players[player].name.to_string() })
    }

    pub(super) fn key(&mut self, press: Press) -> Go {
        match (press.key, press.text) {
            (Key::Enter, _) if !press.repeat => {
                return Go::Named(self.player, Name::new(&self.typed));
            }
            (Key::Escape, _) => return Go::Back,
            (Key::Backspace | Key::Delete, _) => drop(self.typed.pop()),
            (_, Some(letter)) => self.type_in(letter),
            _ => {}
        }
        Go::Stay
    }

    pub(super) fn type_in(&mut self, letter: char) {
        if self.typed.chars().count() < Name::LONGEST {
            self.typed += &plain(&letter.to_string());
        }
    }
}
