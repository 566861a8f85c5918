//! Which keys each player has used, so that the game can stop showing them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::competitor::Competitor;
use crate::rules::{Event, Transfer, named_enum};

named_enum! {
    /// Something that a player is shown until they have done it.
    pub enum Lesson {
        Move = "move",
        Rotate = "rotate",
        Drop = "drop",
        Hold = "hold",
        Skill = "skill",
    }
}

impl Lesson {
    /// Those that are shown from the first piece on.
    pub const FIRST: [Self; 3] = [Self::Move, Self::Rotate, Self::Drop];

    /// What the player has done, if this happens on their board.
    pub fn of(event: Event) -> Option<Self> {
        match event {
            Event::Shifted => Some(Self::Move),
            Event::Rotated => Some(Self::Rotate),
            Event::HardDropped { .. } => Some(Self::Drop),
            Event::Held => Some(Self::Hold),
            Event::Sent(Transfer::Skill(_)) => Some(Self::Skill),
            Event::SkillApplied(skill) if !skill.targets_opponent() => Some(Self::Skill),
            _ => None,
        }
    }
}

/// What each player has done. It only grows, so two games' copies merge without loss.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredLearnt", into = "StoredLearnt")]
pub struct Learnt(BTreeMap<Competitor, BTreeSet<Lesson>>);

#[derive(Serialize, Deserialize)]
struct StoredLearnt {
    players: Vec<(Competitor, BTreeSet<Lesson>)>,
}

impl Learnt {
    /// `None` for someone who has never been seen to do anything.
    pub fn of(&self, who: &Competitor) -> Option<&BTreeSet<Lesson>> {
        self.0.get(who)
    }

    pub fn add(&mut self, who: Competitor, lessons: impl IntoIterator<Item = Lesson>) {
        self.0.entry(who).or_default().extend(lessons);
    }

    pub fn merge(&mut self, other: Self) {
        for (who, lessons) in other.0 {
            self.add(who, lessons);
        }
    }
}

impl From<StoredLearnt> for Learnt {
    fn from(stored: StoredLearnt) -> Self {
        Self(stored.players.into_iter().collect())
    }
}

impl From<Learnt> for StoredLearnt {
    fn from(learnt: Learnt) -> Self {
        Self { players: learnt.0.into_iter().collect() }
    }
}
