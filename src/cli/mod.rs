//! The command line: its definition, and the text of the commands that only print.

pub mod reports;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser};
use clap_mangen::Man;

use crate::app::MatchOverrides;
use crate::i18n::{Language, Phrase, Text, say};
use crate::rules::{CpuLevel, Difficulty, Mode, Named, PerPlayer, Seat, Seed};
use crate::settings::MOST_ROUNDS;

#[derive(Debug, Parser)]
#[command(name = "twinwell", version, about = help(Phrase::Tagline))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(long, global = true, display_order = 90, help = help(Phrase::CliMute))]
    pub mute: bool,
    #[arg(long, global = true, display_order = 91, ignore_case = true)]
    #[arg(value_parser = one_of(Language::ALL), help = help(Phrase::CliLang))]
    pub lang: Option<Language>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(about = help(Phrase::CliPlay))]
    Play(PlayFlags),
    #[command(about = help(Phrase::CliScores))]
    Scores {
        #[arg(long, help = help(Phrase::CliJson))]
        json: bool,
    },
    #[command(about = help(Phrase::CliReplay))]
    Replay {
        #[arg(long, help = help(Phrase::CliVerify))]
        verify: bool,
        #[arg(help = help(Phrase::CliFile))]
        file: Option<PathBuf>,
    },
    #[command(about = help(Phrase::CliKeys))]
    Keys,
    #[command(about = help(Phrase::CliArena))]
    Arena(ArenaFlags),
    #[command(about = help(Phrase::CliSettings))]
    Settings,
    #[command(about = help(Phrase::CliCompletions))]
    Completions { shell: clap_complete::Shell },
    #[command(about = help(Phrase::CliMan))]
    Man,
}

#[derive(Debug, Args)]
pub struct PlayFlags {
    #[arg(long, ignore_case = true, value_parser = one_of(Mode::ALL), help = help(Phrase::CliMode))]
    mode: Option<Mode>,
    #[arg(long, ignore_case = true, value_parser = one_of(Difficulty::ALL))]
    #[arg(help = help(Phrase::CliDifficulty))]
    difficulty: Option<Difficulty>,
    #[arg(long, value_name = "SEAT", default_value = "human", ignore_case = true)]
    #[arg(value_parser = one_of(&Seat::ALL[..Seat::ALL.len() - 1]), help = help(Phrase::CliP1))]
    p1: Seat,
    #[arg(long, value_name = "SEAT", default_value = "human", ignore_case = true)]
    #[arg(value_parser = one_of(Seat::ALL), help = help(Phrase::CliP2))]
    p2: Seat,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_ROUNDS.into()))]
    #[arg(help = help(Phrase::CliFirstTo))]
    first_to: Option<u16>,
    #[arg(long, value_name = "N", help = help(Phrase::CliSeed))]
    seed: Option<u64>,
    #[arg(long, help = help(Phrase::CliNoCountdown))]
    no_countdown: bool,
}

#[derive(Debug, Args)]
pub struct ArenaFlags {
    #[arg(value_name = "SEAT", ignore_case = true, value_parser = one_of(CpuLevel::ALL))]
    #[arg(help = help(Phrase::CliP1))]
    first: CpuLevel,
    #[arg(value_name = "SEAT", ignore_case = true, value_parser = one_of(CpuLevel::ALL))]
    #[arg(help = help(Phrase::CliP2))]
    second: CpuLevel,
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    #[arg(help = help(Phrase::CliRounds))]
    pub rounds: u32,
    #[arg(long, value_name = "N", default_value_t = 1, help = help(Phrase::CliSeed))]
    pub seed: u64,
    #[arg(long, help = help(Phrase::CliJson))]
    pub json: bool,
}

/// Why there is nothing to run.
#[derive(Debug)]
pub enum Refusal {
    /// Help or the version was asked for.
    Print(String),
    Usage(Text),
}

