//! Keys and buttons drawn as keys, each with what it does.

use super::Frame;
use super::writing::{Align, Ink, Span, bold};
use crate::i18n::Text;
use crate::keys::{Binding, Key, KeySet};
use crate::rules::{Action, PerPlayer, Player, Seat};
use crate::view::rect::Rect;

const GAP: &str = "  ";

/// What a hint says to press.
#[derive(Clone)]
enum Pressed {
    /// A pad's button may stand for it.
    Key(Key),
    Caps(Vec<String>),
}

/// Some keys, and what they do.
#[derive(Clone)]
pub struct Hint {
    pressed: Pressed,
    what: Text,
    is_enabled: bool,
}

impl Hint {
    pub fn new(key: Key, what: impl Into<Text>) -> Self {
        Self { pressed: Pressed::Key(key), what: what.into(), is_enabled: true }
    }

    pub fn letter(letter: char, what: impl Into<Text>) -> Self {
        Self::new(Key::Char(letter), what)
    }

    pub fn sideways(what: impl Into<Text>) -> Self {
        Self::of_caps(vec!["←→".into()], what)
    }

    pub fn up_down(what: impl Into<Text>) -> Self {
        Self::of_caps(vec!["↑↓".into()], what)
    }

    /// `keys` are the names on the caps.
    pub fn of_caps(keys: Vec<String>, what: impl Into<Text>) -> Self {
        Self { pressed: Pressed::Caps(keys), what: what.into(), is_enabled: true }
    }

    /// A hint that is not enabled is dimmed.
    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

impl Frame<'_> {
    /// Whether a pad works the menus.
    pub fn shows_buttons(&self) -> bool {
        self.pad_keys.is_some()
    }

    /// What is printed on a menu's key, or on the button that stands for it. `None` if a pad works
    /// the menus, and has no such button.
    pub fn cap_of(&self, key: Key) -> Option<String> {
        match &self.pad_keys {
            Some(keys) => keys.button(key).map(|button| button.cap().to_owned()),
            None => Some(key.cap()),
        }
    }

    /// The first key of each of a player's actions, or its first button if they hold a pad.
    pub fn action_caps(
        &self,
        seats: PerPlayer<Seat>,
        player: Player,
        actions: &[Action],
    ) -> Vec<String> {
        let context = self.context;
        if let Some(pad) = context.pads().held_by(player, seats) {
            let first = |&action| context.bindings_of(pad).first_button(action, &pad.info);
            return actions.iter().filter_map(first).map(|it| it.cap().to_owned()).collect();
        }
        self.first_caps(context.settings.preferences.key_set_for(seats), player, actions)
    }

    /// What is printed on the first key of each of a player's actions.
    pub fn first_caps(&self, set: KeySet, player: Player, actions: &[Action]) -> Vec<String> {
        let keymap = &self.context.settings.preferences.keymap;
        let first = |&action| {
            let keys = keymap.keys_in(set, Binding { player, action });
            self.context.keyboard.caps.of(keys).into_iter().next()
        };
        actions.iter().filter_map(first).collect()
    }

    fn caps_in(&self, hint: &Hint) -> Vec<String> {
        match &hint.pressed {
            Pressed::Key(key) => Vec::from_iter(self.cap_of(*key)),
            Pressed::Caps(caps) => caps.clone(),
        }
    }

    /// A key's name on its cap, or in brackets where there are no shades.
    fn key_cap(&self, name: &str) -> Span {
        let ink = bold(self.palette.text);
        if self.palette.has_shades() {
            (format!(" {name} ").into(), ink.on(self.palette.key))
        } else {
            (format!("[{name}]").into(), ink)
        }
    }

    /// Several caps side by side, with a gap where their edges would not show.
    fn key_caps(&self, names: &[String]) -> Vec<Span> {
        let mut spans = Vec::new();
        for name in names {
            if !spans.is_empty() && self.palette.has_shades() {
                spans.push((" ".into(), self.palette.text.into()));
            }
            spans.push(self.key_cap(name));
        }
        spans
    }

    /// Its keys, and then what they do.
    pub fn hint_spans(&self, hint: &Hint) -> Vec<Span> {
        let ink = Ink::from(if hint.is_enabled { self.palette.faint } else { self.palette.line });
        let caps = self.caps_in(hint);
        let mut spans = if hint.is_enabled {
            self.key_caps(&caps)
        } else {
            vec![(format!(" {} ", caps.join("   ")).into(), ink)]
        };
        spans.push((" ".into(), ink));
        spans.push((hint.what.clone(), ink));
        spans
    }

    /// The hints, broken into lines of this width.
    pub fn hint_lines(&self, hints: &[Hint], columns: i32) -> Vec<Vec<Span>> {
        let mut lines: Vec<Vec<Span>> = Vec::new();
        let mut free_columns = columns;
        for hint in hints.iter().filter(|hint| !self.caps_in(hint).is_empty()) {
            let spans = self.hint_spans(hint);
            let width = self.width_of_all(&spans);
            let needed = GAP.len() as i32 + width;
            if let Some(line) = lines.last_mut()
                && needed <= free_columns
            {
                line.push((GAP.into(), self.palette.faint.into()));
                line.extend(spans);
                free_columns -= needed;
            } else {
                lines.push(spans);
                free_columns = columns - width;
            }
        }
        lines
    }

    /// Takes as many rows off the bottom of `area` as the hints need.
    pub fn hints_below(&mut self, area: &mut Rect, hints: &[Hint]) {
        for line in self.hint_lines(hints, area.width).iter().rev() {
            self.write_parts(area.take_bottom(1), Align::Centre, line);
        }
    }

    /// As many of the hints as fit on one line.
    pub fn first_hints(&mut self, line: Rect, hints: &[Hint]) {
        let spans = self.hint_lines(hints, line.width).into_iter().next().unwrap_or_default();
        self.write_parts(line, Align::Centre, &spans);
    }
}
