//! Reads the command line, and hands over to a screen or prints a report.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressIterator};

use crate::app::screens::HostPlan;
use crate::app::screens::{PuzzleOrigin, PuzzleTask};
use crate::app::{App, Context, Destination};
use crate::cli::modes::named_mode;
use crate::cli::solve::{GivenPosition, SolveFlags, solved_json, solved_text};
use crate::cli::{
    self, ArenaFlags, CliCommand, CupFlags, HostFlags, JoinFlags, ModesFlags, PlayFlags, Refusal,
    reports,
};
use crate::environment::Environment;
use crate::i18n::{Text, exact_time, say};
use crate::matches::MatchSummary;
use crate::puzzle::{CountProgress, Fumen, UndecidedQueue, is_fumen};
use crate::replay::{Replay, Timeline};
use crate::rules::{Micros, ModeName, Player, Puzzle};
use crate::settings::{Language, SettingsInUse};
use crate::store::{
    self, ModeFiles, Paths, Records, Store, StoreError, open_puzzle, open_replay, printed_json,
};
use crate::{review, runtime};

const WRONG_USAGE: u8 = 2;
/// A search that is over sooner shows no progress.
const QUIET_SEARCH: Duration = Duration::from_secs(1);

struct Program {
    store: Store,
    settings: SettingsInUse,
    /// What is wrong with the settings file.
    problems: Vec<Text>,
    modes: ModeFiles,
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

/// The whole program.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let mut program = Program::load();
    if let Some(language) = cli::language_among(&arguments) {
        program.settings.override_with(|it| it.preferences.language = Some(language));
    }
    let language = program.language();
    let result =
        match cli::read(&arguments, &program.modes.catalogue, language, runtime::output_width()) {
            Ok(cli) => Program { muted: cli.mute, ..program }.run(cli.command),
            Err(Refusal::Print(text)) => print(text),
            Err(Refusal::Usage(message)) => Err(Failure::Usage(message)),
        };
    let (message, status) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Usage(message)) => {
            (cli::with_pointer_to_help(message, &arguments), WRONG_USAGE.into())
        }
        Err(Failure::Other(message)) => (message, ExitCode::FAILURE),
    };
    warn(&[message], language);
    status
}

