//! A puzzle as it is set before a player.

use crate::app::{Context, Destination};
use crate::i18n::{Text, say};
use crate::puzzle::{Chapter, FumenPosition};
use crate::replay::PersonRef;
use crate::rules::Puzzle;

/// A puzzle, with its title and whose progress it counts for.
#[derive(Clone, Debug)]
pub struct PuzzleTask {
    pub puzzle: Puzzle,
    pub title: Text,
    pub origin: PuzzleOrigin,
    /// `None` is whoever gave no name.
    pub person: Option<PersonRef>,
}

/// Where a puzzle was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleOrigin {
    /// In the list, at this index of a chapter.
    Chapter(Chapter, usize),
    /// In the list, outside the chapters.
    List,
    /// A fumen names no goal, so the player may choose one.
    Fumen,
    /// A file on the command line, or a review.
    Elsewhere,
}

impl Destination {
    /// A puzzle, or free practice if the fumen has no queue.
    pub fn of_fumen(position: &FumenPosition, context: &Context) -> Self {
        match *position {
            FumenPosition::Stack(stack) => Self::FreePractice(stack.into()),
            FumenPosition::Puzzle(puzzle) => Self::Solving(Box::new(PuzzleTask {
                puzzle,
                title: say!(FUMEN),
                origin: PuzzleOrigin::Fumen,
                person: context.puzzle_player(),
            })),
        }
    }
}
