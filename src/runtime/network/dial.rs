//! A guest's ways to a connection. Each of them may wait for seconds.

use std::net::{IpAddr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use super::discovery::HostSearch;
use super::listen::own_addresses;
use crate::net::{Address, Code, LinkFault};

const SEARCH_LIMIT: Duration = Duration::from_secs(4);
/// For a connection to be made, on the same network and from anywhere.
const NEAR_LIMIT: Duration = Duration::from_millis(1_500);
const FAR_LIMIT: Duration = Duration::from_secs(4);
/// Of the addresses that one name or one announcement gives.
const MOST_ADDRESSES: usize = 4;

/// Connects to the host that announces this code's public digits.
pub fn by_code(code: Code, only: Option<IpAddr>) -> Result<TcpStream, LinkFault> {
    if only.is_none() && own_addresses().is_empty() {
        return Err(LinkFault::NoNetwork);
    }
    let search = HostSearch::start(code, only).ok_or(LinkFault::HostNotFound)?;
    let deadline = Instant::now() + SEARCH_LIMIT;
    let mut fault = LinkFault::HostNotFound;
    while let Some(addresses) = search.next_answer(deadline) {
        if let Some(&first) = addresses.iter().min_by_key(|address| address.is_ipv6()) {
            fault = LinkFault::NoHostAt(first.into());
        }
        if let Some(stream) = connect_to_any(addresses, NEAR_LIMIT) {
            return Ok(stream);
        }
    }
    Err(fault)
}

pub fn by_address(address: Address) -> Result<TcpStream, LinkFault> {
    let Ok(resolved) = (address.host.as_str(), address.port).to_socket_addrs() else {
        return Err(LinkFault::UnknownName(address.host));
    };
    connect_to_any(resolved.collect(), FAR_LIMIT).ok_or(LinkFault::NoHostAt(address))
}

/// Connects to where the host was before the link dropped.
pub fn again(address: SocketAddr) -> Result<TcpStream, LinkFault> {
    connect_to_any(vec![address], FAR_LIMIT).ok_or(LinkFault::NoHostAt(address.into()))
}

fn connect_to_any(mut addresses: Vec<SocketAddr>, limit: Duration) -> Option<TcpStream> {
    addresses.sort_by_key(SocketAddr::is_ipv6);
    addresses.truncate(MOST_ADDRESSES);
    addresses.iter().find_map(|address| TcpStream::connect_timeout(address, limit).ok())
}
