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
use super::session::{Links, Session};
#[cfg(unix)]
use super::signals;
use super::terminal::Terminal;
use super::{Mailbox, Message, tell, threads};
use crate::app::{App, Input, Screen};
use crate::i18n::{Text, say};
use crate::store::Store;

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
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    threads::share_one_heap();
    let failed = |error: io::Error| say!(TERMINAL_FAILED, error.to_string());
    let ((mailbox, inbox), wall) = (unbounded(), WallClock::start());
    #[cfg(unix)]
    let _signals = signals::Watcher::start(mailbox.clone()).map_err(failed)?;
    #[cfg(windows)]
    let _console = super::windows::Console::take_over(mailbox.clone()).map_err(failed)?;
    let terminal = Terminal::open(wall).map_err(failed)?;
    threads::catch_panics(mailbox.clone());
    let event_loop = EventLoop { terminal: terminal.clone(), inbox, wall, recheck: None };
    let played = panic::catch_unwind(AssertUnwindSafe(|| event_loop.play(app, store, mailbox)));
    terminal.leave();
    match (played, threads::first_panic()) {
        (Ok(played), None) => played.map_err(failed),
        (_, panic) => Err(say!(CRASHED, panic.unwrap_or_default())),
    }
}

struct EventLoop {
    terminal: Terminal,
    inbox: Receiver<Message>,
    wall: WallClock,
    /// While the game runs in the background: how soon to look whether it has the terminal again.
    recheck: Option<Duration>,
}

impl EventLoop {
    fn play(mut self, mut app: App, store: Store, main: Mailbox) -> io::Result<Vec<Text>> {
        let (wall, terminal) = (self.wall, self.terminal.clone());
        terminal.enter()?;
        let renderer = Renderer::start(terminal.clone(), wall);
        let render = renderer.handle.clone();
        // A title screen has nothing to wait for, and is drawn while the other threads start.
        app.handle(Input::Resized(Terminal::size()), wall.now());
        if let [Screen::Title(_)] = app.screens() {
            render.show_app(app.clone());
        }
        let (paths, routing, mailbox) =
            (store.paths().ok().cloned(), Routing::default(), main.clone());
        let audio = Audio::start(paths.as_ref().map(|it| it.music.clone()), move |report| {
            tell(&mailbox, Input::Sound(report))
        });
        let saver = Saver::start(store, main.clone());
        let links = Links {
            wall,
            render: render.clone(),
            audio: audio.handle(),
            routing: routing.clone(),
            saver,
            main: main.clone(),
        };
        let mut session = Session::new(app, paths, links);
        // The first round is set up before any key is read, so that none goes astray.
        session.feed(Input::Tick);
        render.show_app(session.app.clone());
        let listener = Listener::start(InputOutputs {
            routing,
            main,
            render,
            terminal: terminal.clone(),
            wall,
        })?;
        #[cfg(debug_assertions)]
        threads::panic_if_asked();

        let served = self.serve(&mut session);
        session.feed(Input::Quit);
        // The input thread is still there, to read what the terminal sends until it is restored.
        let is_listening = terminal.leave();
        listener.stop();
        renderer.stop();
        audio.stop();
        let notices = self.finish_saving(session);
        served.map(|()| if is_listening { notices } else { Vec::new() })
    }

    /// Returns all that the player has been told, but for failures to save that are since mended.
    fn finish_saving(&self, Session { mut app, links, .. }: Session) -> Vec<Text> {
        let is_finished = links.saver.stop();
        for message in self.inbox.try_iter() {
            if let Message::Saved(report, _) = message {
                app.handle(Input::Saved(report), self.wall.now());
            }
        }
        app.context
            .notices
            .into_iter()
            .chain((!is_finished).then(|| say!(COULD_NOT_SAVE, say!(DISK_TOO_SLOW))))
            .collect()
    }

    fn serve(&mut self, session: &mut Session) -> io::Result<()> {
        while !session.app.has_quit() {
            let due =
                session.app.next_deadline().map(|deadline| (deadline - self.wall.now()).into());
            match threads::receive(&self.inbox, self.recheck.or(due)) {
                Ok(message) => self.handle(message, session)?,
                #[cfg(unix)]
                Err(_) if self.recheck.is_some() => self.handle(Message::Continued, session)?,
                Err(_) => session.feed(Input::Tick),
            }
            if self.inbox.is_empty() && !session.app.has_quit() {
                session.links.render.show_app(session.app.clone());
            }
        }
        Ok(())
    }

    fn handle(&mut self, message: Message, session: &mut Session) -> io::Result<()> {
        match message {
            Message::Input(input) => session.feed(input),
            Message::Panicked => session.feed(Input::Quit),
            Message::Resized => measure_terminal(session),
            Message::BoardDone => session.on_board_done(),
            Message::Saved(report, jobs) => session.on_saved(report, jobs),
            #[cfg(unix)]
            Message::Suspend => {
                session.feed(Input::Interrupted);
                if signals::has_job_control() {
                    self.terminal.leave();
                    signals::stop_job()?;
                }
            }
            #[cfg(unix)]
            Message::Continued => {
                session.feed(Input::Interrupted);
                self.recheck = signals::is_in_background().then_some(signals::FOREGROUND_CHECK);
                if self.recheck.is_none() {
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
    session.links.render.show_app(session.app.clone());
    session.links.render.repaint();
}
