//! What each person has solved, and the puzzles that were found in their games.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::rules::{Named, Puzzle, PuzzleGoal};
use crate::text::Name;

/// Stands for a puzzle whatever its title, colours or place. Files hold it, so the way that it is
/// made never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleId(u32);

/// Everyone's progress. The empty name is for whoever gives none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleProgress {
    /// Who was last chosen on the puzzle screen.
    pub chosen: Option<Name>,
    people: Vec<PersonsPuzzles>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct PersonsPuzzles {
    name: Name,
    solved: BTreeSet<PuzzleId>,
    /// The earliest first.
    from_games: Vec<KeptPuzzle>,
}

/// A puzzle from one of a person's games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptPuzzle {
    /// When the round was played, as its replay gives it.
    pub date: String,
    /// Counted from 1.
    pub piece: u32,
    pub puzzle: Puzzle,
}

/// One change. It is applied in memory at once, and again to the file as it is when it is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressEdit {
    Choose(Name),
    Solve(Name, PuzzleId),
    /// Keeping a puzzle that is there already changes nothing.
    Keep(Name, Box<KeptPuzzle>),
    /// Takes a puzzle out of those from this person's games.
    Discard(Name, PuzzleId),
    Rename {
        from: Name,
        to: Name,
    },
}

impl PuzzleId {
    pub fn of(puzzle: &Puzzle) -> Self {
        let lines = if let PuzzleGoal::Lines(lines) = puzzle.goal { lines } else { 0 };
        let held = puzzle.held.map_or("", Named::name);
        let goal = puzzle.goal.name();
        let mut text = format!("{goal} {lines} {} {held} {}", puzzle.queue, puzzle.has_hold);
        let grid = puzzle.stack.grid();
        for row in &grid.0[..grid.height()] {
            text += &format!(" {row}");
        }
        Self(crc32fast::hash(text.as_bytes()))
    }
}

impl PuzzleProgress {
    pub fn has_solved(&self, name: &Name, puzzle: PuzzleId) -> bool {
        self.of(name).is_some_and(|person| person.solved.contains(&puzzle))
    }

    /// The puzzles from this person's games, the earliest first.
    pub fn kept_for(&self, name: &Name) -> &[KeptPuzzle] {
        self.of(name).map_or(&[], |person| &person.from_games)
    }

    /// Everyone who has progress.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.people.iter().map(|person| &person.name)
    }

    /// Whether all of its puzzles can be played. One from a file may hold anything.
    pub fn is_valid(&self) -> bool {
        let mut kept = self.people.iter().flat_map(|person| &person.from_games);
        kept.all(|each| each.puzzle.is_valid())
    }

    pub fn apply(&mut self, edit: &ProgressEdit) {
        match edit {
            ProgressEdit::Choose(name) => self.chosen = Some(name.clone()),
            ProgressEdit::Solve(name, puzzle) => {
                self.entry(name).solved.insert(*puzzle);
            }
            ProgressEdit::Keep(name, kept) => self.entry(name).keep(kept),
            ProgressEdit::Discard(name, puzzle) => {
                self.entry(name).from_games.retain(|kept| PuzzleId::of(&kept.puzzle) != *puzzle);
            }
            ProgressEdit::Rename { from, to } => self.rename(from, to),
        }
    }

    /// Whatever stood under the new name is kept too.
    fn rename(&mut self, from: &Name, to: &Name) {
        if self.chosen.as_ref() == Some(from) {
            self.chosen = Some(to.clone());
        }
        let Some(index) = self.people.iter().position(|person| person.name == *from) else {
            return;
        };
        let old = self.people.remove(index);
        let new = self.entry(to);
        new.solved.extend(old.solved);
        for kept in &old.from_games {
            new.keep(kept);
        }
    }

    fn of(&self, name: &Name) -> Option<&PersonsPuzzles> {
        self.people.iter().find(|person| person.name == *name)
    }

    fn entry(&mut self, name: &Name) -> &mut PersonsPuzzles {
        let found = self.people.iter().position(|person| person.name == *name);
        let index = found.unwrap_or(self.people.len());
        if found.is_none() {
            self.people.push(PersonsPuzzles { name: name.clone(), ..PersonsPuzzles::default() });
        }
        &mut self.people[index]
    }
}

impl PersonsPuzzles {
    fn keep(&mut self, new: &KeptPuzzle) {
        let id = PuzzleId::of(&new.puzzle);
        if !self.from_games.iter().any(|kept| PuzzleId::of(&kept.puzzle) == id) {
            self.from_games.push(new.clone());
        }
    }
}
