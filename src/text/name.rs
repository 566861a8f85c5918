//! Text from people and their files, made safe to show.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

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

impl Name {
    /// In characters. Screens shorten a name that is too wide for its place.
    pub const LONGEST: usize = 32;

    pub fn new(text: &str) -> Self {
        Self(plain(text).trim().nfc().collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0
            .chars()
            .flat_map(char::to_lowercase)
            .cmp(other.0.chars().flat_map(char::to_lowercase))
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
    fn a_name_keeps_its_script_and_loses_its_controls() {
        let read: Name =
            serde_json::from_str(r#"" 小\u001b]0;明\u0007\u009bZoë\u202e\n""#).unwrap();
        assert_eq!(read.as_str(), "小]0;明Zoë");
    }
}
