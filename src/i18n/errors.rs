//! The wording of errors.

use super::labels::Labelled;
use super::{Text, say};
use crate::replay::{LONGEST_ROUND, ReplayFault};
use crate::rules::Named;
use crate::settings::{Allowed, SettingsProblem};
use crate::store::{Damage, FileProblem, MOST_MODES, Repair, StoreError};
use crate::text::toml::SyntaxFault;
use crate::text::{Name, NameFault, ShortText};

impl From<&StoreError> for Text {
    fn from(error: &StoreError) -> Self {
        match error {
            StoreError::NoHome => say!(NO_HOME),
            // The name of a match's file means nothing to a player.
            StoreError::File {
                problem: problem @ (FileProblem::MatchInUse | FileProblem::MatchGone),
                ..
            } => problem.into(),
            StoreError::File { path, problem } => say!(ABOUT_FILE, path.as_path(), problem),
        }
    }
}

impl From<&FileProblem> for Text {
    fn from(problem: &FileProblem) -> Self {
        match problem {
            FileProblem::Io(message) => message.into(),
            FileProblem::Missing => say!(NO_SUCH_FILE),
            FileProblem::NotAFile => say!(NOT_A_FILE),
            FileProblem::TooLarge { limit } => say!(FILE_TOO_LARGE, limit >> 10),
            FileProblem::Busy => say!(FILE_BUSY),
            FileProblem::Newer | FileProblem::Replay(ReplayFault::Newer) => {
                say!(FROM_NEWER_VERSION)
            }
            FileProblem::DamagedMatch => say!(MATCH_DAMAGED),
            FileProblem::MatchInUse => say!(MATCH_IN_USE),
            FileProblem::MatchGone => say!(MATCH_GONE),
            FileProblem::Replay(ReplayFault::Foreign) => say!(REPLAY_FOREIGN),
            FileProblem::Replay(ReplayFault::Damaged) => say!(REPLAY_DAMAGED),
            FileProblem::Replay(ReplayFault::TooLong) => {
                say!(REPLAY_TOO_LONG, LONGEST_ROUND.secs() / 3600)
            }
            FileProblem::Replay(ReplayFault::UnsentArrival) => say!(REPLAY_UNSENT_ARRIVAL),
            FileProblem::Replay(ReplayFault::OtherResult) => say!(REPLAY_OTHER_RESULT),
            FileProblem::SameNumber(names) => say!(SAME_NUMBER, names.join(", ")),
            FileProblem::Mode(fault) => fault.into(),
            FileProblem::NotAModeId => say!(NOT_A_MODE_ID, say!(MODE_ID, ShortText::LONGEST)),
            FileProblem::ModeIdTaken => say!(MODE_ID_TAKEN),
            FileProblem::ModeExists => say!(MODE_EXISTS),
            FileProblem::TooManyModes => say!(TOO_MANY_MODES, MOST_MODES),
            FileProblem::Settings(it) => say!(AT_LINE, it.line, &it.problem),
        }
    }
}

impl From<&SettingsProblem> for Text {
    fn from(problem: &SettingsProblem) -> Self {
        match problem {
            SettingsProblem::Syntax(fault) => fault.into(),
            SettingsProblem::Newer => say!(FROM_NEWER_VERSION),
            SettingsProblem::UnknownKey { key, known } => {
                say!(UNKNOWN_SETTING, key, known.join(", "))
            }
            SettingsProblem::WrongValue { key, written, allowed } => {
                say!(WRONG_VALUE, *key, written, allowed)
            }
            SettingsProblem::UnknownMode { written, known } => {
                say!(WRONG_VALUE, "mode", written, known.join(", "))
            }
            SettingsProblem::UnknownKeyName { action, written } => {
                say!(WRONG_VALUE, *action, written, say!(KEY_NAMES))
            }
            SettingsProblem::KeyReserved(key) => say!(KEY_RESERVED, key.label()),
            SettingsProblem::KeyTaken(key, owner) => say!(KEY_TAKEN, key.label(), owner.label()),
            SettingsProblem::HasNoKey(binding) => say!(HAS_NO_KEY, binding.label()),
            SettingsProblem::UnknownControl { button, written } => {
                say!(WRONG_VALUE, button.name(), written, say!(CONTROL_NAMES))
            }
            SettingsProblem::ButtonTaken(written) => say!(BUTTON_WRITTEN_TWICE, written),
            SettingsProblem::More(count) => say!(MORE_PROBLEMS, *count),
        }
    }
}

impl From<&SyntaxFault> for Text {
    fn from(fault: &SyntaxFault) -> Self {
        match fault {
            SyntaxFault::NotUnicode => say!(NOT_UNICODE),
            SyntaxFault::BrokenToml { parser_message } => say!(BROKEN_TOML, parser_message),
            SyntaxFault::WrongCharacter { found, wanted } => {
                let found = format!("{found} (U+{:04X})", u32::from(*found));
                say!(WRONG_CHARACTER, found, wanted.to_string())
            }
            SyntaxFault::TooManyBroken { limit } => say!(TOO_MANY_BROKEN, *limit),
        }
    }
}

impl From<&Allowed> for Text {
    fn from(allowed: &Allowed) -> Self {
        match allowed {
            Allowed::Number { range, .. } => say!(WHOLE_NUMBER, *range.start(), *range.end()),
            Allowed::Text { longest } => say!(SHORT_TEXT, *longest),
            _ => allowed.choices().join(", ").into(),
        }
    }
}

impl From<&Repair> for Text {
    fn from(repair: &Repair) -> Self {
        let cause = match &repair.damage {
            Damage::NotUnicode => say!(FILE_NOT_UNICODE),
            Damage::CutOrAltered => say!(MATCH_CUT_OR_ALTERED),
            Damage::ImpossibleEntry => say!(IMPOSSIBLE_ENTRY),
            Damage::UnknownMode(id) => say!(SCORE_OF_UNKNOWN_MODE, id),
            Damage::Unreadable(message) => {
                message.split(", expected").next().unwrap_or(message).into()
            }
        };
        let file = Text::from(repair.path.as_path()).brief();
        match &repair.copy {
            Ok(copy) => say!(FILE_DAMAGED, file, cause, repair.entries_kept, copy.as_path()),
            Err(error) => say!(FILE_DAMAGED_STILL, file, cause, error),
        }
    }
}

impl From<NameFault> for Text {
    fn from(fault: NameFault) -> Self {
        match fault {
            NameFault::TooLong => say!(NAME_TOO_LONG, Name::LONGEST),
            NameFault::Invisible => say!(NAME_INVISIBLE),
        }
    }
}
