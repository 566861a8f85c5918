//! The ways in which the other machine can break the protocol.

use serde::{Deserialize, Serialize};

/// Something from the other machine that no honest game of this version sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breach {
    Unreadable,
    /// Past a limit of size or rate.
    TooMuch,
    /// Journal entries out of order, far in the future, or against the rules.
    ImpossibleMoves,
    OtherVerdict,
}

impl Breach {
    /// A message is unreadable unless it fits what went before it.
    pub(super) fn unless(fits: bool) -> Result<(), Self> {
        if fits { Ok(()) } else { Err(Self::Unreadable) }
    }
}
