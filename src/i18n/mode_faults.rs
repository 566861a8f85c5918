//! The wording of mistakes in the files of modes and puzzles.

use super::{Text, say};
use crate::rules::{
    Expected, FixedQueue, ModeFault, ModeProblem, Named, Puzzle, RowFault, RowsASecond, WIDTH,
};
use crate::text::ShortText;
use crate::text::toml::SyntaxFault;

impl From<&ModeFault> for Text {
    fn from(fault: &ModeFault) -> Self {
        say!(AT_LINE, fault.line, &fault.problem)
    }
}

impl From<&ModeProblem> for Text {
    fn from(problem: &ModeProblem) -> Self {
        match problem {
            ModeProblem::Syntax(SyntaxFault::BrokenToml { parser_message }) => {
                say!(BROKEN_MODE_LINE, parser_message)
            }
            ModeProblem::Syntax(fault) => fault.into(),
            ModeProblem::Newer => say!(FROM_NEWER_VERSION),
            ModeProblem::UnknownKey { key, known } => {
                let known: Vec<_> = known.iter().map(|key| key.name()).collect();
                say!(UNKNOWN_SETTING, key, known.join(", "))
            }
            ModeProblem::Twice(key) => say!(USAGE_TWICE, key.name()),
            ModeProblem::Missing(key) => say!(MODE_KEY_MISSING, key.name()),
            ModeProblem::WrongValue { key, written, expected } => {
                say!(WRONG_VALUE, key.name(), written, expected)
            }
            ModeProblem::Conflict(one, other) => say!(MODE_KEYS_CONFLICT, one.name(), other.name()),
            ModeProblem::Needs { key, other, value } => {
                say!(MODE_KEY_NEEDS, key.name(), other.name(), *value)
            }
            ModeProblem::NotWithFlood(key) => say!(NOT_WITH_FLOOD, key.name()),
            ModeProblem::NoTimeToSteer => say!(NO_TIME_TO_STEER),
            ModeProblem::TimeWithoutGoal => say!(TIME_WITHOUT_GOAL),
            ModeProblem::WrongRow(RowFault::UnknownLetter(letter)) => {
                say!(STACK_LETTER, letter.to_string())
            }
            ModeProblem::WrongRow(RowFault::WrongWidth(cells)) => say!(STACK_WIDTH, *cells, WIDTH),
            ModeProblem::WrongRow(RowFault::Full) => say!(STACK_ROW_FULL),
            ModeProblem::StackTooHigh => say!(STACK_TOO_HIGH, Puzzle::MOST_ROWS),
        }
    }
}

impl From<&Expected> for Text {
    fn from(expected: &Expected) -> Self {
        match expected {
            Expected::OneOf(names) => names.join(", ").into(),
            Expected::Number(range) => say!(WHOLE_NUMBER, *range.start(), *range.end()),
            Expected::FourNumbers(most) => say!(FOUR_NUMBERS, *most),
            Expected::WordOr(word, other) => say!(WORD_OR, *word, other.as_ref()),
            Expected::Gravity => {
                let speeds = RowsASecond::ALLOWED;
                say!(GRAVITIES, speeds.start().to_string(), speeds.end().to_string())
            }
            Expected::Title => say!(SHORT_TEXT, ShortText::LONGEST),
            Expected::Queue => say!(QUEUE_LETTERS, FixedQueue::LONGEST),
        }
    }
}
