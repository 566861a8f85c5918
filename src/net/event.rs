//! What a link reports, and what can end it.

use super::address::Address;
use super::breach::Breach;
use super::code::Code;
use super::message::PeerMessage;
use crate::rules::Micros;

/// Something that has happened on the way to the other machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkEvent {
    /// The host waits for its guest. With no address, this machine is on no network.
    Listening {
        code: Code,
        addresses: Vec<Address>,
    },
    /// Someone has tried a wrong code. The host goes on waiting.
    WrongCode {
        tries_left: u8,
    },
    /// A game of another version has tried to join. The host goes on waiting.
    TurnedAway(Outdated),
    Joined,
    /// The link is down, and comes back by itself if it can.
    Dropped,
    Restored,
    RoundTrip(Micros),
    Message(PeerMessage),
    /// Nothing follows it.
    Ended(LinkFault),
}

/// Which of two games has to be updated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outdated {
    ThisGame,
    OtherGame,
}

/// Why a link could not be made, or has ended for good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkFault {
    /// What `--bind` or `TWINWELL_BIND` holds is no address of this machine.
    BadBindAddress(String),
    PortInUse(u16),
    /// In the system's words.
    CannotListen(String),
    TooManyWrongCodes,
    NoNetwork,
    /// No host has announced the code's public digits.
    HostNotFound,
    UnknownName(String),
    /// Nothing answers there, or not as a host does.
    NoHostAt(Address),
    NoAnswer,
    WrongCode,
    /// The host has a guest already.
    Full,
    OtherVersion(Outdated),
    /// The other player has left, or their game was started anew.
    Left,
    Breach(Breach),
}
