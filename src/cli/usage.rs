//! What is wrong with a command line, in each language.

use clap::error::{ContextKind, ErrorKind};

use crate::i18n::{Text, say};
use crate::rules::Puzzle;
use crate::settings::MOST_ROUNDS;
use crate::text::ShortText;

/// One line that names the cause.
pub fn usage_error(error: &clap::Error) -> Text {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    let allowed = part(ContextKind::ValidValue);
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => say!(USAGE_NEEDS_VALUE, argument),
        ErrorKind::InvalidValue => say!(WRONG_VALUE, argument, value, allowed),
        ErrorKind::ValueValidation => {
            let allowed = match argument.split(' ').next() {
                Some("--first-to") => say!(WHOLE_NUMBER, 1_u8, MOST_ROUNDS),
                Some("--rounds") => say!(WHOLE_NUMBER, 1_u8, u32::MAX),
                Some("--lines") => say!(WHOLE_NUMBER, 1_u8, Puzzle::MOST_LINES),
                Some("--limit") => say!(WHOLE_NUMBER, 1_u8, u64::MAX),
                Some("--port") => say!(WHOLE_NUMBER, 0_u8, u16::MAX),
                Some("--new" | "--mode" | "--from") => say!(MODE_ID, ShortText::LONGEST),
                Some("--seed") => say!(WHOLE_NUMBER, 0_u8, u64::MAX),
                _ => say!(NUMBER_OF_SECONDS),
            };
            say!(WRONG_VALUE, argument, value, allowed)
        }
        ErrorKind::UnknownArgument => say!(USAGE_UNKNOWN, argument),
        ErrorKind::InvalidSubcommand => say!(USAGE_UNKNOWN, part(ContextKind::InvalidSubcommand)),
        ErrorKind::MissingRequiredArgument => say!(USAGE_MISSING, argument),
        ErrorKind::ArgumentConflict if argument == part(ContextKind::PriorArg) => {
            say!(USAGE_TWICE, argument)
        }
        ErrorKind::ArgumentConflict => say!(USAGE_CONFLICT, argument, part(ContextKind::PriorArg)),
        ErrorKind::TooManyValues => say!(USAGE_TAKES_NO_VALUE, argument),
        _ => say!(USAGE_UNREADABLE),
    };
    let suggested =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(part).concat();
    if suggested.is_empty() { cause } else { say!(USAGE_SUGGESTION, cause, suggested) }
}