impl Cli {
    /// Help is in `language`, unless the arguments name another.
    pub fn read(arguments: &[OsString], language: Language) -> Result<Self, Refusal> {
        let matches = definition(language_among(arguments).unwrap_or(language))
            .try_get_matches_from(arguments);
        matches.and_then(|matches| Self::from_arg_matches(&matches)).map_err(|error| {
            match error.kind() {
                ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
                    Refusal::Print(error.to_string())
                }
                _ => Refusal::Usage(in_one_line(&error.to_string())),
            }
        })
    }
}

impl PlayFlags {
    pub fn overrides(&self) -> Result<MatchOverrides, Text> {
        let is_alone = self.p2 == Seat::Empty;
        let mode = self.mode.unwrap_or(if is_alone { Mode::Marathon } else { Mode::default() });
        if is_alone && mode.rules().attacks {
            return Err(say!(NeedsTwoPlayers, mode.name()));
        }
        Ok(MatchOverrides {
            mode,
            seats: PerPlayer([self.p1, self.p2]),
            difficulty: self.difficulty,
            first_to: self.first_to,
            seed: self.seed.map(Seed),
            countdown: !self.no_countdown,
        })
    }
}

impl ArenaFlags {
    pub fn levels(&self) -> PerPlayer<CpuLevel> {
        PerPlayer([self.first, self.second])
    }
}

pub fn completions(shell: clap_complete::Shell, language: Language) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut definition(language), "twinwell", &mut script);
    script
}

/// One man page, in roff, with a section for each subcommand.
pub fn manual(language: Language) -> Vec<u8> {
    let command = definition(language).disable_help_subcommand(true);
    let mut page = Vec::new();
    let mut render = || -> std::io::Result<()> {
        let top = Man::new(command.clone());
        top.render_title(&mut page)?;
        top.render_name_section(&mut page)?;
        top.render_synopsis_section(&mut page)?;
        top.render_options_section(&mut page)?;
        for subcommand in command.get_subcommands() {
            let about = subcommand.get_about().unwrap_or_default();
            writeln!(page, ".SH \"twinwell {}\"\n{about}", subcommand.get_name())?;
            let mut options = Vec::new();
            Man::new(subcommand.clone().disable_help_flag(true))
                .render_options_section(&mut options)?;
            page.extend(String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "").bytes());
        }
        top.render_version_section(&mut page)
    };
    render().expect("writing to memory does not fail");
    page
}

fn definition(language: Language) -> clap::Command {
    translated(Cli::command(), language)
}

/// The definition is written in English, and [`translated`] finds each phrase by that.
fn help(phrase: Phrase) -> &'static str {
    Language::English.pattern(phrase)
}

fn translated(command: clap::Command, language: Language) -> clap::Command {
    let translate = |english: Option<&clap::builder::StyledStr>| {
        let english = english?.to_string();
        Phrase::ALL
            .iter()
            .find(|&&phrase| help(phrase) == english)
            .map(|phrase| language.pattern(*phrase))
    };
    if language == Language::English {
        return command;
    }
    let about = translate(command.get_about());
    command
        .about(about)
        .mut_args(|argument| {
            let help = translate(argument.get_help());
            argument.help(help)
        })
        .mut_subcommands(|subcommand| translated(subcommand, language))
}

fn one_of<T: Named + Send + Sync>(all: &'static [T]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|each| each.name()))
        .try_map(|name| T::from_name(&name).ok_or("not one of the possible values"))
}

/// Help is made before the arguments are parsed, so `--lang` is looked for first.
fn language_among(arguments: &[OsString]) -> Option<Language> {
    let words =
        arguments.iter().filter_map(|argument| argument.to_str()).flat_map(|word| word.split('='));
    words.skip_while(|&word| word != "--lang").nth(1).and_then(Language::from_name)
}

/// clap's message and its tip, without the usage that follows them.
fn in_one_line(message: &str) -> Text {
    let lines = message
        .trim_start_matches("error: ")
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty());
    let cause: Vec<_> = lines
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"))
        .collect();
    say!(SeeHelp, cause.join(" ").replace(" tip:", ";"))
}
