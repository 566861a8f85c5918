//! The words for what ends a link.

use super::text::{Text, say};
use crate::net::{Breach, LinkFault, Outdated};

impl From<&LinkFault> for Text {
    fn from(fault: &LinkFault) -> Self {
        match fault {
            LinkFault::BadBindAddress(address) => say!(BAD_BIND_ADDRESS, address),
            LinkFault::PortInUse(port) => say!(PORT_IN_USE, *port),
            LinkFault::CannotListen(reason) => say!(CANNOT_LISTEN, reason),
            LinkFault::TooManyWrongCodes => say!(TOO_MANY_WRONG_CODES),
            LinkFault::NoNetwork => say!(NO_NETWORK),
            LinkFault::HostNotFound => say!(HOST_NOT_FOUND),
            LinkFault::UnknownName(name) => say!(UNKNOWN_MACHINE, name),
            LinkFault::NoHostAt(address) => say!(NO_HOST_AT, address.to_string()),
            LinkFault::NoAnswer => say!(NO_ANSWER),
            LinkFault::WrongCode => say!(WRONG_CODE),
            LinkFault::Full => say!(HOST_IS_FULL),
            LinkFault::OtherVersion(Outdated::ThisGame) => say!(UPDATE_HERE),
            LinkFault::OtherVersion(Outdated::OtherGame) => say!(UPDATE_THERE),
            LinkFault::Left => say!(OTHER_PLAYER_LEFT),
            LinkFault::Breach(Breach::Unreadable) => say!(UNREADABLE_MESSAGE),
            LinkFault::Breach(Breach::TooMuch) => say!(TOO_MUCH_DATA),
            LinkFault::Breach(Breach::ImpossibleMoves) => say!(IMPOSSIBLE_MOVES),
            LinkFault::Breach(Breach::OtherVerdict) => say!(OTHER_VERDICT),
        }
    }
}
