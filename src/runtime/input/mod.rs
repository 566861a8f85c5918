//! The `input` thread. In play it sends each player's keys straight to that player's board; all
//! other keys go to main.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod reader;
#[cfg(unix)]
mod x11;

use std::io;
use std::time::Duration;

use crossbeam_channel::Receiver;

use super::clock::WallClock;
use super::render::RenderHandle;
use super::round::Controls;
use super::threads::Thread;
use super::{Mailbox, Message, tell};
use crate::app::Input;
use crate::keys::{Change, Held, Key, KeyEvent, Layout, Motion, Press, Router, TerminalEvent};
use crate::rules::{Command, Micros};
use reader::{Reader, Stopper};

/// How often the X server is asked, and only while a key that the terminal delivered is down.
const KEY_MAP_INTERVAL: Duration = Duration::from_millis(5);
const STOP_LIMIT: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Keyboard {
    pub layout: Layout,
    pub asks_x11: bool,
}

/// Main's word on where keys go. It is read before the next key, so it needs to wake nobody.
pub enum InputControl {
    Keyboard(Keyboard),
    /// Game keys go to these boards whenever their clock runs.
    Round(Option<Box<(Controls, Router)>>),
}

pub struct Listener {
    stopper: Stopper,
    thread: Thread,
}

impl Listener {
    pub fn start(
        directions: Receiver<InputControl>,
        main: Mailbox,
        stage: RenderHandle,
        wall: WallClock,
    ) -> io::Result<Self> {
        let (reader, stopper) = Reader::new(&main)?;
        let router = InputRouter {
            reader,
            directions,
            main,
            stage,
            wall,
            held: Held::default(),
            keyboard: Keyboard::default(),
            round: None,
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
    directions: Receiver<InputControl>,
    main: Mailbox,
    stage: RenderHandle,
    wall: WallClock,
    held: Held,
    keyboard: Keyboard,
    round: Option<Box<(Controls, Router)>>,
}

impl InputRouter {
    fn run(mut self) {
        self.follow_directions();
        while let Some(events) =
            self.reader.wait(self.held.is_watching().then_some(KEY_MAP_INTERVAL))
        {
            let (now, source) = (self.wall.now(), self.held.source());
            self.follow_directions();
            for event in events {
                match event {
                    TerminalEvent::Key(event) => self.key(&event, now),
                    TerminalEvent::Text(letter) => tell(&self.main, Input::Text(letter)),
                    TerminalEvent::FocusLost => {
                        self.interrupt(Message::Input(Input::Interrupted), now)
                    }
                }
            }
            if self.held.is_watching() {
                let down = self.reader.keys_down(self.keyboard.layout);
                self.held
                    .compare(&down, now)
                    .into_iter()
                    .for_each(|change| self.pass_on(change, None, now));
            }
            if let Some(better) = self.held.source().filter(|&better| Some(better) != source) {
                tell(&self.main, Input::KeySource(better));
            }
        }
        // The terminal has closed, or main has stopped this thread and no longer listens.
        tell(&self.main, Input::Quit);
    }

    fn follow_directions(&mut self) {
        for direction in self.directions.try_iter() {
            match direction {
                InputControl::Round(round) => self.round = round,
                InputControl::Keyboard(keyboard) => {
                    self.keyboard = keyboard;
                    self.reader.use_x11(keyboard.asks_x11);
                    self.held.forget_key_map();
                }
            }
        }
    }

    fn key(&mut self, event: &KeyEvent, now: Micros) {
        let key = self.keyboard.layout.key_of(event);
        let control = Press::new(event, key, false)
            .letter
            .filter(|_| event.ctrl && event.motion != Motion::Release);
        match control {
            Some('c') => return self.interrupt(Message::Input(Input::Quit), now),
            #[cfg(unix)]
            Some('z') => return self.interrupt(Message::Suspend, now),
            _ => {}
        }
        for change in self.held.report(event, key, now) {
            self.pass_on(change, Some(event), now);
            // The tap has gone first, so asking adds nothing to its delay.
            if change == Change::Down(key)
                && self.held.wants_key_map()
                && self.reader.keys_down(self.keyboard.layout).contains(&key)
            {
                let sustained = self.held.confirm(key, now);
                self.pass_on(sustained, None, now);
            }
        }
    }

    /// Stops play at once, and lets go of every key, since their releases will go elsewhere.
    fn interrupt(&mut self, message: Message, now: Micros) {
        self.pause();
        self.held.release_all().into_iter().for_each(|change| self.pass_on(change, None, now));
        self.main.send(message).ok();
    }

    fn pause(&self) {
        if let Some((controls, _)) = self.round.as_deref() {
            controls.pause();
        }
    }

    fn pass_on(&mut self, change: Change, event: Option<&KeyEvent>, now: Micros) {
        if self.play(change, now) {
            return;
        }
        let input = match (change, event) {
            (Change::Sustained(key), _) => Input::KeyHeld { key, down: true },
            (Change::Up(key), _) => Input::KeyHeld { key, down: false },
            (Change::Repeated { key, .. }, Some(event)) => Input::Key(Press::new(event, key, true)),
            (Change::Down(key), Some(event)) => {
                let press = Press::new(event, key, false);
                if key == Key::Escape || press.letter == Some(Key::PAUSE) {
                    self.pause();
                }
                Input::Key(press)
            }
            (_, None) => return,
        };
        tell(&self.main, input);
    }

    /// Returns whether the key was a board's.
    fn play(&mut self, change: Change, now: Micros) -> bool {
        let Some((controls, router)) = self.round.as_deref_mut() else { return false };
        let running = controls.clock.running();
        // A release is routed in a pause too, so that the router knows which keys are down.
        if (running.is_some() || matches!(change, Change::Up(_)))
            && let Some((player, command)) = router.route(change, now)
            && let Some(stamp) = running
        {
            controls.command(player, stamp, command);
            if matches!(command, Command::Tap(_)) {
                // Waking a thread takes longer than a move does, so the two wake side by side.
                self.stage.rouse();
            }
        }
        running.is_some() && router.binding(change.key()).is_some()
    }
}
