//! Reads the command line, and hands over to a screen or prints a report.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressIterator};

use crate::app::{App, Context, Destination};
use crate::cli::{self, ArenaFlags, CliCommand, PlayFlags, Refusal, reports};
use crate::environment::Environment;
use crate::i18n::{Text, exact_time, say};
use crate::replay::{Replay, Timeline};
use crate::rules::{Micros, Player};
use crate::settings::{Language, Settings};
use crate::store::{Paths, Store, StoreError, open_replay, printed_json};
use crate::{review, runtime};

const WRONG_USAGE: u8 = 2;

struct Program {
    store: Store,
    settings: Settings,
    /// What is wrong with the settings file.
    problems: Vec<Text>,
    environment: Environment,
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

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Other((&error).into())
    }
}

pub fn main() -> ExitCode {
    let (store, arguments) = (Store::new(Paths::find()), std::env::args_os().collect::<Vec<_>>());
    let (mut settings, problems) = store.load_settings();
    settings.language = cli::language_among(&arguments).or(settings.language);
    let environment = Environment::detect(|name| std::env::var(name).unwrap_or_default());
    let locale = sys_locale::get_locale().filter(|_| environment.shows_any_script());
    let system_language = locale.as_deref().and_then(Language::of_locale).unwrap_or_default();
    let (language, problems) =
        (settings.language.unwrap_or(system_language), problems.iter().map(Text::from).collect());
    let result = match cli::read(&arguments, language) {
        Ok(cli) => {
            Program { store, settings, problems, environment, system_language, muted: cli.mute }
                .run(cli.command, language)
        }
        Err(Refusal::Print(text)) => print(text),
        Err(Refusal::Usage(message)) => Err(Failure::Usage(message)),
    };
    let (message, status) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Usage(message)) => (message, WRONG_USAGE.into()),
        Err(Failure::Other(message)) => (message, ExitCode::FAILURE),
    };
    warn(&[message], language);
    status
}

impl Program {
    fn run(self, command: Option<CliCommand>, language: Language) -> Result<(), Failure> {
        match command {
            None => self.show(|context| Some(App::at_title(context))),
            Some(CliCommand::Play(flags)) => self.play(flags),
            Some(CliCommand::Keys) => self.show(|context| App::at(Destination::KeyTest, context)),
            Some(CliCommand::Replay { verify: false, file }) => {
                let timeline = Arc::new(Timeline::new(self.replay(file)?));
                self.show(|context| App::at(Destination::Watch(timeline), context))
            }
            Some(CliCommand::Replay { verify: true, file }) => {
                print(reports::verified(&self.replay(file)?.header, language))
            }
            Some(CliCommand::Review { file, json }) => {
                let (replay, progress) = (self.replay(file)?, ProgressBar::new(100));
                let review = review::review(&replay, |percent| {
                    progress.set_position(percent.into());
                    true
                });
                progress.finish_and_clear();
                let review = review.unwrap_or_default();
                print(if json {
                    reports::review_json(&review, language)
                } else {
                    reports::review(&review, &replay.header, language)
                })
            }
            Some(CliCommand::Scores { json }) => {
                let loaded = self.store.load_scores()?;
                warn(loaded.repair.as_ref().map(Text::from).as_slice(), language);
                print(if json {
                    printed_json(&loaded.leaderboard)
                } else {
                    reports::scores(&loaded.leaderboard, language)
                })
            }
            Some(CliCommand::Settings) => {
                warn(&self.problems, language);
                print(reports::settings(&self.settings, self.store.paths(), language))
            }
            Some(CliCommand::Arena(flags)) => arena(&flags, language),
            Some(CliCommand::Completions { shell }) => print(cli::completions(shell, language)),
            Some(CliCommand::Man) => print(cli::manual(language)),
        }
    }

    fn play(mut self, flags: PlayFlags) -> Result<(), Failure> {
        if flags.continues {
            self.store.load_match()?.ok_or_else(|| say!(NO_SAVED_MATCH))?;
            self.settings.countdown *= u16::from(!flags.no_countdown);
            return self.show(App::in_saved_match);
        }
        if flags.from.is_some() {
            let (timeline, at) =
                (Arc::new(Timeline::new(self.replay(flags.from)?)), flags.at.unwrap_or_default());
            let player = well_to_take_over(&timeline, at)
                .ok_or_else(|| say!(ROUND_IS_OVER_BY, exact_time(timeline.length())))?;
            return self
                .show(|context| App::at(Destination::Practice { timeline, player, at }, context));
        }
        let overrides = flags.overrides().map_err(Failure::Usage)?;
        self.show(|context| Some(App::in_match(context, &overrides)))
    }

    fn show(self, open: impl FnOnce(Context) -> Option<App>) -> Result<(), Failure> {
        runtime::require_terminal()?;
        let mut notices = self.problems;
        let scores = self
            .store
            .load_scores()
            .inspect_err(|error| notices.push(error.into()))
            .unwrap_or_default();
        let saved_match = self
            .store
            .load_match()
            .inspect_err(|error| notices.push(error.into()))
            .unwrap_or_default();
        let mut context = Context::new(self.settings, scores.leaderboard, runtime::fresh_seed());
        (context.muted, context.system_language, context.environment) =
            (self.muted, self.system_language, self.environment);
        context.saved_match = saved_match.map(Arc::new);
        notices
            .into_iter()
            .chain(scores.repair.as_ref().map(Text::from))
            .for_each(|notice| context.notify(notice));
        let language = context.language();
        warn(
            &runtime::run(open(context).ok_or_else(|| say!(NO_SAVED_MATCH))?, self.store)?,
            language,
        );
        Ok(())
    }

    /// The latest, unless a file is named.
    fn replay(&self, file: Option<PathBuf>) -> Result<Replay, Failure> {
        Ok(open_replay(&self.store.find_replay(file).ok_or_else(|| say!(NO_REPLAYS))?)?)
    }
}

/// A person's well comes before the computer's.
fn well_to_take_over(timeline: &Timeline, at: Micros) -> Option<Player> {
    let (playback, identities) = (timeline.at(at), &timeline.replay.header.identities);
    let in_play = Player::BOTH
        .into_iter()
        .filter(|&player| at <= timeline.length() && playback.taken_over(player).is_some());
    in_play.min_by_key(|&player| identities[player].cpu.is_some())
}

fn arena(flags: &ArenaFlags, language: Language) -> Result<(), Failure> {
    let mut arena = flags.arena().map_err(Failure::Usage)?;
    // The bar hides itself where standard error is not a terminal.
    let result = (0..flags.rounds()).progress().map(|_| arena.play_round()).collect();
    print(if flags.json {
        reports::arena_json(&result, arena.mode)
    } else {
        reports::arena(&result, flags.levels(), arena.mode, language)
    })
}

/// Not `eprintln!`, which panics once the terminal has gone.
fn warn(messages: &[Text], language: Language) {
    for message in messages {
        writeln!(io::stderr(), "twinwell: {}", message.render(language)).ok();
    }
}

/// A reader that has seen enough, such as `head`, is no failure.
fn print(text: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut out = io::stdout();
    match out.write_all(text.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Text::of(error).into()),
        _ => Ok(()),
    }
}
