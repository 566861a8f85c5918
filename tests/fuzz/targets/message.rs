//! Any message from another machine is survived, and one that is read is written back the same.
#![no_main]

use twinwell::internals::{Code, ConnectionId, Link, PeerMessage, Micros};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(message) = PeerMessage::from_bytes(bytes) {
        assert_eq!(PeerMessage::from_bytes(&message.to_bytes()), Ok(message));
    }

    // The same bytes from a stranger never get in.
    let mut host = Link::host(Code::from_random(42_735_190));
    host.opened(ConnectionId(0), Micros::ZERO);
    host.receive(ConnectionId(0), bytes, Micros::ZERO);
    assert!(!host.has_met());
});
