//! Changing settings, so that handicaps and handling stay with the person and not with the seat.

use super::table::{OwnSetting, Setting};
use super::{PlayerSettings, Settings};
use crate::rules::{Player, Seat, Side};
use crate::text::Name;

impl PlayerSettings {
    /// The named person who plays here, if one does.
    pub(super) fn person(&self) -> Option<&Name> {
        Some(&self.name).filter(|name| self.seat == Seat::Human && !name.is_empty())
    }
}

impl Settings {
    /// Moves a setting to its next value.
    pub fn step(&mut self, setting: Setting, side: Side) {
        let mut stepped = self.clone();
        setting.put(&mut stepped, setting.allowed().step(setting.get(self), side));
        match setting {
            Setting::Own(player, OwnSetting::Seat) => {
                self.set_seat(player, stepped.players[player].seat)
            }
            _ => *self = stepped,
        }
        self.remember_players();
    }

    pub fn set_seat(&mut self, player: Player, seat: Seat) {
        self.occupy(player, self.players[player].name.clone(), seat);
    }

    /// A person takes a seat. If they were in the other seat, that one loses its name.
    pub fn sit(&mut self, player: Player, name: Name) {
        let other = &self.players[player.other()];
        if !name.is_empty() && other.name == name {
            self.occupy(player.other(), Name::default(), other.seat);
        }
        self.occupy(player, name, self.players[player].seat);
    }

    /// Like `sit`, but a newcomer who names an unnamed seat keeps what was set for them there.
    pub fn sign(&mut self, player: Player, name: Name) {
        if self.players[player].name.is_empty()
            && !name.is_empty()
            && !self.people.contains_key(&name)
        {
            let own = PlayerSettings { name, ..self.players[player].clone() };
            (self.players[player], self.unnamed[player]) = (own, PlayerSettings::default());
            self.remember_players();
        } else {
            self.sit(player, name);
        }
    }

    /// Keys stay with the side of the keyboard.
    pub fn swap_sides(&mut self) {
        if self.players[Player::Two].seat != Seat::Empty {
            self.players.0.reverse();
            self.unnamed.0.reverse();
        }
    }

    pub fn add_person(&mut self, name: Name) {
        let known = self.people.remove(&name).unwrap_or_default();
        self.people.insert(name.clone(), PlayerSettings { name, ..known });
    }

    pub fn rename_person(&mut self, from: &Name, to: Name) {
        let known = self.people.remove(from).unwrap_or_default();
        for own in self.players.0.iter_mut().filter(|own| own.name == *from) {
            own.name = to.clone();
        }
        self.people.insert(to.clone(), PlayerSettings { name: to, ..known });
    }

    pub fn remove_person(&mut self, name: &Name) {
        for player in Player::BOTH {
            if self.players[player].name == *name {
                self.sit(player, Name::default());
            }
        }
        self.people.remove(name);
    }

    pub(super) fn remember_players(&mut self) {
        for player in Player::BOTH {
            let own = self.players[player].clone();
            match own.person() {
                // Removed first, so that the key takes the latest spelling.
                Some(name) => {
                    self.people.remove(name);
                    self.people.insert(name.clone(), own);
                }
                None => {
                    self.unnamed[player] =
                        PlayerSettings { name: Name::default(), seat: Seat::Human, ..own }
                }
            }
        }
    }

    fn occupy(&mut self, player: Player, name: Name, seat: Seat) {
        self.remember_players();
        let next = PlayerSettings { name, seat, ..PlayerSettings::default() };
        let brought =
            next.person().map_or(Some(&self.unnamed[player]), |name| self.people.get(name));
        self.players[player] = PlayerSettings {
            name: next.name.clone(),
            seat,
            ..brought.cloned().unwrap_or_default()
        };
        self.remember_players();
    }
}
