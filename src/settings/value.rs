//! The kinds of value that a setting can have, and how each is read and stepped.

use std::ops::RangeInclusive;

use super::choices::Language;
use crate::keys::{Keymap, Layout};
use crate::rules::{ModeId, ModeName, Named, Player, Seat, Side, Stars};
use crate::text::{Name, plain, toml};

/// The choice that leaves a setting to the system, or to the match.
pub const AUTO: &str = "auto";

/// The value of any setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingValue {
    Switch(bool),
    Number(u16),
    Choice(&'static str),
    Text(String),
}

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Count,
    Percent,
    Milliseconds,
    Seconds,
    Times,
}

/// The values that a setting may have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Allowed {
    Switch,
    Number {
        range: RangeInclusive<u16>,
        step: u16,
        unit: Unit,
    },
    OneOf(Vec<&'static str>),
    /// Who may sit on this side, by any of their names.
    Seat(Player),
    /// `auto`, or the tag or locale of a language.
    Language,
    /// The id of a mode, built in or not.
    Mode,
    Text {
        longest: usize,
    },
}

/// The neighbour of `current` among `options`, going round at the ends.
pub fn neighbour<T: PartialEq + Clone>(options: &[T], current: &T, side: Side) -> T {
    let place = options.iter().position(|option| option == current).unwrap_or(0);
    let step = if side == Side::Right { 1 } else { options.len() - 1 };
    options[(place + step) % options.len()].clone()
}

/// Whether two words are the same but for case, spelling of "colour", and `-`, `_` or a space.
pub(super) fn same_word(written: &str, word: &str) -> bool {
    let plain =
        |text: &str| text.to_lowercase().replace(['-', '_', ' '], "").replace("color", "colour");
    plain(written) == plain(word)
}

impl Unit {
    /// What may be written after a number. Any other unit is refused: 1 s is not 1 ms.
    fn symbol(self) -> &'static str {
        match self {
            Self::Count | Self::Times => "",
            Self::Percent => "%",
            Self::Milliseconds => "ms",
            Self::Seconds => "s",
        }
    }
}

impl Allowed {
    pub(super) fn number(range: RangeInclusive<u16>, step: u16, unit: Unit) -> Self {
        Self::Number { range, step, unit }
    }

    pub(super) fn one_of<T: Named>() -> Self {
        Self::OneOf(T::ALL.iter().map(|each| each.name()).collect())
    }

    pub(super) fn auto_or<T: Named>() -> Self {
        Self::OneOf([vec![AUTO], Self::one_of::<T>().choices()].concat())
    }

    /// Empty for a number or a text.
    pub fn choices(&self) -> Vec<&'static str> {
        match self {
            Self::Switch => vec!["true", "false"],
            Self::OneOf(names) => names.clone(),
            Self::Seat(player) => Seat::choices(*player).iter().map(|seat| seat.name()).collect(),
            Self::Language => Self::auto_or::<Language>().choices(),
            Self::Mode => ModeId::listed().map(Named::name).collect(),
            Self::Number { .. } | Self::Text { .. } => Vec::new(),
        }
    }

    /// Reads a value as a person may have written it.
    pub(super) fn parse(&self, written: &str) -> Option<SettingValue> {
        let written = written.trim();
        let choice = || self.choices().into_iter().find(|name| same_word(written, name));
        match self {
            Self::Switch => toml::switch(written).map(SettingValue::Switch),
            Self::Number { range, unit, .. } => {
                let digits = written.strip_suffix(unit.symbol()).unwrap_or(written).trim_end();
                let number = digits.strip_suffix(".0").unwrap_or(digits).parse().ok()?;
                range.contains(&number).then_some(SettingValue::Number(number))
            }
            Self::OneOf(_) => choice().map(SettingValue::Choice),
            Self::Seat(player) => {
                let seat = Seat::from_name(written)?;
                Seat::choices(*player).contains(&seat).then(|| seat.get())
            }
            Self::Language => {
                choice().or(Language::of_locale(written).map(Named::name)).map(SettingValue::Choice)
            }
            Self::Mode => ModeName::new(written).map(|id| id.get()),
            Self::Text { longest } => {
                let text = plain(written);
                (text.chars().count() <= *longest).then_some(SettingValue::Text(text))
            }
        }
    }

    /// A number moves to the next multiple of its step, and stops at the ends. A text stays.
    pub(super) fn step(&self, value: SettingValue, side: Side) -> SettingValue {
        match (self, value) {
            (Self::Number { range, step, .. }, SettingValue::Number(number)) => {
                let next = match side {
                    Side::Left => number.saturating_sub(1) / step * step,
                    Side::Right => (number / step + 1) * step,
                };
                SettingValue::Number(next.clamp(*range.start(), *range.end()))
            }
            (_, SettingValue::Switch(on)) => SettingValue::Switch(!on),
            (_, SettingValue::Choice(name)) => {
                SettingValue::Choice(neighbour(&self.choices(), &name, side))
            }
            (_, other) => other,
        }
    }
}

