//! Keyboard layouts. A place on the keyboard is named by the character that a US keyboard has there.

use super::Key;
use crate::rules::named_enum;

named_enum! {
    /// What the keys of a keyboard type.
    #[derive(Default)]
    pub enum Layout {
        #[default]
        Qwerty = "qwerty",
        Qwertz = "qwertz",
        Azerty = "azerty",
        Dvorak = "dvorak",
        Colemak = "colemak",
        Russian = "russian",
        Greek = "greek",
        Hebrew = "hebrew",
        Arabic = "arabic",
        Korean = "korean",
        Thai = "thai",
    }
}

const PLACES: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";

/// Some characters, and in the same order what each stands for.
type Translation = (&'static str, &'static str);

/// What a Chinese input method types, and the keys that type it.
const CHINESE_PUNCTUATION: Translation = ("、。《》‘’“”【】\u{3000}", "/.,.''''[] ");

impl Layout {
    /// What it types at each place of the three rows of letters.
    fn rows(self) -> &'static str {
        match self {
            Self::Qwerty => PLACES,
            Self::Qwertz => "qwertzuiopü+asdfghjklöäyxcvbnm,.-",
            Self::Azerty => "azertyuiop^$qsdfghjklmùwxcvbn,;:!",
            Self::Dvorak => "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
            Self::Colemak => "qwfpgjluy;[]arstdhneio'zxcvbkm,./",
            Self::Russian => "йцукенгшщзхъфывапролджэячсмитьбю.",
            Self::Greek => ";ςερτυθιοπ[]ασδφγηξκλ΄'ζχψωβνμ,./",
            Self::Hebrew => "/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.",
            Self::Arabic => "ضصثقفغعهخحجدشسيبلاتنمكطئءؤر\u{fefb}ىةوزظ",
            Self::Korean => "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ[]ㅁㄴㅇㄹㅎㅗㅓㅏㅣ;'ㅋㅌㅊㅍㅠㅜㅡ,./",
            Self::Thai => "ๆไำพะ\u{e31}\u{e35}รนยบลฟหกดเ\u{e49}\u{e48}าสวงผปแอ\u{e34}\u{e37}ทมใฝ",
        }
    }

    /// What it types with Shift, or in a neighbouring language, and the places of those keys.
    fn others(self) -> Translation {
        match self {
            Self::Russian => ("ієїў,", "s']o/"),
            Self::Greek => (":", "q"),
            Self::Arabic => ("\u{64e}\u{64b}\u{64f}\u{650}\u{64d}\u{652}ـ،؟کی", "qweasxjk/;d"),
            Self::Korean => ("ㅃㅉㄸㄲㅆㅒㅖ", "qwertop"),
            Self::Thai => ("๐\"ฎฤฆฏโ(ฉฒฬฦศษซญ", "qweasdfzc,./lk;p"),
            _ => ("", ""),
        }
    }

    /// What Shift makes of the keys that are not letters, and those keys.
    fn shifts(self) -> Translation {
        match self {
            Self::Azerty => ("?./§%£", ",;:!ù$"),
            Self::Qwertz => (";:_*", ",.-+"),
            _ => ("<>?:\"{}_~|!@#$%^&()", ",./;'[]-`\\123456790"),
        }
    }

    pub fn is_latin(self) -> bool {
        self.rows().contains('a')
    }

    pub(super) fn place_of(self, typed: char) -> Option<char> {
        translate(typed, (self.rows(), PLACES)).or_else(|| translate(typed, self.others()))
    }

    /// The name of the key at a place. Keyboards of other scripts have the US letters on them too.
    pub(super) fn key_at(self, place: char) -> Key {
        Key::Char(translate(place, (PLACES, self.names())).unwrap_or(place))
    }

    /// The key that types `key`'s character: with Shift, Caps Lock, or a Chinese input method.
    pub fn plain(self, key: Key) -> Key {
        let typed = match key {
            Key::Char(typed) if !typed.is_ascii_lowercase() => typed,
            _ => return key,
        };
        let letter = small(typed);
        let letter = translate(letter, CHINESE_PUNCTUATION).unwrap_or(letter);
        let unshifted = translate(letter, self.shifts()).unwrap_or(letter);
        Key::Char(unshifted)
    }

    /// The key that is, in layout `to`, where `key` is in this one.
    pub fn same_place(self, key: Key, to: Self) -> Key {
        let Key::Char(letter) = key else { return key };
        translate(letter, (self.names(), PLACES)).map_or(key, |place| to.key_at(place))
    }

    fn names(self) -> &'static str {
        if self.is_latin() { self.rows() } else { PLACES }
    }
}

/// In lower case, and at half width.
pub(super) fn small(typed: char) -> char {
    let narrow = match typed {
        '！'..='～' => char::from_u32(u32::from(typed) - 0xfee0).unwrap_or(typed),
        _ => typed,
    };
    narrow.to_lowercase().next().unwrap_or(narrow)
}

fn translate(letter: char, (from, to): Translation) -> Option<char> {
    from.chars().zip(to.chars()).find(|&(each, _)| each == letter).map(|(_, other)| other)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Named;

    fn plain(layout: Layout, typed: &str) -> String {
        typed.chars().map(|letter| layout.plain(Key::Char(letter)).to_string()).collect()
    }

    #[test]
    fn case_and_shift_do_not_change_a_key() {
        assert_eq!(plain(Layout::Qwerty, "WASDｗＡｓｄ"), "wasd".repeat(2));
        assert_eq!(plain(Layout::Qwerty, "?><、。，？》《"), "/.,".repeat(3));
        assert_eq!(plain(Layout::Azerty, "Z§/."), "z!:;");
    }

    #[test]
    fn every_layout_fills_each_place_once_with_a_plain_key() {
        for &layout in Layout::ALL {
            let places: Option<String> =
                layout.rows().chars().map(|it| layout.place_of(it)).collect();
            assert_eq!(places.as_deref(), Some(PLACES), "{layout:?}");
            assert_eq!(layout.others().0.chars().count(), layout.others().1.len());
            assert_eq!(plain(layout, layout.names()), layout.names());
        }
    }
}
