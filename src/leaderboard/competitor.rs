//! Whose score or win it is.

use serde::{Deserialize, Serialize};

use crate::replay::Identity;
use crate::rules::{CpuLevel, PerPlayer, Player};
use crate::text::Name;

/// How files spell the two unnamed players. It is part of their format, and is never translated.
const UNNAMED: [(&str, Player); 2] = [("Player 1", Player::One), ("Player 2", Player::Two)];

/// Someone who has results.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "StoredCompetitor", into = "StoredCompetitor")]
pub enum Competitor {
    Named(Name),
    /// Whoever played on that side and gave no name.
    Unnamed(Player),
    Cpu(CpuLevel),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredCompetitor {
    Person(Name),
    Cpu { cpu: CpuLevel },
}

impl Competitor {
    /// Who plays this well, as the tables know them.
    pub fn of(identity: &Identity, player: Player) -> Self {
        match identity.cpu {
            Some(level) => Self::Cpu(level),
            None if identity.name.is_empty() => Self::Unnamed(player),
            None => identity.name.clone().into(),
        }
    }

    /// Player 1 and player 2.
    pub fn pair(identities: &PerPlayer<Identity>) -> [Self; 2] {
        Player::BOTH.map(|player| Self::of(&identities[player], player))
    }

    /// Whether files use this name for an unnamed player, so that no person can have it.
    pub fn is_reserved(name: &Name) -> bool {
        UNNAMED.iter().any(|(spelling, _)| Name::new(spelling) == *name)
    }

    pub fn name(&self) -> Option<&Name> {
        if let Self::Named(name) = self { Some(name) } else { None }
    }

    pub fn is_cpu(&self) -> bool {
        matches!(self, Self::Cpu(_))
    }
}

impl From<Name> for Competitor {
    fn from(name: Name) -> Self {
        let unnamed = UNNAMED.iter().find(|(spelling, _)| *spelling == name.as_str());
        unnamed.map_or(Self::Named(name), |&(_, player)| Self::Unnamed(player))
    }
}

impl From<StoredCompetitor> for Competitor {
    fn from(stored: StoredCompetitor) -> Self {
        match stored {
            StoredCompetitor::Person(name) => name.into(),
            StoredCompetitor::Cpu { cpu } => Self::Cpu(cpu),
        }
    }
}

impl From<Competitor> for StoredCompetitor {
    fn from(competitor: Competitor) -> Self {
        match competitor {
            Competitor::Named(name) => Self::Person(name),
            Competitor::Unnamed(player) => Self::Person(Name::new(UNNAMED[player as usize].0)),
            Competitor::Cpu(cpu) => Self::Cpu { cpu },
        }
    }
}
