//! Reads the Windows console, through crossterm. The console reports releases itself.

use std::io;
use std::sync::{Arc, Weak};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

use super::InputOutputs;
use crate::keys::{Key, KeyEvent, Layout, Motion, PhysicalKeys, TerminalEvent};
use crate::runtime::{Mailbox, Message};

/// crossterm's wait cannot be woken, so it is kept this short.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Dropping it ends the reader's waiting.
pub struct Stopper {
    _alive: Arc<()>,
}

/// The console's input.
pub struct Reader {
    main: Mailbox,
    stopper: Weak<()>,
    /// The console reports a repeat as one more press of the key pressed last.
    last_pressed: Option<Key>,
}

impl Reader {
    pub fn new(outputs: &InputOutputs) -> io::Result<(Self, Stopper)> {
        let alive = Arc::new(());
        let reader = Self {
            main: outputs.main.clone(),
            stopper: Arc::downgrade(&alive),
            last_pressed: None,
        };
        Ok((reader, Stopper { _alive: alive }))
    }

    /// Waits for events, of which there may be none. `None` once the console is closed or the
    /// reader is stopped.
    pub fn wait(&mut self, limit: Option<Duration>) -> Option<Vec<TerminalEvent>> {
        self.stopper.upgrade()?;
        if !event::poll(limit.unwrap_or(LONGEST_WAIT)).ok()? {
            return Some(Vec::new());
        }
        let event = match event::read().ok()? {
            Event::Key(report) => self.key(report).map(TerminalEvent::Key),
            Event::FocusLost => {
                self.last_pressed = None;
                Some(TerminalEvent::FocusLost)
            }
            Event::FocusGained => Some(TerminalEvent::FocusGained),
            Event::Resize(..) => {
                self.main.send(Message::Resized).ok()?;
                None
            }
            _ => None,
        };
        Some(event.into_iter().collect())
    }

    /// Windows has no X server to ask.
    pub fn use_x11(&mut self, _: bool) -> bool {
        false
    }

    pub fn physical_keys(&mut self, _: bool) -> Option<PhysicalKeys> {
        None
    }

    fn key(&mut self, report: event::KeyEvent) -> Option<KeyEvent> {
        let key = key_of(report.code)?;
        let plain = Layout::default().plain(key);
        let motion = if report.kind == KeyEventKind::Release {
            self.last_pressed.take_if(|last| *last == plain);
            Motion::Release
        } else if matches!(key, Key::Char(letter) if is_from_input_method(letter)) {
            Motion::Stroke
        } else if self.last_pressed.replace(plain) == Some(plain) {
            Motion::Repeat
        } else {
            Motion::Press
        };
        // AltGr comes as Ctrl and Alt together.
        let ctrl =
            report.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        Some(KeyEvent { ctrl, ..KeyEvent::new(key, motion) })
    }
}

fn key_of(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(letter) if !letter.is_control() => Key::Char(letter),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(number @ 1..=12) => Key::Function(number),
        KeyCode::KeypadBegin => Key::Begin,
        _ => return None,
    })
}

/// An input method sends key-downs with no key-ups. What it types, from U+2018 up, no key types alone.
fn is_from_input_method(letter: char) -> bool {
    letter >= '\u{2018}'
}
