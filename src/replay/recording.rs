//! What a round leaves behind.

use serde::{Deserialize, Serialize};

use super::id::RoundId;
use super::identity::Identity;
use crate::rules::{
    Contest, EndReason, Journal, Micros, Outcome, PerPlayer, Player, RoundSetup, Verdict,
};

/// A file that claims more is refused, so that verifying one always ends soon.
pub const LONGEST_ROUND: Micros = Micros::from_secs(100 * 60 * 60);

/// All that is needed to play a round again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub setup: RoundSetup,
    pub journals: PerPlayer<Journal>,
}

/// What a list of replays shows, without reading the journals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// `None` in a file from before ids.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<RoundId>,
    /// Local time, as `2026-12-25 18:30`.
    pub date: String,
    pub identities: PerPlayer<Identity>,
    pub setup: RoundSetup,
    pub outcome: Outcome,
    /// This player gave the round up, which is what its verdict goes by.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub conceded_by: Option<Player>,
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

    /// A round can be conceded before its first piece.
    pub fn is_worth_keeping(&self) -> bool {
        self.has_pieces() || self.outcome.verdict.is_some()
    }

    /// Whether there is more to play: the round is undecided, or its winner has a game to finish.
    pub fn can_go_on(&self) -> bool {
        let waits_for_both = self.setup.mode.contest() == Contest::BothDone;
        let is_one_done = self.outcome.ends.present().count() == 1;
        let has_two = self.setup.player2.is_some();
        let has_game_to_finish = waits_for_both && has_two && is_one_done;
        self.outcome.verdict.is_none() || (has_game_to_finish && self.conceded_by.is_none())
    }

    /// The outcome of an open round, with the verdict that follows if it was given up. In co-op
    /// that ends it for both.
    pub(super) fn with_concession(&self, outcome: Outcome) -> Outcome {
        let verdict = match self.conceded_by {
            Some(_) if self.setup.is_for_a_pair() => Verdict::Together(EndReason::ToppedOut),
            Some(player) if self.setup.player2.is_some() => Verdict::Won(player.other()),
            _ => return outcome,
        };
        Outcome { verdict: Some(verdict), ..outcome }
    }

    /// Nobody comes back to watch the computer finish a round that it has won.
    pub fn is_worth_continuing(&self) -> bool {
        let is_person_playing =
            |player| self.outcome.ends[player].is_none() && self.identities[player].cpu.is_none();
        self.can_go_on()
            && (self.outcome.verdict.is_none() || Player::BOTH.into_iter().any(is_person_playing))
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
