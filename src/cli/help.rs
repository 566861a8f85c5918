//! The command line's help and usage errors, in each language.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory};

use super::flags::Cli;
use crate::i18n::{Phrase, Text, say};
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

pub fn definition(language: Language) -> Command {
    let mut command = grammar();
    // clap adds `twinwell help` when it builds the command, and that needs its words too.
    command.build();
    translated(command, language)
}

fn translated(mut command: Command, language: Language) -> Command {
    let (name, words) = (command.get_name().to_owned(), |phrase| language.pattern(phrase));
    for subcommand in command.get_subcommands_mut() {
        *subcommand = translated(std::mem::take(subcommand), language);
    }
    let translate = |argument: Arg| {
        let values: Vec<_> =
            argument.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect();
        let help = argument_help(&name, argument.get_id().as_str()).map_or("".into(), Text::from);
        let has_values = !values.is_empty() && argument.get_action().takes_values();
        let help = if has_values { say!(CliValues, help, values.join(", ")) } else { help };
        let heading =
            if argument.is_positional() { Phrase::CliArguments } else { Phrase::CliOptions };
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
            words(Phrase::CliUsage)
        ))
        .subcommand_help_heading(words(Phrase::CliCommands))
        .mut_args(translate)
}

fn command_help(name: &str) -> Option<Phrase> {
    Some(match name {
        "play" => Phrase::CliPlay,
        "scores" => Phrase::CliScores,
        "replay" => Phrase::CliReplay,
        "review" => Phrase::CliReview,
        "keys" => Phrase::CliKeys,
        "arena" => Phrase::CliArena,
        "settings" => Phrase::CliSettings,
        "completions" => Phrase::CliCompletions,
        "man" => Phrase::CliMan,
        "help" => Phrase::CliHelp,
        "twinwell" => Phrase::Tagline,
        _ => return None,
    })
}

fn argument_help(command: &str, id: &str) -> Option<Phrase> {
    Some(match id {
        "mode" if command == "arena" => Phrase::CliArenaMode,
        "difficulty" if command == "arena" => Phrase::CliArenaDifficulty,
        "mute" => Phrase::CliMute,
        "lang" => Phrase::CliLang,
        "json" => Phrase::CliJson,
        "verify" => Phrase::CliVerify,
        "file" => Phrase::CliFile,
        "shell" => Phrase::CliShell,
        "mode" => Phrase::CliMode,
        "difficulty" => Phrase::CliDifficulty,
        "p1" => Phrase::CliP1,
        "first" => Phrase::CliP1,
        "p2" => Phrase::CliP2,
        "second" => Phrase::CliP2,
        "name1" => Phrase::CliName1,
        "name2" => Phrase::CliName2,
        "even" => Phrase::CliEven,
        "first_to" => Phrase::CliFirstTo,
        "seed" => Phrase::CliSeed,
        "no_countdown" => Phrase::CliNoCountdown,
        "continues" => Phrase::CliContinue,
        "at" => Phrase::CliAt,
        "rounds" => Phrase::CliRounds,
        "help" => Phrase::CliHelp,
        "version" => Phrase::CliVersion,
        "from" => Phrase::CliFrom,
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
        ErrorKind::InvalidValue if value.is_empty() => say!(UsageNeedsValue, argument),
        ErrorKind::InvalidValue => say!(WrongValue, argument, value, allowed),
        ErrorKind::ValueValidation => {
            let allowed = match argument.split(' ').next() {
                Some("--first-to") => say!(WholeNumber, 1_u8, MOST_ROUNDS),
                Some("--rounds") => say!(WholeNumber, 1_u8, u32::MAX),
                Some("--seed") => say!(WholeNumber, 0_u8, u64::MAX),
                _ => say!(NumberOfSeconds),
            };
            say!(WrongValue, argument, value, allowed)
        }
        ErrorKind::UnknownArgument => say!(UsageUnknown, argument),
        ErrorKind::InvalidSubcommand => say!(UsageUnknown, part(ContextKind::InvalidSubcommand)),
        ErrorKind::MissingRequiredArgument => say!(UsageMissing, argument),
        ErrorKind::ArgumentConflict if argument == part(ContextKind::PriorArg) => {
            say!(UsageTwice, argument)
        }
        ErrorKind::ArgumentConflict => say!(UsageConflict, argument, part(ContextKind::PriorArg)),
        ErrorKind::TooManyValues => say!(UsageTakesNoValue, argument),
        _ => say!(UsageUnreadable),
    };
    let suggested =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(part).concat();
    say!(
        SeeHelp,
        if suggested.is_empty() { cause } else { say!(UsageSuggestion, cause, suggested) }
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_its_help() {
        let top = definition(Language::English);
        for command in top.get_subcommands().chain([&top]) {
            assert!(command_help(command.get_name()).is_some(), "{command}");
            for id in command.get_arguments().map(Arg::get_id) {
                assert!(argument_help(command.get_name(), id.as_str()).is_some(), "{id}");
            }
        }
    }
}
