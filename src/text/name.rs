//! Text from people and their files, made safe to show.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

/// `text` without the characters that would command a terminal or reorder what is around them.
pub fn plain(text: &str) -> String {
    let commands = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().filter(|&letter| !commands(letter)).collect()
}

/// A name in any script. It can hold nothing but [`plain`] text. Two names that differ only in
/// case are one name.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

/// Why what was typed cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameFault {
    TooLong,
    Invisible,
}

impl Name {
    /// In characters. Screens shorten a name that is too wide for its place.
    pub const LONGEST: usize = 32;

    /// Takes any text, as a file may hold it.
    pub fn new(text: &str) -> Self {
        Self(plain(text).trim().nfc().collect())
    }

    /// A name that a person gives. It may be empty.
    pub fn typed(text: &str) -> Result<Self, NameFault> {
        let name = Self::new(text);
        if name.0.chars().count() > Self::LONGEST {
            Err(NameFault::TooLong)
        } else if !name.is_empty() && !name.0.chars().any(is_visible) {
            Err(NameFault::Invisible)
        } else {
            Ok(name)
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Its letters in lower case, which is how names are compared.
    pub fn folded(&self) -> impl Iterator<Item = char> {
        self.0.chars().flat_map(char::to_lowercase)
    }

    /// The name with a number after it, for the second of two people who have it.
    pub fn numbered(&self, number: u32) -> Self {
        let number = format!(" ({number})");
        let kept: String = self.0.chars().take(Self::LONGEST - number.len()).collect();
        Self::new(&(kept + &number))
    }
}

fn is_visible(letter: char) -> bool {
    // The Hangul filler and the empty Braille pattern take room, and show nothing.
    let is_blank = letter.is_whitespace() || matches!(letter, '\u{115f}' | '\u{2800}');
    !is_blank && letter.width() > Some(0)
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.folded().cmp(other.folded())
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Name {}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_composition_do_not_make_another_person() {
        assert_eq!(Name::new("Zoë"), Name::new("ZOE\u{308}"));
        assert_ne!(Name::new("Zoë"), Name::new("Zoe"));
    }

    #[test]
    fn a_typed_name_has_to_show_and_to_fit_once_it_is_normalised() {
        for invisible in
            ["\u{200b}", "\u{3164}\u{feff}", "\u{2800} \u{2060}", "\u{115f}", "\u{301}"]
        {
            assert_eq!(Name::typed(invisible), Err(NameFault::Invisible), "{invisible:?}");
        }
        // Each of these becomes two characters.
        assert_eq!(Name::typed(&"\u{958}".repeat(17)), Err(NameFault::TooLong));
        assert!(Name::typed(&"e\u{301}".repeat(32)).is_ok());
    }

    #[test]
    fn a_name_keeps_its_script_and_loses_its_controls() {
        let read: Name =
            serde_json::from_str(r#"" 小\u001b]0;明\u0007\u009bZoë\u202e\n""#).unwrap();
        assert_eq!(read.as_str(), "小]0;明Zoë");
    }
}
