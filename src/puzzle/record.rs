//! What one person has solved, and the puzzles that were found in their games.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::rules::{Named, Puzzle, PuzzleGoal};

/// Stands for a puzzle whatever its title, colours or place. Files hold it, so the way that it is
/// made never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleId(u32);

/// One person's puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleRecord {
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

/// One change to a [`PuzzleRecord`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleEdit {
    Solve(PuzzleId),
    /// Keeping a puzzle that is there already changes nothing.
    Keep(Box<KeptPuzzle>),
    /// Takes a puzzle out of those from the person's games.
    Discard(PuzzleId),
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

impl PuzzleRecord {
    pub const EMPTY: Self = Self { solved: BTreeSet::new(), from_games: Vec::new() };

    pub fn has_solved(&self, puzzle: PuzzleId) -> bool {
        self.solved.contains(&puzzle)
    }

    /// The puzzles from this person's games, the earliest first.
    pub fn kept(&self) -> &[KeptPuzzle] {
        &self.from_games
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// Drops the puzzles that cannot be played, which a file may hold. Returns whether it had any.
    pub fn drop_invalid(&mut self) -> bool {
        self.from_games.extract_if(.., |kept| !kept.puzzle.is_valid()).count() > 0
    }

    pub fn apply(&mut self, edit: &PuzzleEdit) {
        match edit {
            PuzzleEdit::Solve(puzzle) => {
                self.solved.insert(*puzzle);
            }
            PuzzleEdit::Keep(kept) => self.keep(kept),
            PuzzleEdit::Discard(puzzle) => {
                self.from_games.retain(|kept| PuzzleId::of(&kept.puzzle) != *puzzle);
            }
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.solved.extend(other.solved);
        let mut known: BTreeSet<_> =
            self.from_games.iter().map(|it| PuzzleId::of(&it.puzzle)).collect();
        let is_new = |kept: &KeptPuzzle| known.insert(PuzzleId::of(&kept.puzzle));
        self.from_games.extend(other.from_games.into_iter().filter(is_new));
    }

    fn keep(&mut self, new: &KeptPuzzle) {
        let id = PuzzleId::of(&new.puzzle);
        if !self.from_games.iter().any(|kept| PuzzleId::of(&kept.puzzle) == id) {
            self.from_games.push(new.clone());
        }
    }
}
