//! Which of a host's addresses are worth showing, and what each of them is.

use std::net::{IpAddr, SocketAddr};

use super::address::Address;

/// One address of one of this machine's network interfaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    pub name: String,
    pub index: u32,
    pub ip: IpAddr,
    pub is_point_to_point: bool,
}

/// What an address leads over, the most useful first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NetworkKind {
    WiFi,
    Cable,
    /// A local network of some other kind.
    Other,
    Vpn,
    /// The address was not given out by anyone, as on a cable between two machines.
    Direct,
    /// A bridge to containers or virtual machines.
    Virtual,
    ThisMachine,
}

/// An address that a guest can type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostAddress {
    pub address: Address,
    pub kind: NetworkKind,
}

/// How the names of interfaces begin on Linux, macOS and Windows, in lower case.
const VIRTUAL: [&str; 12] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "lxc",
    "lxd",
    "podman",
    "cni",
];
const VPN: [&str; 8] = ["tailscale", "wg", "wireguard", "tun", "tap", "utun", "zt", "zerotier"];
const WI_FI: [&str; 2] = ["wl", "wi-fi"];
/// macOS calls its Wi-Fi `en0`, so `en` and a digit says nothing.
const CABLE: [&str; 5] = ["eth", "eno", "enp", "ens", "enx"];

impl Interface {
    pub fn kind(&self) -> NetworkKind {
        let name = self.name.to_lowercase();
        let is_among = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        match self.ip {
            ip if ip.is_loopback() => NetworkKind::ThisMachine,
            _ if is_among(&VIRTUAL) => NetworkKind::Virtual,
            _ if is_among(&VPN) || self.is_point_to_point => NetworkKind::Vpn,
            ip if is_link_local(ip) => NetworkKind::Direct,
            _ if is_among(&WI_FI) => NetworkKind::WiFi,
            _ if is_among(&CABLE) => NetworkKind::Cable,
            _ => NetworkKind::Other,
        }
    }
}

/// Such an address holds on one cable only.
pub fn is_link_local(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_unicast_link_local(),
    }
}

/// What a guest can type to reach a socket that listens there: the best address of each interface,
/// the most useful first. Bridges to containers are shown only if there is nothing else.
pub fn host_addresses(listening: SocketAddr, mut interfaces: Vec<Interface>) -> Vec<HostAddress> {
    if listening.ip().is_unspecified() {
        interfaces.retain(|it| is_reachable(it.ip, listening));
        // Every interface has such an address, and only on a bare cable does it lead anywhere.
        interfaces.retain(|it| !is_link_local(it.ip) || it.kind() == NetworkKind::Direct);
    } else {
        interfaces.retain(|it| it.ip == listening.ip());
    }
    interfaces.sort_by_key(|it| (it.name.clone(), is_link_local(it.ip), it.ip.is_ipv6(), it.ip));
    interfaces.dedup_by(|one, other| one.name == other.name);
    interfaces.sort_by_key(|it| (it.kind(), it.ip.is_ipv6()));
    if interfaces.first().is_some_and(|it| it.kind() != NetworkKind::Virtual) {
        interfaces.retain(|it| it.kind() != NetworkKind::Virtual);
    }
    let shown = |it: &Interface| HostAddress {
        address: SocketAddr::new(it.ip, listening.port()).into(),
        kind: it.kind(),
    };
    interfaces.iter().map(shown).collect()
}

/// Whether another machine may get through at `ip` to a socket that listens on every address.
fn is_reachable(ip: IpAddr, listening: SocketAddr) -> bool {
    !ip.is_loopback() && (ip.is_ipv4() || listening.is_ipv6())
}

/// What a host that listens there announces. An `fe80::` address would be announced on every cable,
/// and hold on one, so it is left out unless its interface is a bare cable.
pub fn announced_ips(listening: SocketAddr, interfaces: Vec<Interface>) -> Vec<IpAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening.ip()];
    }
    let is_bare_cable = |name: &str| {
        interfaces.iter().filter(|it| it.name == name).all(|it| it.kind() == NetworkKind::Direct)
    };
    let is_useful = |it: &&Interface| {
        is_reachable(it.ip, listening) && (!is_link_local(it.ip) || is_bare_cable(&it.name))
    };
    interfaces.iter().filter(is_useful).map(|interface| interface.ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(interfaces: &[(&str, &str)]) -> Vec<Interface> {
        let interface = |&(name, ip): &(&str, &str)| Interface {
            name: name.into(),
            index: 1,
            ip: ip.parse().unwrap(),
            is_point_to_point: false,
        };
        interfaces.iter().map(interface).collect()
    }

    fn shown(listening: &str, interfaces: &[(&str, &str)]) -> Vec<(String, NetworkKind)> {
        let addresses = host_addresses(listening.parse().unwrap(), named(interfaces));
        addresses.into_iter().map(|it| (it.address.to_string(), it.kind)).collect()
    }

    #[test]
    fn only_a_bare_cables_local_address_is_announced() {
        let interfaces = [
            ("lo", "::1"),
            ("virbr0", "fe80::9"),
            ("wlan0", "fe80::2"),
            ("wlan0", "192.0.2.1"),
            ("eth0", "fe80::1"),
            ("eth0", "169.254.0.1"),
        ];
        let announced = |listening: &str| {
            let ips = announced_ips(listening.parse().unwrap(), named(&interfaces));
            ips.iter().map(IpAddr::to_string).collect::<Vec<_>>()
        };
        assert_eq!(announced("[::]:28735"), ["192.0.2.1", "fe80::1", "169.254.0.1"]);
        assert_eq!(announced("192.0.2.1:28735"), ["192.0.2.1"]);
    }

    #[test]
    fn the_wi_fi_and_the_vpn_come_before_bridges_and_each_interface_shows_once() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("br-1f2e", "203.0.113.1"),
            ("docker0", "203.0.113.129"),
            ("veth9", "fe80::9"),
            ("tailscale0", "198.51.100.7"),
            ("utun3", "fe80::3"),
            ("wlp2s0", "fe80::2"),
            ("wlp2s0", "2001:db8::2"),
            ("wlp2s0", "192.0.2.1"),
        ];
        let expected =
            [("192.0.2.1".into(), NetworkKind::WiFi), ("198.51.100.7".into(), NetworkKind::Vpn)];
        assert_eq!(shown("[::]:28735", &interfaces), expected);
        assert_eq!(
            shown("[::]:28735", &interfaces[..2]),
            [("203.0.113.1".into(), NetworkKind::Virtual)]
        );
        assert_eq!(
            shown("127.0.0.1:9", &interfaces),
            [("127.0.0.1:9".into(), NetworkKind::ThisMachine)]
        );
    }

    #[test]
    fn a_bare_cable_is_a_network() {
        assert_eq!(
            shown("[::]:28735", &[("eth0", "fe80::1")]),
            [("fe80::1".into(), NetworkKind::Direct)]
        );
    }
}
