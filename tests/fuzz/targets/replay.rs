//! Any file is survived, and one that verifies is written back as the same round.
#![no_main]

use twinwell::internals::Replay;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // With a fitting checksum, a change reaches the rules.
    let body = &bytes[..bytes.len().saturating_sub(4)];
    let sealed = [body, &crc32fast::hash(body).to_le_bytes()].concat();
    if let Ok(replay) = Replay::from_bytes(&sealed) {
        assert_eq!(Replay::from_bytes(&replay.to_bytes()), Ok(replay));
    }
});
