//! What the players have chosen, and its form in `settings.toml`. No I/O.

mod choices;
mod match_config;
mod people;
mod problem;
mod read;
mod syntax;
mod table;
mod value;
mod write;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use choices::{Language, Theme};
pub use match_config::MatchConfig;
pub use problem::{LineProblem, SettingsProblem};
pub use read::read;
pub use table::{OwnSetting, Setting, SharedSetting};
pub use value::{Allowed, SettingValue, Unit, neighbour};
pub use write::{to_toml, update};

use crate::environment::ColourDepth;
use crate::keys::Keymap;
use crate::rules::{Difficulty, Handicap, Handling, ModeId, PerPlayer, Seat};
use crate::text::Name;

const VERSION: i64 = 1;
pub const MOST_ROUNDS: u16 = 99;

/// Every setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Here and in `colours`, `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub colours: Option<ColourDepth>,
    pub ascii_borders: bool,
    pub animations: bool,
    pub live_rates: bool,
    pub music_volume: u16,
    pub effects_volume: u16,
    /// A tune's title, or nothing for each tune in turn.
    pub tune: String,
    pub keymap: Keymap,
    pub x11_keys: bool,
    pub solo_keys: bool,
    pub mode: ModeId,
    pub difficulty: Difficulty,
    /// Zero is the mode's own number.
    pub first_to: u16,
    pub skills: bool,
    pub sudden_death: bool,
    pub even_match: bool,
    pub countdown: u16,
    pub next_pieces: u16,
    /// Whoever sits on each side now.
    pub players: PerPlayer<PlayerSettings>,
    /// What each person brings along when they sit down.
    pub people: BTreeMap<Name, PlayerSettings>,
    /// What each seat had when no named person was in it. It is not saved.
    pub unnamed: PerPlayer<PlayerSettings>,
}

/// Who sits in a seat, with their handicaps and handling.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerSettings {
    pub name: Name,
    pub seat: Seat,
    /// `None` is the match's difficulty.
    pub difficulty: Option<Difficulty>,
    pub handicap: Handicap,
    pub handling: Handling,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            colours: None,
            ascii_borders: false,
            animations: true,
            live_rates: false,
            music_volume: 60,
            effects_volume: 70,
            tune: String::new(),
            keymap: Keymap::default(),
            x11_keys: true,
            solo_keys: false,
            mode: ModeId::default(),
            difficulty: Difficulty::default(),
            first_to: 0,
            skills: true,
            sudden_death: true,
            even_match: false,
            countdown: 3,
            next_pieces: 3,
            players: PerPlayer::default(),
            people: BTreeMap::new(),
            unnamed: PerPlayer::default(),
        }
    }
}

impl Settings {
    /// The keys in a round with these seats.
    pub fn keymap_for(&self, seats: PerPlayer<Seat>) -> Keymap {
        let is_one_person = seats.0.iter().filter(|&&seat| seat == Seat::Human).count() == 1;
        if self.solo_keys && is_one_person {
            Keymap::solo(self.keymap.layout())
        } else {
            self.keymap.clone()
        }
    }
}
