//! The puzzles that the game comes with. Each chapter is a file of puzzles in the players' own
//! format, with a line of `---` between two.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::rules::PuzzleFile;

/// A group of puzzles that teach one thing. Its words are in `i18n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chapter {
    Lines,
    Hold,
    FourLines,
    Tucks,
    Digging,
    TSpins,
    Kicks,
    AllClears,
    Master,
}

impl Chapter {
    /// In the order in which they are played.
    pub const ALL: [Self; 9] = [
        Self::Lines,
        Self::Hold,
        Self::FourLines,
        Self::Tucks,
        Self::Digging,
        Self::TSpins,
        Self::Kicks,
        Self::AllClears,
        Self::Master,
    ];

    /// The easiest first.
    pub fn puzzles(self) -> &'static [PuzzleFile] {
        static READ: LazyLock<[Vec<PuzzleFile>; Chapter::ALL.len()]> =
            LazyLock::new(|| Chapter::ALL.map(Chapter::read));
        &READ[self as usize]
    }

    fn read(self) -> Vec<PuzzleFile> {
        let read = |text: &str| PuzzleFile::read(text.as_bytes()).expect("a test reads each one");
        self.file().split("---").map(read).collect()
    }

    fn file(self) -> &'static str {
        match self {
            Self::Lines => include_str!("lines.puzzles"),
            Self::Hold => include_str!("hold.puzzles"),
            Self::FourLines => include_str!("four-lines.puzzles"),
            Self::Tucks => include_str!("tucks.puzzles"),
            Self::Digging => include_str!("digging.puzzles"),
            Self::TSpins => include_str!("t-spins.puzzles"),
            Self::Kicks => include_str!("kicks.puzzles"),
            Self::AllClears => include_str!("all-clears.puzzles"),
            Self::Master => include_str!("master.puzzles"),
        }
    }
}
