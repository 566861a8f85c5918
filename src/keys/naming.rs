//! Which key is behind a report, by the layout and by what the keys so far have shown of it.

use super::layout::small;
use super::{Key, KeyEvent, Layout, Motion};
use crate::rules::Named;

/// The main block of a PC keyboard, in the order of its key codes. A space is any other key.
const BY_KEY_CODE: &str = "qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";
/// Konsole on X11 reports the base key of a key code that is this much too high.
const KONSOLE_OFFSET: usize = 8;

/// Gives each key the name that the keymap knows it by.
#[derive(Debug, Default)]
pub struct KeyNamer {
    layout: Layout,
    /// The layout of another script that is switched on now.
    script: Option<Layout>,
    /// The Latin layout that the terminal's base keys fit.
    latin: Layout,
}

impl KeyNamer {
    pub fn new(layout: Layout) -> Self {
        if layout.is_latin() {
            Self { layout, script: None, latin: layout }
        } else {
            Self { layout, script: Some(layout), latin: Layout::Qwerty }
        }
    }

    /// The name of a key that is written in the settings, in any case and script.
    pub fn written(layout: Layout, key: Key) -> Key {
        let mut namer = Self { script: None, ..Self::new(layout) };
        let event = KeyEvent::new(key, Motion::Stroke);
        let place = namer.place(&event);
        namer.name(&event, place)
    }

    /// The place of the key, if its script or the terminal tells it.
    pub fn place(&mut self, event: &KeyEvent) -> Option<char> {
        let Key::Char(typed) = event.key else { return None };
        let letter = small(typed);
        if let Some(script) = self.script_of(letter) {
            self.script = Some(script);
            return script.place_of(letter);
        }
        if typed.is_ascii_lowercase() && !event.ctrl {
            self.script = None;
        }
        if let Some(base) = event.place
            && self.believes(letter, base)
        {
            return Some(base);
        }
        // Punctuation goes by the script that is switched on.
        if typed.is_ascii() { self.script?.place_of(letter) } else { None }
    }

    /// The key's name: by its place if that is known, or else by what it types.
    pub fn name(&self, event: &KeyEvent, place: Option<char>) -> Key {
        match place {
            Some(place) => self.layout.key_at(place),
            None => self.layout.plain(event.key),
        }
    }

    /// The layout of another script that has this letter. The one that is switched on comes first.
    fn script_of(&self, letter: char) -> Option<Layout> {
        if letter.is_ascii() {
            return None;
        }
        let mut layouts = self.script.iter().chain(Layout::ALL).copied();
        layouts.find(|layout| !layout.is_latin() && layout.place_of(letter).is_some())
    }

    /// For an ASCII character, a base key counts only if some layout has the two together.
    fn believes(&mut self, letter: char, base: char) -> bool {
        let code = self.latin.place_of(letter).and_then(|place| BY_KEY_CODE.find(place));
        let konsoles_base = code.and_then(|code| BY_KEY_CODE.chars().nth(code + KONSOLE_OFFSET));
        if konsoles_base == Some(base) {
            return false;
        }
        let mut layouts = [self.latin].into_iter().chain(Layout::ALL.iter().copied());
        let fitting = layouts.find(|layout| layout.place_of(letter) == Some(base));
        if let Some(layout) = fitting
            && layout.is_latin()
        {
            self.latin = layout;
        }
        fitting.is_some() || !letter.is_ascii()
    }
}
