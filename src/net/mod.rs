//! Two machines, as `docs/internals/protocol.md` describes them. Bytes and time go in, bytes and
//! events come out: the sockets are in `runtime`.
//!
//! From the bottom up:
//! - a `Channel` is one connection, with its key exchange and its encrypted frames;
//! - a `MessageStream` carries [`PeerMessage`]s over one channel after another, and loses none;
//! - a [`Link`] lets one guest in, and notices a drop;
//! - a `SharedRound` checks the far journal, and says when the clocks run;
//! - a [`SharedMatch`] owns all the rest: who sits where, what is played, and the record of it.

mod address;
mod breach;
mod channel;
mod code;
mod copy;
mod event;
mod frames;
mod interface;
mod invitation;
mod link;
mod message;
mod readiness;
mod round;
mod shared;
mod stream;

#[cfg(test)]
mod tests;

pub use address::{Address, DEFAULT_PORT};
pub use breach::Breach;
pub use channel::PROTOCOL_VERSION;
pub use code::Code;
pub use event::{LinkEvent, LinkFault, Outdated};
pub use interface::{
    HostAddress, Interface, NetworkKind, announced_ips, host_addresses, is_link_local,
};
pub use invitation::{Invitation, InvitationFault};
pub use link::{ConnectionId, Link, LinkOutput};
pub use message::{Offer, PeerMessage};
pub use readiness::{ClockStatus, Start};
pub use round::{MARK_INTERVAL, own_part};
pub use shared::{
    Decision, LinkState, News, NotContinued, Opening, Order, PlayerChoices, SharedMatch,
    SharedStage, SharedView,
};
