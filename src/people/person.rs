//! What is kept about one person.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use crate::puzzle::PuzzleRecord;
use crate::replay::{MatchId, PersonId, PersonRef};
use crate::rules::PerPlayer;
use crate::text::Name;

/// Someone who has given a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub id: PersonId,
    pub name: Name,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub former_names: BTreeSet<Name>,
    /// The ids of those who turned out to be this person.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub other_ids: BTreeSet<PersonId>,
    /// They are on no list, and keep all that they have.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub learnt: BTreeSet<Lesson>,
    #[serde(default, skip_serializing_if = "PuzzleRecord::is_empty")]
    pub puzzles: PuzzleRecord,
    /// Their place in each cup, counted from 1.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub cups: BTreeMap<MatchId, u8>,
}

/// What is kept about those who have given no name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Unnamed {
    /// Each side has keys of its own to learn.
    pub learnt: PerPlayer<BTreeSet<Lesson>>,
    pub puzzles: PuzzleRecord,
}

impl Person {
    pub(super) fn new(PersonRef { id, name }: PersonRef) -> Self {
        Self {
            id,
            name,
            former_names: BTreeSet::new(),
            other_ids: BTreeSet::new(),
            removed: false,
            learnt: BTreeSet::new(),
            puzzles: PuzzleRecord::EMPTY,
            cups: BTreeMap::new(),
        }
    }

    pub fn to_ref(&self) -> PersonRef {
        PersonRef { id: self.id, name: self.name.clone() }
    }

    pub(super) fn has_id(&self, id: PersonId) -> bool {
        self.id == id || self.other_ids.contains(&id)
    }

    /// Takes all that the other has, and answers to their ids from now on.
    pub(super) fn join(&mut self, other: Self) {
        self.other_ids.insert(other.id);
        self.other_ids.extend(other.other_ids);
        self.former_names.extend(other.former_names);
        self.removed &= other.removed;
        self.learnt.extend(other.learnt);
        self.puzzles.merge(other.puzzles);
        for (cup, place) in other.cups {
            self.note_place(cup, place);
        }
    }

    /// Two who are joined may have been in one cup. The better place counts.
    pub(super) fn note_place(&mut self, cup: MatchId, place: u8) {
        let known = self.cups.entry(cup).or_insert(place);
        *known = place.min(*known);
    }

    pub fn cups_won(&self) -> usize {
        self.cups.values().filter(|&&place| place == 1).count()
    }
}
