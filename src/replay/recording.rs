//! What a round leaves behind.

use serde::{Deserialize, Serialize};

use crate::rules::{CpuLevel, Journal, Micros, Outcome, PerPlayer, RoundSetup};
use crate::text::Name;

/// A file that claims more is refused, so that verifying one always ends soon.
pub const LONGEST_ROUND: Micros = Micros::from_secs(100 * 60 * 60);

/// All that is needed to play a round again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub setup: RoundSetup,
    pub journals: PerPlayer<Journal>,
}

/// Who played a well.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// Empty for the computer, and for a person who gave none.
    pub name: Name,
    pub cpu: Option<CpuLevel>,
}

/// What a list of replays shows, without reading the journals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// Local time, as `2026-12-25 18:30`.
    pub date: String,
    pub identities: PerPlayer<Identity>,
    pub setup: RoundSetup,
    pub outcome: Outcome,
}

impl Header {
    /// The date without its time.
    pub fn day(&self) -> &str {
        self.date.split(' ').next().unwrap_or_default()
    }

    /// Whether either player has locked a piece.
    pub fn has_pieces(&self) -> bool {
        self.outcome.stats.present().any(|(_, stats)| stats.pieces > 0)
    }
}

/// Why a file is not a replay that can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayFault {
    #[error("not a replay")]
    Foreign,
    #[error("of a newer version")]
    Newer,
    #[error("damaged")]
    Damaged,
    #[error("too long")]
    TooLong,
    #[error("a transfer arrives that was never sent")]
    UnsentArrival,
    #[error("its moves lead to another result")]
    OtherResult,
}
