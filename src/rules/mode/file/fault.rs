//! What can be wrong in the file of a mode or a puzzle.

use std::ops::RangeInclusive;

use super::key::ModeKey;
use crate::rules::RowFault;
use crate::text::toml::SyntaxFault;

/// A mistake, and its line counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModeFault {
    pub line: usize,
    pub problem: ModeProblem,
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ModeProblem {
    Syntax(SyntaxFault),
    Newer,
    UnknownKey {
        key: String,
        known: Vec<ModeKey>,
    },
    /// In two spellings.
    Twice(ModeKey),
    Missing(ModeKey),
    WrongValue {
        key: ModeKey,
        written: String,
        expected: Expected,
    },
    /// The two rule each other out.
    Conflict(ModeKey, ModeKey),
    /// The key means something only if the other has this value.
    Needs {
        key: ModeKey,
        other: ModeKey,
        value: &'static str,
    },
    NotWithFlood(ModeKey),
    /// Results are to be ranked by time, and there is no goal to reach.
    TimeWithoutGoal,
    /// Gravity is instant, and there is no lock delay.
    NoTimeToSteer,
    WrongRow(RowFault),
    StackTooHigh,
}

/// The values that a key may have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    OneOf(Vec<&'static str>),
    Number(RangeInclusive<u32>),
    /// A list of four, each from 0 to this.
    FourNumbers(u32),
    /// This word, or else the other kind of value.
    WordOr(&'static str, Box<Expected>),
    Gravity,
    Title,
    Queue,
}
