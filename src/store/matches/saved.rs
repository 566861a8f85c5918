//! All that is needed to go on with a match.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::leaderboard::{RoundResults, ScoreEdit};
use crate::replay::{MatchId, Replay};
use crate::rules::{Dial, MatchScore, Outcome, Player, Seed};
use crate::settings::MatchConfig;

/// What a list shows of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchSummary {
    /// It names the match's file.
    #[serde(skip)]
    pub id: MatchId,
    /// When it was last played, in local time, as `2026-12-25 18:30`.
    pub date: String,
    pub config: MatchConfig,
    pub score: MatchScore,
    /// How the round in play stood when it was left.
    pub left_at: Option<Outcome>,
    /// Whether it is to be continued. If not, its file goes once its rounds are entered and its
    /// game has closed it.
    #[serde(default = "yes")]
    pub is_kept: bool,
    /// It was begun by a game from before ids, so another machine has another id for it.
    #[serde(default = "yes")]
    pub is_from_before_ids: bool,
}

fn yes() -> bool {
    true
}

impl MatchSummary {
    pub fn day(&self) -> &str {
        self.date.split(' ').next().unwrap_or_default()
    }
}

/// A match, with all its rounds so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedMatch {
    pub summary: MatchSummary,
    pub next_seed: Seed,
    /// The number of the latest round that was dealt.
    pub rounds_dealt: u32,
    /// The pair's dial before the match. They get it back if the match is given to other names.
    pub dial_before: Dial,
    /// Those that were decided, and those that were restarted.
    pub rounds: Vec<PlayedRound>,
    /// The round in play, as it was left. There is none between rounds.
    pub left_round: Option<PlayedRound>,
}

/// One round of a match. Its replay has an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedRound {
    pub replay: Arc<Replay>,
    /// The well that another machine played.
    pub far: Option<Player>,
}

impl SavedMatch {
    pub fn all_rounds(&self) -> impl Iterator<Item = &PlayedRound> {
        self.rounds.iter().chain(&self.left_round)
    }

    /// Enters all its rounds.
    pub fn edits(&self) -> impl Iterator<Item = ScoreEdit> {
        let results =
            self.all_rounds().filter_map(|it| RoundResults::of(&it.replay.header, it.far));
        results.map(ScoreEdit::Enter)
    }
}
