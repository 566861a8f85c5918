//! The words for networks, and for what keeps two machines apart.

use super::text::{Text, say};
use crate::net::{Breach, InvitationFault, LinkFault, NetworkKind, Outdated};

impl From<&LinkFault> for Text {
    fn from(fault: &LinkFault) -> Self {
        match fault {
            LinkFault::BadBindAddress(address) => say!(BAD_BIND_ADDRESS, address),
            LinkFault::PortInUse(port) => say!(PORT_IN_USE, *port),
            LinkFault::PortReserved(port) => say!(PORT_RESERVED, *port),
            LinkFault::CannotListen(reason) => say!(CANNOT_LISTEN, reason),
            LinkFault::TooManyWrongCodes => say!(TOO_MANY_WRONG_CODES),
            LinkFault::NoNetwork => say!(NO_NETWORK),
            LinkFault::HostNotFound => say!(HOST_NOT_FOUND),
            LinkFault::UnknownName(name) => say!(UNKNOWN_MACHINE, name),
            LinkFault::NoHostAt(address) => say!(NO_HOST_AT, address.to_string()),
            LinkFault::NoReplyFrom(address) => say!(NO_REPLY_FROM, address.to_string()),
            LinkFault::NoRouteTo(address) => say!(NO_ROUTE_TO, address.to_string()),
            LinkFault::LocalNetworkRefused(address) => {
                say!(LOCAL_NETWORK_REFUSED, address.to_string())
            }
            LinkFault::NoAnswer => say!(NO_ANSWER),
            LinkFault::WrongCode | LinkFault::OtherDigits => say!(WRONG_CODE),
            LinkFault::CodeSpent => say!(CODE_IS_SPENT),
            LinkFault::OtherVersion(Outdated::ThisGame) => say!(UPDATE_HERE),
            LinkFault::OtherVersion(Outdated::OtherGame) => say!(UPDATE_THERE),
            LinkFault::MatchUnreadable => say!(MATCH_UNREADABLE),
            LinkFault::Left => say!(OTHER_PLAYER_LEFT),
            LinkFault::Breach(Breach::Unreadable) => say!(UNREADABLE_MESSAGE),
            LinkFault::Breach(Breach::TooMuch) => say!(TOO_MUCH_DATA),
            LinkFault::Breach(Breach::ImpossibleMoves) => say!(IMPOSSIBLE_MOVES),
            LinkFault::Breach(Breach::OtherVerdict) => say!(OTHER_VERDICT),
        }
    }
}

impl From<InvitationFault> for Text {
    fn from(fault: InvitationFault) -> Self {
        match fault {
            InvitationFault::Code => say!(NOT_A_CODE),
            InvitationFault::Address => say!(NOT_AN_ADDRESS),
        }
    }
}

impl From<NetworkKind> for Text {
    fn from(kind: NetworkKind) -> Self {
        match kind {
            NetworkKind::WiFi => say!(ON_WI_FI),
            NetworkKind::Cable => say!(ON_CABLE),
            NetworkKind::Other => say!(ON_LOCAL_NETWORK),
            NetworkKind::Vpn => say!(ON_VPN),
            NetworkKind::Direct => say!(ON_DIRECT_CABLE),
            NetworkKind::Virtual => say!(ON_BRIDGE),
            NetworkKind::ThisMachine => say!(ON_THIS_MACHINE),
        }
    }
}
