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
            SharedSetting::Language => (Phrase::Language, Phrase::AboutLanguage),
            SharedSetting::Theme => (Phrase::Theme, Phrase::AboutTheme),
            SharedSetting::Colours => (Phrase::Colours, Phrase::AboutColours),
            SharedSetting::AsciiBorders => (Phrase::AsciiBorders, Phrase::AboutAsciiBorders),
            SharedSetting::Animations => (Phrase::Animations, Phrase::AboutAnimations),
            SharedSetting::LiveRates => (Phrase::LiveRates, Phrase::AboutLiveRates),
            SharedSetting::MusicVolume => (Phrase::MusicVolume, Phrase::AboutVolume),
            SharedSetting::EffectsVolume => (Phrase::EffectsVolume, Phrase::AboutVolume),
            SharedSetting::Tune => (Phrase::Tune, Phrase::AboutTune),
            SharedSetting::Layout => (Phrase::Layout, Phrase::AboutLayout),
            SharedSetting::X11Keys => (Phrase::X11Keys, Phrase::AboutX11Keys),
            SharedSetting::SoloKeys => (Phrase::SoloKeys, Phrase::AboutSoloKeys),
            SharedSetting::Mode => (Phrase::Mode, Phrase::AboutMode),
            SharedSetting::Difficulty => (Phrase::Difficulty, Phrase::AboutDifficulty),
            SharedSetting::FirstTo => (Phrase::FirstTo, Phrase::AboutFirstTo),
            SharedSetting::Skills => (Phrase::Skills, Phrase::AboutSkills),
            SharedSetting::SuddenDeath => (Phrase::SuddenDeath, Phrase::AboutSuddenDeath),
            SharedSetting::EvenMatch => (Phrase::EvenMatch, Phrase::AboutEvenMatch),
            SharedSetting::Countdown => (Phrase::Countdown, Phrase::AboutCountdown),
            SharedSetting::NextPieces => (Phrase::NextPieces, Phrase::AboutNextPieces),
        },
        Setting::Own(_, own) => match own {
            OwnSetting::Difficulty => (Phrase::OwnDifficulty, Phrase::AboutOwnDifficulty),
            OwnSetting::Name => (Phrase::Name, Phrase::AboutName),
            OwnSetting::Seat => (Phrase::Seat, Phrase::AboutSeat),
            OwnSetting::StartingRows => (Phrase::StartingRows, Phrase::AboutStartingRows),
            OwnSetting::GarbagePercent => (Phrase::GarbagePercent, Phrase::AboutGarbagePercent),
            OwnSetting::YoungPlayer => (Phrase::YoungPlayer, Phrase::AboutYoungPlayer),
            OwnSetting::RepeatDelay => (Phrase::RepeatDelay, Phrase::AboutRepeatDelay),
            OwnSetting::RepeatInterval => (Phrase::RepeatInterval, Phrase::AboutRepeatInterval),
            OwnSetting::SoftDropFactor => (Phrase::SoftDropFactor, Phrase::AboutSoftDropFactor),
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
            settings.language.map_or(say!(Auto), Labelled::label)
        }
        (Shared(SharedSetting::Theme), _) => settings.theme.label(),
        (Shared(SharedSetting::Colours), _) => settings.colours.map_or(say!(Auto), Labelled::label),
        (Shared(SharedSetting::Layout), _) => settings.keymap.layout().label(),
        (Shared(SharedSetting::Mode), _) => MatchConfig::new(settings).setup.mode.label(),
        (Shared(SharedSetting::Difficulty), _) => settings.difficulty.label(),
        (Shared(SharedSetting::FirstTo), SettingValue::Number(0)) => {
            say!(Usual, MatchConfig::new(settings).first_to)
        }
        (Shared(SharedSetting::Tune), _) if settings.tune.is_empty() => say!(EachInTurn),
        (Own(player, OwnSetting::Name), _)
            if settings.players[player].name.is_empty()
                || settings.players[player].seat != Seat::Human =>
        {
            say!(NoName)
        }
        (Own(player, OwnSetting::Seat), _) => settings.players[player].seat.label(),
        (Own(player, OwnSetting::Difficulty), _) => {
            settings.players[player].difficulty.map_or(say!(AsAbove), Labelled::label)
        }
        (Own(_, OwnSetting::SoftDropFactor), SettingValue::Number(0)) => say!(Instant),
        (_, SettingValue::Switch(true)) => say!(On),
        (_, SettingValue::Switch(false)) => say!(Off),
        (_, SettingValue::Choice(name)) => name.into(),
        (_, SettingValue::Text(text)) => text.into(),
        (_, SettingValue::Number(number)) => match unit {
            Unit::Count => number.into(),
            Unit::Percent => say!(Percent, number),
            Unit::Milliseconds => say!(Milliseconds, number),
            Unit::Seconds => say!(Seconds, number),
            Unit::Times => say!(Times, number),
        },
    }
}
