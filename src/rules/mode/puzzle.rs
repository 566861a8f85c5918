//! A puzzle: a stack, a fixed queue and a goal.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::{Clear, Named, PieceKind, Spin, VISIBLE_HEIGHT, Well};

/// A position to solve. It is played with no gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub goal: PuzzleGoal,
    pub stack: Well,
    /// The first is the piece in play. After the last, the held piece comes out.
    pub queue: FixedQueue,
    pub held: Option<PieceKind>,
    pub has_hold: bool,
}

/// What solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleGoal {
    AllClear,
    /// A mini T-spin does not count, here or in the next two.
    TSpinSingle,
    TSpinDouble,
    TSpinTriple,
    FourLines,
    /// No cell of the starting stack is left.
    Dig,
    /// At least so many in all.
    Lines(u32),
}

/// All the pieces of a puzzle, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct FixedQueue {
    pieces: [PieceKind; Self::LONGEST],
    length: usize,
}

impl Puzzle {
    /// The height of the tallest stack: an upright I that stands in the top visible row.
    pub const MOST_ROWS: usize = VISIBLE_HEIGHT + 3;
    /// The largest goal of lines.
    pub const MOST_LINES: u32 = 40;

    /// Whether a board can start it. That says nothing of a solution.
    pub fn is_valid(&self) -> bool {
        let is_goal_valid = match self.goal {
            PuzzleGoal::Lines(lines) => (1..=Self::MOST_LINES).contains(&lines),
            PuzzleGoal::Dig => self.stack != Well::EMPTY,
            _ => true,
        };
        is_goal_valid
            && self.stack.grid().height() <= Self::MOST_ROWS
            && (self.has_hold || self.held.is_none())
    }
}

impl PuzzleGoal {
    /// Whether this clear solves the puzzle. `lines` and `is_stack_gone` count the clear in.
    pub fn is_reached(self, clear: &Clear, lines: u32, is_stack_gone: bool) -> bool {
        let is_t_spin = clear.spin == Spin::Full;
        match self {
            Self::AllClear => clear.all_clear,
            Self::TSpinSingle => is_t_spin && clear.lines == 1,
            Self::TSpinDouble => is_t_spin && clear.lines == 2,
            Self::TSpinTriple => is_t_spin && clear.lines == 3,
            Self::FourLines => clear.lines == 4,
            Self::Dig => is_stack_gone,
            Self::Lines(wanted) => lines >= wanted,
        }
    }
}

/// The name `lines` reads as one line.
impl Named for PuzzleGoal {
    const ALL: &'static [Self] = &[
        Self::AllClear,
        Self::TSpinSingle,
        Self::TSpinDouble,
        Self::TSpinTriple,
        Self::FourLines,
        Self::Dig,
        Self::Lines(1),
    ];

    fn name(self) -> &'static str {
        match self {
            Self::AllClear => "all-clear",
            Self::TSpinSingle => "t-spin-single",
            Self::TSpinDouble => "t-spin-double",
            Self::TSpinTriple => "t-spin-triple",
            Self::FourLines => "four-lines",
            Self::Dig => "dig",
            Self::Lines(_) => "lines",
        }
    }
}

impl FixedQueue {
    pub const LONGEST: usize = 60;

    /// `None` if there is no piece, or there are too many.
    pub fn new(kinds: &[PieceKind]) -> Option<Self> {
        if kinds.is_empty() {
            return None;
        }
        let mut pieces = [PieceKind::I; Self::LONGEST];
        pieces.get_mut(..kinds.len())?.copy_from_slice(kinds);
        Some(Self { pieces, length: kinds.len() })
    }

    /// From letters of either case, with or without commas and spaces between them.
    pub fn from_letters(text: &str) -> Option<Self> {
        let letters = text.chars().filter(|&letter| letter != ',' && !letter.is_whitespace());
        let kinds: Option<Vec<_>> = letters.map(PieceKind::from_letter).collect();
        Self::new(&kinds?)
    }

    /// There is at least one.
    pub fn pieces(&self) -> &[PieceKind] {
        &self.pieces[..self.length]
    }
}

impl fmt::Display for FixedQueue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for kind in self.pieces() {
            out.write_str(kind.name())?;
        }
        Ok(())
    }
}

impl TryFrom<String> for FixedQueue {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::from_letters(&text).ok_or("not a queue")
    }
}

impl From<FixedQueue> for String {
    fn from(queue: FixedQueue) -> Self {
        queue.to_string()
    }
}
