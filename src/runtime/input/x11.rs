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
/// Keys that every layout leaves alone, with their codes on a PC. Key codes are a server's own: a
/// VNC server or a Mac has others, and [`ROWS`] is then untrue.
const PC_CODES: [(u8, Key); 3] = [(9, Key::Escape), (36, Key::Enter), (65, Key::Char(' '))];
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

/// A connection to the X server. Its thread ends when it is dropped.
pub struct XServer {
    questions: Sender<()>,
    answers: Receiver<PhysicalKeys>,
    /// An answer is overdue. Nothing more is asked until it has come.
    is_late: bool,
}

impl XServer {
    pub fn connect(display: &LocalDisplay) -> Self {
        let display = display.name.clone();
        let (questions, asked) = bounded(1);
        let (answer, answers) = bounded(1);
        // With no server there are no answers, and the game goes by presses alone.
        Thread::spawn("x11", move || drop(serve(&display, &asked, &answer)));
        Self { questions, answers, is_late: false }
    }

    /// `None` if the server does not answer in time.
    pub fn physical_keys(&mut self) -> Option<PhysicalKeys> {
        if self.is_late && self.answers.try_recv().is_err() {
            return None;
        }
        self.questions.send(()).ok()?;
        let answer = self.answers.recv_timeout(ANSWER_LIMIT).ok();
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
    let first = server.setup().min_keycode;
    let last = server.setup().max_keycode;
    let fetch_mapping = || -> Result<Arc<[PhysicalKey]>, Box<dyn Error>> {
        let mapping = server.get_keyboard_mapping(first, last - first + 1)?.reply()?;
        let symbols = mapping.keysyms.chunks(mapping.keysyms_per_keycode.max(1).into());
        Ok(describe_keys((first..=last).zip(symbols)))
    };
    let mut mapping = fetch_mapping()?;
    for () in asked {
        let bits = server.query_keymap()?.reply()?.keys;
        while let Some(event) = server.poll_for_event()? {
            if matches!(event, Event::MappingNotify(_)) {
                mapping = fetch_mapping()?;
            }
        }
        let is_down = |code: &u8| bits[usize::from(code / 8)] & (1 << (code % 8)) != 0;
        let down = (first..=last).filter(is_down);
        answer.send(PhysicalKeys { all: Arc::clone(&mapping), down: down.collect() })?;
    }
    Ok(())
}

/// Takes each key's code and symbols. The keys get places only if the codes are a PC's.
fn describe_keys<'a>(mapping: impl Iterator<Item = (u8, &'a [Keysym])>) -> Arc<[PhysicalKey]> {
    let mut keys = Vec::new();
    for (code, symbols) in mapping {
        keys.push(PhysicalKey {
            code,
            place: None,
            types: symbols.iter().take(4).map(|&symbol| key_of(symbol)).collect(),
            is_dead: symbols.first().is_some_and(|symbol| DEAD_KEYS.contains(symbol)),
        });
    }
    if has_pc_codes(&keys) {
        for key in &mut keys {
            key.place = place_on_pc(key.code);
        }
    }
    keys.into()
}

/// Two of the three are enough, since many people swap Escape with Caps Lock.
fn has_pc_codes(keys: &[PhysicalKey]) -> bool {
    let is_borne_out = |&(code, expected): &(u8, Key)| {
        keys.iter().any(|key| key.code == code && key.types.first() == Some(&Some(expected)))
    };
    PC_CODES.into_iter().filter(is_borne_out).count() >= 2
}

fn place_on_pc(code: u8) -> Option<char> {
    ROWS.iter().find_map(|&(start, row)| {
        let column = code.checked_sub(start)?;
        row.chars().nth(column.into())
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    const ESCAPE: Keysym = 0xff1b;
    const RETURN: Keysym = 0xff0d;
    const CAPS_LOCK: Keysym = 0xffe5;
    const SPACE: Keysym = 0x20;
    const Z: Keysym = 0x7a;

    /// The place of the key with code 25, which is W's on a PC.
    fn place_of_code_25(mapping: &[(u8, Keysym)]) -> Option<char> {
        let symbols = mapping.iter().map(|(code, symbol)| (*code, std::slice::from_ref(symbol)));
        describe_keys(symbols).iter().find(|key| key.code == 25).unwrap().place
    }

    #[test]
    fn a_pcs_key_codes_tell_the_place_whatever_the_key_types() {
        let french = [(9, ESCAPE), (25, Z), (36, RETURN), (65, SPACE)];
        assert_eq!(place_of_code_25(&french), Some('w'));
        let swapped = [(9, CAPS_LOCK), (25, Z), (36, RETURN), (65, SPACE), (66, ESCAPE)];
        assert_eq!(place_of_code_25(&swapped), Some('w'));
    }

    #[test]
    fn other_key_codes_tell_no_place() {
        let mac = [(9, 's'.into()), (25, 't'.into()), (44, RETURN), (57, SPACE), (61, ESCAPE)];
        assert_eq!(place_of_code_25(&mac), None);
    }
}
