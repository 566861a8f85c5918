//! The replay file, as `docs/files.md` lays it out.

use std::sync::Arc;

use super::{Fault, Header, LONGEST_ROUND, Recording, Replay};
use crate::rules::{
    Action, Attack, Command, Entry, Journal, Micros, Named, PerPlayer, RULES_VERSION, Skill, Timed,
};

const MAGIC: &str = "twinwell replay ";
const VERSION: u32 = 1;
pub const LARGEST_FILE: u64 = 64 << 20;
pub const LARGEST_HEADER: u64 = 8 << 10;

// An entry's kind is in the upper half of its byte, and its action or skill in the lower.
const TAP: u8 = 0x00;
const SUSTAIN: u8 = 0x10;
const RELEASE: u8 = 0x20;
const RELEASE_ALL: u8 = 0x30;
const SKILL_LANDS: u8 = 0x40;
/// With the number of lines in the lower seven bits.
const LINES_LAND: u8 = 0x80;

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = serde_json::to_string(&self.header).expect("a header has only string keys");
        let mut bytes = format!("{MAGIC}{VERSION}\n{header}\n").into_bytes();
        for journal in &self.recording.journals.0 {
            write_number(&mut bytes, journal.len() as u64);
            let mut last = Micros::ZERO;
            for entry in journal {
                write_number(&mut bytes, (entry.at - last).0);
                bytes.push(code(entry.what));
                last = entry.at;
            }
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a file and verifies it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        let (header, rest) = split_header(bytes)?;
        let (mut rest, checksum) = rest.split_last_chunk().ok_or(Fault::Damaged)?;
        if crc32fast::hash(&bytes[..bytes.len() - checksum.len()]).to_le_bytes() != *checksum {
            return Err(Fault::Damaged);
        }
        let (Some(one), Some(two), []) = (read_journal(&mut rest), read_journal(&mut rest), rest)
        else {
            return Err(Fault::Damaged);
        };
        let recording = Recording { setup: header.setup, journals: PerPlayer([one, two]) };
        let replay = Self { header, recording: Arc::new(recording) };
        replay.verify().map(|()| replay)
    }
}

/// Needs only the first [`LARGEST_HEADER`] bytes of the file.
pub fn read_header(bytes: &[u8]) -> Result<Header, Fault> {
    split_header(bytes).map(|(header, _)| header)
}

fn split_header(bytes: &[u8]) -> Result<(Header, &[u8]), Fault> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        rules: u32,
    }

    let mut rest = bytes.strip_prefix(MAGIC.as_bytes()).ok_or(Fault::Foreign)?;
    require_version(read_json_line(&mut rest)?, VERSION)?;
    // Newer rules may have a header that does not parse, so their version is read alone first.
    require_version(read_json_line::<Versioned>(&mut { rest })?.rules, RULES_VERSION)?;
    let header: Header = read_json_line(&mut rest)?;
    let players = header.setup.players();
    if players
        .present()
        .any(|(_, each)| !each.handling.is_in_range() || !each.handicap.is_in_range())
    {
        return Err(Fault::Damaged);
    }
    if header.outcome.at > LONGEST_ROUND {
        return Err(Fault::TooLong);
    }
    Ok((header, rest))
}

fn require_version(found: u32, known: u32) -> Result<(), Fault> {
    match found {
        0 => Err(Fault::Damaged),
        _ if found > known => Err(Fault::Newer),
        _ => Ok(()),
    }
}

fn read_json_line<T: serde::de::DeserializeOwned>(rest: &mut &[u8]) -> Result<T, Fault> {
    let length = rest.iter().take(LARGEST_HEADER as usize).position(|&byte| byte == b'\n');
    let line = rest.split_off(..=length.ok_or(Fault::Damaged)?).ok_or(Fault::Damaged)?;
    serde_json::from_slice(line).map_err(|_| Fault::Damaged)
}

fn read_journal(rest: &mut &[u8]) -> Option<Journal> {
    let mut at = Micros::ZERO;
    let read_entry = |rest: &mut &[u8], at: &mut Micros| {
        *at += Micros(read_number(rest)?);
        Some(Timed { at: *at, what: entry(*rest.split_off_first()?)? })
    };
    (0..read_number(rest)?).map(|_| read_entry(rest, &mut at)).collect()
}

fn code(entry: Entry) -> u8 {
    match entry {
        Entry::Command(Command::Tap(action)) => TAP | action as u8,
        Entry::Command(Command::Sustain(action)) => SUSTAIN | action as u8,
        Entry::Command(Command::Release(action)) => RELEASE | action as u8,
        Entry::Command(Command::ReleaseAll) => RELEASE_ALL,
        Entry::Arrival(Attack::Skill(skill)) => SKILL_LANDS | skill as u8,
        Entry::Arrival(Attack::Lines(lines)) => LINES_LAND | lines,
    }
}

fn entry(code: u8) -> Option<Entry> {
    let index = usize::from(code & 0x0f);
    let action = Action::ALL.get(index).copied();
    Some(match code & 0xf0 {
        TAP => Entry::Command(Command::Tap(action?)),
        SUSTAIN => Entry::Command(Command::Sustain(action?)),
        RELEASE => Entry::Command(Command::Release(action?)),
        RELEASE_ALL if index == 0 => Entry::Command(Command::ReleaseAll),
        SKILL_LANDS => Entry::Arrival(Attack::Skill(*Skill::ALL.get(index)?)),
        LINES_LAND.. => Entry::Arrival(Attack::Lines(code - LINES_LAND)),
        _ => return None,
    })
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
