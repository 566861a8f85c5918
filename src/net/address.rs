//! A host's address, as a guest types it.

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr};

/// Where a host listens unless it is told otherwise, or another program has the port.
pub const DEFAULT_PORT: u16 = 28735;

/// A machine's name or IP address, and a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub host: String,
    pub port: u16,
}

impl Address {
    /// In characters: the longest name that DNS has, and a port.
    pub const LONGEST: usize = 260;

    /// A name, IPv4 or IPv6, with or without a port. IPv6 with a port is `[::1]:28735`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        if text.len() > Self::LONGEST {
            return None;
        }
        if is_ipv6(text) {
            return Some(Self { host: text.to_owned(), port: DEFAULT_PORT });
        }
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !text.ends_with(']') => (host, port.parse().ok()?),
            _ => (text, DEFAULT_PORT),
        };
        let bracketed = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let is_valid = bracketed.map_or_else(|| is_name(host), is_ipv6);
        if !is_valid || port == 0 {
            return None;
        }
        Some(Self { host: bracketed.unwrap_or(host).to_owned(), port })
    }
}

/// An IPv4 address has the form of a name too.
fn is_name(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b".-_".contains(&byte);
    !text.is_empty() && text.bytes().all(is_allowed)
}

/// It may name its interface, as `fe80::1%eth0` does.
fn is_ipv6(text: &str) -> bool {
    match text.split_once('%') {
        Some((address, interface)) => address.parse::<Ipv6Addr>().is_ok() && is_name(interface),
        None => text.parse::<Ipv6Addr>().is_ok(),
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().to_string(), port: address.port() }
    }
}

/// The shortest text that parses to it.
impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.port == DEFAULT_PORT {
            out.write_str(&self.host)
        } else if self.host.contains(':') {
            write!(out, "[{}]:{}", self.host, self.port)
        } else {
            write!(out, "{}:{}", self.host, self.port)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_or_an_ip_address_may_have_a_port() {
        for (typed, host, port) in [
            ("localhost", "localhost", DEFAULT_PORT),
            (" localhost:9 ", "localhost", 9),
            ("127.0.0.1:4000", "127.0.0.1", 4000),
            ("::1", "::1", DEFAULT_PORT),
            ("[::1]", "::1", DEFAULT_PORT),
            ("[::1%lo]:4000", "::1%lo", 4000),
        ] {
            let address = Address::parse(typed).unwrap();
            assert_eq!(address, Address { host: host.to_owned(), port });
            assert_eq!(Address::parse(&address.to_string()), Some(address));
        }
        for typed in
            ["", ":9", "localhost:", "localhost:0", "localhost:65536", "a b", "[a]", "\x1b"]
        {
            assert_eq!(Address::parse(typed), None, "{typed:?}");
        }
    }
}
