//! The `input` thread. In play it sends each player's keys straight to that player's board; all
//! other keys go to main.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod reader;
#[cfg(unix)]
mod x11;

use std::io;
use std::time::Duration;

use super::clock::WallClock;
use super::render::RenderHandle;
use super::routing::{Routed, Routing};
use super::terminal::Terminal;
use super::threads::Thread;
use super::{Mailbox, Message, tell};
use crate::app::Input;
use crate::keys::{Change, Key, KeyCaps, KeyChange, KeyEvent, Keyboard, Source, TerminalEvent};
use crate::rules::Micros;
use reader::{Reader, Stopper};

/// How often the X server is asked, and only while a key that the terminal delivered is down.
const KEY_MAP_INTERVAL: Duration = Duration::from_millis(5);
const STOP_LIMIT: Duration = Duration::from_millis(100);

/// Whom the input thread tells what it reads.
pub struct InputOutputs {
    pub routing: Routing,
    pub main: Mailbox,
    pub render: RenderHandle,
    pub terminal: Terminal,
    pub wall: WallClock,
}

/// The `input` thread.
pub struct Listener {
    stopper: Stopper,
    thread: Thread,
}

impl Listener {
    pub fn start(outputs: InputOutputs) -> io::Result<Self> {
        let (reader, stopper) = Reader::new(&outputs.main)?;
        let router = InputRouter {
            reader,
            outputs,
            keyboard: Keyboard::default(),
            told: Default::default(),
        };
        Ok(Self { stopper, thread: Thread::spawn("input", move || router.run()) })
    }

    pub fn stop(self) {
        drop(self.stopper);
        self.thread.wait(STOP_LIMIT);
    }
}

struct InputRouter {
    reader: Reader,
    outputs: InputOutputs,
    keyboard: Keyboard,
    /// What main last heard about the keyboard.
    told: (Option<Source>, KeyCaps),
}

impl InputRouter {
    fn run(mut self) {
        let mut events = Some(Vec::new());
        while let Some(read) = events {
            self.handle(&read, self.outputs.wall.now());
            events = self.reader.wait(self.keyboard.is_watching().then_some(KEY_MAP_INTERVAL));
        }
        // The terminal has closed, or main has stopped this thread and no longer listens.
        tell(&self.outputs.main, Input::Quit);
    }

    fn handle(&mut self, events: &[TerminalEvent], now: Micros) {
        let new_settings = self.outputs.routing.take_new_settings();
        if let Some(settings) = new_settings.clone() {
            self.keyboard.configure(settings.keymap);
            if self.reader.use_x11(settings.asks_x11) {
                self.keyboard.forget_x_server();
            }
        }
        for (index, event) in events.iter().enumerate() {
            match event {
                TerminalEvent::Key(event) => {
                    self.key(event, events.get(index + 1).and_then(TerminalEvent::key), now)
                }
                TerminalEvent::Text(letter) => tell(&self.outputs.main, Input::Text(*letter)),
                TerminalEvent::FocusLost => self.interrupt(Message::Input(Input::Interrupted), now),
                TerminalEvent::Answer => self.answer(now),
            }
        }
        if (self.keyboard.is_watching() || new_settings.is_some())
            && let Some(physical) = self
                .reader
                .physical_keys(self.keyboard.lacks_releases())
                .or(self.keyboard.is_watching().then(Default::default))
        {
            self.keyboard
                .compare(&physical, now)
                .into_iter()
                .for_each(|change| self.pass_on(change.into(), now));
        }
        if self.told.0 != self.keyboard.source() {
            self.told.0 = self.keyboard.source();
            tell(&self.outputs.main, Input::KeySource(self.told.0));
        }
        if self.told.1 != *self.keyboard.caps() {
            self.told.1 = self.keyboard.caps().clone();
            tell(&self.outputs.main, Input::KeyCaps(self.told.1.clone()));
        }
    }

    fn answer(&self, now: Micros) {
        let mut link = self.outputs.terminal.link();
        let was_behind = link.behind_until(now).is_some();
        link.on_answer(now);
        if was_behind {
            self.outputs.render.retry();
        }
    }

    fn key(&mut self, event: &KeyEvent, next: Option<&KeyEvent>, now: Micros) {
        for each in self
            .keyboard
            .report(event, next, now, |lacks_releases| self.reader.physical_keys(lacks_releases))
        {
            let letter = each
                .press
                .filter(|_| event.ctrl && !self.outputs.routing.is_ctrl_in_play())
                .and_then(|it| it.letter);
            match letter {
                Some('c') => return self.interrupt(Message::Input(Input::Quit), now),
                #[cfg(unix)]
                Some('z') => return self.interrupt(Message::Suspend, now),
                _ => self.pass_on(each, now),
            }
        }
    }

    /// Stops play at once, and lets go of every key, since their releases will go elsewhere.
    fn interrupt(&mut self, message: Message, now: Micros) {
        self.outputs.routing.pause();
        self.keyboard.release_all().into_iter().for_each(|change| self.pass_on(change.into(), now));
        self.outputs.main.send(message).ok();
    }

    fn pass_on(&self, KeyChange { change, press }: KeyChange, now: Micros) {
        let InputOutputs { routing, main, render, .. } = &self.outputs;
        match (routing.route(change, now), change, press) {
            // The renderer wakes and warms up while the board makes the move.
            (Routed::Tapped, ..) => render.wake_up(),
            (Routed::Taken, ..) => {}
            (Routed::ToMain, _, Some(press)) => {
                if !press.repeat && (press.key == Key::Escape || press.letter == Some(Key::PAUSE)) {
                    routing.pause();
                }
                tell(main, Input::Key(press));
            }
            (Routed::ToMain, _, None) => tell(
                main,
                Input::KeyHeld { key: change.key(), down: change != Change::Up(change.key()) },
            ),
        }
    }
}
