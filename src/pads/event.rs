//! What the system reports about pads.

use std::fmt;
use std::path::PathBuf;

use super::{Button, Control};
use crate::text::Name;

/// One pad in this run. A pad that is plugged in again has the id that it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadId(pub usize);

/// SDL's id for a model of pad on one kind of connection. Pads that share it have the same codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Make(pub u128);

impl Make {
    const DIGITS: usize = 32;

    /// Reads what `Display` writes.
    pub fn from_name(text: &str) -> Option<Self> {
        let number = u128::from_str_radix(text, 16).ok()?;
        (text.len() == Self::DIGITS).then_some(Self(number))
    }
}

impl fmt::Display for Make {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:01$x}", self.0, Self::DIGITS)
    }
}

/// What a pad says of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadInfo {
    pub id: PadId,
    pub make: Make,
    pub name: Name,
    /// Whether the system knows where its buttons are.
    pub is_standard: bool,
    pub has_triggers: bool,
}

/// Where one control stands now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadReading {
    pub control: Control,
    /// 0 at rest, and 1 at the end of its travel.
    pub travel: f32,
    /// Its place, if the system knows it.
    pub standard: Option<Button>,
}

/// One report about a pad.
#[derive(Clone, Debug, PartialEq)]
pub enum PadEvent {
    Connected(PadInfo),
    /// No releases come before it.
    Disconnected(PadId),
    Moved(PadId, PadReading),
}

/// Why a pad that is plugged in cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadObstacle {
    /// The game was built without its `gamepads` feature.
    NotBuilt,
    /// The system's own words.
    Failed(String),
    NoFolder(PathBuf),
    NoPermission(PathBuf),
}
