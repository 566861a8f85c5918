//! The label, the help and the shown value of each setting.

use super::labels::{Explained, Labelled};
use super::{Phrase, Text, say};
use crate::rules::Seat;
use crate::settings::{
    Allowed, MatchConfig, OwnSetting, Setting, SettingValue, Settings, SharedSetting, Unit,
};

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
            SharedSetting::Tune => (Phrase::TUNE, Phrase::ABOUT_TUNE),
            SharedSetting::Layout => (Phrase::LAYOUT, Phrase::ABOUT_LAYOUT),
            SharedSetting::X11Keys => (Phrase::X11_KEYS, Phrase::ABOUT_X11_KEYS),
            SharedSetting::SoloKeys => (Phrase::SOLO_KEYS, Phrase::ABOUT_SOLO_KEYS),
            SharedSetting::Mode => (Phrase::MODE, Phrase::ABOUT_MODE),
            SharedSetting::Difficulty => (Phrase::DIFFICULTY, Phrase::ABOUT_DIFFICULTY),
            SharedSetting::FirstTo => (Phrase::FIRST_TO, Phrase::ABOUT_FIRST_TO),
            SharedSetting::Skills => (Phrase::SKILLS, Phrase::ABOUT_SKILLS),
            SharedSetting::SuddenDeath => (Phrase::SUDDEN_DEATH, Phrase::ABOUT_SUDDEN_DEATH),
            SharedSetting::EvenMatch => (Phrase::EVEN_MATCH, Phrase::ABOUT_EVEN_MATCH),
            SharedSetting::Countdown => (Phrase::COUNTDOWN, Phrase::ABOUT_COUNTDOWN),
            SharedSetting::NextPieces => (Phrase::NEXT_PIECES, Phrase::ABOUT_NEXT_PIECES),
        },
        Setting::Own(_, own) => match own {
            OwnSetting::Difficulty => (Phrase::OWN_DIFFICULTY, Phrase::ABOUT_OWN_DIFFICULTY),
            OwnSetting::Name => (Phrase::NAME, Phrase::ABOUT_NAME),
            OwnSetting::Seat => (Phrase::SEAT, Phrase::ABOUT_SEAT),
            OwnSetting::StartingRows => (Phrase::STARTING_ROWS, Phrase::ABOUT_STARTING_ROWS),
            OwnSetting::GarbagePercent => (Phrase::GARBAGE_PERCENT, Phrase::ABOUT_GARBAGE_PERCENT),
            OwnSetting::YoungPlayer => (Phrase::YOUNG_PLAYER, Phrase::ABOUT_YOUNG_PLAYER),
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
    let unit =
        if let Allowed::Number { unit, .. } = setting.allowed() { unit } else { Unit::Count };
    match (setting, setting.get(settings)) {
        (Shared(SharedSetting::Language), _) => {
            settings.language.map_or(say!(AUTO), Labelled::label)
        }
        (Shared(SharedSetting::Theme), _) => settings.theme.label(),
        (Shared(SharedSetting::Colours), _) => settings.colours.map_or(say!(AUTO), Labelled::label),
        (Shared(SharedSetting::Layout), _) => settings.keymap.layout().label(),
        (Shared(SharedSetting::Mode), _) => MatchConfig::new(settings).setup.mode.id.label(),
        (Shared(SharedSetting::Difficulty), _) => settings.difficulty.label(),
        (Shared(SharedSetting::FirstTo), SettingValue::Number(0)) => {
            say!(USUAL, MatchConfig::new(settings).first_to)
        }
        (Shared(SharedSetting::Tune), _) if settings.tune.is_empty() => say!(EACH_IN_TURN),
        (Own(player, OwnSetting::Name), _)
            if settings.players[player].name.is_empty()
                || settings.players[player].seat != Seat::Human =>
        {
            say!(NO_NAME)
        }
        (Own(player, OwnSetting::Seat), _) => settings.players[player].seat.label(),
        (Own(player, OwnSetting::Difficulty), _) => {
            settings.players[player].difficulty.map_or(say!(AS_ABOVE), Labelled::label)
        }
        (Own(_, OwnSetting::SoftDropFactor), SettingValue::Number(0)) => say!(INSTANT),
        (_, SettingValue::Switch(true)) => say!(ON),
        (_, SettingValue::Switch(false)) => say!(OFF),
        (_, SettingValue::Choice(name)) => name.into(),
        (_, SettingValue::Text(text)) => text.into(),
        (_, SettingValue::Number(number)) => match unit {
            Unit::Count => number.into(),
            Unit::Percent => say!(PERCENT, number),
            Unit::Milliseconds => say!(MILLISECONDS, number),
            Unit::Seconds => say!(SECONDS, number),
            Unit::Times => say!(TIMES, number),
        },
    }
}
