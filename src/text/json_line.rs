//! A line of JSON at the front of other bytes, as replays, saved matches and messages have it.

use serde::de::DeserializeOwned;

/// Takes it off `rest`. `None` if it does not end within `limit` bytes, or is not a `T`.
pub fn take_json_line<T: DeserializeOwned>(rest: &mut &[u8], limit: usize) -> Option<T> {
    let newline = rest.iter().take(limit).position(|&byte| byte == b'\n')?;
    let (line, after) = rest.split_at(newline + 1);
    *rest = after;
    serde_json::from_slice(line).ok()
}
