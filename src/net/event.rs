//! What a link reports, and what can end it.

use super::address::Address;
use super::breach::Breach;
use super::code::Code;
use super::interface::HostAddress;
use super::message::PeerMessage;
use crate::rules::Micros;

/// Something that has happened on the way to the other machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkEvent {
    /// The host waits for its guest. With no address, this machine is on no network. It is told
    /// again whenever the addresses change.
    Listening {
        code: Code,
        addresses: Vec<HostAddress>,
    },
    /// Someone has tried a wrong code. The host goes on waiting, after the last try only for the
    /// game that it has met.
    WrongCode {
        tries_left: u8,
    },
    /// A game of another version has tried to join. The host goes on waiting.
    TurnedAway(Outdated),
    /// The network has led a guest to a host, and no address that it was given.
    FoundBySearch,
    /// A guest has come in with the code. If one had before, all that was on its way is lost.
    Joined,
    /// The link is down, and comes back by itself if it can.
    Dropped,
    Restored,
    /// While the link is down, a guest has reached a host that knows neither its key nor its code.
    HostReplaced,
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
    /// The system keeps that port for itself.
    PortReserved(u16),
    /// In the system's words.
    CannotListen(String),
    TooManyWrongCodes,
    NoNetwork,
    /// No host has announced the code's public digits.
    HostNotFound,
    UnknownName(String),
    /// The machine is there, and nothing listens on that port.
    NoHostAt(Address),
    /// Nothing at all comes back, as with a firewall.
    NoReplyFrom(Address),
    /// The system knows no way there.
    NoRouteTo(Address),
    /// What macOS says if the terminal was refused the Local Network permission.
    LocalNetworkRefused(Address),
    /// Something answers, but not as a host does.
    NoAnswer,
    WrongCode,
    /// The host's code begins with other digits, so no guess was spent on it.
    OtherDigits,
    /// The host has met its guest, and has had five wrong codes.
    CodeSpent,
    OtherVersion(Outdated),
    /// This machine's copy of a match could not be read, so the other's must not replace it.
    MatchUnreadable,
    /// The other player has left.
    Left,
    Breach(Breach),
}
