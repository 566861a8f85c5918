//! The replay file, as `docs/files.md` lays it out.

use std::sync::Arc;

use super::Replay;
use super::recording::{Header, LONGEST_ROUND, Recording, ReplayFault};
use super::version1::HeaderV1;
use crate::rules::{Journal, PerPlayer, RULES_VERSION};

const MAGIC: &str = "twinwell replay ";
const VERSION: u32 = 2;
pub const LARGEST_FILE: u64 = 64 << 20;
pub const LARGEST_HEADER: u64 = 8 << 10;

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = serde_json::to_string(&self.header).expect("a header has only string keys");
        let mut bytes = format!("{MAGIC}{VERSION}\n{header}\n").into_bytes();
        self.recording.journals.0.iter().for_each(|journal| journal.write_to(&mut bytes));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a file and verifies it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayFault> {
        let (header, rest) = split_header(bytes)?;
        let (mut rest, checksum) = rest.split_last_chunk().ok_or(ReplayFault::Damaged)?;
        if crc32fast::hash(&bytes[..bytes.len() - checksum.len()]).to_le_bytes() != *checksum {
            return Err(ReplayFault::Damaged);
        }
        let (Some(one), Some(two), []) =
            (Journal::read_from(&mut rest), Journal::read_from(&mut rest), rest)
        else {
            return Err(ReplayFault::Damaged);
        };
        let recording = Recording { setup: header.setup, journals: PerPlayer([one, two]) };
        let replay = Self { header, recording: Arc::new(recording) };
        replay.verify().map(|()| replay)
    }
}

/// Needs only the first [`LARGEST_HEADER`] bytes of the file.
pub fn read_header(bytes: &[u8]) -> Result<Header, ReplayFault> {
    split_header(bytes).map(|(header, _)| header)
}

fn split_header(bytes: &[u8]) -> Result<(Header, &[u8]), ReplayFault> {
    let mut rest = bytes.strip_prefix(MAGIC.as_bytes()).ok_or(ReplayFault::Foreign)?;
    let version: u32 = read_json_line(&mut rest)?;
    // Newer rules may have a header that does not parse, so their version is read alone first.
    let loose = read_json_line::<serde_json::Value>(&mut { rest }).unwrap_or_default();
    let rules = loose["setup"]["version"].as_u64().or(loose["rules"].as_u64());
    if version > VERSION || rules > Some(RULES_VERSION.into()) {
        return Err(ReplayFault::Newer);
    }
    let header = match version {
        1 => read_json_line::<HeaderV1>(&mut rest)?.upgraded(),
        VERSION => Some(read_json_line::<Header>(&mut rest)?),
        _ => None,
    };
    let header = header.filter(|header| header.setup.is_valid()).ok_or(ReplayFault::Damaged)?;
    if header.outcome.at > LONGEST_ROUND {
        return Err(ReplayFault::TooLong);
    }
    Ok((header, rest))
}

fn read_json_line<T: serde::de::DeserializeOwned>(rest: &mut &[u8]) -> Result<T, ReplayFault> {
    let length = rest.iter().take(LARGEST_HEADER as usize).position(|&byte| byte == b'\n');
    let line =
        rest.split_off(..=length.ok_or(ReplayFault::Damaged)?).ok_or(ReplayFault::Damaged)?;
    serde_json::from_slice(line).map_err(|_| ReplayFault::Damaged)
}
