//! Keys, their names, and what a terminal says about them.

use std::fmt;

/// A key, by the character that it types or by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
    /// The middle of the number pad, with Num Lock off.
    Begin,
    /// F1 to F12.
    Function(u8),
    /// Only some terminals report these alone.
    LeftShift,
    RightShift,
    LeftCtrl,
    RightCtrl,
    LeftAlt,
    RightAlt,
}

/// Each key's first name is the one that is written.
const NAMES: [(&str, Key); 32] = [
    ("Space", Key::Char(' ')),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Enter", Key::Enter),
    ("Esc", Key::Escape),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Del", Key::Delete),
    ("Ins", Key::Insert),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PgUp", Key::PageUp),
    ("PgDn", Key::PageDown),
    ("Begin", Key::Begin),
    ("LeftShift", Key::LeftShift),
    ("RightShift", Key::RightShift),
    ("LeftCtrl", Key::LeftCtrl),
    ("RightCtrl", Key::RightCtrl),
    ("LeftAlt", Key::LeftAlt),
    ("RightAlt", Key::RightAlt),
    ("Return", Key::Enter),
    ("Escape", Key::Escape),
    ("Delete", Key::Delete),
    ("Insert", Key::Insert),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("←", Key::Left),
    ("→", Key::Right),
    ("↑", Key::Up),
    ("↓", Key::Down),
];

impl Key {
    pub const PAUSE: char = 'p';
    pub const MUTE: char = 'm';

    /// Reads a name such as `Page Down`, or a single character.
    pub fn from_name(text: &str) -> Option<Self> {
        let text = if text == " " { text } else { text.trim() };
        let word = text.replace(['-', '_', ' '], "");
        if let Some(&(_, key)) = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word)) {
            return Some(key);
        }
        if let Ok(letter) = text.parse::<char>() {
            return if letter.is_control() { None } else { Some(Self::Char(letter)) };
        }
        match word.strip_prefix(['f', 'F'])?.parse() {
            Ok(number @ 1..=12) => Some(Self::Function(number)),
            _ => None,
        }
    }

    /// As it is printed on the keyboard.
    pub fn cap(self) -> String {
        match self {
            Self::Char(letter) if letter != ' ' && letter != 'ß' => {
                letter.to_uppercase().collect()
            }
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            named => named.to_string().replace("Left", "L").replace("Right", "R"),
        }
    }

    pub fn is_modifier(self) -> bool {
        use Key::{LeftAlt, LeftCtrl, LeftShift, RightAlt, RightCtrl, RightShift};
        matches!(self, LeftShift | RightShift | LeftCtrl | RightCtrl | LeftAlt | RightAlt)
    }

    /// Pause, mute and Esc cannot be given to a player.
    pub fn is_reserved(self) -> bool {
        matches!(self, Self::Escape | Self::Char(Self::PAUSE | Self::MUTE))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some((name, _)) = NAMES.iter().find(|(_, key)| key == self) {
            return out.write_str(name);
        }
        match self {
            Self::Char(letter) => write!(out, "{letter}"),
            Self::Function(number) => write!(out, "F{number}"),
            other => write!(out, "{other:?}"),
        }
    }
}

/// What a key did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// A press or a repeat, in an encoding that has no releases.
    Stroke,
    /// A press whose release may follow.
    Press,
    Repeat,
    Release,
}

/// One report of a key, as the terminal gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyEvent {
    pub key: Key,
    /// The character at this place on a US keyboard, where the terminal says.
    pub place: Option<char>,
    /// What it types.
    pub text: Option<char>,
    pub ctrl: bool,
    pub motion: Motion,
    /// It came with its text, which only terminals that also report releases send.
    pub promises_release: bool,
}

impl KeyEvent {
    pub fn new(key: Key, motion: Motion) -> Self {
        let text = if let Key::Char(letter) = key { Some(letter) } else { None };
        Self { key, place: None, text, ctrl: false, motion, promises_release: false }
    }
}

/// A key going down, as the menus hear it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub key: Key,
    /// The Latin letter printed on it, for shortcuts such as Y and N.
    pub letter: Option<char>,
    pub text: Option<char>,
    pub repeat: bool,
    /// A pad's button stands for the key.
    pub is_from_pad: bool,
}

impl Press {
    /// `key` is the layout's name for the key behind `event`.
    pub fn new(event: &KeyEvent, key: Key, repeat: bool) -> Self {
        let latin = |key| match key {
            Key::Char(letter) if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase()),
            _ => None,
        };
        let letter = latin(event.key).or(latin(key));
        // Some terminals send these two for Backspace and Enter.
        let key = match (event.ctrl, letter) {
            (true, Some('h')) => Key::Backspace,
            (true, Some('j')) => Key::Enter,
            _ => key,
        };
        let text = if event.ctrl { None } else { event.text };
        Self { key, letter, text, repeat, is_from_pad: false }
    }

    /// A pad's button that stands for this key. It types nothing.
    pub fn from_pad(key: Key, repeat: bool) -> Self {
        let press = Self::new(&KeyEvent::new(key, Motion::Stroke), key, repeat);
        Self { text: None, is_from_pad: true, ..press }
    }

    /// Whether it is P or Esc, and has just gone down.
    pub fn pauses(self) -> bool {
        !self.repeat && (self.key == Key::Escape || self.letter == Some(Key::PAUSE))
    }

    /// The letter or the sign that it types in this layout, or else the key.
    pub fn as_typed(self) -> Key {
        let sign = self.text.filter(char::is_ascii_punctuation);
        self.letter.or(sign).map_or(self.key, Key::Char)
    }

    /// The letter of a key that has just gone down.
    pub fn shortcut(self) -> Option<char> {
        if self.repeat { None } else { self.letter }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back_as_its_key() {
        for key in NAMES
            .map(|(_, key)| key)
            .into_iter()
            .chain([Key::Function(1), Key::Function(12)])
            .chain("af-_ö/".chars().map(Key::Char))
        {
            assert_eq!(Key::from_name(&key.to_string()), Some(key));
        }
    }

    #[test]
    fn names_are_read_as_people_write_them() {
        let names = ["page down", "PAGE_DOWN", " pgdn "];
        assert_eq!(names.map(Key::from_name), [Some(Key::PageDown); 3]);
        assert_eq!(["", "ab", "\x1b", "F13"].map(Key::from_name), [None; 4]);
    }
}
