//! The tabs of the list of puzzles, and what each holds for one person.

use crate::app::Context;
use crate::i18n::{Labelled, Text, built_in_title, idea_of, say};
use crate::puzzle::{Chapter, KeptPuzzle, PuzzleId};
use crate::rules::Puzzle;
use crate::store::{OwnPuzzle, PuzzleFolder};

/// One tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleSection {
    Chapter(Chapter),
    /// The puzzles from this person's games.
    Games,
    Files,
}

/// One row of a tab.
#[derive(Clone, Debug)]
pub struct ListedPuzzle {
    pub title: Text,
    /// The puzzle, or the first thing that is wrong with its file.
    pub puzzle: Result<Puzzle, Text>,
    pub is_solved: bool,
}

impl PuzzleSection {
    /// From the left.
    pub fn all() -> Vec<Self> {
        let chapters = Chapter::ALL.into_iter().map(Self::Chapter);
        chapters.chain([Self::Games, Self::Files]).collect()
    }

    pub fn label(self) -> Text {
        match self {
            Self::Chapter(chapter) => chapter.label(),
            Self::Games => say!(CHAPTER_GAMES),
            Self::Files => say!(CHAPTER_FILES),
        }
    }

    /// The line above its puzzles.
    pub fn idea(self) -> Text {
        match self {
            Self::Chapter(chapter) => idea_of(chapter),
            Self::Games => say!(IDEA_GAMES),
            Self::Files => say!(IDEA_FILES),
        }
    }

    /// Its rows for the person who is playing. The latest of their games comes first.
    pub(super) fn rows(self, folder: &PuzzleFolder, context: &Context) -> Vec<ListedPuzzle> {
        let record = context.puzzles_of(context.puzzle_player().as_ref());
        let row = |title, puzzle: Result<Puzzle, Text>| {
            let id = puzzle.as_ref().map(PuzzleId::of);
            let is_solved = id.is_ok_and(|id| record.has_solved(id));
            ListedPuzzle { title, puzzle, is_solved }
        };
        let mut rows = Vec::new();
        match self {
            Self::Chapter(chapter) => {
                for file in chapter.puzzles() {
                    rows.push(row(built_in_title(file), Ok(file.puzzle)));
                }
            }
            Self::Games => {
                for KeptPuzzle { date, piece, puzzle } in record.kept().iter().rev() {
                    let day = date.split(' ').next().unwrap_or_default();
                    rows.push(row(say!(PUZZLE_FROM_GAME, day, *piece), Ok(*puzzle)));
                }
            }
            Self::Files => {
                for OwnPuzzle { title, puzzle } in &folder.files {
                    let puzzle = match puzzle {
                        Ok(file) => Ok(file.puzzle),
                        Err(errors) => Err(errors.first().map_or("".into(), Text::from)),
                    };
                    rows.push(row(title.into(), puzzle));
                }
            }
        }
        rows
    }
}

impl ListedPuzzle {
    pub(super) fn is_unsolved(&self) -> bool {
        self.puzzle.is_ok() && !self.is_solved
    }
}