impl Program {
    fn load() -> Self {
        let store = Store::new(Paths::find());
        let modes = store.load_modes();
        let (settings, problems) = store.load_settings(modes.catalogue.clone());
        let environment = Environment::detect(|name| std::env::var(name).unwrap_or_default());
        let spoken = sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale));
        let system_language = match spoken {
            Some(language) if environment.shows_any_script() => language,
            _ => Language::default(),
        };
        Self {
            store,
            settings: settings.into(),
            problems: problems.iter().map(Text::from).collect(),
            modes,
            environment,
            system_language,
            muted: false,
        }
    }

    fn language(&self) -> Language {
        self.settings.preferences.language.unwrap_or(self.system_language)
    }

    fn run(self, command: Option<CliCommand>) -> Result<(), Failure> {
        let language = self.language();
        let Some(command) = command else { return self.show(Destination::Title) };
        match command {
            CliCommand::Play(flags) => self.play(flags),
            CliCommand::Cup(flags) => self.cup(&flags),
            CliCommand::Host(flags) => self.host(flags),
            CliCommand::Join(flags) => self.join(&flags),
            CliCommand::Keys => self.show(Destination::KeyTest),
            CliCommand::Replay { list: true, json, .. } => self.print_replays(json),
            CliCommand::Replay { verify: false, file, .. } => {
                let timeline = Timeline::new(self.replay(file)?);
                self.show(Destination::Watch(timeline.into()))
            }
            CliCommand::Replay { verify: true, file, .. } => {
                print(reports::verified(&self.replay(file)?.header, language))
            }
            CliCommand::Review { file, json } => self.print_review(file, json),
            CliCommand::Puzzle { source: None } => self.show(Destination::Puzzles),
            CliCommand::Puzzle { source: Some(source) } => self.play_puzzle(&source),
            CliCommand::Solve(flags) => solve(&flags, language),
            CliCommand::Scores { mode, json } => self.print_scores(mode, json),
            CliCommand::Modes(flags) => self.modes_command(&flags),
            CliCommand::Settings => {
                warn(&self.problems, language);
                print(reports::settings(&self.settings, self.store.paths(), language))
            }
            CliCommand::Arena(flags) => arena(&flags, &self.modes, language),
            CliCommand::Completions { shell } => {
                print(cli::completions(shell, &self.modes.catalogue, language))
            }
            CliCommand::Man => print(cli::manual(language)),
        }
    }

    fn print_review(&self, file: Option<PathBuf>, json: bool) -> Result<(), Failure> {
        let replay = self.replay(file)?;
        let progress = ProgressBar::new(100);
        let review = review::review(&replay, |percent| {
            progress.set_position(percent.into());
            true
        });
        progress.finish_and_clear();
        let review = review.unwrap_or_default();
        if json {
            print(cli::review::json(&review, &replay.header, self.language()))
        } else {
            print(cli::review::text(&review, &replay.header, self.language()))
        }
    }

    fn print_replays(&self, json: bool) -> Result<(), Failure> {
        let listings = self.store.list_replays(0..usize::MAX).listings;
        if json {
            print(cli::replay_list_json(&listings, self.language()))
        } else {
            print(cli::replay_list(&listings, self.language()))
        }
    }

    fn print_scores(mut self, mode: Option<ModeName>, json: bool) -> Result<(), Failure> {
        let repairs = self.store.save([]).repairs;
        warn(&repairs.iter().map(Text::from).collect::<Vec<_>>(), self.language());
        let mut leaderboard = self.store.load_scores()?;
        if let Some(mode) = mode {
            leaderboard = leaderboard.of_mode(mode);
            if leaderboard.all().is_empty() {
                named_mode(&self.modes, "--mode", mode).map_err(Failure::Usage)?;
            }
        }
        if json {
            print(printed_json(&leaderboard))
        } else {
            print(cli::score_list(&leaderboard, &self.modes.catalogue, self.language()))
        }
    }

    fn modes_command(&self, flags: &ModesFlags) -> Result<(), Failure> {
        if let Some(id) = flags.new {
            return self.create_mode(id, flags.from.unwrap_or_default());
        }
        let language = self.language();
        let catalogue = &self.modes.catalogue;
        let problems = self.mode_problems();
        warn(&problems, language);
        if flags.json {
            print(cli::modes::list_json(catalogue, &problems, language))
        } else {
            let folder = self.store.paths().ok().map(|paths| paths.modes.as_path());
            print(cli::modes::list(catalogue, folder, language))
        }
    }

    fn create_mode(&self, id: ModeName, from: ModeName) -> Result<(), Failure> {
        if !matches!(id, ModeName::House(_)) {
            return Err(Failure::Usage(say!(NEW_MODE_ID_TAKEN, id.name())));
        }
        // On every system, since folders of modes are copied between them.
        if store::is_device_name(id.name()) {
            return Err(Failure::Usage(say!(NEW_MODE_ID_IS_DEVICE, id.name())));
        }
        let language = self.language();
        let model = named_mode(&self.modes, "--from", from).map_err(Failure::Usage)?;
        let path = self.store.create_mode(id, &cli::modes::new_file(id, &model, language))?;
        print(format!("{}\n", say!(MODE_CREATED, path.as_path(), id.name()).render(language)))
    }

    fn mode_problems(&self) -> Vec<Text> {
        self.modes.unusable.iter().map(|file| Text::from(&file.error)).collect()
    }

    fn play(mut self, flags: PlayFlags) -> Result<(), Failure> {
        if flags.rounds.no_countdown {
            self.settings.override_with(|it| it.preferences.countdown = 0);
        }
        if flags.continues {
            return self.continue_latest(|it| flags.fit(&it.config), say!(NO_SAVED_MATCH));
        }
        if flags.from.is_some() {
            return self.practise(flags.from, flags.at.unwrap_or_default());
        }
        let overrides = flags.overrides(&self.modes).map_err(Failure::Usage)?;
        let mut context = self.context()?;
        overrides.apply_to(&mut context);
        self.show_all([Destination::Title, Destination::Match], context)
    }

    fn cup(self, flags: &CupFlags) -> Result<(), Failure> {
        if flags.continues {
            return self.continue_latest(|it| it.cup.is_some(), say!(NO_SAVED_CUP));
        }
        let (records, problems) = self.store.load_records();
        let plan = flags.plan(&records.roster).map_err(Failure::Usage)?;
        let first = if plan.entrants.is_empty() {
            Destination::CupEntry(plan)
        } else {
            Destination::NewCup(plan)
        };
        let context = self.context_of(records, &problems)?;
        self.show_all([Destination::Title, first], context)
    }

    fn continue_latest(
        mut self,
        fits: impl Fn(&MatchSummary) -> bool,
        if_none: Text,
    ) -> Result<(), Failure> {
        let (records, problems) = self.store.load_records();
        let Some(latest) = records.unfinished.iter().find(|it| fits(it)) else {
            return Err(problems.first().map_or(if_none, Text::from).into());
        };
        let saved = self.store.continue_match(latest.id)?;
        let context = self.context_of(records, &problems)?;
        self.show_all([Destination::Title, Destination::Continue(saved.into())], context)
    }

    fn host(mut self, flags: HostFlags) -> Result<(), Failure> {
        if flags.rounds.no_countdown {
            self.settings.override_with(|it| it.preferences.countdown = 0);
        }
        let overrides = flags.overrides(&self.modes).map_err(Failure::Usage)?;
        let mut context = self.context()?;
        overrides.apply_to(&mut context);
        let mut continues = None;
        if flags.continues {
            let latest = context.matches_to_host().into_iter().find(|it| flags.fit(&it.config));
            continues = Some(latest.ok_or(say!(NO_SAVED_MATCH))?.id);
        }
        let plan =
            HostPlan { continues, bind: flags.bind, port: flags.port, is_from_command: true };
        self.show_all([Destination::Title, Destination::Host(plan)], context)
    }

    fn join(self, flags: &JoinFlags) -> Result<(), Failure> {
        let invitation = flags.invitation().map_err(Failure::Usage)?;
        let overrides = flags.player.overrides().map_err(Failure::Usage)?;
        let mut context = self.context()?;
        overrides.apply_to(&mut context);
        self.show_all([Destination::Title, Destination::JoinWith(invitation)], context)
    }

    fn practise(self, file: Option<PathBuf>, at: Micros) -> Result<(), Failure> {
        let timeline = Arc::new(Timeline::new(self.replay(file)?));
        let Some(player) = well_to_take_over(&timeline, at) else {
            return Err(say!(ROUND_IS_OVER_BY, exact_time(timeline.length())).into());
        };
        self.show(Destination::Practice { timeline, player, at })
    }

    fn play_puzzle(self, source: &Path) -> Result<(), Failure> {
        if let Some(fumen) = fumen_in(source)? {
            let position = fumen.position().map_err(|fault| Text::from(&fault))?;
            let context = self.context()?;
            return self.show_all([Destination::of_fumen(&position, &context)], context);
        }
        let (title, puzzle) = puzzle_file(source, self.language())?;
        let context = self.context()?;
        let person = context.puzzle_player();
        let task = PuzzleTask { puzzle, title, origin: PuzzleOrigin::Elsewhere, person };
        self.show_all([Destination::Solving(task.into())], context)
    }

    /// Leaving that screen ends the program.
    fn show(self, destination: Destination) -> Result<(), Failure> {
        let context = self.context()?;
        self.show_all([destination], context)
    }

    fn show_all(
        self,
        screens: impl IntoIterator<Item = Destination>,
        context: Context,
    ) -> Result<(), Failure> {
        let language = self.language();
        let last_words = runtime::run(App::new(screens, context), self.store)?;
        warn(&last_words, language);
        Ok(())
    }

    /// Reads the files that the screens show. Trouble with them becomes a notice.
    fn context(&self) -> Result<Context, Failure> {
        let (records, problems) = self.store.load_records();
        self.context_of(records, &problems)
    }

    fn context_of(&self, records: Records, problems: &[StoreError]) -> Result<Context, Failure> {
        runtime::require_terminal()?;
        let mut notices = self.mode_problems();
        notices.extend(self.problems.clone());
        notices.extend(problems.iter().map(Text::from));

        let mut context = Context::new(self.settings.clone(), records, runtime::fresh_seed());
        context.sound.muted = self.muted;
        context.system_language = self.system_language;
        context.environment = self.environment;
        for notice in notices {
            context.notify(notice);
        }
        Ok(context)
    }

    /// The latest, unless a file is named.
    fn replay(&self, file: Option<PathBuf>) -> Result<Replay, Failure> {
        let path = self.store.find_replay(file)?.ok_or_else(|| say!(NO_REPLAYS))?;
        Ok(open_replay(&path)?)
    }
}

