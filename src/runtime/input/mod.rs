//! The `input` thread. In play it sends each player's keys straight to that player's board; all
//! other keys go to main.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod reader;
#[cfg(unix)]
mod standby;
#[cfg(unix)]
mod x11;

use std::io;
use std::time::Duration;

use super::clock::WallClock;
use super::routing::{Routed, Routing};
use super::terminal::Terminal;
use super::threads::Thread;
use super::{Mailbox, Quitter, tell};
use crate::app::Input;
use crate::keys::{
    Change, KeyCaps, KeyChange, KeyEvent, Keyboard, PhysicalKeys, Source, TerminalEvent,
};
use crate::rules::Micros;
use reader::{Reader, Stopper};

/// How often the X server is asked, and only while a key that the terminal delivered is down.
const X_SERVER_INTERVAL: Duration = Duration::from_millis(5);
const STOP_LIMIT: Duration = Duration::from_millis(100);

/// Whom the input thread tells what it reads.
#[derive(Clone)]
pub struct InputOutputs {
    pub routing: Routing,
    pub main: Mailbox,
    pub quitter: Quitter,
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
        let (reader, stopper) = Reader::new(&outputs)?;
        let router = InputRouter {
            reader,
            outputs,
            keyboard: Keyboard::default(),
            told_source: None,
            told_caps: KeyCaps::default(),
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
    told_source: Option<Source>,
    told_caps: KeyCaps,
}

impl InputRouter {
    fn run(mut self) {
        let mut events = Some(Vec::new());
        while let Some(read) = events {
            self.handle(&read, self.outputs.wall.now());
            #[cfg(debug_assertions)]
            super::threads::stall_if_asked();
            let limit = if self.keyboard.is_watching() { Some(X_SERVER_INTERVAL) } else { None };
            events = self.reader.wait(limit);
        }
        // The terminal has closed, or main has stopped this thread and is quitting anyway.
        self.outputs.quitter.quit();
    }

    fn handle(&mut self, events: &[TerminalEvent], now: Micros) {
        let new_settings = self.outputs.routing.take_new_settings();
        let has_new_settings = new_settings.is_some();
        if let Some(settings) = new_settings {
            self.keyboard.configure(settings.keymap);
            if self.reader.use_x11(settings.asks_x11) {
                self.keyboard.forget_x_server();
            }
        }
        for (index, event) in events.iter().enumerate() {
            match event {
                TerminalEvent::Key(event) => {
                    let next = events.get(index + 1).and_then(TerminalEvent::key);
                    self.key(event, next, now);
                }
                TerminalEvent::Text(letter) => tell(&self.outputs.main, Input::Text(*letter)),
                TerminalEvent::FocusLost => {
                    self.stop_play(now);
                    tell(&self.outputs.main, Input::FocusLost);
                }
                TerminalEvent::FocusGained => tell(&self.outputs.main, Input::FocusGained),
                TerminalEvent::Answer => self.outputs.terminal.on_answer(now),
            }
        }
        if has_new_settings || self.keyboard.is_watching() {
            self.compare_with_x_server(now);
        }
        self.tell_what_was_learnt();
    }

    fn compare_with_x_server(&mut self, now: Micros) {
        let physical = match self.reader.physical_keys(self.keyboard.lacks_releases()) {
            Some(physical) => physical,
            // A server that has stopped answering must not keep a key held.
            None if self.keyboard.is_watching() => PhysicalKeys::default(),
            None => return,
        };
        for change in self.keyboard.compare(&physical, now) {
            self.pass_on(change.into(), now);
        }
    }

    fn tell_what_was_learnt(&mut self) {
        if self.told_source != self.keyboard.source() {
            self.told_source = self.keyboard.source();
            tell(&self.outputs.main, Input::KeySource(self.told_source));
        }
        if self.told_caps != *self.keyboard.caps() {
            self.told_caps = self.keyboard.caps().clone();
            tell(&self.outputs.main, Input::KeyCaps(self.told_caps.clone()));
        }
    }

    fn key(&mut self, event: &KeyEvent, next: Option<&KeyEvent>, now: Micros) {
        let ask_x = |lacks_releases| self.reader.physical_keys(lacks_releases);
        for change in self.keyboard.report(event, next, now, ask_x) {
            let is_shortcut = event.ctrl && !self.outputs.routing.is_ctrl_in_play();
            match change.press.and_then(|press| press.letter) {
                Some('c') if is_shortcut => {
                    self.stop_play(now);
                    self.outputs.quitter.quit();
                    return;
                }
                #[cfg(unix)]
                Some('z') if is_shortcut => {
                    self.stop_play(now);
                    self.outputs.main.send(super::Message::Suspend).ok();
                    return;
                }
                _ => self.pass_on(change, now),
            }
        }
    }

    /// Stops play at once, and lets go of every key, since their releases will go elsewhere.
    fn stop_play(&mut self, now: Micros) {
        self.outputs.routing.pause();
        for change in self.keyboard.release_all() {
            self.pass_on(change.into(), now);
        }
    }

    fn pass_on(&self, KeyChange { change, press }: KeyChange, now: Micros) {
        let InputOutputs { routing, main, .. } = &self.outputs;
        if routing.route(change, now) == Routed::Taken {
            return;
        }
        let Some(press) = press else {
            let down = !matches!(change, Change::Up(_));
            tell(main, Input::KeyHeld { key: change.key(), down });
            return;
        };
        if press.pauses() {
            routing.pause();
        }
        tell(main, Input::Key(press));
    }
}
