//! Text from people and their files, made safe to show.

use std::fmt;

use serde::{Deserialize, Serialize};

/// `text` without the characters that would command a terminal or reorder what is around them.
pub fn plain(text: &str) -> String {
    let commands = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().filter(|&letter| !commands(letter)).collect()
}

/// A name in any script. It can hold nothing but [`plain`] text.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// In characters. Screens shorten a name that is too wide for its place.
    pub const LONGEST: usize = 32;

    pub fn new(text: &str) -> Self {
        Self(plain(text).trim().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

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
    fn a_name_keeps_its_script_and_loses_its_controls() {
        let read: Name =
            serde_json::from_str(r#"" 小\u001b]0;明\u0007\u009bZoë\u202e\n""#).unwrap();
        assert_eq!(read.as_str(), "小]0;明Zoë");
    }
}
