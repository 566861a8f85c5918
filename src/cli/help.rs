//! The command line's help and usage errors, in each language.

use crate::text::ShortText;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory};

use super::flags::{Cli, mode_name};
use crate::i18n::{Phrase, Text, say};
use crate::rules::{Catalogue, Puzzle};
use crate::settings::{Language, MOST_ROUNDS};

/// The command line without its help, which takes longer to word than the rest takes to parse.
pub fn grammar() -> Command {
    let mut command = Cli::command().disable_help_flag(true).disable_version_flag(true);
    command = command.arg(
        Arg::new("help")
            .short('h')
            .long("help")
            .action(ArgAction::Help)
            .global(true)
            .display_order(92),
    );
    command.arg(
        Arg::new("version").short('V').long("version").action(ArgAction::Version).display_order(93),
    )
}

/// With its help, and with the modes that there are as the values of `--mode`.
pub fn definition(modes: &Catalogue, language: Language) -> Command {
    let list_modes = |argument: Arg| {
        if argument.get_id() != "mode" {
            return argument;
        }
        let parser = PossibleValuesParser::new(modes.names()).try_map(|name| mode_name(&name));
        argument.ignore_case(true).value_parser(parser)
    };
    let mut command = grammar().mut_subcommands(|subcommand| subcommand.mut_args(list_modes));
    // clap adds `twinwell help` when it builds the command, and that needs its words too.
    command.build();
    translated(command, language)
}

fn translated(mut command: Command, language: Language) -> Command {
    let (name, words) = (command.get_name().to_owned(), |phrase| Phrase::pattern(phrase, language));
    for subcommand in command.get_subcommands_mut() {
        *subcommand = translated(std::mem::take(subcommand), language);
    }
    let translate = |argument: Arg| {
        let values: Vec<_> =
            argument.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect();
        let help = argument_help(&name, argument.get_id().as_str()).map_or("".into(), Text::from);
        let has_values = !values.is_empty() && argument.get_action().takes_values();
        let help = if has_values { say!(CLI_VALUES, help, values.join(", ")) } else { help };
        let heading =
            if argument.is_positional() { Phrase::CLI_ARGUMENTS } else { Phrase::CLI_OPTIONS };
        let shows_values = argument.get_action().takes_values();
        argument
            .help(help.render(language).into_owned())
            .help_heading(words(heading))
            .hide_possible_values(shows_values)
    };
    command
        .about(command_help(&name).map(words))
        .long_about(None)
        .help_template(format!(
            "{{about}}\n\n{}: {{usage}}\n\n{{all-args}}",
            words(Phrase::CLI_USAGE)
        ))
        .subcommand_help_heading(words(Phrase::CLI_COMMANDS))
        .mut_args(translate)
}

fn command_help(name: &str) -> Option<Phrase> {
    Some(match name {
        "play" => Phrase::CLI_PLAY,
        "host" => Phrase::CLI_HOST,
        "join" => Phrase::CLI_JOIN,
        "scores" => Phrase::CLI_SCORES,
        "replay" => Phrase::CLI_REPLAY,
        "review" => Phrase::CLI_REVIEW,
        "puzzle" => Phrase::CLI_PUZZLE,
        "solve" => Phrase::CLI_SOLVE,
        "keys" => Phrase::CLI_KEYS,
        "arena" => Phrase::CLI_ARENA,
        "modes" => Phrase::CLI_MODES,
        "settings" => Phrase::CLI_SETTINGS,
        "completions" => Phrase::CLI_COMPLETIONS,
        "man" => Phrase::CLI_MAN,
        "help" => Phrase::CLI_HELP,
        "twinwell" => Phrase::TAGLINE,
        _ => return None,
    })
}

fn argument_help(command: &str, id: &str) -> Option<Phrase> {
    Some(match id {
        "mode" if command == "arena" => Phrase::CLI_ARENA_MODE,
        "difficulty" if command == "arena" => Phrase::CLI_ARENA_DIFFICULTY,
        "continues" if command == "host" => Phrase::CLI_HOST_CONTINUE,
        "port" => Phrase::CLI_PORT,
        "bind" => Phrase::CLI_BIND,
        "name" => Phrase::CLI_OWN_NAME,
        "seat" => Phrase::CLI_OWN_SEAT,
        "code" => Phrase::CLI_CODE,
        "address" => Phrase::CLI_ADDRESS,
        "mode" if command == "modes" => Phrase::CLI_NEW_MODE_FROM,
        "mode" if command == "scores" => Phrase::CLI_SCORES_MODE,
        "new" => Phrase::CLI_NEW_MODE,
        "mute" => Phrase::CLI_MUTE,
        "lang" => Phrase::CLI_LANG,
        "json" => Phrase::CLI_JSON,
        "verify" => Phrase::CLI_VERIFY,
        "file" => Phrase::CLI_FILE,
        "shell" => Phrase::CLI_SHELL,
        "mode" => Phrase::CLI_MODE,
        "difficulty" => Phrase::CLI_DIFFICULTY,
        "p1" => Phrase::CLI_P1,
        "first" => Phrase::CLI_P1,
        "p2" => Phrase::CLI_P2,
        "second" => Phrase::CLI_P2,
        "name1" => Phrase::CLI_NAME1,
        "name2" => Phrase::CLI_NAME2,
        "even" => Phrase::CLI_EVEN,
        "first_to" => Phrase::CLI_FIRST_TO,
        "seed" => Phrase::CLI_SEED,
        "no_countdown" => Phrase::CLI_NO_COUNTDOWN,
        "continues" => Phrase::CLI_CONTINUE,
        "at" => Phrase::CLI_AT,
        "rounds" => Phrase::CLI_ROUNDS,
        "help" => Phrase::CLI_HELP,
        "version" => Phrase::CLI_VERSION,
        "source" => Phrase::CLI_PUZZLE_SOURCE,
        "queue" => Phrase::CLI_QUEUE,
        "goal" => Phrase::CLI_GOAL,
        "lines" => Phrase::CLI_GOAL_LINES,
        "no_hold" => Phrase::CLI_NO_HOLD,
        "no_half_turn" => Phrase::CLI_NO_HALF_TURN,
        "limit" => Phrase::CLI_LIMIT,
        "from" => Phrase::CLI_FROM,
        _ => return None,
    })
}

/// One line that names the cause.
pub fn usage_error(error: &clap::Error) -> Text {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value, allowed) = (
        part(ContextKind::InvalidArg),
        part(ContextKind::InvalidValue),
        part(ContextKind::ValidValue),
    );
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
                Some("--new") => say!(MODE_ID, ShortText::LONGEST),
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
    say!(
        SEE_HELP,
        if suggested.is_empty() { cause } else { say!(USAGE_SUGGESTION, cause, suggested) }
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_its_help() {
        let top = definition(&Catalogue::default(), Language::English);
        for command in top.get_subcommands().chain([&top]) {
            assert!(command_help(command.get_name()).is_some(), "{command}");
            for id in command.get_arguments().map(Arg::get_id) {
                assert!(argument_help(command.get_name(), id.as_str()).is_some(), "{id}");
            }
        }
    }
}
