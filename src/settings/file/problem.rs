//! What can be wrong in `settings.toml`.

use crate::keys::{Binding, Key};
use crate::pads::Button;
use crate::settings::value::Allowed;
use crate::text::toml::SyntaxFault;

/// A problem, and its line counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineProblem {
    pub line: usize,
    pub problem: SettingsProblem,
}

/// One thing that is wrong with the settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsProblem {
    Syntax(SyntaxFault),
    Newer,
    UnknownKey {
        key: String,
        known: Vec<&'static str>,
    },
    WrongValue {
        key: &'static str,
        written: String,
        allowed: Allowed,
    },
    UnknownMode {
        written: String,
        known: Vec<String>,
    },
    UnknownKeyName {
        action: &'static str,
        written: String,
    },
    KeyReserved(Key),
    KeyTaken(Key, Binding),
    HasNoKey(Binding),
    UnknownControl {
        button: Button,
        written: String,
    },
    /// A pad's button or control, as it is written for the second time.
    ButtonTaken(String),
    /// So many further problems are not listed.
    More(usize),
}

impl SettingsProblem {
    /// Whether saving could lose some of what the file holds.
    pub fn forbids_saving(&self) -> bool {
        matches!(self, Self::Syntax(_) | Self::Newer)
    }
}
