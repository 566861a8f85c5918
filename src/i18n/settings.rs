//! The label, the help and the shown value of each setting.

use super::help::stars;
use super::labels::{Explained, Labelled};
use super::{Phrase, Text, say};
use crate::settings::{Allowed, OwnSetting, Setting, SettingValue, Settings, SharedSetting, Unit};

fn label_and_help(setting: Setting) -> (Phrase, Phrase) {
    match setting {
        Setting::Shared(shared) => match shared {
            SharedSetting::Language => (Phrase::LANGUAGE, Phrase::ABOUT_LANGUAGE),
            SharedSetting::Theme => (Phrase::THEME, Phrase::ABOUT_THEME),
            SharedSetting::Colours => (Phrase::COLOURS, Phrase::ABOUT_COLOURS),
            SharedSetting::AsciiBorders => (Phrase::ASCII_BORDERS, Phrase::ABOUT_ASCII_BORDERS),
            SharedSetting::Animations => (Phrase::ANIMATIONS, Phrase::ABOUT_ANIMATIONS),
            SharedSetting::LiveRates => (Phrase::LIVE_RATES, Phrase::ABOUT_LIVE_RATES),
            SharedSetting::MusicVolume => (Phrase::MUSIC_VOLUME, Phrase::ABOUT_VOLUME),
            SharedSetting::EffectsVolume => (Phrase::EFFECTS_VOLUME, Phrase::ABOUT_VOLUME),
            SharedSetting::HostAddress => (Phrase::ADDRESS, Phrase::ADDRESS_IS_OPTIONAL),
            SharedSetting::Tune => (Phrase::TUNE, Phrase::ABOUT_TUNE),
            SharedSetting::Layout => (Phrase::LAYOUT, Phrase::ABOUT_LAYOUT),
            SharedSetting::X11Keys => (Phrase::X11_KEYS, Phrase::ABOUT_X11_KEYS),
            SharedSetting::SoloKeys => (Phrase::SOLO_KEYS, Phrase::ABOUT_SOLO_KEYS),
            SharedSetting::Gamepads => (Phrase::GAMEPADS, Phrase::ABOUT_GAMEPADS),
            SharedSetting::Mode => (Phrase::MODE, Phrase::ABOUT_MODE),
            SharedSetting::Difficulty => (Phrase::DIFFICULTY, Phrase::ABOUT_DIFFICULTY),
            SharedSetting::FirstTo => (Phrase::FIRST_TO, Phrase::ABOUT_FIRST_TO),
            SharedSetting::Skills => (Phrase::SKILLS, Phrase::ABOUT_SKILLS),
            SharedSetting::SuddenDeath => (Phrase::SUDDEN_DEATH, Phrase::ABOUT_SUDDEN_DEATH),
            SharedSetting::EvenMatch => (Phrase::EVEN_MATCH, Phrase::ABOUT_EVEN_MATCH),
            SharedSetting::Countdown => (Phrase::COUNTDOWN, Phrase::ABOUT_COUNTDOWN),
            SharedSetting::NextPieces => (Phrase::NEXT_PIECES, Phrase::ABOUT_NEXT_PIECES),
        },
        Setting::Name(_) => (Phrase::NAME, Phrase::ABOUT_NAME),
        Setting::Seat(_) => (Phrase::SEAT, Phrase::ABOUT_SEAT),
        Setting::Own(_, own) => match own {
            OwnSetting::Difficulty => (Phrase::OWN_DIFFICULTY, Phrase::ABOUT_OWN_DIFFICULTY),
            OwnSetting::StartingRows => (Phrase::STARTING_ROWS, Phrase::ABOUT_STARTING_ROWS),
            OwnSetting::GarbagePercent => (Phrase::GARBAGE_PERCENT, Phrase::ABOUT_GARBAGE_PERCENT),
            OwnSetting::Help => (Phrase::STARS_OF_HELP, Phrase::ABOUT_STARS),
            OwnSetting::RepeatDelay => (Phrase::REPEAT_DELAY, Phrase::ABOUT_REPEAT_DELAY),
            OwnSetting::RepeatInterval => (Phrase::REPEAT_INTERVAL, Phrase::ABOUT_REPEAT_INTERVAL),
            OwnSetting::SoftDropFactor => {
                (Phrase::SOFT_DROP_FACTOR, Phrase::ABOUT_SOFT_DROP_FACTOR)
            }
        },
    }
}

impl Labelled for Setting {
    fn label(self) -> Text {
        label_and_help(self).0.into()
    }
}

impl Explained for Setting {
    fn explanation(self) -> Text {
        label_and_help(self).1.into()
    }
}

/// What a setting comes to in the match that is set up.
pub fn value_of(setting: Setting, settings: &Settings) -> Text {
    use Setting::{Own, Shared};
    let Settings { preferences, setup, .. } = settings;
    match setting {
        Shared(SharedSetting::Language) => preferences.language.map_or(say!(AUTO), Labelled::label),
        Shared(SharedSetting::Theme) => preferences.theme.label(),
        Shared(SharedSetting::Colours) => preferences.colours.map_or(say!(AUTO), Labelled::label),
        Shared(SharedSetting::Layout) => preferences.keymap.layout().label(),
        Shared(SharedSetting::Tune) if preferences.tune.is_empty() => say!(EACH_IN_TURN),
        Shared(SharedSetting::Mode) => setup.playable_rules().label(),
        Shared(SharedSetting::Difficulty) => setup.played_difficulty().label(),
        Shared(SharedSetting::FirstTo) if setup.first_to == 0 => {
            say!(USUAL, setup.playable_rules().first_to())
        }
        Setting::Name(player) => setup.person(player).map_or(say!(NO_NAME), Text::from),
        Setting::Seat(player) => setup.seats[player].label(),
        Own(player, OwnSetting::Help) => stars(settings.stars(player)),
        Own(player, OwnSetting::Difficulty) => {
            settings.personal(player).difficulty.map_or(say!(AS_THE_MATCH), Labelled::label)
        }
        Own(player, OwnSetting::SoftDropFactor)
            if settings.personal(player).handling.soft_drop_factor == 0 =>
        {
            say!(INSTANT)
        }
        _ => plain_value(setting.get(settings), &setting.allowed()),
    }
}

fn plain_value(value: SettingValue, allowed: &Allowed) -> Text {
    match value {
        SettingValue::Switch(true) => say!(ON),
        SettingValue::Switch(false) => say!(OFF),
        SettingValue::Choice(name) => name.into(),
        SettingValue::Text(text) => text.into(),
        SettingValue::Number(number) => match allowed {
            Allowed::Number { unit: Unit::Percent, .. } => say!(PERCENT, number),
            Allowed::Number { unit: Unit::Milliseconds, .. } => say!(MILLISECONDS, number),
            Allowed::Number { unit: Unit::Seconds, .. } => say!(SECONDS, number),
            Allowed::Number { unit: Unit::Times, .. } => say!(TIMES, number),
            _ => number.into(),
        },
    }
}
