//! This machine's addresses, and a host's listening socket.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6, TcpListener, ToSocketAddrs};

use socket2::{Domain, Socket, Type};

use crate::net::{DEFAULT_PORT, Interface, LinkFault, is_link_local};

const BACKLOG: i32 = 128;

/// The one address to use: the flag's, or else that of `TWINWELL_BIND`. `None` is all of them.
/// Its port is 0.
pub fn chosen_address(flag: Option<String>) -> Result<Option<SocketAddr>, LinkFault> {
    let variable = std::env::var_os("TWINWELL_BIND").filter(|value| !value.is_empty());
    let Some(text) = flag.or(variable.map(|value| value.to_string_lossy().into_owned())) else {
        return Ok(None);
    };
    let resolved = (text.trim_matches(['[', ']']), 0).to_socket_addrs().into_iter().flatten();
    let Some(mut address) = resolved.min_by_key(SocketAddr::is_ipv6) else {
        return Err(LinkFault::BadBindAddress(text));
    };
    address.set_ip(address.ip().to_canonical());
    let mut own = interfaces();
    own.retain(|interface| interface.ip == address.ip());
    Ok(Some(with_scopes(address, &own).first().copied().unwrap_or(address)))
}

/// An `fe80::` address means nothing without an interface. If it names none, it may be on any of these.
pub fn with_scopes(address: SocketAddr, interfaces: &[Interface]) -> Vec<SocketAddr> {
    match address {
        SocketAddr::V6(bare) if is_link_local(address.ip()) && bare.scope_id() == 0 => {
            let cables = interfaces.iter().filter(|it| it.ip.is_ipv6() && is_link_local(it.ip));
            cables
                .map(|it| SocketAddrV6::new(*bare.ip(), bare.port(), 0, it.index).into())
                .collect()
        }
        _ => vec![address],
    }
}

/// With no port asked for, it takes the usual one, or any other if that cannot be had. Accepting
/// from it never waits.
pub fn listen(only: Option<SocketAddr>, port: Option<u16>) -> Result<TcpListener, LinkFault> {
    let mut listener = listen_on_port(only, port.unwrap_or(DEFAULT_PORT));
    if port.is_none() && listener.as_ref().is_err_and(is_port_taken) {
        listener = listen_on_port(only, 0);
    }
    listener.map_err(|error| match (error.kind(), only, port) {
        (ErrorKind::AddrInUse, _, Some(port)) => LinkFault::PortInUse(port),
        (ErrorKind::PermissionDenied, _, Some(port)) => LinkFault::PortReserved(port),
        (ErrorKind::AddrNotAvailable | ErrorKind::InvalidInput, Some(only), _) => {
            LinkFault::BadBindAddress(only.ip().to_string())
        }
        _ => LinkFault::CannotListen(error.to_string()),
    })
}

fn listen_on_port(only: Option<SocketAddr>, port: u16) -> io::Result<TcpListener> {
    if let Some(mut address) = only {
        address.set_port(port);
        return listen_at(address);
    }
    match listen_at((Ipv6Addr::UNSPECIFIED, port).into()) {
        // The machine has no IPv6.
        Err(error) if !is_port_taken(&error) => listen_at((Ipv4Addr::UNSPECIFIED, port).into()),
        listener => listener,
    }
}

/// Windows denies a port that Hyper-V or WSL has reserved.
fn is_port_taken(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied)
}

fn listen_at(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // A connection of the last game may still hold the port.
    #[cfg(unix)]
    socket.set_reuse_address(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    socket.set_nonblocking(true)?;
    Ok(socket.into())
}

/// Those that are up.
pub fn interfaces() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let up = all.filter(if_addrs::Interface::is_oper_up);
    let interface = |it: if_addrs::Interface| Interface {
        index: it.index.unwrap_or_default(),
        ip: it.ip(),
        is_point_to_point: it.is_p2p(),
        name: it.name,
    };
    up.map(interface).collect()
}
