//! What games from before ids kept about people, in `learnt.json` and `puzzles.json`. Both are read
//! until `people.json` has been saved with ids.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::error::StoreError;
use super::file::{self, Lock};
use super::json_file::{Contents, Damage, JsonFile, Repair};
use super::paths::Paths;
use super::salvage::DamagedText;
use crate::leaderboard::Competitor;
use crate::people::{Lesson, Roster, RosterEdit};
use crate::puzzle::PuzzleRecord;
use crate::replay::PersonRef;
use crate::text::Name;

/// The two files.
#[derive(Debug)]
pub struct FilesBeforeIds {
    learnt: JsonFile<LearntFile>,
    puzzles: JsonFile<PuzzlesFile>,
}

#[derive(Debug, Default, Deserialize)]
struct LearntFile {
    players: Vec<(Competitor, BTreeSet<Lesson>)>,
}

#[derive(Debug, Default, Deserialize)]
struct PuzzlesFile {
    /// Here and below, the empty name is for whoever gave none.
    chosen: Option<Name>,
    people: Vec<NamedPuzzles>,
}

#[derive(Debug, Deserialize)]
struct NamedPuzzles {
    name: Name,
    #[serde(flatten)]
    puzzles: PuzzleRecord,
}

impl FilesBeforeIds {
    pub fn read(paths: &Paths) -> Result<Self, StoreError> {
        let learnt = JsonFile::read(&paths.learnt)?;
        Ok(Self { learnt, puzzles: JsonFile::read(&paths.solved_puzzles)? })
    }

    pub fn is_damaged(&self) -> bool {
        self.learnt.is_damaged() || self.puzzles.is_damaged()
    }

    /// Call it once the roster has everyone who has results or settings.
    pub fn add_to(&self, roster: &mut Roster) {
        let person = |name: &Name| (!name.is_empty()).then(|| PersonRef::of_name(name.clone()));
        let PuzzlesFile { chosen, people } = &self.puzzles.contents;
        for NamedPuzzles { name, puzzles } in people {
            let record = match person(name) {
                Some(who) => &mut roster.add(&who).puzzles,
                None => &mut roster.unnamed.puzzles,
            };
            record.merge(puzzles.clone());
            record.drop_invalid();
        }
        if let Some(name) = chosen {
            RosterEdit::ChooseForPuzzles(person(name)).apply_to(roster);
        }
        // A rename left the old name in that file, so a name alone makes no person.
        for (who, lessons) in &self.learnt.contents.players {
            if roster.lessons_of(who).is_some() {
                RosterEdit::Learn(who.clone(), lessons.clone()).apply_to(roster);
            }
        }
    }

    /// Call it once the roster is saved. A whole file stays where it is.
    pub fn set_damaged_aside(
        &self,
        paths: &Paths,
        lock: &Lock,
        repairs: &mut Vec<Repair>,
    ) -> Result<(), StoreError> {
        if self.learnt.is_damaged() {
            self.learnt.set_aside_then(|| file::remove(&paths.learnt), lock, repairs)?;
        }
        if self.puzzles.is_damaged() {
            self.puzzles.set_aside_then(|| file::remove(&paths.solved_puzzles), lock, repairs)?;
        }
        Ok(())
    }
}

impl Contents for LearntFile {
    const VERSION: u64 = 1;

    fn read(text: &str) -> Result<Self, Damage> {
        Ok(serde_json::from_str(text)?)
    }

    fn salvage(text: &DamagedText) -> Self {
        let entries = text.lists().filter_map(|list| serde_json::from_value(list).ok());
        Self { players: entries.collect() }
    }

    fn entries(&self) -> usize {
        self.players.len()
    }
}

impl Contents for PuzzlesFile {
    const VERSION: u64 = 1;

    fn read(text: &str) -> Result<Self, Damage> {
        Ok(serde_json::from_str(text)?)
    }

    fn salvage(text: &DamagedText) -> Self {
        let entries = text.objects().filter_map(|object| serde_json::from_value(object).ok());
        Self { chosen: text.field("chosen"), people: entries.collect() }
    }

    fn entries(&self) -> usize {
        self.people.len()
    }
}
