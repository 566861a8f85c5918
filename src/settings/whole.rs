//! The three kinds of setting together, and the changes that touch more than one of them.

use super::match_setup::MatchSetup;
use super::people::{People, Personal};
use super::preferences::Preferences;
use crate::rules::{Player, Stars};
use crate::text::Name;

/// All that `settings.toml` holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub preferences: Preferences,
    pub setup: MatchSetup,
    pub people: People,
}

impl Settings {
    /// The own settings of whoever plays this well.
    pub fn personal(&self, player: Player) -> Personal {
        match self.setup.person(player) {
            Some(name) => self.people.named.get(name).copied().unwrap_or_default(),
            None => self.people.unnamed[player],
        }
    }

    /// The help of whoever plays this well.
    pub fn stars(&self, player: Player) -> Stars {
        self.personal(player).handicap.help.stars
    }

    #[cfg(test)]
    pub fn set_stars(&mut self, player: Player, stars: Stars) {
        self.people.set_stars(&self.setup.names[player], player, stars);
    }

    pub(super) fn personal_mut(&mut self, player: Player) -> &mut Personal {
        match self.setup.person(player) {
            Some(name) => self.people.named.entry(name.clone()).or_default(),
            None => &mut self.people.unnamed[player],
        }
    }

    /// Seats a person, and puts them on the list. A newcomer who names an unnamed seat keeps what
    /// was set for them there.
    pub fn name_seat(&mut self, player: Player, name: Name) {
        if !name.is_empty() {
            let is_newcomer = !self.people.named.contains_key(&name);
            if is_newcomer && self.setup.names[player].is_empty() {
                let own = std::mem::take(&mut self.people.unnamed[player]);
                self.people.named.insert(name.clone(), own);
            }
            self.people.add(name.clone());
        }
        self.setup.sit(player, name);
    }

    /// Keys stay with the side of the keyboard.
    pub fn swap_sides(&mut self) {
        if !self.setup.is_alone() {
            self.setup.seats.0.reverse();
            self.setup.names.0.reverse();
            self.people.unnamed.0.reverse();
        }
    }

    /// Gives everyone the name that `new_name` has for them, all at once. Where two become one,
    /// the values of the one who keeps their name count, unless those are all the defaults.
    pub fn rename_people(&mut self, new_name: impl Fn(&Name) -> Name) {
        let mut tables: Vec<_> = std::mem::take(&mut self.people.named).into_iter().collect();
        tables.sort_by_cached_key(|(name, _)| new_name(name) != *name);
        for (name, personal) in tables {
            let own = self.people.named.entry(new_name(&name)).or_default();
            if *own == Personal::default() {
                *own = personal;
            }
        }
        let seated = std::mem::take(&mut self.setup.names);
        for player in Player::BOTH {
            self.setup.sit(player, new_name(&seated[player]));
        }
    }

    /// Their own values stay, for the day that they come back.
    pub fn unseat(&mut self, name: &Name) {
        for seated in self.setup.names.0.iter_mut().filter(|seated| *seated == name) {
            *seated = Name::default();
        }
    }
}
