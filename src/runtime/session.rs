//! The main thread: it feeds the app, does what the app asks, and owns the other threads.

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use crossbeam_channel::{Receiver, Sender, unbounded};

use super::audio::{Audio, AudioHandle};
use super::clock::{self, GameClock, WallClock};
use super::input::{InputControl, Keyboard, Listener};
use super::render::{RenderHandle, Renderer};
use super::round::{Round, RoundOutputs};
#[cfg(unix)]
use super::signals;
use super::terminal::Terminal;
use super::{Mailbox, Message, tell, threads};
use crate::app::{App, Finished, Input, Request, RoundSpec, Screen};
use crate::i18n::{Text, say};
use crate::keys::Router;
use crate::leaderboard::Update;
use crate::replay::{Playback, Replay};
use crate::rules::{Board, Micros};
use crate::sound::{Pan, Programme};
use crate::store::{Store, open_replay};

pub fn require_terminal() -> Result<(), Text> {
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        Ok(())
    } else {
        Err(say!(NeedsTerminal))
    }
}

/// Runs the app until it quits. Returns what is left to tell the player, now that the terminal
/// is theirs again.
pub fn run(app: App, store: &mut Store) -> Result<Vec<Text>, Text> {
    let failed = |error: io::Error| say!(TerminalFailed, error.to_string());
    let (mailbox, inbox) = unbounded();
    #[cfg(unix)]
    let _signals = signals::Watcher::start(mailbox.clone()).map_err(failed)?;
    let terminal = Terminal::open().map_err(failed)?;

    threads::catch_panics(mailbox.clone());
    let played =
        panic::catch_unwind(AssertUnwindSafe(|| play(app, store, &terminal, mailbox, &inbox)));
    let is_listening = terminal.leave();
    match (played, threads::first_panic()) {
        (Ok(Ok(notices)), None) => Ok(if is_listening { notices } else { Vec::new() }),
        (Ok(Err(error)), None) => Err(failed(error)),
        (_, panic) => Err(say!(Crashed, panic.unwrap_or_default())),
    }
}

fn play(
    mut app: App,
    store: &mut Store,
    terminal: &Terminal,
    mailbox: Mailbox,
    inbox: &Receiver<Message>,
) -> io::Result<Vec<Text>> {
    let wall = WallClock::start();
    terminal.enter()?;
    let renderer = Renderer::start(terminal.clone(), wall);
    // A title screen has nothing to wait for, and is drawn while the other threads start.
    app.handle(Input::Resized(Terminal::size()), wall.now());
    if let [Screen::Title(_)] = app.screens() {
        renderer.stage.show_app(app.clone());
    }
    let (music_folder, main) =
        (store.paths().ok().map(|paths| paths.music.clone()), mailbox.clone());
    let audio = Audio::start(music_folder, move |report| tell(&main, Input::Sound(report)));
    let (directions, directed) = unbounded();
    let mut session = Session {
        app,
        store,
        wall,
        stage: renderer.stage.clone(),
        audio: audio.handle(),
        directions,
        mailbox: mailbox.clone(),
        round: None,
        programme: None,
        keyboard: None,
    };
    // The first round is set up before any key is read, so that none goes astray.
    session.feed(Input::Tick);
    session.stage.show_app(session.app.clone());
    let listener = Listener::start(directed, mailbox, session.stage.clone(), wall)?;

    let served = session.serve(inbox, terminal);
    if session.store.has_unsaved_scores() {
        session.save_scores(&[]);
    }
    listener.stop();
    renderer.stop();
    audio.stop();
    served.map(|()| session.app.context.notices)
}

struct Session<'a> {
    app: App,
    store: &'a mut Store,
    wall: WallClock,
    stage: RenderHandle,
    audio: AudioHandle,
    directions: Sender<InputControl>,
    mailbox: Mailbox,
    round: Option<(Round, RoundSpec)>,
    /// What the audio and input threads were last told.
    programme: Option<Programme>,
    keyboard: Option<Keyboard>,
}

