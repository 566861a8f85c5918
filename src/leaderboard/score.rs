//! One entry in a score table.

use serde::{Deserialize, Serialize};

use super::competitor::Competitor;
use super::table::{Table, TableRules};
use crate::replay::{Header, RoundId};
use crate::rules::{Difficulty, ModeName, Player};

/// One person's result in one round, or a pair's in co-op.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub mode: ModeName,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub house_rules: Option<TableRules>,
    pub difficulty: Difficulty,
    pub name: Competitor,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<Competitor>,
    pub score: u64,
    pub lines: u32,
    pub level: u8,
    pub millis: u64,
    #[serde(deserialize_with = "plain_text")]
    pub date: String,
    /// Made with help, or with less garbage.
    #[serde(default)]
    pub assisted: bool,
    /// The name of its file in `replays/`.
    #[serde(default, deserialize_with = "plain_text")]
    pub replay: String,
    /// `None` in an entry from before ids.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<ScoreOrigin>,
}

/// The round and the well in which a score was made. No two entries have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ScoreOrigin {
    pub round: RoundId,
    pub well: Player,
}

fn plain_text<'de, D: serde::Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    String::deserialize(input).map(|text| crate::text::plain(&text))
}

impl Score {
    /// What a round enters for this player: nothing for the computer, a zero, an unfinished race
    /// or a puzzle. A pair's score is player 1's.
    pub fn of_round(round: &Header, player: Player) -> Option<Self> {
        let Header { setup, outcome, .. } = round;
        let is_shared = setup.is_for_a_pair();
        let competitor = |player| Competitor::of(&round.identities[player], player);
        let table = Table::of(setup, player);
        let mut score = Self {
            mode: table.mode,
            house_rules: table.house_rules,
            difficulty: table.difficulty,
            name: competitor(player),
            partner: is_shared.then(|| competitor(player.other())),
            score: 0,
            lines: 0,
            level: 0,
            millis: outcome.duration(player).millis(),
            date: round.day().to_owned(),
            assisted: false,
            replay: String::new(),
            origin: round.id.map(|round| ScoreOrigin { round, well: player }),
        };
        for (each, stats) in outcome.stats.present() {
            if each != player && !is_shared {
                continue;
            }
            let handicap = setup.players()[each]?.handicap;
            score.score += stats.score;
            score.lines += stats.lines;
            score.level = score.level.max(stats.level.number());
            score.assisted |= handicap.assists_in(&setup.mode);
        }
        let counts =
            if setup.mode.is_timed() { outcome.reached_goal(player) } else { score.score > 0 };
        let is_entered = counts
            && setup.mode.puzzle.is_none()
            && !score.holders().any(Competitor::is_cpu)
            && (!is_shared || player == Player::One);
        is_entered.then_some(score)
    }

    /// All that a round enters, each with its player. `far` is the well that another machine
    /// played: its own score stays there, but a pair's belongs to both machines.
    pub fn all_of(round: &Header, far: Option<Player>) -> impl Iterator<Item = (Player, Self)> {
        Player::BOTH.into_iter().filter_map(move |player| {
            let score = Self::of_round(round, player)?;
            let is_far_players = Some(player) == far && score.partner.is_none();
            (!is_far_players).then_some((player, score))
        })
    }

    pub fn table(&self) -> Table {
        Table { mode: self.mode, house_rules: self.house_rules, difficulty: self.difficulty }
    }

    /// Whether it names a mode that has tables. One from a file may hold anything.
    pub fn has_known_mode(&self) -> bool {
        matches!(
            (self.mode, self.house_rules),
            (ModeName::BuiltIn(_), None) | (ModeName::House(_), Some(_))
        )
    }

    /// The person, or both of a pair.
    pub fn holders(&self) -> impl Iterator<Item = &Competitor> {
        [&self.name].into_iter().chain(&self.partner)
    }

    pub(super) fn holders_mut(&mut self) -> impl Iterator<Item = &mut Competitor> {
        [&mut self.name].into_iter().chain(&mut self.partner)
    }

    /// `None` in an entry from before ids.
    pub fn round(&self) -> Option<RoundId> {
        self.origin.map(|origin| origin.round)
    }

    pub fn beats(&self, other: &Self) -> bool {
        self.rank() < other.rank()
    }

    /// Whether the two have the same figures. Only an entry from before ids is found this way.
    pub fn has_figures_of(&self, other: &Self) -> bool {
        let game = |it: &Self| (it.table(), it.score, it.lines, it.millis);
        game(self) == game(other) && self.date == other.date
    }

    /// Lower is better.
    pub(super) fn rank(&self) -> u64 {
        if self.table().is_timed() { self.millis } else { u64::MAX - self.score }
    }

    /// The same for a pair on either side of the keyboard.
    pub(super) fn team(&self) -> Vec<&Competitor> {
        let mut team: Vec<_> = self.holders().collect();
        team.sort();
        team
    }
}
