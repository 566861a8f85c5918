//! The wording of errors.

use super::labels::Labelled;
use super::{Text, say};
use crate::replay::{LONGEST_ROUND, ReplayFault};
use crate::settings::{Allowed, SettingsProblem};
use crate::sound::{SkippedTune, TuneFault};
use crate::store::{Damage, FileProblem, Repair, StoreError};

impl From<&StoreError> for Text {
    fn from(error: &StoreError) -> Self {
        match error {
            StoreError::NoHome => say!(NoHome),
            StoreError::File { path, problem } => say!(AboutFile, path.as_path(), problem),
        }
    }
}

impl From<&FileProblem> for Text {
    fn from(problem: &FileProblem) -> Self {
        match problem {
            FileProblem::Io(message) => message.into(),
            FileProblem::Missing => say!(NoSuchFile),
            FileProblem::NotAFile => say!(NotAFile),
            FileProblem::TooLarge { limit } => say!(FileTooLarge, limit >> 10),
            FileProblem::Busy => say!(FileBusy),
            FileProblem::Newer | FileProblem::Replay(ReplayFault::Newer) => say!(FromNewerVersion),
            FileProblem::DamagedMatch => say!(MatchDamaged),
            FileProblem::Replay(ReplayFault::Foreign) => say!(ReplayForeign),
            FileProblem::Replay(ReplayFault::Damaged) => say!(ReplayDamaged),
            FileProblem::Replay(ReplayFault::TooLong) => {
                say!(ReplayTooLong, LONGEST_ROUND.secs() / 3600)
            }
            FileProblem::Replay(ReplayFault::UnsentArrival) => say!(ReplayUnsentArrival),
            FileProblem::Replay(ReplayFault::OtherResult) => say!(ReplayOtherResult),
            FileProblem::Settings(it) => say!(AtLine, it.line, &it.problem),
        }
    }
}

impl From<&SettingsProblem> for Text {
    fn from(problem: &SettingsProblem) -> Self {
        match problem {
            SettingsProblem::NotUnicode => say!(NotUnicode),
            SettingsProblem::BrokenToml { parser_message } => say!(BrokenToml, parser_message),
            SettingsProblem::WrongCharacter { found, wanted } => {
                say!(
                    WrongCharacter,
                    format!("{found} (U+{:04X})", u32::from(*found)),
                    wanted.to_string()
                )
            }
            SettingsProblem::TooManyBroken { limit } => say!(TooManyBroken, *limit),
            SettingsProblem::Newer => say!(FromNewerVersion),
            SettingsProblem::UnknownKey { key, known } => {
                say!(UnknownSetting, key, known.join(", "))
            }
            SettingsProblem::WrongValue { key, written, allowed } => {
                say!(WrongValue, *key, written, allowed)
            }
            SettingsProblem::UnknownKeyName { action, written } => {
                say!(WrongValue, *action, written, say!(KeyNames))
            }
            SettingsProblem::KeyReserved(key) => say!(KeyReserved, key.label()),
            SettingsProblem::KeyTaken(key, owner) => say!(KeyTaken, key.label(), owner.label()),
            SettingsProblem::HasNoKey(binding) => say!(HasNoKey, binding.label()),
            SettingsProblem::More(count) => say!(MoreProblems, *count),
        }
    }
}

impl From<&Allowed> for Text {
    fn from(allowed: &Allowed) -> Self {
        match allowed {
            Allowed::Number { range, .. } => say!(WholeNumber, *range.start(), *range.end()),
            Allowed::Text { longest } => say!(ShortText, *longest),
            _ => allowed.choices().join(", ").into(),
        }
    }
}

impl From<&Repair> for Text {
    fn from(repair: &Repair) -> Self {
        let cause = match &repair.damage {
            Damage::NotUnicode => say!(ScoresNotUnicode),
            Damage::Unreadable(message) => {
                message.split(", expected").next().unwrap_or(message).into()
            }
        };
        match &repair.copy {
            Ok(copy) => say!(ScoresDamaged, cause, repair.scores_kept, copy.as_path()),
            Err(error) => say!(ScoresDamagedStill, cause, error),
        }
    }
}

impl From<&TuneFault> for Text {
    fn from(fault: &TuneFault) -> Self {
        match fault {
            TuneFault::Unreadable => say!(NotAFile),
            TuneFault::TooLarge { limit_kib } => say!(FileTooLarge, *limit_kib),
            TuneFault::NotAudio => say!(MusicNotAudio),
            TuneFault::UnsupportedCodec { name } => {
                say!(MusicCodec, name.map_or(say!(ItsCodec), Text::from))
            }
            TuneFault::TooShort => say!(MusicTooShort),
            TuneFault::DamagedHeader => say!(MusicDamaged),
            TuneFault::NotUnicode => say!(NotUnicode),
            TuneFault::UnknownWord { word } => say!(MusicUnknownWord, word),
            TuneFault::OutOfRange { word, min, max } => say!(MusicOutOfRange, word, *min, *max),
            TuneFault::BarLength { steps, expected } => say!(MusicBarLength, *steps, *expected),
            TuneFault::UnknownSection { name } => say!(MusicUnknownSection, name),
            TuneFault::Misplaced { word } => say!(MusicMisplaced, word),
            TuneFault::TooMany { limit } => say!(MusicTooMany, *limit),
            TuneFault::NoNotes => say!(MusicNoNotes),
        }
    }
}

impl From<&SkippedTune> for Text {
    fn from(skipped: &SkippedTune) -> Self {
        let fault = Self::from(&skipped.fault);
        let located = skipped.line.map_or(fault.clone(), |line| say!(AtLine, line, fault));
        say!(MusicSkipped, &skipped.file, located)
    }
}