/// A person's well comes before the computer's.
fn well_to_take_over(timeline: &Timeline, at: Micros) -> Option<Player> {
    if at > timeline.length() {
        return None;
    }
    let playback = timeline.at(at);
    let identities = &timeline.replay.header.identities;
    let in_play = Player::BOTH.into_iter().filter(|&player| playback.taken_over(player).is_some());
    in_play.min_by_key(|&player| identities[player].cpu.is_some())
}

/// `None` if the argument names a file.
fn fumen_in(source: &Path) -> Result<Option<Fumen>, Failure> {
    let text = source.to_string_lossy();
    if source.is_file() || !is_fumen(&text) {
        return Ok(None);
    }
    Ok(Some(Fumen::read(&text).map_err(|fault| Text::from(&fault))?))
}

/// Its title and its puzzle. Each of its mistakes gets a line.
fn puzzle_file(path: &Path, language: Language) -> Result<(Text, Puzzle), Failure> {
    let own = open_puzzle(path);
    match own.puzzle {
        Ok(file) => Ok((own.title.into(), file.puzzle)),
        Err(errors) => {
            let mut messages: Vec<_> = errors.iter().map(Text::from).collect();
            let last = messages.pop().expect("a file that is refused has a mistake");
            warn(&messages, language);
            Err(last.into())
        }
    }
}

