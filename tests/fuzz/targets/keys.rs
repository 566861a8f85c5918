//! Any bytes are survived, and give the same keys wherever they are split.
#![no_main]

use twinwell::internals::Decoder;

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let (piece_length, bytes) = input;
    let decode = |length: usize| {
        let mut decoder = Decoder::default();
        let mut events: Vec<_> =
            bytes.chunks(length).flat_map(|piece| decoder.feed(piece)).collect();
        events.extend(decoder.give_up());
        events
    };
    assert_eq!(decode(usize::from(piece_length) + 1), decode(usize::MAX));
});
