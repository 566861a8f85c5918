//! All that was done to one board, in the compact form that replay files use too.

use crate::rules::board::MOST_HELP;
use crate::rules::{Action, Command, Micros, Skill, Timed, Transfer};

// An entry's kind is in the upper half of its byte, and what it is about in the lower.
const TAP: u8 = 0x00;
const SUSTAIN: u8 = 0x10;
const RELEASE: u8 = 0x20;
const RELEASE_ALL: u8 = 0x30;
const KNOCK_OUT: u8 = 0x31;
const RESCUE: u8 = 0x32;
const SKILL: u8 = 0x40;
/// With the number of lines in the lower five bits.
const HELP: u8 = 0x60;
/// With the number of lines in the lower seven bits.
const LINES: u8 = 0x80;

const _: () = assert!(HELP + MOST_HELP < LINES);

/// An action's code is its place here. Files depend on it, so new ones go at the end, up to 16.
const ACTION_CODES: [Action; 11] = [
    Action::Left,
    Action::Right,
    Action::SoftDrop,
    Action::Rotate,
    Action::RotateBack,
    Action::HardDrop,
    Action::Hold,
    Action::Skill,
    Action::SlideLeft,
    Action::SlideRight,
    Action::RotateHalf,
];
const SKILL_CODES: [Skill; 5] =
    [Skill::Sweep, Skill::Shield, Skill::Fog, Skill::Rush, Skill::Mirror];

/// One input to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Command(Command),
    Arrival(Transfer),
}

/// A board's inputs, in order: for each, the microseconds since the last in LEB128, and its code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    bytes: Vec<u8>,
    count: u64,
    last_at: Micros,
}

/// A place in a journal.
#[derive(Clone, Copy, Debug, Default)]
pub struct JournalCursor {
    offset: usize,
    /// How many entries come before it.
    count: u64,
    last_at: Micros,
}

impl Journal {
    /// Adds an entry that comes no earlier than the last.
    pub fn push(&mut self, entry: Timed<Entry>) {
        write_number(&mut self.bytes, (entry.at - self.last_at).0);
        self.bytes.push(entry.what.code());
        self.count += 1;
        self.last_at = entry.at;
    }

    /// Adds entries that come no earlier than this journal's last.
    pub fn append(&mut self, later: &Self) {
        for entry in later.iter() {
            self.push(entry);
        }
    }

    /// A copy of the entries before `cursor`.
    pub fn before(&self, cursor: JournalCursor) -> Self {
        let bytes = self.bytes[..cursor.offset].to_vec();
        Self { bytes, count: cursor.count, last_at: cursor.last_at }
    }

    /// Reads the entry at `cursor`, and moves the cursor past it.
    pub fn next(&self, cursor: &mut JournalCursor) -> Option<Timed<Entry>> {
        cursor.read(&self.bytes)
    }

    pub fn iter_from(&self, mut cursor: JournalCursor) -> impl Iterator<Item = Timed<Entry>> {
        std::iter::from_fn(move || self.next(&mut cursor))
    }

    /// The entries from `start` up to, and not including, the one at `end`.
    pub fn iter_between(
        &self,
        start: JournalCursor,
        end: JournalCursor,
    ) -> impl Iterator<Item = Timed<Entry>> {
        self.iter_from(start).take((end.count - start.count) as usize)
    }

    pub fn iter(&self) -> impl Iterator<Item = Timed<Entry>> {
        self.iter_from(JournalCursor::default())
    }

    /// Appends the number of entries, and the entries.
    pub fn write_to(&self, out: &mut Vec<u8>) {
        write_number(out, self.count);
        out.extend(&self.bytes);
    }

    /// Takes what [`Journal::write_to`] wrote off the front of `rest`.
    pub fn read_from(rest: &mut &[u8]) -> Option<Self> {
        let count = read_number(rest)?;
        let mut cursor = JournalCursor::default();
        for _ in 0..count {
            cursor.read(rest)?;
        }
        let bytes = rest.split_off(..cursor.offset)?.to_vec();
        Some(Self { bytes, count, last_at: cursor.last_at })
    }
}

impl FromIterator<Timed<Entry>> for Journal {
    fn from_iter<I: IntoIterator<Item = Timed<Entry>>>(entries: I) -> Self {
        let mut journal = Self::default();
        for entry in entries {
            journal.push(entry);
        }
        journal
    }
}

impl JournalCursor {
    fn read(&mut self, bytes: &[u8]) -> Option<Timed<Entry>> {
        let mut rest = &bytes[self.offset..];
        let at = self.last_at + Micros(read_number(&mut rest)?);
        let what = Entry::from_code(*rest.split_off_first()?)?;
        self.offset = bytes.len() - rest.len();
        self.count += 1;
        self.last_at = at;
        Some(Timed { at, what })
    }
}

impl Entry {
    fn code(self) -> u8 {
        fn place<T: PartialEq>(table: &[T], wanted: T) -> u8 {
            table.iter().position(|each| *each == wanted).expect("each has a code") as u8
        }
        match self {
            Self::Command(Command::Tap(action)) => TAP | place(&ACTION_CODES, action),
            Self::Command(Command::Sustain(action)) => SUSTAIN | place(&ACTION_CODES, action),
            Self::Command(Command::Release(action)) => RELEASE | place(&ACTION_CODES, action),
            Self::Command(Command::ReleaseAll) => RELEASE_ALL,
            Self::Arrival(Transfer::KnockOut) => KNOCK_OUT,
            Self::Arrival(Transfer::Rescue) => RESCUE,
            Self::Arrival(Transfer::Skill(skill)) => SKILL | place(&SKILL_CODES, skill),
            Self::Arrival(Transfer::Help(lines)) => HELP | lines,
            Self::Arrival(Transfer::Lines(lines)) => LINES | lines,
        }
    }

    fn from_code(code: u8) -> Option<Self> {
        let place = usize::from(code & 0x0f);
        let action = ACTION_CODES.get(place).copied();
        Some(match (code & 0xf0, code) {
            (TAP, _) => Self::Command(Command::Tap(action?)),
            (SUSTAIN, _) => Self::Command(Command::Sustain(action?)),
            (RELEASE, _) => Self::Command(Command::Release(action?)),
            (_, RELEASE_ALL) => Self::Command(Command::ReleaseAll),
            (_, KNOCK_OUT) => Self::Arrival(Transfer::KnockOut),
            (_, RESCUE) => Self::Arrival(Transfer::Rescue),
            (SKILL, _) => Self::Arrival(Transfer::Skill(*SKILL_CODES.get(place)?)),
            (_, HELP..LINES) => Self::Arrival(Transfer::Help(code - HELP)),
            (_, LINES..) => Self::Arrival(Transfer::Lines(code - LINES)),
            _ => return None,
        })
    }
}

/// LEB128: seven bits a byte, lowest first, with the top bit set on all but the last.
fn write_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read_number(rest: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in (0..63).step_by(7) {
        let byte = *rest.split_off_first()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Named;

    #[test]
    fn every_input_has_a_code_that_reads_back() {
        let taps = Action::ALL.iter().map(|&action| Entry::Command(Command::Tap(action)));
        let skills = Skill::ALL.iter().map(|&skill| Entry::Arrival(Transfer::Skill(skill)));
        for entry in taps.chain(skills).chain((0..=u8::MAX).filter_map(Entry::from_code)) {
            assert_eq!(Entry::from_code(entry.code()), Some(entry));
        }
    }
}
