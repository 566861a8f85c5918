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
        let script = Some(layout).filter(|it| !it.is_latin());
        Self { layout, script, latin: if layout.is_latin() { layout } else { Layout::Qwerty } }
    }

    /// The name of a key that is written in the settings, in any case and script.
    pub fn written(layout: Layout, key: Key) -> Key {
        let (mut namer, event) =
            (Self { script: None, ..Self::new(layout) }, KeyEvent::new(key, Motion::Stroke));
        let place = namer.place(&event);
        namer.name(&event, place)
    }

    /// The place of the key, if its script or the terminal tells it.
    pub fn place(&mut self, event: &KeyEvent) -> Option<char> {
        let Key::Char(typed) = event.key else { return None };
        let letter = small(typed);
        let mut layouts = self.script.iter().chain(Layout::ALL).copied();
        let script = layouts
            .find(|it| !letter.is_ascii() && !it.is_latin() && it.place_of(letter).is_some());
        if script.is_some() {
            self.script = script;
        } else if typed.is_ascii_lowercase() && !event.ctrl {
            self.script = None;
        }
        let base = event.place.filter(|&base| script.is_none() && self.believes(letter, base));
        base.or_else(|| {
            self.script?.place_of(Some(letter).filter(|_| script.is_some() || typed.is_ascii())?)
        })
    }

    pub fn name(&self, event: &KeyEvent, place: Option<char>) -> Key {
        place.map_or_else(|| self.layout.plain(event.key), |place| self.layout.key_at(place))
    }

    /// For an ASCII character, a base key counts only if some layout has the two together.
    fn believes(&mut self, letter: char, base: char) -> bool {
        let code = self.latin.place_of(letter).and_then(|place| BY_KEY_CODE.find(place));
        if code.and_then(|code| BY_KEY_CODE.chars().nth(code + KONSOLE_OFFSET)) == Some(base) {
            return false;
        }
        let mut layouts = [self.latin].into_iter().chain(Layout::ALL.iter().copied());
        let fitting = layouts.find(|layout| layout.place_of(letter) == Some(base));
        self.latin = fitting.filter(|it| it.is_latin()).unwrap_or(self.latin);
        fitting.is_some() || !letter.is_ascii()
    }
}
