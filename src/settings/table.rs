//! Each setting, described once: its key in the file, its group, its field, its range and unit.

use super::choices::Theme;
use super::match_setup::MOST_ROUNDS;
use super::people::Personal;
use super::value::Unit::{Count, Milliseconds, Percent, Seconds, Times};
use super::value::{Allowed, SettingField, SettingValue};
use super::whole::Settings;
use crate::environment::ColourDepth;
use crate::keys::Layout;
use crate::rules::{Difficulty, Handling, MOST_STARTING_ROWS, Player, QUEUE_LENGTH, Side, Stars};
use crate::text::Name;

/// What a setting is about, which decides where the game shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Display,
    Sound,
    Play,
    Match,
    Keyboard,
    Solo,
    Pad,
    Handling,
    /// No form shows it.
    Network,
}

impl Group {
    /// Its settings that hold for both players, in the order of the table.
    pub fn shared(self) -> impl Iterator<Item = Setting> {
        let members = SharedSetting::ALL.iter().filter(move |it| it.group() == self);
        members.map(|&it| Setting::Shared(it))
    }

    /// Its settings that each person has, in the order of the table.
    pub fn own(self) -> impl Iterator<Item = OwnSetting> {
        OwnSetting::ALL.iter().copied().filter(move |it| it.group() == self)
    }
}

