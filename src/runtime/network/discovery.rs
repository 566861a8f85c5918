//! Finding a host on the same network, by multicast DNS.

use std::net::{IpAddr, SocketAddr, SocketAddrV6};
use std::time::Instant;

use mdns_sd::{IfKind, Receiver, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::listen::interfaces;
use crate::net::{Code, PROTOCOL_VERSION, announced_ips};

const SERVICE: &str = "_twinwell._tcp.local.";
const DIGITS_KEY: &str = "id";
const VERSION_KEY: &str = "v";

/// The multicast sockets and their thread, which end when it is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    /// `None` for a loopback address, and where multicast cannot be used.
    fn start(only: Option<IpAddr>) -> Option<Self> {
        if only.is_some_and(|ip| ip.is_loopback()) {
            return None;
        }
        let daemon = Self(ServiceDaemon::new().ok()?);
        if let Some(ip) = only.filter(|ip| !ip.is_unspecified()) {
            daemon.0.disable_interface(IfKind::All).ok()?;
            daemon.0.enable_interface(ip).ok()?;
        }
        Some(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

/// Tells the network of a host, until it is dropped.
pub struct Announcement {
    daemon: Daemon,
    name: String,
}

impl Announcement {
    /// It holds the code's public digits, the port and the protocol's version. `name` is random.
    pub fn start(name: &str, code: Code, listening: SocketAddr) -> Option<Self> {
        let daemon = Daemon::start(Some(listening.ip()))?;
        let properties =
            [(DIGITS_KEY, code.public_digits()), (VERSION_KEY, PROTOCOL_VERSION.to_string())];
        let host = format!("{name}.local.");
        let ips = announced_ips(listening, interfaces());
        let mut service =
            ServiceInfo::new(SERVICE, name, &host, &ips[..], listening.port(), &properties[..])
                .ok()?;
        // Nobody else has a random name, and asking would take a second.
        service.set_requires_probe(false);
        let name = service.get_fullname().to_owned();
        daemon.0.register(service).ok()?;
        Some(Self { daemon, name })
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        self.daemon.0.unregister(&self.name).ok();
    }
}

/// A host that has answered.
pub struct FoundHost {
    pub name: String,
    pub addresses: Vec<SocketAddr>,
}

/// Asks the network for hosts, until it is dropped.
pub struct HostSearch {
    _daemon: Daemon,
    events: Receiver<ServiceEvent>,
    digits: String,
}

impl HostSearch {
    pub fn start(code: Code, only: Option<IpAddr>) -> Option<Self> {
        let daemon = Daemon::start(only)?;
        let events = daemon.0.browse(SERVICE).ok()?;
        Some(Self { _daemon: daemon, events, digits: code.public_digits() })
    }

    /// The next answer that has the code's public digits. A host may answer again, with more
    /// addresses.
    pub fn next_answer(&self, deadline: Instant) -> Option<FoundHost> {
        while Instant::now() < deadline {
            if let ServiceEvent::ServiceResolved(host) = self.events.recv_deadline(deadline).ok()?
                && host.get_property_val_str(DIGITS_KEY) == Some(&self.digits)
            {
                let addresses = host.get_addresses().iter();
                let addresses = addresses.map(|ip| with_port(ip, host.get_port())).collect();
                return Some(FoundHost { name: host.get_fullname().to_owned(), addresses });
            }
        }
        None
    }
}

fn with_port(ip: &ScopedIp, port: u16) -> SocketAddr {
    match ip {
        ScopedIp::V6(ip) if ip.addr().is_unicast_link_local() => {
            SocketAddrV6::new(*ip.addr(), port, 0, ip.scope_id().index).into()
        }
        _ => SocketAddr::new(ip.to_ip_addr(), port),
    }
}
