//! How a round stood when it ended or was left.

use serde::{Deserialize, Serialize};

use crate::rules::{Board, End, EndReason, Micros, PerPlayer, Player, Stats, Verdict};

/// A round's recorded result. Replays are verified against it, so it never gains a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` if the round is undecided.
    pub verdict: Option<Verdict>,
    pub at: Micros,
    pub stats: PerPlayer<Option<Stats>>,
    pub ends: PerPlayer<Option<End>>,
}

impl Outcome {
    pub(super) fn new(
        verdict: Option<Verdict>,
        at: Micros,
        boards: PerPlayer<Option<&Board>>,
    ) -> Self {
        Self {
            verdict,
            at,
            stats: boards.map_present(|board| *board.stats()),
            ends: boards.map(|board| board.and_then(Board::end)),
        }
    }

    pub fn winner(&self) -> Option<Player> {
        match self.verdict {
            Some(Verdict::Won(winner)) => Some(winner),
            _ => None,
        }
    }

    /// How long this player's game lasted.
    pub fn duration(&self, player: Player) -> Micros {
        self.ends[player].map_or(self.at, |end| end.at)
    }

    /// Both players' points, which in co-op are one score.
    pub fn shared_score(&self) -> u64 {
        self.stats.present().map(|(_, stats)| stats.score).sum()
    }

    pub fn reached_goal(&self, player: Player) -> bool {
        self.ends[player].is_some_and(|end| end.how == EndReason::ReachedGoal)
    }
}
