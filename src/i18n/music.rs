//! Why a tune cannot be played, in words.

use super::{Text, say};
use crate::sound::{SkippedTune, TuneFault};

impl From<&TuneFault> for Text {
    fn from(fault: &TuneFault) -> Self {
        match fault {
            TuneFault::Unreadable => say!(NOT_A_FILE),
            TuneFault::TooLarge { limit_kib } => say!(FILE_TOO_LARGE, *limit_kib),
            TuneFault::NotAudio => say!(MUSIC_NOT_AUDIO),
            TuneFault::UnsupportedFormat { name: Some(name) } => say!(MUSIC_NAMED_FORMAT, *name),
            TuneFault::UnsupportedFormat { name: None } => say!(MUSIC_FORMAT),
            TuneFault::TooShort => say!(MUSIC_TOO_SHORT),
            TuneFault::DamagedHeader => say!(MUSIC_DAMAGED),
            TuneFault::NotUnicode => say!(NOT_UNICODE),
            TuneFault::UnknownWord { word } => say!(MUSIC_UNKNOWN_WORD, word),
            TuneFault::OutOfRange { word, min, max } => say!(MUSIC_OUT_OF_RANGE, word, *min, *max),
            TuneFault::BarLength { steps, expected } => say!(MUSIC_BAR_LENGTH, *steps, *expected),
            TuneFault::UnknownSection { name } => say!(MUSIC_UNKNOWN_SECTION, name),
            TuneFault::Misplaced { word } => say!(MUSIC_MISPLACED, word),
            TuneFault::TooMany { limit } => say!(MUSIC_TOO_MANY, *limit),
            TuneFault::NoNotes => say!(MUSIC_NO_NOTES),
        }
    }
}

impl From<&SkippedTune> for Text {
    fn from(skipped: &SkippedTune) -> Self {
        let fault = Self::from(&skipped.fault);
        let located = match skipped.line {
            Some(line) => say!(AT_LINE, line, fault),
            None => fault,
        };
        say!(MUSIC_SKIPPED, &skipped.file, located)
    }
}
