//! Splits a terminal's bytes into keys. How the bytes were split across reads makes no difference.

use super::sequence::{self, Meaning};
use super::{Key, KeyEvent, Motion};
use crate::rules::Micros;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
/// No key's parameters are longer. The rest of a longer sequence is skipped, not kept.
const LONGEST_PARAMETERS: usize = 256;
/// How long to wait before a lone `ESC` is the Esc key.
const ESCAPE_WAIT: Micros = Micros::from_millis(40);
/// How long to wait for the rest of what is surely a sequence.
const SEQUENCE_WAIT: Micros = Micros::from_millis(1_000);

/// Something that the terminal sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalEvent {
    Key(KeyEvent),
    /// Pasted, or composed by an input method: for a name, never for a well.
    Text(char),
    FocusLost,
    FocusGained,
    /// The answer to `ESC [ c`. The terminal has shown all that was written before the question.
    Answer,
}

impl TerminalEvent {
    pub fn key(&self) -> Option<&KeyEvent> {
        if let Self::Key(event) = self { Some(event) } else { None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Ground,
    /// Inside a UTF-8 character, whose bytes so far are in the buffer.
    Character,
    Escape,
    /// A lone `ESC` was taken for the key, but a slow link may yet bring the rest of an arrow.
    AfterEscape,
    Csi,
    Ss3,
    /// `ESC` and a byte that opens a string, unless nothing follows: then it was Alt and that key.
    Opener(u8),
    String,
    StringEscape,
    /// After `ESC [ [`, with which the Linux console begins F1 to F5.
    ConsoleFunction,
    /// Bytes left of an old-style mouse report.
    Skip(u8),
}

/// The state between two reads of a terminal's bytes.
#[derive(Debug, Default)]
pub struct Decoder {
    state: State,
    buffer: Vec<u8>,
    pasting: bool,
    events: Vec<TerminalEvent>,
}

impl Decoder {
    /// The events that these bytes complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<TerminalEvent> {
        for &byte in bytes {
            self.state = self.step(byte);
        }
        std::mem::take(&mut self.events)
    }

    /// How long after the last byte to call [`Decoder::give_up`], if anything is unfinished.
    pub fn time_limit(&self) -> Option<Micros> {
        if self.pasting {
            return Some(SEQUENCE_WAIT);
        }
        match self.state {
            State::Ground => None,
            State::Escape | State::Opener(_) => Some(ESCAPE_WAIT),
            _ => Some(SEQUENCE_WAIT),
        }
    }

    /// No more bytes came.
    pub fn give_up(&mut self) -> Vec<TerminalEvent> {
        self.state = match self.state {
            State::Escape => {
                self.stroke(Key::Escape);
                State::AfterEscape
            }
            State::Opener(byte) => self.ground(byte),
            _ => State::Ground,
        };
        self.pasting = false;
        std::mem::take(&mut self.events)
    }

    fn step(&mut self, byte: u8) -> State {
        match (self.state, byte) {
            (State::Escape | State::AfterEscape | State::StringEscape, b'[') => {
                self.open(State::Csi)
            }
            (State::Escape | State::AfterEscape | State::StringEscape, b'O') => {
                self.open(State::Ss3)
            }
            (State::Escape | State::StringEscape, b'\\') => State::Ground,
            (State::Escape | State::StringEscape, b']' | b'P' | b'X' | b'^' | b'_') => {
                State::Opener(byte)
            }
            (State::Escape, ESC) => {
                self.stroke(Key::Escape);
                State::Escape
            }

            (State::Opener(_) | State::String, ESC) => State::StringEscape,
            (State::Opener(_) | State::String, BELL) => State::Ground,
            (State::Opener(_) | State::String, b'\t' | b'\n' | b'\r' | b' '..) => State::String,

            (State::Csi, b'M') if self.buffer.is_empty() && !self.pasting => State::Skip(3),
            (State::Csi, b'[') if self.buffer.is_empty() && !self.pasting => State::ConsoleFunction,
            (State::ConsoleFunction, b'A'..=b'E') => {
                self.stroke(Key::Function(byte - b'A' + 1));
                State::Ground
            }
            (State::Skip(1), b' '..) => State::Ground,
            (State::Skip(left), b' '..) => State::Skip(left - 1),

            // rxvt ends Shift and an editing key with `$`, which elsewhere is not a final byte.
            (State::Csi, b'$') if matches!(self.buffer[..], [b'1'..=b'8']) => self.close_csi(b'~'),
            (State::Csi, b' '..=b'?') | (State::Ss3, b'0'..=b'9' | b';') => {
                if self.buffer.len() <= LONGEST_PARAMETERS {
                    self.buffer.push(byte);
                }
                self.state
            }
            (State::Csi, b'@'..=b'~') => self.close_csi(byte),
            (State::Ss3, b'@'..=b'~') => {
                if let Some(key) = sequence::ss3(byte) {
                    self.stroke(key);
                }
                State::Ground
            }

            (State::Character, 0x80..=0xbf) => self.continue_character(byte),
            // After `ESC` this is Alt and a key, which counts as the key alone.
            _ => self.ground(byte),
        }
    }

    fn ground(&mut self, byte: u8) -> State {
        match byte {
            ESC => return State::Escape,
            0xc2..=0xf4 => {
                self.buffer.clear();
                return self.continue_character(byte);
            }
            // So that the words on either side stay apart.
            b'\r' | b'\n' | b'\t' if self.pasting => self.stroke(Key::Char(' ')),
            b'\r' => self.stroke(Key::Enter),
            b'\t' => self.stroke(Key::Tab),
            0x7f => self.stroke(Key::Backspace),
            0x00 => self.control(b' '),
            0x1f => self.control(b'/'),
            0x01..=0x1a => self.control(byte - 1 + b'a'),
            b' '..=b'~' => self.stroke(Key::Char(byte.into())),
            _ => {}
        }
        State::Ground
    }

    fn open(&mut self, state: State) -> State {
        self.buffer.clear();
        state
    }

    fn continue_character(&mut self, byte: u8) -> State {
        self.buffer.push(byte);
        match std::str::from_utf8(&self.buffer).map(|text| text.chars().next()) {
            Err(error) if error.error_len().is_none() => return State::Character,
            Ok(Some(letter)) if !letter.is_control() => self.stroke(Key::Char(letter)),
            _ => {}
        }
        State::Ground
    }

    fn close_csi(&mut self, last: u8) -> State {
        if self.buffer.len() > LONGEST_PARAMETERS {
            return State::Ground;
        }
        match sequence::csi(&self.buffer, last) {
            Some(Meaning::Keys(events)) => {
                for event in events {
                    self.key(event);
                }
            }
            Some(Meaning::Paste { begins }) => self.pasting = begins,
            Some(Meaning::DeviceAttributes) => self.events.push(TerminalEvent::Answer),
            Some(Meaning::Focus { is_gained }) if !self.pasting => self.events.push(if is_gained {
                TerminalEvent::FocusGained
            } else {
                TerminalEvent::FocusLost
            }),
            _ => {}
        }
        State::Ground
    }

    fn stroke(&mut self, key: Key) {
        self.key(KeyEvent::new(key, Motion::Stroke));
    }

    fn control(&mut self, byte: u8) {
        let plain = KeyEvent::new(Key::Char(byte.into()), Motion::Stroke);
        self.key(KeyEvent { ctrl: true, text: None, ..plain });
    }

    fn key(&mut self, event: KeyEvent) {
        if !self.pasting {
            self.events.push(TerminalEvent::Key(event));
        } else if let Some(letter) = event.text {
            self.events.push(TerminalEvent::Text(letter));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::testing::seeded;

    fn events(bytes: &[u8]) -> Vec<TerminalEvent> {
        let mut decoder = Decoder::default();
        [decoder.feed(bytes), decoder.give_up()].concat()
    }

    fn key_events(text: &str) -> Vec<KeyEvent> {
        events(text.as_bytes()).iter().filter_map(TerminalEvent::key).copied().collect()
    }

    fn keys(text: &str) -> String {
        key_events(text).iter().map(|event| event.key.to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn arrows_in_every_encoding_and_with_any_modifier() {
        for left in ["[D", "OD", "[1;2D", "[1;5D", "[1;129D", "O5D", "[d", "Od", "[57417u"] {
            assert_eq!(keys(&format!("\x1b{left}")), "Left", "{left}");
        }
        assert_eq!(keys("\x1b[3~\x1b[6;5~\x1b[3$\x1b[6^"), "Del PgDn Del PgDn");
    }

    #[test]
    fn function_keys_and_lone_modifiers() {
        assert_eq!(
            keys("\x1bOP\x1b[1;1:3Q\x1b[13~\x1b[[E\x1b[24~\x1b[57447;2u"),
            "F1 F2 F3 F5 F12 RightShift"
        );
    }

    #[test]
    fn esc_just_before_an_arrow_is_both() {
        assert_eq!(keys("\x1b\x1b[D"), "Esc Left");
    }

    #[test]
    fn alt_or_ctrl_and_a_key_is_the_key() {
        assert_eq!(
            keys("\x1ba\x1b\r\x1bф\x01\x00\x1f\x1b[27;5;44~\x1bX"),
            "a Enter ф a Space / , X"
        );
    }

    #[test]
    fn the_rest_of_an_arrow_that_comes_very_late_is_not_letters() {
        let mut decoder = Decoder::default();
        decoder.feed(b"\x1b");
        decoder.give_up();
        let left = KeyEvent::new(Key::Left, Motion::Press);
        assert_eq!(decoder.feed(b"[D"), [TerminalEvent::Key(left)]);
    }

    #[test]
    fn replies_mouse_reports_and_unknown_sequences_are_not_keys() {
        for noise in [
            "[?62;4c",
            "[?15u",
            "[>0;95;0c",
            "[12;40R",
            "[?2026;2$y",
            "[4;1$y",
            "[<0;10;5M",
            "[Mada",
            "[1;1R",
            "[35~",
            "[5A",
            "[I",
            "]11;rgb:aaaa/dddd/ffff\x07",
            "P>|was d\x1b\\",
            "_Gi=1;sad\x1b\\",
            "[57358u",
        ] {
            assert_eq!(keys(&format!("q\x1b{noise}e")), "q e", "{noise:?}");
        }
    }

    #[test]
    fn a_paste_is_text_and_never_keys() {
        let pasted = events("\x1b[200~a\x1b[D\x03\r小\x1b[201~".as_bytes());
        assert_eq!(pasted, ['a', ' ', '小'].map(TerminalEvent::Text));
        assert_eq!(keys("\x1b[200~a\x1b]\x1b[201~d"), "d");
    }

    #[test]
    fn kitty_reports_carry_motion_place_and_text() {
        let [press, repeat, release] =
            key_events("\x1b[1092:1060:97;2;1060u\x1b[97;5:2u\x1b[1;1:3D")[..]
        else {
            panic!("three events")
        };
        assert_eq!((press.key, press.place, press.text), (Key::Char('ф'), Some('a'), Some('Ф')));
        assert_eq!(
            (press.motion, repeat.motion, repeat.ctrl),
            (Motion::Press, Motion::Repeat, true)
        );
        assert_eq!((release.key, release.motion), (Key::Left, Motion::Release));
        assert_eq!(keys("\x1b[0;;23567:26126u\x1b[57403;129u\x1b[57414u"), "小 明 4 Enter");
    }

    #[test]
    fn an_endless_sequence_costs_bounded_memory_and_yields_to_ctrl_c() {
        for opener in ["\x1b[", "\x1bO", "\x1b]"] {
            let mut decoder = Decoder::default();
            decoder.feed(opener.as_bytes());
            assert_eq!(decoder.feed(&vec![b'1'; 100_000]), []);
            assert!(decoder.buffer.len() <= LONGEST_PARAMETERS + 1);
            assert!(matches!(
                decoder.feed(b"\x03")[..],
                [TerminalEvent::Key(KeyEvent { ctrl: true, .. })]
            ));
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_bytes_are_survived_and_any_split_gives_the_same_keys(
            bytes in prop::collection::vec(
                prop_oneof![any::<u8>(), select(&b"\x1b\x1b\x1b[[[O0129;:u~DM]\\"[..])], 0..400),
            size in 1..9_usize,
        ) {
            let mut decoder = Decoder::default();
            let mut split: Vec<_> = bytes.chunks(size).flat_map(|chunk| decoder.feed(chunk)).collect();
            split.extend(decoder.give_up());
            prop_assert_eq!(split, events(&bytes));
        }
    }
}
