//! All that is needed to go on with a match.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::leaderboard::Score;
use crate::replay::Replay;
use crate::rules::{Dial, MatchScore, Outcome, Seed};
use crate::settings::MatchConfig;

/// A random number that tells a match from every other. It names the match's file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct MatchId(pub u64);

impl fmt::Display for MatchId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

/// What a list shows of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchSummary {
    #[serde(skip)]
    pub id: MatchId,
    /// When it was last played, in local time, as `2026-12-25 18:30`.
    pub date: String,
    pub config: MatchConfig,
    pub score: MatchScore,
    /// How the round in play stood when it was left.
    pub left_at: Option<Outcome>,
}

impl MatchSummary {
    pub fn day(&self) -> &str {
        self.date.split(' ').next().unwrap_or_default()
    }
}

/// What the unnamed players had before the match. They get it back if the match is given names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnnamedResults {
    pub bests: Vec<Score>,
    pub dial: Dial,
}

/// A match, with all its rounds so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedMatch {
    pub summary: MatchSummary,
    pub next_seed: Seed,
    pub unnamed_before: UnnamedResults,
    /// Those that were decided, and those that were restarted.
    pub rounds: Vec<Arc<Replay>>,
    /// The round in play, as it was left. There is none between rounds.
    pub left_round: Option<Arc<Replay>>,
}

impl SavedMatch {
    pub fn all_rounds(&self) -> impl Iterator<Item = &Arc<Replay>> {
        self.rounds.iter().chain(&self.left_round)
    }

    /// Puts the match's present names on all its rounds.
    pub fn name_rounds(&mut self) {
        let identities = &self.summary.config.identities;
        for round in self.rounds.iter_mut().chain(&mut self.left_round) {
            *round = Arc::new(round.with_identities(identities.clone()));
        }
    }
}
