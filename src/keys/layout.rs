//! WASD is a place on the keyboard. A layout gives each place one name, whatever it types.

use super::{Key, KeyEvent};
use crate::rules::named_enum;

named_enum! {
    #[derive(Default)]
    pub enum Layout {
        #[default]
        Qwerty = "qwerty",
        Azerty = "azerty",
        Dvorak = "dvorak",
        Colemak = "colemak",
    }
}

/// The three rows of letters, as each layout fills them.
const QWERTY: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";
const AZERTY: &str = "azertyuiop^$qsdfghjklmùwxcvbn,;:!";
const DVORAK: &str = "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz";
const COLEMAK: &str = "qwfpgjluy;[]arstdhneio'zxcvbkm,./";
const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбю/";
/// Ukrainian and Belarusian letters, and the Russian ones in their places.
const OTHER_CYRILLIC: (&str, &str) = ("ієїў", "ыэъщ");
/// What a Chinese input method types, and the keys that type it.
const CHINESE_PUNCTUATION: (&str, &str) = ("、。《》‘’“”【】\u{3000}", "/.,.''''[] ");

impl Layout {
    /// The key behind an event, whatever modifiers were down.
    pub fn key_of(self, event: &KeyEvent) -> Key {
        match event.place.and_then(|place| translate(place, (QWERTY, self.letters()))) {
            Some(letter) => Key::Char(letter),
            None => self.plain(event.key),
        }
    }

    /// The key that types `key`'s character: with Shift, Caps Lock, or another script.
    pub fn plain(self, key: Key) -> Key {
        let Key::Char(typed) = key else { return key };
        let narrow = match typed {
            '！'..='～' => char::from_u32(u32::from(typed) - 0xfee0).unwrap_or(typed),
            _ => typed,
        };
        let small = narrow.to_lowercase().next().unwrap_or(narrow);
        let cyrillic = (!small.is_ascii()).then_some((RUSSIAN, self.letters()));
        let tables = [OTHER_CYRILLIC]
            .into_iter()
            .chain(cyrillic)
            .chain([CHINESE_PUNCTUATION, self.shifts()]);
        Key::Char(tables.fold(small, |letter, table| translate(letter, table).unwrap_or(letter)))
    }

    /// The key that is, in layout `to`, where `key` is in this one.
    pub fn same_place(self, key: Key, to: Self) -> Key {
        let Key::Char(letter) = key else { return key };
        Key::Char(translate(letter, (self.letters(), to.letters())).unwrap_or(letter))
    }

    fn letters(self) -> &'static str {
        match self {
            Self::Qwerty => QWERTY,
            Self::Azerty => AZERTY,
            Self::Dvorak => DVORAK,
            Self::Colemak => COLEMAK,
        }
    }

    /// What Shift makes of the keys that are not letters, and those keys.
    fn shifts(self) -> (&'static str, &'static str) {
        match self {
            Self::Azerty => ("?./§%£", ",;:!ù$"),
            _ => ("<>?:\"{}_~|!@#$%^&()", ",./;'[]-`\\123456790"),
        }
    }
}

fn translate(letter: char, (from, to): (&str, &str)) -> Option<char> {
    from.chars().zip(to.chars()).find(|&(each, _)| each == letter).map(|(_, other)| other)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::keys::Motion;
    use crate::rules::Named;

    fn plain(layout: Layout, typed: &str) -> String {
        typed.chars().map(|letter| layout.plain(Key::Char(letter)).to_string()).collect()
    }

    #[test]
    fn case_shift_and_script_do_not_change_a_key() {
        assert_eq!(plain(Layout::Qwerty, "WASDцфывЦФІВｗＡｓｄ"), "wasd".repeat(4));
        assert_eq!(plain(Layout::Qwerty, "?><、。，？》《"), "/.,".repeat(3));
        assert_eq!(plain(Layout::Azerty, "Z§/.ц"), "z!:;z");
    }

    #[test]
    fn every_key_of_a_layout_is_already_plain() {
        for &layout in Layout::ALL {
            assert_eq!(layout.letters().chars().count(), QWERTY.len());
            assert_eq!(plain(layout, layout.letters()), layout.letters());
        }
    }

    #[test]
    fn the_place_that_a_terminal_reports_comes_before_the_letter() {
        let event = KeyEvent { place: Some('w'), ..KeyEvent::new(Key::Char('z'), Motion::Press) };
        assert_eq!(Layout::Qwerty.key_of(&event), Key::Char('w'));
        assert_eq!(Layout::Azerty.key_of(&event), Key::Char('z'));
    }
}
