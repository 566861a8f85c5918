//! What the players have chosen, and its form in `settings.toml`. No I/O.

mod knob;
mod read;
mod write;

#[cfg(test)]
mod tests;

pub use knob::{Bounded, Knob, neighbour};
pub use read::{Reading, read};
pub use write::{to_toml, update};

use crate::environment::ColourDepth;
use crate::i18n::{Language, Phrase};
use crate::keys::Keymap;
use crate::rules::{
    Difficulty, Handicap, Handling, Mode, PerPlayer, Player, PlayerSetup, Seat, named_enum,
};
use crate::text::Name;

const VERSION: i64 = 1;
pub const MOST_ROUNDS: u16 = 99;

named_enum! {
    #[derive(Default)]
    pub enum Theme {
        #[default]
        Midnight = "midnight",
        Daylight = "daylight",
        ColourBlind = "colour-blind",
        Ascii = "ascii",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Here and in `colours`, `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub colours: Option<ColourDepth>,
    pub ascii_borders: bool,
    pub animations: bool,
    pub music_volume: Bounded,
    pub effects_volume: Bounded,
    /// A tune's title, or nothing for each tune in turn.
    pub tune: String,
    pub x11_keys: bool,
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// Zero is the mode's own number.
    pub first_to: Bounded,
    pub skills: bool,
    pub keymap: Keymap,
    pub players: PerPlayer<PlayerSettings>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerSettings {
    pub name: Name,
    pub seat: Seat,
    /// `None` is the match's difficulty.
    pub difficulty: Option<Difficulty>,
    pub starting_rows: Bounded,
    pub garbage_percent: Bounded,
    pub young_player: bool,
    pub repeat_delay_ms: Bounded,
    pub repeat_interval_ms: Bounded,
    pub soft_drop_factor: Bounded,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            colours: None,
            ascii_borders: false,
            animations: true,
            music_volume: Bounded::new(60, 0..=100, 5),
            effects_volume: Bounded::new(70, 0..=100, 5),
            tune: String::new(),
            x11_keys: true,
            mode: Mode::default(),
            difficulty: Difficulty::default(),
            first_to: Bounded::new(0, 0..=MOST_ROUNDS, 1),
            skills: true,
            keymap: Keymap::default(),
            players: PerPlayer::default(),
        }
    }
}

impl Default for PlayerSettings {
    fn default() -> Self {
        let (handicap, handling) = (Handicap::default(), Handling::default());
        Self {
            name: Name::default(),
            seat: Seat::Human,
            difficulty: None,
            starting_rows: Bounded::new(handicap.starting_rows, Handicap::STARTING_ROWS, 1),
            garbage_percent: Bounded::new(handicap.garbage_percent, Handicap::GARBAGE_PERCENTS, 10),
            young_player: handicap.young_player,
            repeat_delay_ms: Bounded::new(handling.repeat_delay_ms, Handling::REPEAT_DELAYS, 10),
            repeat_interval_ms: Bounded::new(
                handling.repeat_interval_ms,
                Handling::REPEAT_INTERVALS,
                3,
            ),
            soft_drop_factor: Bounded::new(
                handling.soft_drop_factor,
                Handling::SOFT_DROP_FACTORS,
                5,
            ),
        }
    }
}

impl Settings {
    pub fn rounds_to_win(&self) -> u16 {
        match self.first_to.get() {
            0 => self.mode.rules().first_to,
            chosen => chosen,
        }
    }

    pub fn player_setup(&self, player: Player) -> PlayerSetup {
        let own = &self.players[player];
        PlayerSetup {
            difficulty: own.difficulty.unwrap_or(self.difficulty),
            handling: Handling {
                repeat_delay_ms: own.repeat_delay_ms.get(),
                repeat_interval_ms: own.repeat_interval_ms.get(),
                soft_drop_factor: own.soft_drop_factor.get(),
            },
            handicap: Handicap {
                starting_rows: own.starting_rows.get(),
                garbage_percent: own.garbage_percent.get(),
                young_player: own.young_player,
            },
        }
    }
}

/// Lists the fields of a table: each has a variant, a phrase of the same name, and a TOML key.
macro_rules! fields {
    ($name:ident of $table:ty { $($variant:ident = $key:literal => $field:ident,)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($variant),+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            fn key(self) -> &'static str {
                match self { $(Self::$variant => $key),+ }
            }

            fn label(self) -> Phrase {
                match self { $(Self::$variant => Phrase::$variant),+ }
            }

            fn knob(self, table: &$table) -> &dyn Knob {
                match self { $(Self::$variant => &table.$field),+ }
            }

            fn knob_mut(self, table: &mut $table) -> &mut dyn Knob {
                match self { $(Self::$variant => &mut table.$field),+ }
            }
        }
    };
}

fields!(Shared of Settings {
    Language = "language" => language,
    Theme = "theme" => theme,
    Colours = "colours" => colours,
    AsciiBorders = "ascii_borders" => ascii_borders,
    Animations = "animations" => animations,
    MusicVolume = "music_volume" => music_volume,
    EffectsVolume = "effects_volume" => effects_volume,
    Tune = "tune" => tune,
    Layout = "layout" => keymap,
    X11Keys = "x11_keys" => x11_keys,
    Mode = "mode" => mode,
    Difficulty = "difficulty" => difficulty,
    FirstTo = "first_to" => first_to,
    Skills = "skills" => skills,
});

fields!(Own of PlayerSettings {
    Name = "name" => name,
    Seat = "seat" => seat,
    OwnDifficulty = "difficulty" => difficulty,
    StartingRows = "starting_rows" => starting_rows,
    GarbagePercent = "garbage_percent" => garbage_percent,
    YoungPlayer = "young_player" => young_player,
    RepeatDelay = "repeat_delay_ms" => repeat_delay_ms,
    RepeatInterval = "repeat_interval_ms" => repeat_interval_ms,
    SoftDropFactor = "soft_drop_factor" => soft_drop_factor,
});

/// One setting, other than a key binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Shared(Shared),
    Own(Player, Own),
}

impl Field {
    fn all() -> impl Iterator<Item = Self> {
        let of = |player| Own::ALL.iter().map(move |&own| Self::Own(player, own));
        Shared::ALL.iter().copied().map(Self::Shared).chain(Player::BOTH.into_iter().flat_map(of))
    }

    fn key(self) -> &'static str {
        match self {
            Self::Shared(shared) => shared.key(),
            Self::Own(_, own) => own.key(),
        }
    }

    pub fn label(self) -> Phrase {
        match self {
            Self::Shared(shared) => shared.label(),
            Self::Own(_, own) => own.label(),
        }
    }

    /// The player in whose table it stands.
    fn owner(self) -> Option<Player> {
        match self {
            Self::Shared(_) => None,
            Self::Own(player, _) => Some(player),
        }
    }

    pub fn knob(self, settings: &Settings) -> &dyn Knob {
        match self {
            Self::Shared(shared) => shared.knob(settings),
            Self::Own(player, own) => own.knob(&settings.players[player]),
        }
    }

    pub fn knob_mut(self, settings: &mut Settings) -> &mut dyn Knob {
        match self {
            Self::Shared(shared) => shared.knob_mut(settings),
            Self::Own(player, own) => own.knob_mut(&mut settings.players[player]),
        }
    }
}
