//! The settings of one run: the copy that flags override, and the one that is saved.

use std::ops::Deref;

use super::table::{Setting, SharedSetting};
use super::whole::Settings;
use crate::rules::Player;
use crate::text::Name;

/// The settings as they were loaded or last saved, and as they are to be saved now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsChange {
    pub before: Settings,
    pub after: Settings,
}

/// Reads as the settings in effect. Only what a player changes reaches the file.
#[derive(Clone, Debug)]
pub struct SettingsInUse {
    in_effect: Settings,
    to_save: Settings,
    last_saved: Settings,
}

impl Deref for SettingsInUse {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.in_effect
    }
}

impl From<Settings> for SettingsInUse {
    fn from(loaded: Settings) -> Self {
        Self { in_effect: loaded.clone(), to_save: loaded.clone(), last_saved: loaded }
    }
}

impl SettingsInUse {
    /// Makes a change that is never saved: a flag's, or a continued match's.
    pub fn override_with(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.in_effect);
    }

    /// Makes a player's own change. Each value that it alters is saved, and no other.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let before = self.in_effect.clone();
        let result = change(&mut self.in_effect);
        let after = &self.in_effect;

        for setting in SharedSetting::ALL.iter().copied().map(Setting::Shared) {
            if setting.get(&before) != setting.get(after) {
                setting.put(&mut self.to_save, setting.get(after));
            }
        }
        self.to_save.preferences.keymap = after.preferences.keymap.clone();
        self.to_save.preferences.pad_bindings = after.preferences.pad_bindings.clone();
        for player in Player::BOTH {
            if before.setup.seats[player] != after.setup.seats[player] {
                self.to_save.setup.seats[player] = after.setup.seats[player];
            }
            if before.setup.names[player].as_str() != after.setup.names[player].as_str() {
                self.to_save.setup.sit(player, after.setup.names[player].clone());
            }
            if before.people.unnamed[player] != after.people.unnamed[player] {
                self.to_save.people.unnamed[player] = after.people.unnamed[player];
            }
        }
        self.to_save.people.named = after.people.named.clone();
        result
    }

    /// Changes who sits where. It is saved only if those are the saved players, and not a flag's.
    pub fn reseat(&mut self, change: impl FnOnce(&mut Settings)) {
        let in_effect = &self.in_effect.setup;
        let saved = &self.to_save.setup;
        if in_effect.seats == saved.seats && in_effect.names == saved.names {
            self.change(change);
        } else {
            self.override_with(change);
        }
    }

    /// Goes back to the set-up that is saved.
    pub fn drop_setup_overrides(&mut self) {
        self.in_effect.setup = self.to_save.setup.clone();
        self.in_effect.people = self.to_save.people.clone();
    }

    /// It is no change to be saved: the store gives the file the new names.
    pub fn rename_people(&mut self, new_name: impl Fn(&Name) -> Name) {
        for settings in [&mut self.in_effect, &mut self.to_save, &mut self.last_saved] {
            settings.rename_people(&new_name);
        }
    }

    pub fn unseat(&mut self, name: &Name) {
        self.in_effect.unseat(name);
        self.to_save.unseat(name);
    }

    /// What has changed since the last call, if anything has.
    pub fn take_change(&mut self) -> Option<SettingsChange> {
        if self.to_save == self.last_saved {
            return None;
        }
        let before = std::mem::replace(&mut self.last_saved, self.to_save.clone());
        Some(SettingsChange { before, after: self.to_save.clone() })
    }
}
