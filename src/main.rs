//! Reads the command line, and hands over to a screen or prints a report.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::ProgressBar;
use twinwell::app::{App, Context, KeyTest, Screen, Watch};
use twinwell::cli::{self, ArenaFlags, Cli, Command, Refusal, reports};
use twinwell::i18n::{Language, Phrase, Text};
use twinwell::replay::Replay;
use twinwell::rules::{Micros, Seed};
use twinwell::settings::Settings;
use twinwell::store::{Paths, Store, open_replay};
use twinwell::{bot, runtime};

const WRONG_USAGE: u8 = 2;

struct Program {
    store: Store,
    settings: Settings,
    /// What is wrong with the settings file.
    problems: Vec<Text>,
    system_language: Language,
    muted: bool,
}

enum Failure {
    Usage(Text),
    Other(Text),
}

impl From<Text> for Failure {
    fn from(message: Text) -> Self {
        Self::Other(message)
    }
}

fn main() -> ExitCode {
    let store = Store::new(Paths::find());
    let (settings, problems) = store.load_settings();
    let system_language =
        sys_locale::get_locale().as_deref().map(Language::of_locale).unwrap_or_default();
    let mut program = Program { store, settings, problems, system_language, muted: false };

    let result = match Cli::read(&std::env::args_os().collect::<Vec<_>>(), program.language()) {
        Ok(cli) => {
            program.settings.language = cli.lang.or(program.settings.language);
            program.muted = cli.mute;
            program.run(cli.command)
        }
        Err(Refusal::Print(text)) => print(text),
        Err(Refusal::Usage(message)) => Err(Failure::Usage(message)),
    };
    let (message, status) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Usage(message)) => (message, WRONG_USAGE.into()),
        Err(Failure::Other(message)) => (message, ExitCode::FAILURE),
    };
    program.warn([&message]);
    status
}

impl Program {
    fn run(&mut self, command: Option<Command>) -> Result<(), Failure> {
        let language = self.language();
        match command {
            None => self.show(App::at_title),
            Some(Command::Play(flags)) => {
                let overrides = flags.overrides().map_err(Failure::Usage)?;
                self.show(|context| App::in_match(context, &overrides))
            }
            Some(Command::Keys) => {
                self.show(|context| App::at(Screen::KeyTest(KeyTest::default()), context))
            }
            Some(Command::Replay { verify: false, file }) => {
                let screen = Watch::open(self.replay(file)?.into(), Micros::ZERO);
                self.show(|context| App::at(screen, context))
            }
            Some(Command::Replay { verify: true, file }) => {
                print(reports::verified(&self.replay(file)?.header, language))
            }
            Some(Command::Scores { json }) => {
                let loaded = self.store.load_scores()?;
                self.warn(&loaded.notice);
                print(if json {
                    loaded.leaderboard.to_json()
                } else {
                    reports::scores(&loaded.leaderboard, language)
                })
            }
            Some(Command::Settings) => {
                self.warn(&self.problems);
                print(reports::settings(&self.settings, self.store.paths(), language))
            }
            Some(Command::Arena(flags)) => arena(&flags, language),
            Some(Command::Completions { shell }) => print(cli::completions(shell, language)),
            Some(Command::Man) => print(cli::manual(language)),
        }
    }

    fn show(&mut self, open: impl FnOnce(Context) -> App) -> Result<(), Failure> {
        runtime::require_terminal()?;
        let (leaderboard, notice) = match self.store.load_scores() {
            Ok(loaded) => (loaded.leaderboard, loaded.notice),
            Err(trouble) => (Default::default(), Some(trouble)),
        };
        let mut context = Context::new(self.settings.clone(), leaderboard, runtime::fresh_seed());
        context.muted = self.muted;
        context.system_language = self.system_language;
        self.problems.drain(..).chain(notice).for_each(|notice| context.notify(notice));
        let notices = runtime::run(open(context), &mut self.store)?;
        self.warn(&notices);
        Ok(())
    }

    /// The latest, unless a file is named.
    fn replay(&self, file: Option<PathBuf>) -> Result<Replay, Text> {
        let latest = || self.store.list_replays().into_iter().next().map(|listing| listing.path);
        open_replay(&file.or_else(latest).ok_or(Phrase::NoReplays)?)
    }

    fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    /// Not `eprintln!`, which panics once the terminal has gone.
    fn warn<'a>(&self, messages: impl IntoIterator<Item = &'a Text>) {
        for message in messages {
            writeln!(io::stderr(), "twinwell: {}", message.render(self.language())).ok();
        }
    }
}

fn arena(flags: &ArenaFlags, language: Language) -> Result<(), Failure> {
    // It hides itself where standard error is not a terminal.
    let progress = ProgressBar::new(flags.rounds.into());
    progress.tick();
    let tally = bot::arena(flags.levels(), flags.rounds, Seed(flags.seed), || progress.inc(1));
    progress.finish_and_clear();
    print(if flags.json {
        reports::arena_json(&tally)
    } else {
        reports::arena(&tally, flags.levels(), language)
    })
}

/// A reader that has seen enough, such as `head`, is no failure.
fn print(text: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut out = io::stdout();
    match out.write_all(text.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Text::of(error).into()),
        _ => Ok(()),
    }
}
