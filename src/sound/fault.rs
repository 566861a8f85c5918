//! Why a file in the music folder cannot be played.

use std::fmt;

/// A file that was left off the list of tunes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub file: String,
    /// Counted from 1.
    pub line: Option<usize>,
    pub fault: Fault,
}

/// Words quoted from a file are short and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Also a folder, a pipe or a dangling link.
    Unreadable,
    TooLarge {
        limit_kib: u64,
    },
    NotAudio,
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

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable => write!(f, "not a readable file"),
            Self::TooLarge { limit_kib } => write!(f, "larger than {limit_kib} KiB"),
            Self::NotAudio => write!(f, "not a playable OGG, MP3, WAV or score"),
            Self::UnknownWord { word } => write!(f, "cannot understand \"{word}\""),
            Self::OutOfRange { word, min, max } => {
                write!(f, "\"{word}\" needs a number from {min} to {max}")
            }
            Self::BarLength { steps, expected } => {
                write!(f, "a bar has {steps} steps instead of {expected}")
            }
            Self::UnknownSection { name } => write!(f, "no section is called \"{name}\""),
            Self::Misplaced { word } => write!(f, "\"{word}\" cannot be used here"),
            Self::TooMany { limit } => write!(f, "over the limit of {limit}"),
            Self::NoNotes => write!(f, "no notes to play"),
        }
    }
}

impl std::error::Error for Fault {}
