//! The main thread: it starts the other threads, handles their messages, and stops them.

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use crossbeam_channel::{Receiver, unbounded};

use super::audio::Audio;
use super::clock::WallClock;
use super::input::{InputOutputs, Listener};
use super::render::Renderer;
use super::routing::Routing;
use super::saver::Saver;
use super::session::{Handles, Session};
#[cfg(unix)]
use super::signals;
use super::terminal::Terminal;
use super::watchdog::Watchdog;
use super::{Mailbox, Message, Quitter, tell, threads};
use crate::app::{App, Input};
use crate::i18n::{Text, say};
use crate::store::Store;

/// Fails unless both standard input and standard output are a terminal.
pub fn require_terminal() -> Result<(), Text> {
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        Ok(())
    } else {
        Err(say!(NEEDS_TERMINAL))
    }
}

/// Runs the app until it quits. Returns what is left to tell the player, now that the terminal
/// is theirs again.
pub fn run(app: App, store: Store) -> Result<Vec<Text>, Text> {
    let failed = |error: io::Error| say!(TERMINAL_FAILED, error.to_string());
    let (mailbox, inbox) = unbounded();
    let wall = WallClock::start();
    let terminal = Terminal::open(wall).map_err(failed)?;
    let complaint = say!(STUCK).render(app.context.language()).into_owned();
    let (watchdog, quitter) = Watchdog::start(mailbox.clone(), terminal.clone(), complaint);
    #[cfg(unix)]
    let _signals = signals::Watcher::start(mailbox.clone(), quitter.clone()).map_err(failed)?;
    #[cfg(windows)]
    let _console = super::windows::Console::take_over(quitter.clone()).map_err(failed)?;
    let panic_quitter = quitter.clone();
    threads::catch_panics(move || panic_quitter.quit());
    let event_loop =
        EventLoop { terminal: terminal.clone(), inbox, wall, watchdog, quitter, recheck: None };
    let played = panic::catch_unwind(AssertUnwindSafe(|| event_loop.play(app, store, mailbox)));
    terminal.leave();
    match (played, threads::first_panic()) {
        (Ok(played), None) => played.map_err(failed)?,
        (_, panic) => Err(say!(CRASHED, panic.unwrap_or_default())),
    }
}

struct EventLoop {
    terminal: Terminal,
    inbox: Receiver<Message>,
    wall: WallClock,
    watchdog: Watchdog,
    quitter: Quitter,
    /// While the game runs in the background: how soon to look whether it has the terminal again.
    recheck: Option<Duration>,
}

impl EventLoop {
    /// The inner error is the failure of the command that started the program.
    fn play(
        mut self,
        mut app: App,
        store: Store,
        main: Mailbox,
    ) -> io::Result<Result<Vec<Text>, Text>> {
        let wall = self.wall;
        let terminal = self.terminal.clone();
        self.take_terminal_or_wait(&main)?;
        app.handle(Input::Resized(Terminal::size()), wall.now());
        let renderer = Renderer::start(terminal.clone(), wall);
        let routing = Routing::new(main.clone());
        let paths = store.paths().ok().cloned();
        let music_folder = paths.as_ref().map(|paths| paths.music.clone());
        let mailbox = main.clone();
        let audio = Audio::start(music_folder, move |report| tell(&mailbox, Input::Sound(report)));
        let saver = Saver::start(store, main.clone());
        let handles = Handles {
            wall,
            render: renderer.handle.clone(),
            audio: audio.handle(),
            routing: routing.clone(),
            saver,
            main: main.clone(),
        };
        let mut session = Session::new(app, paths, handles);
        // The first round is set up before any key is read, so that none goes astray.
        session.feed(Input::Tick);
        session.show_changes();
        let listener = Listener::start(InputOutputs {
            routing,
            main,
            quitter: self.quitter.clone(),
            terminal: terminal.clone(),
            wall,
        })?;
        #[cfg(debug_assertions)]
        threads::panic_if_asked();

        let served = self.serve(&mut session);
        session.feed(Input::Quit);
        self.watchdog.on_stopping();
        // The input thread is still there, to read what the terminal sends until it is restored.
        let is_listening = terminal.leave();
        listener.stop();
        renderer.stop();
        audio.stop();
        let failure = session.app.context.failure.take();
        let notices = self.finish_saving(session);
        served?;
        Ok(match failure {
            Some(failure) => Err(failure),
            None if is_listening => Ok(notices),
            None => Ok(Vec::new()),
        })
    }

    /// A game that starts in the background waits for the terminal, like one that is continued there.
    #[cfg_attr(windows, expect(unused_variables))]
    fn take_terminal_or_wait(&self, main: &Mailbox) -> io::Result<()> {
        #[cfg(unix)]
        if signals::is_in_background() {
            main.send(Message::Continued).ok();
            return Ok(());
        }
        self.terminal.enter()
    }

    /// Returns all that the player has been told, but for failures to save that are since mended.
    fn finish_saving(&self, Session { mut app, handles, .. }: Session) -> Vec<Text> {
        let is_finished = handles.saver.stop();
        for message in self.inbox.try_iter() {
            if let Message::Saved(report, _) = message {
                app.handle(Input::Saved(report), self.wall.now());
            }
        }
        if !is_finished {
            app.context.notify(say!(COULD_NOT_SAVE, say!(DISK_TOO_SLOW)));
        }
        app.context.last_words()
    }

    fn serve(&mut self, session: &mut Session) -> io::Result<()> {
        while !session.app.has_quit() {
            let deadline = session.app.next_deadline();
            let due = deadline.map(|deadline| Duration::from(deadline - self.wall.now()));
            match threads::receive(&self.inbox, self.recheck.or(due)) {
                Ok(message) => self.handle(message, session)?,
                #[cfg(unix)]
                Err(_) if self.recheck.is_some() => self.handle(Message::Continued, session)?,
                Err(_) => session.feed(Input::Tick),
            }
            if self.inbox.is_empty() && !session.app.has_quit() {
                session.show_changes();
            }
        }
        Ok(())
    }

    fn handle(&mut self, message: Message, session: &mut Session) -> io::Result<()> {
        match message {
            Message::Input(input) => session.feed(input),
            Message::Resized => measure_terminal(session),
            Message::BoardReported => session.on_board_reported(),
            Message::NetworkReported => session.on_network_reported(),
            Message::Saved(report, jobs) => session.on_saved(report, jobs),
            #[cfg(unix)]
            Message::Suspend => {
                session.feed(Input::Interrupted);
                if signals::has_job_control() {
                    session.suspend_pads();
                    self.terminal.leave();
                    signals::stop_job()?;
                }
            }
            #[cfg(unix)]
            Message::Continued => {
                session.feed(Input::Interrupted);
                if signals::is_in_background() {
                    session.suspend_pads();
                    self.recheck = Some(signals::FOREGROUND_CHECK);
                } else {
                    session.continue_pads();
                    self.recheck = None;
                    // Whatever stopped the game, the shell has since put its own modes back.
                    self.terminal.leave();
                    self.terminal.enter()?;
                    measure_terminal(session);
                }
            }
        }
        Ok(())
    }
}

fn measure_terminal(session: &mut Session) {
    session.feed(Input::Resized(Terminal::size()));
    session.show_changes();
    session.handles.render.repaint();
}
