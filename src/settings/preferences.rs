//! How the game looks, sounds and is controlled, whoever plays and whatever they play.

use super::choices::{Language, Theme};
use crate::environment::ColourDepth;
use crate::keys::{KeySet, Keymap};
use crate::pads::BindingsByMake;
use crate::rules::{PerPlayer, Seat};

/// The settings that outlast a match and belong to no person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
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
    pub gamepads: bool,
    pub pad_bindings: BindingsByMake,
    /// In seconds.
    pub countdown: u16,
    pub next_pieces: u16,
    /// The address at which this machine last joined a host, or nothing if the code was enough.
    pub host_address: String,
}

impl Default for Preferences {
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
            gamepads: true,
            pad_bindings: BindingsByMake::default(),
            countdown: 3,
            next_pieces: 3,
            host_address: String::new(),
        }
    }
}

impl Preferences {
    /// Which set of keys is in play in a round with these seats.
    pub fn key_set_for(&self, seats: PerPlayer<Seat>) -> KeySet {
        let people = seats.0.iter().filter(|&&seat| seat == Seat::Human).count();
        if self.solo_keys && people == 1 { KeySet::Solo } else { KeySet::Pair }
    }

    /// A copy of the keys that are in play in a round with these seats.
    pub fn keymap_for(&self, seats: PerPlayer<Seat>) -> Keymap {
        self.keymap.of_set(self.key_set_for(seats))
    }
}