macro_rules! settings {
    ($(#[$meta:meta])* $name:ident of $table:ty {
        $($variant:ident = $key:literal in $group:ident => $($field:ident).+: $allowed:expr,)+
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

            fn group(self) -> Group {
                match self { $(Self::$variant => Group::$group),+ }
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
        Language = "language" in Display => preferences.language: Allowed::Language,
        Theme = "theme" in Display => preferences.theme: Allowed::one_of::<Theme>(),
        Colours = "colours" in Display => preferences.colours: Allowed::auto_or::<ColourDepth>(),
        AsciiBorders = "ascii_borders" in Display => preferences.ascii_borders: Allowed::Switch,
        Animations = "animations" in Display => preferences.animations: Allowed::Switch,
        LiveRates = "live_rates" in Play => preferences.live_rates: Allowed::Switch,
        MusicVolume = "music_volume" in Sound => preferences.music_volume:
            Allowed::number(0..=100, 5, Percent),
        EffectsVolume = "effects_volume" in Sound => preferences.effects_volume:
            Allowed::number(0..=100, 5, Percent),
        HostAddress = "host_address" in Network => preferences.host_address: Allowed::Text { longest: 260 },
        Tune = "tune" in Sound => preferences.tune: Allowed::Text { longest: 200 },
        Layout = "layout" in Keyboard => preferences.keymap: Allowed::one_of::<Layout>(),
        X11Keys = "x11_keys" in Keyboard => preferences.x11_keys: Allowed::Switch,
        SoloKeys = "solo_keys" in Solo => preferences.solo_keys: Allowed::Switch,
        Gamepads = "gamepads" in Pad => preferences.gamepads: Allowed::Switch,
        Mode = "mode" in Match => setup.mode: Allowed::Mode,
        Difficulty = "difficulty" in Match => setup.difficulty: Allowed::one_of::<Difficulty>(),
        FirstTo = "first_to" in Match => setup.first_to: Allowed::number(0..=MOST_ROUNDS, 1, Count),
        Skills = "skills" in Match => setup.skills: Allowed::Switch,
        SuddenDeath = "sudden_death" in Match => setup.sudden_death: Allowed::Switch,
        EvenMatch = "even_match" in Match => setup.even_match: Allowed::Switch,
        Countdown = "countdown" in Play => preferences.countdown:
            Allowed::number(0..=3, 1, Seconds),
        NextPieces = "next_pieces" in Play => preferences.next_pieces:
            Allowed::number(1..=QUEUE_LENGTH as u16, 1, Count),
    }
}

settings! {
    /// A setting that a person takes along to either seat.
    OwnSetting of Personal {
        Help = "help" in Match => handicap.help.stars:
            Allowed::number(0..=Stars::MOST.count().into(), 1, Count),
        Difficulty = "difficulty" in Match => difficulty: Allowed::auto_or::<Difficulty>(),
        StartingRows = "starting_rows" in Match => handicap.starting_rows:
            Allowed::number(0..=MOST_STARTING_ROWS, 1, Count),
        GarbagePercent = "garbage_percent" in Match => handicap.garbage_percent:
            Allowed::number(0..=100, 10, Percent),
        RepeatDelay = "repeat_delay_ms" in Handling => handling.repeat_delay_ms:
            Allowed::number(Handling::REPEAT_DELAYS, 10, Milliseconds),
        RepeatInterval = "repeat_interval_ms" in Handling => handling.repeat_interval_ms:
            Allowed::number(Handling::REPEAT_INTERVALS, 3, Milliseconds),
        SoftDropFactor = "soft_drop_factor" in Handling => handling.soft_drop_factor:
            Allowed::number(Handling::SOFT_DROP_FACTORS, 5, Times),
    }
}

/// One setting, other than a key binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Shared(SharedSetting),
    Name(Player),
    Seat(Player),
    /// Of whoever plays that well.
    Own(Player, OwnSetting),
}

impl Setting {
    /// In the order of the file. Who sits in a seat comes before their own settings.
    pub(super) fn all() -> Vec<Self> {
        let mut all: Vec<_> = SharedSetting::ALL.iter().copied().map(Self::Shared).collect();
        for player in Player::BOTH {
            all.extend([Self::Name(player), Self::Seat(player)]);
            all.extend(OwnSetting::ALL.iter().map(|&own| Self::Own(player, own)));
        }
        all
    }

    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Shared(shared) => shared.key(),
            Self::Name(_) => "name",
            Self::Seat(_) => "seat",
            Self::Own(_, own) => own.key(),
        }
    }

    /// The player in whose table it stands.
    pub fn owner(self) -> Option<Player> {
        match self {
            Self::Shared(_) => None,
            Self::Name(player) | Self::Seat(player) | Self::Own(player, _) => Some(player),
        }
    }

    pub fn allowed(self) -> Allowed {
        match self {
            Self::Shared(shared) => shared.allowed(),
            Self::Name(_) => Allowed::Text { longest: Name::LONGEST },
            Self::Seat(player) => Allowed::Seat(player),
            Self::Own(_, own) => own.allowed(),
        }
    }

    pub fn get(self, settings: &Settings) -> SettingValue {
        match self {
            Self::Shared(shared) => shared.get(settings),
            Self::Name(player) => settings.setup.names[player].get(),
            Self::Seat(player) => settings.setup.seats[player].get(),
            Self::Own(player, own) => own.get(&settings.personal(player)),
        }
    }

    pub(super) fn put(self, settings: &mut Settings, value: SettingValue) {
        match self {
            Self::Shared(shared) => shared.put(settings, value),
            Self::Name(player) => settings.setup.names[player].put(value),
            Self::Seat(player) => settings.setup.seats[player].put(value),
            Self::Own(player, own) => own.put(settings.personal_mut(player), value),
        }
    }

    pub fn is_default(self, settings: &Settings) -> bool {
        self.get(settings) == self.get(&Settings::default())
    }

    /// Gives it a value as a person wrote it, and returns whether that is an allowed one.
    pub fn set_written(self, settings: &mut Settings, written: &str) -> bool {
        let Some(value) = self.allowed().parse(written) else { return false };
        self.put(settings, value);
        true
    }

    /// Moves to its next value on that side.
    pub fn step(self, settings: &mut Settings, side: Side) {
        if self == Self::Shared(SharedSetting::Mode) {
            return settings.setup.step_mode(side);
        }
        let next = self.allowed().step(self.get(settings), side);
        self.put(settings, next);
    }
}
