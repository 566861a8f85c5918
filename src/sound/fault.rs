//! Why a file in the music folder cannot be played.

use crate::text::{Name, plain};

/// A file that was left off the list of tunes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkippedTune {
    pub file: String,
    /// Counted from 1.
    pub line: Option<usize>,
    pub fault: TuneFault,
}

/// Why a file cannot be played. Words quoted from a file are short and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TuneFault {
    /// Also a pipe or a dangling link.
    Unreadable,
    TooLarge {
        limit_kib: u64,
    },
    NotAudio,
    /// A sound file of a kind that cannot be played, such as Opus. `name` is the same in every
    /// language.
    UnsupportedFormat {
        name: Option<&'static str>,
    },
    TooShort,
    DamagedHeader,
    /// A score that is neither UTF-8 nor UTF-16.
    NotUnicode,
    UnknownWord {
        word: String,
    },
    OutOfRange {
        word: String,
        min: u16,
        max: u16,
    },
    BarLength {
        steps: usize,
        expected: usize,
    },
    UnknownSection {
        name: String,
    },
    /// Notes before any section, a setting of the whole tune inside one, or a name used twice.
    Misplaced {
        word: String,
    },
    /// Too many sections, bars, notes in a chord or files in the folder.
    TooMany {
        limit: usize,
    },
    NoNotes,
}

/// Makes a title, a file name or a quoted word fit to show: short, and plain.
pub fn label(text: &str) -> String {
    const LONGEST: usize = 60;
    plain(text).chars().take(LONGEST).collect()
}

/// Titles are compared as names are, since a file system may store "é" in two ways.
pub fn same_title(one: &str, other: &str) -> bool {
    Name::new(one) == Name::new(other)
}