fn solve(flags: &SolveFlags, language: Language) -> Result<(), Failure> {
    let given = match fumen_in(&flags.source)? {
        Some(fumen) => GivenPosition::from(&fumen),
        None => GivenPosition::from(puzzle_file(&flags.source, language)?.1),
    };
    let job = flags.job(&given).map_err(Failure::Usage)?;
    let spinner = ProgressBar::new_spinner();
    let count = job.count(|progress| {
        let CountProgress { queues, positions } = progress;
        if spinner.elapsed() >= QUIET_SEARCH {
            let text = say!(SOLVE_PROGRESS, queues, job.pieces.pattern.most_queues(), positions);
            spinner.set_message(text.render(language).into_owned());
        }
    });
    spinner.finish_and_clear();
    match count {
        Ok(count) if flags.json => print(solved_json(&given.stack, &count)),
        Ok(count) => print(solved_text(&given.stack, &job, &count, language)),
        Err(UndecidedQueue(letters)) => Err(say!(SOLVE_UNDECIDED, letters, job.limit).into()),
    }
}

fn arena(flags: &ArenaFlags, modes: &ModeFiles, language: Language) -> Result<(), Failure> {
    let mut arena = flags.arena(modes).map_err(Failure::Usage)?;
    // The bar hides itself where standard error is not a terminal.
    let result = (0..flags.rounds()).progress().map(|_| arena.play_round()).collect();
    if flags.json {
        print(reports::arena_json(&result, &arena.mode))
    } else {
        print(reports::arena(&result, flags.levels(), &arena.mode, language))
    }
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
