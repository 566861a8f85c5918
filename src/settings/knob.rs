//! The kinds of value that a setting can have: how each is read, written, shown and turned.

use std::ops::RangeInclusive;

use toml_edit::Value;

use crate::i18n::{Labelled, Text, say};
use crate::keys::{Keymap, Layout};
use crate::rules::{Named, Side};
use crate::text::{Name, plain};

const AUTO: &str = "auto";

pub trait Knob {
    fn to_toml(&self) -> Value;
    fn shown(&self) -> Text;
    /// Takes a value as a person may have written it. The error says what is allowed.
    fn set(&mut self, written: &str) -> Result<(), Text>;
    fn turn(&mut self, side: Side);
}

/// The neighbour of `current` among `options`, going round at the ends.
pub fn neighbour<T: PartialEq + Clone>(options: &[T], current: &T, side: Side) -> T {
    let place = options.iter().position(|option| option == current).unwrap_or(0);
    let step = if side == Side::Right { 1 } else { options.len() - 1 };
    options[(place + step) % options.len()].clone()
}

fn names<T: Named>() -> String {
    T::ALL.iter().map(|each| each.name()).collect::<Vec<_>>().join(", ")
}

impl<T: Named + Labelled> Knob for T {
    fn to_toml(&self) -> Value {
        self.name().into()
    }

    fn shown(&self) -> Text {
        self.label()
    }

    fn set(&mut self, written: &str) -> Result<(), Text> {
        let british = || T::from_name(&written.to_lowercase().replace("color", "colour"));
        *self = T::from_name(written).or_else(british).ok_or_else(names::<T>)?;
        Ok(())
    }

    fn turn(&mut self, side: Side) {
        *self = neighbour(T::ALL, self, side);
    }
}

impl<T: Named + Labelled> Knob for Option<T> {
    fn to_toml(&self) -> Value {
        self.map_or(AUTO, T::name).into()
    }

    fn shown(&self) -> Text {
        self.map_or(say!(Auto), T::label)
    }

    fn set(&mut self, written: &str) -> Result<(), Text> {
        // `zh_CN` is `zh`.
        let chosen =
            T::from_name(written).or_else(|| T::from_name(written.split_once(['_', '-'])?.0));
        if chosen.is_none() && !written.trim().eq_ignore_ascii_case(AUTO) {
            return Err(format!("{AUTO}, {}", names::<T>()).into());
        }
        *self = chosen;
        Ok(())
    }

    fn turn(&mut self, side: Side) {
        let options: Vec<_> = [None].into_iter().chain(T::ALL.iter().copied().map(Some)).collect();
        *self = neighbour(&options, self, side);
    }
}

impl Knob for bool {
    fn to_toml(&self) -> Value {
        (*self).into()
    }

    fn shown(&self) -> Text {
        if *self { say!(On) } else { say!(Off) }
    }

    fn set(&mut self, written: &str) -> Result<(), Text> {
        *self = match written.trim().to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => true,
            "false" | "no" | "off" | "0" => false,
            _ => return Err("true, false".into()),
        };
        Ok(())
    }

    fn turn(&mut self, _: Side) {
        *self = !*self;
    }
}

/// A whole number that stays in its range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounded {
    value: u16,
    range: RangeInclusive<u16>,
    step: u16,
}

impl Bounded {
    pub fn new(value: u16, range: RangeInclusive<u16>, step: u16) -> Self {
        Self { value, range, step }
    }

    pub fn get(&self) -> u16 {
        self.value
    }

    /// Takes the nearest value in range.
    pub fn put(&mut self, value: u16) {
        self.value = value.clamp(*self.range.start(), *self.range.end());
    }
}

impl Knob for Bounded {
    fn to_toml(&self) -> Value {
        i64::from(self.value).into()
    }

    fn shown(&self) -> Text {
        self.value.into()
    }

    fn set(&mut self, written: &str) -> Result<(), Text> {
        let number = written.trim().trim_end_matches("ms").trim_end_matches('%').trim_end();
        let value =
            number.trim_end_matches(".0").parse().ok().filter(|value| self.range.contains(value));
        self.value =
            value.ok_or_else(|| say!(WholeNumber, *self.range.start(), *self.range.end()))?;
        Ok(())
    }

    /// Moves to the next multiple of the step.
    fn turn(&mut self, side: Side) {
        self.put(match side {
            Side::Left => self.value.saturating_sub(1) / self.step * self.step,
            Side::Right => (self.value / self.step + 1) * self.step,
        });
    }
}

impl Knob for Name {
    fn to_toml(&self) -> Value {
        self.as_str().into()
    }

    fn shown(&self) -> Text {
        self.into()
    }

    fn set(&mut self, written: &str) -> Result<(), Text> {
        let name = Self::new(written);
        if name.as_str().chars().count() > Self::LONGEST {
            return Err(say!(ShortText, Self::LONGEST));
        }
        *self = name;
        Ok(())
    }

    /// The names to pick from are in the score tables, so the screen turns this.
    fn turn(&mut self, _: Side) {}
}

/// A tune's title.
impl Knob for String {
    fn to_toml(&self) -> Value {
        self.into()
    }

    fn shown(&self) -> Text {
        if self.is_empty() { say!(EachInTurn) } else { self.into() }
    }

    fn set(&mut self, written: &str) -> Result<(), Text> {
        *self = plain(written.trim());
        Ok(())
    }

    /// The titles to pick from come from the audio thread, so the screen turns this.
    fn turn(&mut self, _: Side) {}
}

/// As a setting, a keymap is its layout. Changing that keeps every key in its place.
impl Knob for Keymap {
    fn to_toml(&self) -> Value {
        self.layout().to_toml()
    }

    fn shown(&self) -> Text {
        self.layout().shown()
    }

    fn set(&mut self, written: &str) -> Result<(), Text> {
        *self = self.in_layout(Layout::from_name(written).ok_or_else(names::<Layout>)?);
        Ok(())
    }

    fn turn(&mut self, side: Side) {
        *self = self.in_layout(neighbour(Layout::ALL, &self.layout(), side));
    }
}
