//! Asks a local X server which keys are down, for terminals that report no releases.
//!
//! The talking is done on a thread of its own, so that a frozen server cannot block the keys.

use std::error::Error;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt, GetKeyboardMappingReply, Keysym};

use crate::keys::{Key, KeyEvent, Motion};
use crate::runtime::threads::Thread;

const PATIENCE: Duration = Duration::from_millis(250);
/// The first key code of each row of letters on a PC keyboard, and what a US layout has there.
const ROWS: [(u8, &str); 3] = [(24, "qwertyuiop[]"), (38, "asdfghjkl;'"), (52, "zxcvbnm,./")];

/// Its thread ends when it is dropped.
pub struct KeyMap {
    questions: Sender<()>,
    answers: Receiver<Vec<KeyEvent>>,
    /// An answer is overdue. Nothing more is asked until it has come.
    is_late: bool,
}

impl KeyMap {
    /// A display on another machine would be slow to ask, so only `:0` and the like count.
    pub fn connect() -> Option<Self> {
        let display = std::env::var("DISPLAY").ok().filter(|name| name.starts_with(':'))?;
        let (questions, asked) = bounded(1);
        let (answer, answers) = bounded(1);
        // With no server there are no answers, and the game goes by presses alone.
        Thread::spawn("x11", move || drop(serve(&display, &asked, &answer)));
        Some(Self { questions, answers, is_late: false })
    }

    /// What each key that is down could have typed.
    pub fn down(&mut self) -> Vec<KeyEvent> {
        if self.is_late && self.answers.try_recv().is_err() {
            return Vec::new();
        }
        let answer =
            self.questions.send(()).ok().and_then(|()| self.answers.recv_timeout(PATIENCE).ok());
        self.is_late = answer.is_none();
        answer.unwrap_or_default()
    }
}

fn serve(
    display: &str,
    asked: &Receiver<()>,
    answer: &Sender<Vec<KeyEvent>>,
) -> Result<(), Box<dyn Error>> {
    let (server, _) = x11rb::connect(Some(display))?;
    let (first, last) = (server.setup().min_keycode, server.setup().max_keycode);
    let fetch_mapping =
        || Ok::<_, Box<dyn Error>>(server.get_keyboard_mapping(first, last - first + 1)?.reply()?);
    let mut mapping = fetch_mapping()?;
    for () in asked {
        let bits = server.query_keymap()?.reply()?.keys;
        while let Some(event) = server.poll_for_event()? {
            if matches!(event, Event::MappingNotify(_)) {
                mapping = fetch_mapping()?;
            }
        }
        let down = (first..=last).filter(|code| bits[usize::from(code / 8)] >> (code % 8) & 1 == 1);
        answer.send(down.flat_map(|code| meanings(&mapping, code, first)).collect())?;
    }
    Ok(())
}

fn meanings(mapping: &GetKeyboardMappingReply, code: u8, first_code: u8) -> Vec<KeyEvent> {
    let per_key = usize::from(mapping.keysyms_per_keycode);
    // Plain and shifted, in each of two layouts.
    let symbols =
        mapping.keysyms.iter().skip(usize::from(code - first_code) * per_key).take(per_key.min(4));
    let mut events: Vec<_> = symbols
        .filter_map(|&symbol| key_of(symbol))
        .map(|key| KeyEvent::new(key, Motion::Press))
        .collect();
    // A key with no Latin letter, such as a Cyrillic one, is known by its place.
    if !events.iter().any(|event| event.text.is_some_and(char::is_alphabetic)) {
        let place =
            ROWS.iter().find_map(|(start, row)| row.chars().nth(code.checked_sub(*start)?.into()));
        events.extend(
            place.map(|letter| KeyEvent {
                place,
                ..KeyEvent::new(Key::Char(letter), Motion::Press)
            }),
        );
    }
    events
}

fn key_of(symbol: Keysym) -> Option<Key> {
    Some(match symbol {
        0x20..=0xff => Key::Char(char::from_u32(symbol)?),
        // The number pad's `*+,-./` and digits.
        0xffaa..=0xffb9 => Key::Char(char::from_u32(symbol - 0xff80)?),
        0xff08 => Key::Backspace,
        0xff09 => Key::Tab,
        0xff1b => Key::Escape,
        0xff0d | 0xff8d => Key::Enter,
        0xff50 | 0xff95 => Key::Home,
        0xff51 | 0xff96 => Key::Left,
        0xff52 | 0xff97 => Key::Up,
        0xff53 | 0xff98 => Key::Right,
        0xff54 | 0xff99 => Key::Down,
        0xff55 | 0xff9a => Key::PageUp,
        0xff56 | 0xff9b => Key::PageDown,
        0xff57 | 0xff9c => Key::End,
        0xff58 | 0xff9d => Key::Begin,
        0xff63 | 0xff9e => Key::Insert,
        0xffff | 0xff9f => Key::Delete,
        _ => return None,
    })
}
