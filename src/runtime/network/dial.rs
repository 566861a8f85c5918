//! A guest's ways to a connection. Each of them may wait for seconds.

use std::io::ErrorKind;
use std::net::{Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use super::discovery::HostSearch;
use super::listen::{chosen_address, interfaces, with_scopes};
use crate::net::{Address, Code, LinkFault, host_addresses};

const SEARCH_LIMIT: Duration = Duration::from_secs(4);
/// For one more host, once one has turned the guest away.
const SECOND_SEARCH_LIMIT: Duration = Duration::from_millis(1_500);
/// For a connection to be made, on the same network and from anywhere.
const NEAR_LIMIT: Duration = Duration::from_millis(1_500);
const FAR_LIMIT: Duration = Duration::from_secs(4);
/// Of the addresses that one name or one announcement gives.
const MOST_ADDRESSES: usize = 4;

/// A host that a connection has been made to.
#[derive(Clone)]
pub struct KnownHost {
    /// Its announcement's, if it was searched for.
    pub name: Option<String>,
    pub address: SocketAddr,
}

/// A new connection, and where it leads.
pub struct Reached {
    pub stream: TcpStream,
    pub host: KnownHost,
}

/// Connects to a host that announces this code's public digits, and is none of `others`.
pub fn by_code(code: Code, others: &[KnownHost]) -> Result<Reached, LinkFault> {
    let only = chosen_address(None)?.map(|address| address.ip());
    if only.is_none() && host_addresses((Ipv6Addr::UNSPECIFIED, 0).into(), interfaces()).is_empty()
    {
        return Err(LinkFault::NoNetwork);
    }
    let search = HostSearch::start(code, only).ok_or(LinkFault::HostNotFound)?;
    let has_found_one = others.iter().any(|other| other.name.is_some());
    let deadline = Instant::now() + if has_found_one { SECOND_SEARCH_LIMIT } else { SEARCH_LIMIT };
    let mut fault = LinkFault::HostNotFound;
    while let Some(found) = search.next_answer(deadline) {
        let is_it = |other: &KnownHost| {
            other.name.as_ref() == Some(&found.name) || found.addresses.contains(&other.address)
        };
        if !others.iter().any(is_it) {
            match connect_to_any(found.addresses, Some(found.name), NEAR_LIMIT) {
                Ok(reached) => return Ok(reached),
                Err(failed) => fault = failed,
            }
        }
    }
    Err(fault)
}

pub fn by_address(address: &Address) -> Result<Reached, LinkFault> {
    let Ok(resolved) = (address.host.as_str(), address.port).to_socket_addrs() else {
        return Err(LinkFault::UnknownName(address.host.clone()));
    };
    let own = interfaces();
    let scoped: Vec<_> = resolved.flat_map(|address| with_scopes(address, &own)).collect();
    if scoped.is_empty() {
        return Err(LinkFault::NoRouteTo(address.clone()));
    }
    connect_to_any(scoped, None, FAR_LIMIT)
}

/// Connects to where the host was before the link dropped.
pub fn again(host: KnownHost) -> Result<Reached, LinkFault> {
    connect_to_any(vec![host.address], host.name, NEAR_LIMIT)
}

/// If none answers, the fault is the first one's.
fn connect_to_any(
    mut addresses: Vec<SocketAddr>,
    name: Option<String>,
    limit: Duration,
) -> Result<Reached, LinkFault> {
    addresses.sort_by_key(SocketAddr::is_ipv6);
    let mut fault = None;
    for address in addresses.into_iter().take(MOST_ADDRESSES) {
        match TcpStream::connect_timeout(&address, limit) {
            Ok(stream) => return Ok(Reached { stream, host: KnownHost { name, address } }),
            Err(error) => fault = fault.or(Some(fault_of(error.kind(), address.into()))),
        }
    }
    Err(fault.unwrap_or(LinkFault::HostNotFound))
}

fn fault_of(error: ErrorKind, address: Address) -> LinkFault {
    match error {
        ErrorKind::ConnectionRefused => LinkFault::NoHostAt(address),
        ErrorKind::HostUnreachable if cfg!(target_os = "macos") => {
            LinkFault::LocalNetworkRefused(address)
        }
        ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable => LinkFault::NoRouteTo(address),
        _ => LinkFault::NoReplyFrom(address),
    }
}
