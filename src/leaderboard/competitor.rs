//! Whose score or win it is.

use serde::{Deserialize, Serialize};

use crate::replay::{Identity, PersonRef};
use crate::rules::{PerPlayer, Player, Rival};
use crate::text::Name;

/// How files spell the two unnamed players. It is part of their format, and is never translated.
const UNNAMED: [(&str, Player); 2] = [("Player 1", Player::One), ("Player 2", Player::Two)];

/// Someone who has results. An entry in a file has only their name: the file lists the ids.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "StoredCompetitor", into = "StoredCompetitor")]
pub enum Competitor {
    Named(PersonRef),
    /// Whoever played on that side and gave no name.
    Unnamed(Player),
    Cpu(Rival),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredCompetitor {
    Person(Name),
    Cpu { cpu: Rival },
}

impl Competitor {
    /// Who plays this well, as the tables know them.
    pub fn of(identity: &Identity, player: Player) -> Self {
        match (identity.cpu, identity.person) {
            (Some(level), _) => Self::Cpu(level),
            (None, _) if identity.name.is_empty() => Self::Unnamed(player),
            (None, Some(id)) => Self::Named(PersonRef { id, name: identity.name.clone() }),
            (None, None) => Self::of_name(identity.name.clone()),
        }
    }

    /// Whoever had this name in the files from before ids.
    pub fn of_name(name: Name) -> Self {
        match UNNAMED.iter().find(|(spelling, _)| *spelling == name.as_str()) {
            Some(&(_, player)) => Self::Unnamed(player),
            None => Self::Named(PersonRef::of_name(name)),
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

    pub fn person(&self) -> Option<&PersonRef> {
        if let Self::Named(person) = self { Some(person) } else { None }
    }

    pub fn person_mut(&mut self) -> Option<&mut PersonRef> {
        if let Self::Named(person) = self { Some(person) } else { None }
    }

    pub fn is_cpu(&self) -> bool {
        matches!(self, Self::Cpu(_))
    }

    pub fn is_unnamed(&self) -> bool {
        matches!(self, Self::Unnamed(_))
    }
}

impl From<Competitor> for Identity {
    fn from(competitor: Competitor) -> Self {
        match competitor {
            Competitor::Named(person) => person.into(),
            Competitor::Unnamed(_) => Self::default(),
            Competitor::Cpu(level) => Self::computer(level),
        }
    }
}

impl From<StoredCompetitor> for Competitor {
    fn from(stored: StoredCompetitor) -> Self {
        match stored {
            StoredCompetitor::Person(name) => Self::of_name(name),
            StoredCompetitor::Cpu { cpu } => Self::Cpu(cpu),
        }
    }
}

impl From<Competitor> for StoredCompetitor {
    fn from(competitor: Competitor) -> Self {
        match competitor {
            Competitor::Named(person) => Self::Person(person.name),
            Competitor::Unnamed(player) => Self::Person(Name::new(UNNAMED[player as usize].0)),
            Competitor::Cpu(cpu) => Self::Cpu { cpu },
        }
    }
}
