//! Bytes cut into frames, each after its length in four bytes, highest first.

use super::breach::Breach;

const LENGTH_BYTES: usize = 4;

/// Collects bytes as they come, and gives them back as whole frames.
#[derive(Debug, Default)]
pub struct FrameReader {
    bytes: Vec<u8>,
    /// How many of them have been given back.
    taken: usize,
}

impl FrameReader {
    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes.drain(..self.taken);
        self.taken = 0;
        self.bytes.extend(bytes);
    }

    /// The next frame, if all of it is there. One that is too large is refused by its length alone.
    pub fn next(&mut self, largest: usize) -> Result<Option<Vec<u8>>, Breach> {
        let Some((length, rest)) = self.bytes[self.taken..].split_first_chunk() else {
            return Ok(None);
        };
        let length = u32::from_be_bytes(*length) as usize;
        if length > largest {
            return Err(Breach::TooMuch);
        }
        let Some(frame) = rest.get(..length) else { return Ok(None) };
        self.taken += LENGTH_BYTES + length;
        Ok(Some(frame.to_vec()))
    }
}

pub fn write_frame(out: &mut Vec<u8>, frame: &[u8]) {
    out.extend((frame.len() as u32).to_be_bytes());
    out.extend(frame);
}

/// Takes eight bytes, highest first, off the front of `rest`.
pub fn read_number(rest: &mut &[u8]) -> Result<u64, Breach> {
    let (number, after) = rest.split_first_chunk().ok_or(Breach::Unreadable)?;
    *rest = after;
    Ok(u64::from_be_bytes(*number))
}
