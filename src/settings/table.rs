//! Each setting, described once: its key in the file, its field, and its range and unit.

use super::choices::Theme;
use super::value::Unit::{Count, Milliseconds, Percent, Seconds, Times};
use super::value::{Allowed, SettingField, SettingValue};
use super::{MOST_ROUNDS, PlayerSettings, Settings};
use crate::environment::ColourDepth;
use crate::keys::Layout;
use crate::rules::{
    Difficulty, Handling, MOST_STARTING_ROWS, ModeId, Named, Player, QUEUE_LENGTH, Seat,
};
use crate::text::Name;

macro_rules! settings {
    ($(#[$meta:meta])* $name:ident of $table:ty {
        $($variant:ident = $key:literal => $($field:ident).+: $allowed:expr,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($variant),+
        }

        impl $name {
            pub(super) const ALL: &[Self] = &[$(Self::$variant),+];

            pub(super) fn key(self) -> &'static str {
                match self { $(Self::$variant => $key),+ }
            }

            pub(super) fn allowed(self) -> Allowed {
                match self { $(Self::$variant => $allowed),+ }
            }

            pub(super) fn get(self, table: &$table) -> SettingValue {
                match self { $(Self::$variant => SettingField::get(&table.$($field).+)),+ }
            }

            pub(super) fn put(self, table: &mut $table, value: SettingValue) {
                match self { $(Self::$variant => table.$($field).+.put(value)),+ }
            }
        }
    };
}

settings! {
    /// A setting that holds for both players.
    SharedSetting of Settings {
        Language = "language" => language: Allowed::Language,
        Theme = "theme" => theme: Allowed::one_of::<Theme>(),
        Colours = "colours" => colours: Allowed::auto_or::<ColourDepth>(),
        AsciiBorders = "ascii_borders" => ascii_borders: Allowed::Switch,
        Animations = "animations" => animations: Allowed::Switch,
        LiveRates = "live_rates" => live_rates: Allowed::Switch,
        MusicVolume = "music_volume" => music_volume: Allowed::number(0..=100, 5, Percent),
        EffectsVolume = "effects_volume" => effects_volume: Allowed::number(0..=100, 5, Percent),
        Tune = "tune" => tune: Allowed::Text { longest: 200 },
        Layout = "layout" => keymap: Allowed::one_of::<Layout>(),
        X11Keys = "x11_keys" => x11_keys: Allowed::Switch,
        SoloKeys = "solo_keys" => solo_keys: Allowed::Switch,
        Mode = "mode" => mode: Allowed::one_of::<ModeId>(),
        Difficulty = "difficulty" => difficulty: Allowed::one_of::<Difficulty>(),
        FirstTo = "first_to" => first_to: Allowed::number(0..=MOST_ROUNDS, 1, Count),
        Skills = "skills" => skills: Allowed::Switch,
        SuddenDeath = "sudden_death" => sudden_death: Allowed::Switch,
        EvenMatch = "even_match" => even_match: Allowed::Switch,
        Countdown = "countdown" => countdown: Allowed::number(0..=3, 1, Seconds),
        NextPieces = "next_pieces" => next_pieces: Allowed::number(1..=QUEUE_LENGTH as u16, 1, Count),
    }
}

settings! {
    /// A setting that each side of the keyboard has for itself.
    OwnSetting of PlayerSettings {
        Name = "name" => name: Allowed::Text { longest: Name::LONGEST },
        Seat = "seat" => seat: Allowed::one_of::<Seat>(),
        Difficulty = "difficulty" => difficulty: Allowed::auto_or::<Difficulty>(),
        StartingRows = "starting_rows" => handicap.starting_rows:
            Allowed::number(0..=MOST_STARTING_ROWS, 1, Count),
        GarbagePercent = "garbage_percent" => handicap.garbage_percent:
            Allowed::number(0..=100, 10, Percent),
        YoungPlayer = "young_player" => handicap.young_player: Allowed::Switch,
        RepeatDelay = "repeat_delay_ms" => handling.repeat_delay_ms:
            Allowed::number(Handling::REPEAT_DELAYS, 10, Milliseconds),
        RepeatInterval = "repeat_interval_ms" => handling.repeat_interval_ms:
            Allowed::number(Handling::REPEAT_INTERVALS, 3, Milliseconds),
        SoftDropFactor = "soft_drop_factor" => handling.soft_drop_factor:
            Allowed::number(Handling::SOFT_DROP_FACTORS, 5, Times),
    }
}

impl OwnSetting {
    /// Those that a person takes along to either seat.
    pub(super) fn personal() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|own| !matches!(own, Self::Name | Self::Seat))
    }
}

/// One setting, other than a key binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Shared(SharedSetting),
    Own(Player, OwnSetting),
}

impl Setting {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let of = |player| OwnSetting::ALL.iter().map(move |&own| Self::Own(player, own));
        SharedSetting::ALL
            .iter()
            .copied()
            .map(Self::Shared)
            .chain(Player::BOTH.into_iter().flat_map(of))
    }

    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Shared(shared) => shared.key(),
            Self::Own(_, own) => own.key(),
        }
    }

    /// The player in whose table it stands.
    pub fn owner(self) -> Option<Player> {
        match self {
            Self::Shared(_) => None,
            Self::Own(player, _) => Some(player),
        }
    }

    pub fn allowed(self) -> Allowed {
        match self {
            Self::Shared(shared) => shared.allowed(),
            Self::Own(player, OwnSetting::Seat) => {
                Allowed::OneOf(Seat::choices(player).iter().map(|seat| seat.name()).collect())
            }
            Self::Own(_, own) => own.allowed(),
        }
    }

    pub fn get(self, settings: &Settings) -> SettingValue {
        match self {
            Self::Shared(shared) => shared.get(settings),
            Self::Own(player, own) => own.get(&settings.players[player]),
        }
    }

    pub(super) fn put(self, settings: &mut Settings, value: SettingValue) {
        match self {
            Self::Shared(shared) => shared.put(settings, value),
            Self::Own(player, own) => own.put(&mut settings.players[player], value),
        }
    }
}
