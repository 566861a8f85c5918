//! The command line: its definition, and the text of the commands that only print.

mod cup;
mod flags;
mod help;
pub mod modes;
mod replay_list;
pub mod reports;
pub mod review;
mod score_list;
pub mod solve;
mod table;
mod usage;
mod values;

use std::ffi::OsString;
use std::io::Write;

use clap::error::ErrorKind;
use clap::{FromArgMatches, Subcommand};
use clap_mangen::Man;

pub use cup::CupFlags;
pub use flags::{ArenaFlags, Cli, CliCommand, HostFlags, JoinFlags, ModesFlags, PlayFlags};
pub use replay_list::{replay_list, replay_list_json};
pub use score_list::score_list;

use crate::i18n::{Text, say};
use crate::rules::{Catalogue, Named};
use crate::settings::Language;
use help::definition;

/// Why there is nothing to run.
#[derive(Debug)]
pub enum Refusal {
    /// Help or the version was asked for.
    Print(String),
    Usage(Text),
}

/// Help is in `language`, and fits so many columns.
pub fn read(
    arguments: &[OsString],
    modes: &Catalogue,
    language: Language,
    columns: usize,
) -> Result<Cli, Refusal> {
    let matches = help::grammar()
        .try_get_matches_from(arguments)
        .or_else(|_| definition(modes, language).try_get_matches_from(arguments));
    let cli = matches.and_then(|matches| Cli::from_arg_matches(&matches));
    cli.map_err(|error| match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            Refusal::Print(help::fitted(&error.to_string(), columns))
        }
        _ => Refusal::Usage(usage::usage_error(&error)),
    })
}

/// Adds where to read more: in the help of the command that was given, if one was.
pub fn with_pointer_to_help(message: Text, arguments: &[OsString]) -> Text {
    let mut words = arguments.iter().skip(1).filter_map(|argument| argument.to_str());
    match words.find(|word| CliCommand::has_subcommand(word)) {
        Some(command) => say!(SEE_HELP, message, format!("twinwell {command}")),
        None => say!(SEE_HELP, message, "twinwell"),
    }
}

/// The script for this shell.
pub fn completions(shell: clap_complete::Shell, modes: &Catalogue, language: Language) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut definition(modes, language), "twinwell", &mut script);
    script
}

/// One man page, in roff, with a section for each subcommand.
pub fn manual(language: Language) -> Vec<u8> {
    let command = definition(&Catalogue::default(), language);
    let mut page = Vec::new();
    let mut render = || -> std::io::Result<()> {
        let top = Man::new(command.clone());
        top.render_title(&mut page)?;
        top.render_name_section(&mut page)?;
        top.render_synopsis_section(&mut page)?;
        top.render_options_section(&mut page)?;
        for subcommand in command.get_subcommands().filter(|it| it.get_name() != "help") {
            let about = subcommand.get_about().unwrap_or_default();
            writeln!(page, ".SH \"twinwell {}\"\n{about}", subcommand.get_name())?;
            let mut options = Vec::new();
            Man::new(subcommand.clone()).render_options_section(&mut options)?;
            page.extend(String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "").bytes());
        }
        top.render_version_section(&mut page)
    };
    render().expect("writing to memory does not fail");
    page
}

/// Help and usage errors are worded before the arguments are parsed, so `--lang` is looked for first.
pub fn language_among(arguments: &[OsString]) -> Option<Language> {
    let words =
        arguments.iter().filter_map(|argument| argument.to_str()).flat_map(|word| word.split('='));
    words.skip_while(|&word| word != "--lang").nth(1).and_then(Language::from_name)
}
