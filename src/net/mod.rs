//! Two machines, as `docs/network.md` describes them. Bytes and time go in, bytes and events come
//! out: the sockets are in `runtime`.
//!
//! From the bottom up:
//! - a `Channel` is one connection, with its key exchange and its encrypted frames;
//! - a `MessageStream` carries [`PeerMessage`]s over one channel after another, and loses none;
//! - a [`Link`] lets one guest in, and notices a drop;
//! - a [`SharedRound`] checks the far journal, and says when the clocks run.

mod address;
mod breach;
mod channel;
mod code;
mod event;
mod frames;
mod link;
mod message;
mod readiness;
mod round;
pub mod simulation;
mod stream;

#[cfg(test)]
mod tests;

pub use address::{Address, DEFAULT_PORT};
pub use breach::Breach;
pub use channel::PROTOCOL_VERSION;
pub use code::Code;
pub use event::{LinkEvent, LinkFault, Outdated};
pub use link::{ConnectionId, Link, LinkOutput};
pub use message::{Entrant, PeerMessage, RoundOffer};
pub use readiness::{ClockStatus, Start};
pub use round::{MARK_INTERVAL, SharedRound, own_part};
