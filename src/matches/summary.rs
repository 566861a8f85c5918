//! What a list shows of a match, and what two machines compare.

use serde::{Deserialize, Serialize};

use super::cup::Cup;
use crate::replay::{MachineId, MatchId};
use crate::rules::{MatchScore, Micros, Outcome, Player};
use crate::settings::MatchConfig;

/// A match without its rounds.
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
    /// Whether it is there under Continue: a person has placed a piece, and it is neither over nor
    /// deleted.
    #[serde(default = "yes")]
    pub is_kept: bool,
    /// Its last verdict is the match's.
    #[serde(default)]
    pub is_over: bool,
    /// It was begun by a game from before ids, so another machine has another id for it.
    #[serde(default = "yes")]
    pub is_from_before_ids: bool,
    /// `None` if it has only been played on one keyboard.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other_machine: Option<OtherMachine>,
    /// In a cup, `config` and `score` are those of its latest round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cup: Option<Cup>,
}

/// The machine that has a copy of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OtherMachine {
    pub id: MachineId,
    /// The well that it plays.
    pub well: Player,
    /// The highest number among the match's rounds, which a summary does not show otherwise.
    pub latest_round: u32,
    /// Tells apart two copies in which a round has gone different ways.
    pub checksum: u32,
    /// It was seen to have all that this machine has. Until then even a finished match is kept.
    pub is_up_to_date: bool,
}

/// How far one machine's copy of a match has got. Of two copies, the greater is further on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MatchStanding {
    rounds_played: u32,
    latest_round: u32,
    /// The greatest time if no round was left.
    left_at: Micros,
    is_even: bool,
    has_names: [bool; 2],
    checksum: u32,
}

impl OtherMachine {
    /// The match has to note its change afterwards.
    pub fn new(id: MachineId, well: Player) -> Self {
        Self { id, well, latest_round: 0, checksum: 0, is_up_to_date: false }
    }
}

fn yes() -> bool {
    true
}

impl MatchSummary {
    pub fn day(&self) -> &str {
        self.date.split(' ').next().unwrap_or_default()
    }

    pub fn standing(&self) -> MatchStanding {
        MatchStanding {
            rounds_played: self.score.rounds_played,
            latest_round: self.other_machine.map_or(0, |other| other.latest_round),
            left_at: self.left_at.map_or(Micros::MAX, |outcome| outcome.at),
            is_even: self.config.is_even,
            has_names: self.config.identities.0.each_ref().map(|it| !it.name.is_empty()),
            checksum: self.other_machine.map_or(0, |other| other.checksum),
        }
    }

    /// Whether another machine may lack some of it.
    pub fn is_owed_to_other_machine(&self) -> bool {
        self.other_machine.is_some_and(|other| !other.is_up_to_date)
    }

    /// Whether a guest can take a well in it: it was played on two machines, or by two people
    /// outside a cup.
    pub fn can_be_hosted(&self) -> bool {
        let is_for_two = self.config.setup.player2.is_some();
        let has_computer = self.config.identities.0.iter().any(|it| it.cpu.is_some());
        self.other_machine.is_some() || (is_for_two && !has_computer && self.cup.is_none())
    }
}
