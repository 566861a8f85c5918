//! The command line's help, in each language.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, CommandFactory};
use unicode_width::UnicodeWidthStr;

use super::flags::{Cli, mode_name};
use super::values::one_of;
use crate::i18n::{Phrase, Text, say, wrap};
use crate::rules::{Catalogue, Named};
use crate::settings::Language;

/// A description that would get less than this beside its flag goes below it.
const NARROWEST_DESCRIPTION: usize = 28;
const INDENT_BELOW: usize = 10;

/// The command line without its help. `--mode` takes any id: scores outlive their modes' files.
pub fn grammar() -> Command {
    // `language_among` reads it, before there is a definition to parse with.
    let lang = Arg::new("lang")
        .long("lang")
        .value_name("LANG")
        .ignore_case(true)
        .value_parser(one_of(Language::ALL));
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    Cli::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(lang.global(true).display_order(91))
        .arg(help.global(true).display_order(92))
        .arg(version.display_order(93))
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
    for subcommand in command.get_subcommands_mut() {
        *subcommand = translated(std::mem::take(subcommand), language);
    }
    let name = command.get_name().to_owned();
    let words = |phrase: Phrase| phrase.pattern(language);
    if let Some((about, example)) = command_help(&name) {
        let example = format!("{}:\n  {example}", words(Phrase::CLI_EXAMPLE));
        command = command.about(words(about)).after_help(example);
    }
    let usage = words(Phrase::CLI_USAGE);
    command
        .long_about(None)
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(words(Phrase::CLI_COMMANDS))
        .mut_args(|argument| translated_argument(argument, &name, language))
}

fn translated_argument(argument: Arg, command: &str, language: Language) -> Arg {
    let takes_values = argument.get_action().takes_values();
    let values: Vec<_> =
        argument.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect();
    let mut help = argument_help(command, argument.get_id().as_str()).map_or("".into(), Text::from);
    if takes_values && !values.is_empty() {
        help = say!(CLI_VALUES, help, values.join(", "));
    }
    let heading =
        if argument.is_positional() { Phrase::CLI_ARGUMENTS } else { Phrase::CLI_OPTIONS };
    // Under a heading of ours, clap would sort positional arguments by name.
    let place = argument.get_index().unwrap_or(argument.get_display_order());
    argument
        .display_order(place)
        .help(help.render(language).into_owned())
        .help_heading(heading.pattern(language))
        .hide_possible_values(takes_values)
}

/// Wraps clap's help, which has a line for each flag. clap itself cannot break Chinese.
pub fn fitted(help: &str, columns: usize) -> String {
    let mut lines = Vec::new();
    for line in help.lines() {
        if line.width() <= columns {
            lines.push(line.to_owned());
            continue;
        }
        let gap = line.rfind("  ").map_or(0, |start| start + 2);
        let (label, description) = line.split_at(gap);
        let mut start = label.to_owned();
        if label.width() + NARROWEST_DESCRIPTION > columns && !label.trim().is_empty() {
            lines.push(label.trim_end().to_owned());
            start = " ".repeat(INDENT_BELOW);
        }
        let indent = start.width();
        for part in wrap(description, columns.saturating_sub(indent) as i32) {
            lines.push(start + &part);
            start = " ".repeat(indent);
        }
    }
    lines.join("\n") + "\n"
}

/// What a command does, and an example of it.
fn command_help(name: &str) -> Option<(Phrase, &'static str)> {
    Some(match name {
        "play" => (Phrase::CLI_PLAY, "twinwell play --p2 cpu3 --difficulty easy"),
        "cup" => (Phrase::CLI_CUP, "twinwell cup Ann Bo Cy rival3"),
        "host" => (Phrase::CLI_HOST, "twinwell host --name Ann --mode coop"),
        "join" => (Phrase::CLI_JOIN, "twinwell join 42-735-190 --name Ben"),
        "scores" => (Phrase::CLI_SCORES, "twinwell scores --mode race"),
        "replay" => (Phrase::CLI_REPLAY, "twinwell replay 42"),
        "review" => (Phrase::CLI_REVIEW, "twinwell review 42"),
        "puzzle" => (Phrase::CLI_PUZZLE, "twinwell puzzle mine.toml"),
        "solve" => (Phrase::CLI_SOLVE, "twinwell solve mine.toml --queue TIO"),
        "keys" => (Phrase::CLI_KEYS, "twinwell keys"),
        "arena" => (Phrase::CLI_ARENA, "twinwell arena cpu5 cpu4 --rounds 20"),
        "modes" => (Phrase::CLI_MODES, "twinwell modes --new sprint --from race"),
        "settings" => (Phrase::CLI_SETTINGS, "twinwell settings"),
        "completions" => (Phrase::CLI_COMPLETIONS, "twinwell completions bash"),
        "man" => (Phrase::CLI_MAN, "twinwell man"),
        "help" => (Phrase::CLI_HELP, "twinwell help play"),
        "twinwell" => (Phrase::TAGLINE, "twinwell play --mode race --p2 none"),
        _ => return None,
    })
}

fn argument_help(command: &str, id: &str) -> Option<Phrase> {
    Some(match id {
        "mode" if ["arena", "host"].contains(&command) => Phrase::CLI_MODE_FOR_TWO,
        "difficulty" if command == "arena" => Phrase::CLI_ARENA_DIFFICULTY,
        "continues" if command == "host" => Phrase::CLI_HOST_CONTINUE,
        "continues" if command == "cup" => Phrase::CLI_CUP_CONTINUE,
        "rounds" if command == "cup" => Phrase::CLI_CUP_ROUNDS,
        "entrants" => Phrase::CLI_CUP_ENTRANTS,
        "port" => Phrase::CLI_PORT,
        "bind" => Phrase::CLI_BIND,
        "name" => Phrase::CLI_OWN_NAME,
        "seat" => Phrase::CLI_OWN_SEAT,
        "code" => Phrase::CLI_CODE,
        "address" => Phrase::CLI_ADDRESS,
        "mode" if command == "modes" => Phrase::CLI_NEW_MODE_FROM,
        "mode" if command == "scores" => Phrase::CLI_SCORES_MODE,
        "new" => Phrase::CLI_NEW_MODE,
        "list" => Phrase::CLI_LIST,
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
        "failed" => Phrase::CLI_FAILED,
        "from" => Phrase::CLI_FROM,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_its_help() {
        let top = definition(&Catalogue::default(), Language::English);
        for command in top.get_subcommands().chain([&top]) {
            let (_, example) = command_help(command.get_name()).expect("help");
            let error = top.clone().try_get_matches_from(example.split(' ')).err();
            assert!(error.is_none_or(|it| !it.use_stderr()), "{example}");
            for id in command.get_arguments().filter(|it| !it.is_hide_set()).map(Arg::get_id) {
                assert!(argument_help(command.get_name(), id.as_str()).is_some(), "{id}");
            }
        }
    }

    #[test]
    fn help_fits_the_window_and_loses_no_word() {
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        for &language in Language::ALL {
            for command in definition(&Catalogue::default(), language).get_subcommands_mut() {
                let help = command.render_help().to_string();
                for columns in [40, 60, 80] {
                    let fitted = fitted(&help, columns);
                    assert!(fitted.lines().all(|line| line.width() <= columns), "{fitted}");
                    assert_eq!(letters(&fitted), letters(&help));
                }
            }
        }
    }
}