/// A field that holds a setting.
pub(super) trait SettingField {
    fn get(&self) -> SettingValue;

    /// A value of another kind changes nothing.
    fn put(&mut self, value: SettingValue);
}

impl SettingField for bool {
    fn get(&self) -> SettingValue {
        SettingValue::Switch(*self)
    }

    fn put(&mut self, value: SettingValue) {
        if let SettingValue::Switch(on) = value {
            *self = on;
        }
    }
}

impl SettingField for u16 {
    fn get(&self) -> SettingValue {
        SettingValue::Number(*self)
    }

    fn put(&mut self, value: SettingValue) {
        if let SettingValue::Number(number) = value {
            *self = number;
        }
    }
}

impl SettingField for Stars {
    fn get(&self) -> SettingValue {
        SettingValue::Number(self.count().into())
    }

    fn put(&mut self, value: SettingValue) {
        if let SettingValue::Number(number) = value {
            *self = number.into();
        }
    }
}

impl SettingField for String {
    fn get(&self) -> SettingValue {
        SettingValue::Text(self.clone())
    }

    fn put(&mut self, value: SettingValue) {
        if let SettingValue::Text(text) = value {
            *self = text;
        }
    }
}

impl SettingField for Name {
    fn get(&self) -> SettingValue {
        SettingValue::Text(self.to_string())
    }

    fn put(&mut self, value: SettingValue) {
        if let SettingValue::Text(text) = value {
            *self = Name::new(&text);
        }
    }
}

impl SettingField for ModeName {
    fn get(&self) -> SettingValue {
        SettingValue::Text(self.name().to_owned())
    }

    fn put(&mut self, value: SettingValue) {
        if let SettingValue::Text(text) = value {
            *self = ModeName::new(&text).unwrap_or(*self);
        }
    }
}

impl<T: Named> SettingField for T {
    fn get(&self) -> SettingValue {
        SettingValue::Choice(self.name())
    }

    fn put(&mut self, value: SettingValue) {
        if let SettingValue::Choice(name) = value {
            *self = T::from_name(name).unwrap_or(*self);
        }
    }
}

impl<T: Named> SettingField for Option<T> {
    fn get(&self) -> SettingValue {
        SettingValue::Choice(self.map_or(AUTO, T::name))
    }

    fn put(&mut self, value: SettingValue) {
        if let SettingValue::Choice(name) = value {
            *self = T::from_name(name);
        }
    }
}

/// As a setting, a keymap is its layout. Changing that keeps every key in its place.
impl SettingField for Keymap {
    fn get(&self) -> SettingValue {
        SettingValue::Choice(self.layout().name())
    }

    fn put(&mut self, value: SettingValue) {
        if let SettingValue::Choice(name) = value {
            *self = self.in_layout(Layout::from_name(name).unwrap_or_default());
        }
    }
}
