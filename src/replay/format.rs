//! The replay file, as `docs/internals/formats.md` lays it out.

use std::sync::Arc;

use super::Replay;
use super::recording::{Header, LONGEST_ROUND, Recording, ReplayFault};
use super::version1::HeaderV1;
use crate::rules::{Journal, PerPlayer, RULES_VERSION};
use crate::text::take_json_line;

const MAGIC: &str = "twinwell replay ";
const VERSION: u32 = 3;
/// It lacks only the conceded round, so every other is written as that, and older games open it.
const VERSION_WITHOUT_CONCESSION: u32 = 2;
/// In bytes, like the next.
pub const LARGEST_FILE: u64 = 64 << 20;
pub const LARGEST_HEADER: u64 = 8 << 10;

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = serde_json::to_string(&self.header).expect("a header has only string keys");
        let version =
            if self.header.conceded_by.is_some() { VERSION } else { VERSION_WITHOUT_CONCESSION };
        let mut bytes = format!("{MAGIC}{version}\n{header}\n").into_bytes();
        for journal in &self.recording.journals.0 {
            journal.write_to(&mut bytes);
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a file and verifies it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayFault> {
        let (header, rest) = split_header(bytes)?;
        let (mut rest, checksum) = rest.split_last_chunk().ok_or(ReplayFault::Damaged)?;
        let body = &bytes[..bytes.len() - checksum.len()];
        if crc32fast::hash(body).to_le_bytes() != *checksum {
            return Err(ReplayFault::Damaged);
        }
        let one = Journal::read_from(&mut rest).ok_or(ReplayFault::Damaged)?;
        let two = Journal::read_from(&mut rest).ok_or(ReplayFault::Damaged)?;
        if !rest.is_empty() {
            return Err(ReplayFault::Damaged);
        }
        let recording = Recording { setup: header.setup, journals: PerPlayer([one, two]) };
        let replay = Self { header, recording: Arc::new(recording), number: None };
        replay.verify()?;
        Ok(replay)
    }
}

/// Reads a header and verifies nothing. It needs only the first [`LARGEST_HEADER`] bytes.
pub fn read_header(bytes: &[u8]) -> Result<Header, ReplayFault> {
    split_header(bytes).map(|(header, _)| header)
}

fn split_header(bytes: &[u8]) -> Result<(Header, &[u8]), ReplayFault> {
    let mut rest = bytes.strip_prefix(MAGIC.as_bytes()).ok_or(ReplayFault::Foreign)?;
    let version: u32 = read_json_line(&mut rest)?;
    if version > VERSION || has_newer_rules(rest) {
        return Err(ReplayFault::Newer);
    }
    let header = match version {
        1 => read_json_line::<HeaderV1>(&mut rest)?.upgraded(),
        VERSION_WITHOUT_CONCESSION | VERSION => Some(read_json_line::<Header>(&mut rest)?),
        _ => None,
    };
    let header = header.filter(|header| header.setup.is_valid()).ok_or(ReplayFault::Damaged)?;
    if header.outcome.at > LONGEST_ROUND {
        return Err(ReplayFault::TooLong);
    }
    Ok((header, rest))
}

/// Newer rules may have a header that does not parse, so their version is read alone.
fn has_newer_rules(mut header: &[u8]) -> bool {
    let Ok(json) = read_json_line::<serde_json::Value>(&mut header) else { return false };
    // Format 1 keeps the version under "rules".
    let version = json["setup"]["version"].as_u64().or(json["rules"].as_u64());
    version.is_some_and(|version| version > RULES_VERSION.into())
}

fn read_json_line<T: serde::de::DeserializeOwned>(rest: &mut &[u8]) -> Result<T, ReplayFault> {
    take_json_line(rest, LARGEST_HEADER as usize).ok_or(ReplayFault::Damaged)
}
