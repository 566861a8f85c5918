//! Asks a local X server where each key is, and which are down.
//!
//! The talking is done on a thread of its own, so that a frozen server cannot block the keys.

use std::env;
use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, bounded};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt, Keysym};

use crate::keys::{Key, PhysicalKey, PhysicalKeys};
use crate::runtime::threads::Thread;

const ANSWER_LIMIT: Duration = Duration::from_millis(250);
/// The first key code of each row of a PC keyboard, and what a US layout has there.
const ROWS: [(u8, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./")];
const DEAD_KEYS: std::ops::RangeInclusive<Keysym> = 0xfe50..=0xfe93;

/// An X server on this machine.
pub struct LocalDisplay {
    name: String,
    pub is_xwayland: bool,
}

impl LocalDisplay {
    /// A display on another machine would be slow to ask, so only `:0` and the like count.
    pub fn find() -> Option<Self> {
        let name = env::var("DISPLAY").ok().filter(|name| name.starts_with(':'))?;
        Some(Self { name, is_xwayland: env::var_os("WAYLAND_DISPLAY").is_some() })
    }
}

/// Its thread ends when it is dropped.
pub struct KeyMap {
    questions: Sender<()>,
    answers: Receiver<PhysicalKeys>,
    /// An answer is overdue. Nothing more is asked until it has come.
    is_late: bool,
}

impl KeyMap {
    pub fn connect(display: &LocalDisplay) -> Self {
        let display = display.name.clone();
        let (questions, asked) = bounded(1);
        let (answer, answers) = bounded(1);
        // With no server there are no answers, and the game goes by presses alone.
        Thread::spawn("x11", move || drop(serve(&display, &asked, &answer)));
        Self { questions, answers, is_late: false }
    }

    pub fn ask(&mut self) -> Option<PhysicalKeys> {
        if self.is_late && self.answers.try_recv().is_err() {
            return None;
        }
        let answer = self
            .questions
            .send(())
            .ok()
            .and_then(|()| self.answers.recv_timeout(ANSWER_LIMIT).ok());
        self.is_late = answer.is_none();
        answer
    }
}

fn serve(
    display: &str,
    asked: &Receiver<()>,
    answer: &Sender<PhysicalKeys>,
) -> Result<(), Box<dyn Error>> {
    let (server, _) = x11rb::connect(Some(display))?;
    let (first, last) = (server.setup().min_keycode, server.setup().max_keycode);
    let fetch_mapping = || -> Result<Arc<[PhysicalKey]>, Box<dyn Error>> {
        let mapping = server.get_keyboard_mapping(first, last - first + 1)?.reply()?;
        let symbols = mapping.keysyms.chunks(mapping.keysyms_per_keycode.max(1).into());
        Ok((first..=last).zip(symbols).map(physical_key).collect())
    };
    let mut mapping = fetch_mapping()?;
    for () in asked {
        let bits = server.query_keymap()?.reply()?.keys;
        while let Some(event) = server.poll_for_event()? {
            if matches!(event, Event::MappingNotify(_)) {
                mapping = fetch_mapping()?;
            }
        }
        let down = (first..=last).filter(|code| bits[usize::from(code / 8)] >> (code % 8) & 1 == 1);
        answer.send(PhysicalKeys { all: Arc::clone(&mapping), down: down.collect() })?;
    }
    Ok(())
}

fn physical_key((code, symbols): (u8, &[Keysym])) -> PhysicalKey {
    PhysicalKey {
        code,
        place: ROWS
            .iter()
            .find_map(|(start, row)| row.chars().nth(code.checked_sub(*start)?.into())),
        types: symbols.iter().take(4).map(|&symbol| key_of(symbol)).collect(),
        is_dead: symbols.first().is_some_and(|symbol| DEAD_KEYS.contains(symbol)),
    }
}

fn key_of(symbol: Keysym) -> Option<Key> {
    Some(match symbol {
        0x20..=0xff => Key::Char(char::from_u32(symbol)?),
        // The number pad's `*+,-./` and digits.
        0xffaa..=0xffb9 => Key::Char(char::from_u32(symbol - 0xff80)?),
        0xffbe..=0xffc9 => Key::Function((symbol - 0xffbd) as u8),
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
