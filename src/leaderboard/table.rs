//! Which table a score belongs to.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Catalogue, Difficulty, HouseRules, ModeName, ModeSpec, Player, Ranking, RoundSetup,
};
use crate::text::ShortText;

/// Each mode has a table for each difficulty, and house rules have those for each edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub mode: ModeName,
    pub house_rules: Option<TableRules>,
    pub difficulty: Difficulty,
}

/// What a table of house rules needs to know once their file is gone. A new title starts no new
/// table, so two of these are compared without it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TableRules {
    pub title: ShortText,
    pub edition: u32,
    pub ranking: Ranking,
}

impl Table {
    pub const PLACES: usize = 10;

    pub fn new(mode: &ModeSpec, difficulty: Difficulty) -> Self {
        let rules =
            |HouseRules { title, edition }| TableRules { title, edition, ranking: mode.ranking };
        Self { mode: mode.id, house_rules: mode.house_rules.map(rules), difficulty }
    }

    /// Where a player's score goes. A pair's goes in the easier of their two tables.
    pub fn of(setup: &RoundSetup, player: Player) -> Self {
        let players = setup.players();
        let own = players[player].unwrap_or_default().difficulty;
        let difficulty = match players[player.other()] {
            Some(partner) if setup.mode.is_cooperative() => own.min(partner.difficulty),
            _ => own,
        };
        Self::new(&setup.mode, difficulty)
    }

    /// Its mode, unless that has been changed or deleted.
    pub fn current_mode<'a>(&self, modes: &'a Catalogue) -> Option<&'a ModeSpec> {
        modes.get(self.mode).filter(|mode| *self == Self::new(mode, self.difficulty))
    }

    /// Its mode, or as much of it as the table knows.
    pub fn rules(&self, modes: &Catalogue) -> ModeSpec {
        let ranking = if self.is_timed() { Ranking::Time } else { Ranking::Points };
        self.current_mode(modes).copied().unwrap_or(ModeSpec { ranking, ..ModeSpec::PLAIN })
    }

    /// Whether its results are ranked by time.
    pub fn is_timed(&self) -> bool {
        match (self.house_rules, self.mode) {
            (Some(rules), _) => rules.ranking == Ranking::Time,
            (None, ModeName::BuiltIn(id)) => id.spec().is_timed(),
            (None, _) => false,
        }
    }
}

impl Ord for TableRules {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.edition, self.ranking).cmp(&(other.edition, other.ranking))
    }
}

impl PartialOrd for TableRules {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for TableRules {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for TableRules {}