impl Session<'_> {
    fn serve(&mut self, inbox: &Receiver<Message>, terminal: &Terminal) -> io::Result<()> {
        loop {
            let limit =
                self.app.next_deadline().map(|deadline| (deadline - self.wall.now()).into());
            let message = threads::receive(inbox, limit).unwrap_or(Message::Input(Input::Tick));
            threads::panic_if_asked();
            self.handle(message, terminal)?;
            if self.app.has_quit() {
                return Ok(());
            }
            if inbox.is_empty() {
                self.stage.show_app(self.app.clone());
            }
        }
    }

    #[cfg_attr(windows, expect(unused_variables, reason = "only Unix suspends"))]
    fn handle(&mut self, message: Message, terminal: &Terminal) -> io::Result<()> {
        match message {
            Message::Input(input) => self.feed(input),
            Message::Panicked => self.feed(Input::Quit),
            Message::Resized => self.measure_terminal(),
            Message::BoardDone => {
                if let Some(playback) = self.round.as_ref().and_then(|(round, _)| round.decide()) {
                    self.end_round(&playback, Input::RoundDecided);
                }
            }
            #[cfg(unix)]
            Message::Suspend => {
                self.feed(Input::Interrupted);
                if signals::has_job_control() {
                    terminal.leave();
                    signals::stop_job()?;
                }
            }
            #[cfg(unix)]
            Message::Continued => {
                self.feed(Input::Interrupted);
                // Whatever stopped the game, the shell has since put its own modes back.
                terminal.leave();
                terminal.enter()?;
                self.measure_terminal();
            }
        }
        Ok(())
    }

    fn measure_terminal(&mut self) {
        self.feed(Input::Resized(Terminal::size()));
        self.stage.show_app(self.app.clone());
        self.stage.repaint();
    }

    fn feed(&mut self, input: Input) {
        self.app.handle(input, self.wall.now());
        let programme = self.app.programme();
        if self.programme.as_ref() != Some(&programme) && !self.app.has_quit() {
            self.audio.play(self.programme.insert(programme).clone());
        }
        let settings = &self.app.context.settings;
        let keyboard = Keyboard { layout: settings.keymap.layout(), asks_x11: settings.x11_keys };
        if self.keyboard.replace(keyboard) != Some(keyboard) {
            self.direct(InputControl::Keyboard(keyboard));
        }
        for request in self.app.take_requests() {
            self.grant(request);
        }
    }

    fn grant(&mut self, request: Request) {
        let round = self.round.as_ref().map(|(round, _)| round);
        match (request, round) {
            (Request::PrepareRound(order), _) => self.prepare_round(*order),
            (Request::Resume, Some(round)) => round.controls.resume(),
            (Request::Pause, Some(round)) => round.controls.pause(),
            (Request::AbandonRound, Some(round)) => {
                round.controls.pause();
                if let Some(playback) = round.review() {
                    self.end_round(&playback, Input::RoundAbandoned);
                }
            }
            (Request::Resume | Request::Pause | Request::AbandonRound, None) => {}
            (Request::SaveScores(updates), _) => self.save_scores(&updates),
            (Request::SaveSettings { before, after }, _) => {
                if let Err(trouble) = self.store.save_settings(&before, &after) {
                    self.feed(Input::SaveFailed(trouble));
                }
            }
            (Request::ListReplays, _) => self.feed(Input::ReplaysListed(self.store.list_replays())),
            (Request::OpenReplay(path), _) => {
                self.feed(Input::ReplayOpened(open_replay(&path).map(Arc::new)))
            }
            (Request::Sound(cue), _) => self.audio.cue(cue, Pan::Centre),
        }
    }

    fn prepare_round(&mut self, order: RoundSpec) {
        let (main, stage) = (self.mailbox.clone(), self.stage.clone());
        let clock = GameClock::new(1, move || tell(&main, Input::Interrupted));
        self.stage.set_round(clock.clone(), order.setup.boards().map_present(Board::snapshot));
        let outputs = RoundOutputs {
            show: Arc::new(move |player, snapshot| stage.show_well(player, snapshot)),
            audio: if order.demonstration { AudioHandle::detached() } else { self.audio.clone() },
            main: self.mailbox.clone(),
        };
        let round = Round::start(order.setup, order.seats(), clock, &outputs);
        let router = Router::new(self.app.context.settings.keymap.clone(), order.seats());
        self.direct(InputControl::Round(Some(Box::new((round.controls.clone(), router)))));
        self.round = Some((round, order));
    }

    fn end_round(&mut self, playback: &Playback, announce: fn(Arc<Finished>) -> Input) {
        let Some((round, order)) = self.round.take() else { return };
        drop(round);
        self.direct(InputControl::Round(None));
        let replay = Replay::new(playback, order.entrants, clock::date_and_time());
        let mut file = String::new();
        if !order.demonstration && playback.now() > Micros::ZERO {
            match self.store.save_replay(&replay) {
                Ok(name) => file = name,
                Err(trouble) => self.feed(Input::SaveFailed(trouble)),
            }
        }
        let is_saved = !file.is_empty();
        self.feed(announce(Arc::new(Finished {
            replay: Arc::new(replay),
            file,
            snapshots: playback.snapshots(),
        })));
        if is_saved {
            self.store.prune_replays();
        }
    }

    fn save_scores(&mut self, updates: &[Update]) {
        match self.store.save_scores(updates) {
            Ok(loaded) => {
                self.feed(Input::ScoresSaved(loaded.leaderboard));
                loaded.notice.into_iter().for_each(|notice| self.feed(Input::Notice(notice)));
            }
            Err(trouble) => self.feed(Input::SaveFailed(trouble)),
        }
    }

    /// An input thread that has ended has also asked main to quit.
    fn direct(&self, direction: InputControl) {
        self.directions.send(direction).ok();
    }
}
