//! A host's code, port and announcement.

use std::net::{SocketAddr, TcpListener, TcpStream};

use rand::TryRng;
use rand::rngs::SysRng;

use super::discovery::Announcement;
use super::listen;
use crate::net::{Code, HostAddress, LinkEvent, LinkFault, host_addresses};
use crate::rules::Micros;
use crate::runtime::clock::fresh_seed;

const MOST_ACCEPTED_AT_ONCE: usize = 8;
const ADDRESS_CHECK_INTERVAL: Micros = Micros::from_secs(1);

/// Where a host's connections come from. It keeps its port throughout, so that no other host takes it.
pub struct Host {
    pub code: Code,
    /// Its announcement's.
    name: String,
    listener: TcpListener,
    listening_at: SocketAddr,
    /// `None` while the guest is there.
    waiting: Option<Waiting>,
}

/// What a host makes known while it has no guest.
struct Waiting {
    addresses: Vec<HostAddress>,
    next_check: Micros,
    _announcement: Option<Announcement>,
}

impl Host {
    pub fn listen(bind: Option<String>, port: Option<u16>) -> Result<Self, LinkFault> {
        let cannot = |error: &dyn ToString| LinkFault::CannotListen(error.to_string());
        let code = Code::from_random(SysRng.try_next_u64().map_err(|error| cannot(&error))?);
        let listener = listen::listen(listen::chosen_address(bind)?, port)?;
        let listening_at = listener.local_addr().map_err(|error| cannot(&error))?;
        let name = format!("{:016x}", fresh_seed().0);
        Ok(Self { code, name, listener, listening_at, waiting: None })
    }

    pub fn accept(&self) -> Vec<TcpStream> {
        self.listener.incoming().map_while(Result::ok).take(MOST_ACCEPTED_AT_ONCE).collect()
    }

    /// Announces the addresses that it has now. Returns them whenever they are new.
    pub fn announce(&mut self, now: Micros) -> Option<LinkEvent> {
        if self.waiting.as_ref().is_some_and(|waiting| now < waiting.next_check) {
            return None;
        }
        let next_check = now + ADDRESS_CHECK_INTERVAL;
        let addresses = host_addresses(self.listening_at, listen::interfaces());
        if let Some(waiting) = self.waiting.as_mut().filter(|it| it.addresses == addresses) {
            waiting.next_check = next_check;
            return None;
        }
        self.stop_announcing();
        let _announcement = Announcement::start(&self.name, self.code, self.listening_at);
        self.waiting = Some(Waiting { addresses: addresses.clone(), next_check, _announcement });
        Some(LinkEvent::Listening { code: self.code, addresses })
    }

    pub fn stop_announcing(&mut self) {
        self.waiting = None;
    }
}
