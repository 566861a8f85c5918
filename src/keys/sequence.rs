//! What a complete escape sequence means, in the xterm, rxvt and kitty encodings.

use super::{Key, KeyEvent, Motion};

const SHIFT: u32 = 1;
const CTRL: u32 = 4;
const CAPS_LOCK: u32 = 64;
/// The kitty protocol numbers its function keys in Unicode's private use area.
const FUNCTION_KEYS: std::ops::RangeInclusive<u32> = 0xe000..=0xf8ff;
const KEYPAD_ZERO: u32 = 57399;

/// What a control sequence says.
pub enum Meaning {
    DeviceAttributes,
    Keys(Vec<KeyEvent>),
    Paste { begins: bool },
    Focus { is_gained: bool },
}

/// Numbers in groups: `;` parts the groups, and `:` the numbers within one.
struct Parameters(Vec<Vec<Option<u32>>>);

impl Parameters {
    /// `None` for anything but numbers, such as the `?` that marks a reply.
    fn parse(bytes: &[u8]) -> Option<Self> {
        let mut groups = Vec::new();
        for group in std::str::from_utf8(bytes).ok()?.split(';') {
            let mut numbers = Vec::new();
            for text in group.split(':') {
                if text.starts_with('+') {
                    return None;
                }
                let number = if text.is_empty() { None } else { Some(text.parse().ok()?) };
                numbers.push(number);
            }
            groups.push(numbers);
        }
        Some(Self(groups))
    }

    fn get(&self, group: usize, part: usize) -> Option<u32> {
        *self.0.get(group)?.get(part)?
    }

    fn letter(&self, group: usize, part: usize) -> Option<char> {
        self.get(group, part).and_then(printable)
    }

    fn has(&self, modifiers: u32) -> bool {
        // The terminal sends the modifiers' bits plus one.
        let held = self.get(1, 0).unwrap_or(1).saturating_sub(1);
        held & modifiers != 0
    }

    fn event(&self, key: Key) -> KeyEvent {
        let motion = match self.get(1, 1) {
            Some(2) => Motion::Repeat,
            Some(3) => Motion::Release,
            _ => Motion::Press,
        };
        KeyEvent { ctrl: self.has(CTRL), ..KeyEvent::new(key, motion) }
    }
}

/// `ESC [`, parameters, and a last byte.
pub fn csi(parameters: &[u8], last: u8) -> Option<Meaning> {
    if last == b'c' && parameters.starts_with(b"?") {
        return Some(Meaning::DeviceAttributes);
    }
    let bare = parameters.is_empty();
    let parameters = Parameters::parse(parameters)?;
    let event = match (parameters.get(0, 0), last) {
        (None, b'I' | b'O') => return Some(Meaning::Focus { is_gained: last == b'I' }),
        (Some(code @ (200 | 201)), b'~') => return Some(Meaning::Paste { begins: code == 200 }),
        // Text from an input method belongs to no key.
        (Some(0), b'u') => {
            let text = parameters.0.get(2)?.iter().filter_map(|&code| printable(code?));
            let stroke = |letter| KeyEvent::new(Key::Char(letter), Motion::Stroke);
            return Some(Meaning::Keys(text.map(stroke).collect()));
        }
        (Some(code), b'u') => kitty_key(code, &parameters)?,
        // xterm's modifyOtherKeys.
        (Some(27), b'~') => {
            let key = coded_key(parameters.get(2, 0)?)?;
            KeyEvent { motion: Motion::Stroke, ..parameters.event(key) }
        }
        (Some(code), b'~' | b'^' | b'@') => parameters.event(editing_key(code)?),
        (None, b'a'..=b'd') if bare => KeyEvent::new(ss3(last)?, Motion::Stroke),
        (None, b'Z') => KeyEvent::new(Key::Tab, Motion::Stroke),
        // With `R`, that would be a report of the cursor's place.
        (None | Some(1), b'P' | b'Q' | b'S') => parameters.event(ss3(last)?),
        (None | Some(1), _) => parameters.event(cursor_key(last)?),
        _ => return None,
    };
    Some(Meaning::Keys(vec![event]))
}

/// `ESC O` and a last byte.
pub fn ss3(last: u8) -> Option<Key> {
    match last {
        b'a'..=b'd' => cursor_key(last.to_ascii_uppercase()),
        b'M' => Some(Key::Enter),
        b'P'..=b'S' => Some(Key::Function(last - b'P' + 1)),
        // The number pad in application mode: `*+,-./` and the digits, moved up by 64.
        b'j'..=b'y' => Some(Key::Char((last - 64).into())),
        _ => cursor_key(last),
    }
}

fn kitty_key(code: u32, parameters: &Parameters) -> Option<KeyEvent> {
    let mut event = parameters.event(coded_key(code)?);
    if let Some(letter) = printable(code) {
        event.place = parameters.letter(0, 2);
        event.promises_release = parameters.get(2, 0).is_some();
        if let Some(text) = parameters.letter(2, 0).or(parameters.letter(0, 1)) {
            event.text = Some(text);
        } else if parameters.has(SHIFT | CAPS_LOCK) {
            event.text = Some(letter.to_ascii_uppercase());
        }
    }
    Some(event)
}

fn coded_key(code: u32) -> Option<Key> {
    use Key::{Begin, Delete, Down, End, Home, Insert, Left, PageDown, PageUp, Right, Up};
    let keypad = "0123456789./*-+\r=,".chars().map(Key::Char);
    let mut keypad =
        keypad.chain([Left, Right, Up, Down, PageUp, PageDown, Home, End, Insert, Delete, Begin]);
    match code {
        9 => Some(Key::Tab),
        13 | 57414 => Some(Key::Enter),
        27 => Some(Key::Escape),
        8 | 127 => Some(Key::Backspace),
        KEYPAD_ZERO..=57427 => keypad.nth((code - KEYPAD_ZERO) as usize),
        57441 => Some(Key::LeftShift),
        57442 => Some(Key::LeftCtrl),
        57443 => Some(Key::LeftAlt),
        57447 => Some(Key::RightShift),
        57448 => Some(Key::RightCtrl),
        57449 => Some(Key::RightAlt),
        _ => printable(code).map(Key::Char),
    }
}

fn printable(code: u32) -> Option<char> {
    char::from_u32(code).filter(|letter| !letter.is_control() && !FUNCTION_KEYS.contains(&code))
}

fn cursor_key(last: u8) -> Option<Key> {
    Some(match last {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'E' => Key::Begin,
        b'F' => Key::End,
        b'H' => Key::Home,
        _ => return None,
    })
}

fn editing_key(code: u32) -> Option<Key> {
    Some(match code {
        1 | 7 => Key::Home,
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        11..=15 => Key::Function(code as u8 - 10),
        17..=21 => Key::Function(code as u8 - 11),
        23 | 24 => Key::Function(code as u8 - 12),
        57427 => Key::Begin,
        _ => return None,
    })
}
