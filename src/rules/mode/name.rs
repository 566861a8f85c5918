//! What any mode is called in flags and files, built in or not.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::id::ModeId;
use crate::rules::Named;
use crate::text::ShortText;

const PUZZLE: &str = "puzzle";

/// A mode's id. It is safe in a file name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ModeName {
    BuiltIn(ModeId),
    /// Of a file in `modes/`: letters of any script in lower case, digits and `-`.
    House(ShortText),
    Puzzle,
}

impl ModeName {
    /// Ignores letter case, and whether words are joined by `-`, `_` or a space.
    pub fn new(text: &str) -> Option<Self> {
        if let Some(id) = ModeId::from_name(text) {
            return Some(id.into());
        }
        let id = ShortText::new(&text.trim().to_lowercase().replace(['_', ' '], "-")).ok()?;
        let text = id.as_str();
        let is_safe = text.starts_with(char::is_alphanumeric)
            && text.chars().all(|letter| letter.is_alphanumeric() || letter == '-');
        match text {
            PUZZLE => Some(Self::Puzzle),
            _ if is_safe => Some(Self::House(id)),
            _ => None,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(id) => id.name(),
            Self::House(id) => id.as_str(),
            Self::Puzzle => PUZZLE,
        }
    }
}

impl Default for ModeName {
    fn default() -> Self {
        ModeId::default().into()
    }
}

impl From<ModeId> for ModeName {
    fn from(id: ModeId) -> Self {
        Self::BuiltIn(id)
    }
}

impl PartialEq<ModeId> for ModeName {
    fn eq(&self, id: &ModeId) -> bool {
        *self == Self::BuiltIn(*id)
    }
}

impl Serialize for ModeName {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for ModeName {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = String::deserialize(input)?;
        Self::new(&text).ok_or_else(|| D::Error::custom("not the id of a mode"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_spelt_one_way_and_is_safe_in_a_file_name() {
        let spelt = |text: &str| ModeName::new(text).map(|id| id.name().to_owned());
        for (text, id) in [("Quick Race", "quick-race"), ("Co-op", "coop"), ("快_跑", "快-跑")]
        {
            assert_eq!(spelt(text).as_deref(), Some(id));
        }
        for text in ["", "..", "../x", "a/b", "a\\b", "a:b", "-x", "a\u{1b}[2J", &"x".repeat(33)] {
            assert_eq!(spelt(text), None, "{text:?}");
        }
    }
}
