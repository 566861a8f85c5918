//! The parts of a pad, by the numbers that the system gives them.

use std::fmt;

/// Something on a pad that is either down or up. Cheap pads say no more than this of a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Control {
    Switch(u32),
    /// The lower end of an axis.
    Negative(u32),
    Positive(u32),
}

impl Control {
    /// Reads what `Display` writes.
    pub fn from_name(text: &str) -> Option<Self> {
        let text = text.trim();
        if let Some(code) = text.strip_suffix('-') {
            code.parse().ok().map(Self::Negative)
        } else if let Some(code) = text.strip_suffix('+') {
            code.parse().ok().map(Self::Positive)
        } else {
            text.parse().ok().map(Self::Switch)
        }
    }
}

impl fmt::Display for Control {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Switch(code) => write!(out, "{code}"),
            Self::Negative(code) => write!(out, "{code}-"),
            Self::Positive(code) => write!(out, "{code}+"),
        }
    }
}
