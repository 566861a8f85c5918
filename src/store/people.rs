//! The form of `people.json`.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::json_file::{Contents, Damage, pretty};
use super::salvage::{DamagedText, known_fields};
use crate::people::{Person, PuzzlePlayer, RenamingBeforeIds, Roster, Unnamed};
use crate::replay::{MachineId, PersonRef};
use crate::rules::Player;
use crate::text::Name;

const FIRST_VERSION_WITH_IDS: u64 = 2;
const PERSON_FIELDS: &str = "id name former_names other_ids removed learnt puzzles cups";

/// What the file holds.
#[derive(Debug, Default)]
pub struct PeopleFile {
    pub roster: Roster,
    /// If not, most of what belongs here is still in the files from before ids.
    pub has_ids: bool,
    /// Those whom a game from before ids has taken off the list.
    pub removed: BTreeSet<Name>,
}

/// Version 1 has only `removed` and `renamed`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Fields {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    machine: Option<MachineId>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    wells: BTreeMap<MachineId, Player>,
    people: Vec<Person>,
    unnamed: Unnamed,
    at_puzzles: Option<PuzzlePlayer>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    renamed: Vec<RenamingBeforeIds>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    old_names_in_settings: Vec<PersonRef>,
    #[serde(skip_serializing)]
    removed: BTreeSet<Name>,
}

impl Fields {
    /// Also returns whether everything was taken in as it stood.
    fn into_file(mut self) -> (PeopleFile, bool) {
        let has_ids = self.version >= FIRST_VERSION_WITH_IDS || !self.people.is_empty();
        let mut is_whole = !self.unnamed.puzzles.drop_invalid();
        let mut roster = Roster::default();
        for mut person in self.people {
            is_whole &= !person.puzzles.drop_invalid();
            is_whole &= roster.find(&person.to_ref()).is_none();
            roster.insert(person);
        }
        roster.unnamed = self.unnamed;
        roster.machine = self.machine;
        roster.wells = self.wells;
        roster.at_puzzles = self.at_puzzles;
        roster.renamed_before_ids = self.renamed;
        roster.old_names_in_settings = self.old_names_in_settings;
        (PeopleFile { roster, has_ids, removed: self.removed }, is_whole)
    }
}

impl Contents for PeopleFile {
    const VERSION: u64 = 2;

    fn read(text: &str) -> Result<Self, Damage> {
        let (file, is_whole) = serde_json::from_str::<Fields>(text)?.into_file();
        if is_whole { Ok(file) } else { Err(Damage::ImpossibleEntry) }
    }

    fn salvage(text: &DamagedText) -> Self {
        let mut fields = Fields {
            version: text.version().unwrap_or_default(),
            machine: text.field("machine"),
            wells: text.field("wells").unwrap_or_default(),
            unnamed: text.field("unnamed").unwrap_or_default(),
            at_puzzles: text.field("at_puzzles"),
            old_names_in_settings: text.field("old_names_in_settings").unwrap_or_default(),
            removed: text.field("removed").unwrap_or_default(),
            ..Fields::default()
        };
        for object in text.objects() {
            fields.renamed.extend(RenamingBeforeIds::deserialize(&object));
            fields.people.extend(Person::deserialize(known_fields(object, PERSON_FIELDS)));
        }
        fields.into_file().0
    }

    fn entries(&self) -> usize {
        self.roster.people().len()
    }
}

impl PeopleFile {
    pub fn to_json(&self) -> String {
        let roster = &self.roster;
        pretty(&Fields {
            version: Self::VERSION,
            machine: roster.machine,
            wells: roster.wells.clone(),
            people: roster.people().to_vec(),
            unnamed: roster.unnamed.clone(),
            at_puzzles: roster.at_puzzles,
            renamed: roster.renamed_before_ids.clone(),
            old_names_in_settings: roster.old_names_in_settings.clone(),
            removed: BTreeSet::new(),
        })
    }
}
