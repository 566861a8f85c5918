//! A host's listening socket, and the addresses at which a guest can reach it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, ToSocketAddrs};

use socket2::{Domain, Socket, Type};

use crate::net::{Address, DEFAULT_PORT, LinkFault};

const BACKLOG: i32 = 128;

/// The one address to use: the flag's, or else that of `TWINWELL_BIND`. `None` is all of them.
pub fn chosen_address(flag: Option<String>) -> Result<Option<IpAddr>, LinkFault> {
    let variable = std::env::var_os("TWINWELL_BIND").filter(|value| !value.is_empty());
    let Some(text) = flag.or(variable.map(|value| value.to_string_lossy().into_owned())) else {
        return Ok(None);
    };
    let resolved = (text.trim_matches(['[', ']']), 0).to_socket_addrs().into_iter().flatten();
    match resolved.min_by_key(SocketAddr::is_ipv6) {
        Some(address) => Ok(Some(address.ip().to_canonical())),
        None => Err(LinkFault::BadBindAddress(text)),
    }
}

/// With no port asked for, it takes the usual one, or any other if that is in use.
pub fn listen_first(ip: Option<IpAddr>, port: Option<u16>) -> Result<TcpListener, LinkFault> {
    let mut listener = listen_on_port(ip, port.unwrap_or(DEFAULT_PORT));
    if port.is_none() && listener.as_ref().is_err_and(is_in_use) {
        listener = listen_on_port(ip, 0);
    }
    listener.map_err(|error| match (error.kind(), ip, port) {
        (ErrorKind::AddrInUse, _, Some(port)) => LinkFault::PortInUse(port),
        (ErrorKind::AddrNotAvailable, Some(ip), _) => LinkFault::BadBindAddress(ip.to_string()),
        _ => LinkFault::CannotListen(error.to_string()),
    })
}

fn listen_on_port(ip: Option<IpAddr>, port: u16) -> io::Result<TcpListener> {
    if let Some(ip) = ip {
        return listen((ip, port).into());
    }
    match listen((Ipv6Addr::UNSPECIFIED, port).into()) {
        // The machine has no IPv6.
        Err(error) if !is_in_use(&error) => listen((Ipv4Addr::UNSPECIFIED, port).into()),
        listener => listener,
    }
}

fn is_in_use(error: &io::Error) -> bool {
    error.kind() == ErrorKind::AddrInUse
}

/// Accepting from it never waits.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // The connection that has just dropped may still hold the port.
    #[cfg(unix)]
    socket.set_reuse_address(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    socket.set_nonblocking(true)?;
    Ok(socket.into())
}

/// What a guest can type to reach a socket that listens there, IPv4 first.
pub fn reachable_at(listening: SocketAddr) -> Vec<Address> {
    if !listening.ip().is_unspecified() {
        return vec![listening.into()];
    }
    let mut own = own_addresses();
    own.retain(|ip| ip.is_ipv4() || listening.is_ipv6());
    own.sort_by_key(IpAddr::is_ipv6);
    own.into_iter().map(|ip| SocketAddr::new(ip, listening.port()).into()).collect()
}

/// This machine's addresses that another machine could use as they are written.
pub fn own_addresses() -> Vec<IpAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|it| {
        let needs_scope = it.is_link_local() && it.ip().is_ipv6();
        it.is_oper_up() && !it.is_loopback() && !needs_scope
    });
    interfaces.iter().map(if_addrs::Interface::ip).collect()
}
