//! The main thread: it starts the other threads, handles their messages, and stops them.

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};

use crossbeam_channel::{Receiver, unbounded};

use super::audio::Audio;
use super::clock::WallClock;
use super::input::Listener;
use super::render::Renderer;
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
    let links = Links {
        wall,
        render: renderer.stage.clone(),
        audio: audio.handle(),
        input: directions,
        main: mailbox.clone(),
    };
    let mut session = Session::new(app, store, links);
    // The first round is set up before any key is read, so that none goes astray.
    session.feed(Input::Tick);
    session.links.render.show_app(session.app.clone());
    let listener = Listener::start(directed, mailbox, session.links.render.clone(), wall)?;

    threads::panic_if_asked();
    let served = session.serve(inbox, terminal);

    listener.stop();
    renderer.stop();
    audio.stop();
    let notices = session.finish();
    served.map(|()| notices)
}

impl Session<'_> {
    fn serve(&mut self, inbox: &Receiver<Message>, terminal: &Terminal) -> io::Result<()> {
        loop {
            let limit =
                self.app.next_deadline().map(|deadline| (deadline - self.links.wall.now()).into());
            let message = threads::receive(inbox, limit).unwrap_or(Message::Input(Input::Tick));

            self.handle(message, terminal)?;
            if self.app.has_quit() {
                return Ok(());
            }
            if inbox.is_empty() {
                self.links.render.show_app(self.app.clone());
            }
        }
    }

    #[cfg_attr(windows, expect(unused_variables, reason = "only Unix suspends"))]
    fn handle(&mut self, message: Message, terminal: &Terminal) -> io::Result<()> {
        match message {
            Message::Input(input) => self.feed(input),
            Message::Panicked => self.feed(Input::Quit),
            Message::Resized => self.measure_terminal(),
            Message::Session(event) => self.on_event(event),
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
        self.links.render.show_app(self.app.clone());
        self.links.render.repaint();
    }
}
