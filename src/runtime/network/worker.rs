//! The `network` thread. It gives the link its connections and bytes, and does what the link asks.

use std::collections::BTreeMap;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded, never, select};
use rand::TryRng;
use rand::rngs::SysRng;

use super::connection::{Connection, Received};
use super::discovery::Announcement;
use super::{dial, listen};
use crate::app::LinkPlan;
use crate::net::{Code, ConnectionId, Link, LinkEvent, LinkFault, LinkOutput, PeerMessage};
use crate::rules::Micros;
use crate::runtime::clock::WallClock;
use crate::runtime::threads::Thread;
use crate::runtime::{self, Mailbox};

/// While there is no connection, how often a host looks for a caller.
const ACCEPT_INTERVAL: Micros = Micros::from_millis(20);
const MOST_ACCEPTED_AT_ONCE: usize = 8;
const REDIAL_INTERVAL: Micros = Micros::from_millis(500);
const MOST_WAITING_READS: usize = 64;
/// Closing a socket with unread bytes can discard what it has sent, so the other side closes first.
const LINGER: Duration = Duration::from_millis(400);

type Dialled = Result<TcpStream, LinkFault>;

/// What main asks of the thread.
pub enum Order {
    Send(PeerMessage),
    HangUp,
}

/// The way back to main.
pub struct Outlet {
    pub events: Sender<LinkEvent>,
    pub main: Mailbox,
}

impl Outlet {
    fn tell(&self, event: LinkEvent) {
        self.events.send(event).ok();
        self.main.send(runtime::Message::NetworkReported).ok();
    }
}

/// Where a host's connections come from.
struct Host {
    code: Code,
    address: SocketAddr,
    /// Only while the link wants a connection.
    listener: Option<TcpListener>,
    /// Only while the code admits a guest. The inner one is `None` where nothing is announced.
    announcement: Option<Option<Announcement>>,
}

/// Where a guest's connections come from.
struct Guest {
    /// Where the first one led.
    host: Option<SocketAddr>,
    dialling: Option<Receiver<Dialled>>,
    next_dial: Micros,
}

enum Side {
    Host(Host),
    Guest(Guest),
}

struct Worker<'a> {
    link: Link,
    side: Side,
    connections: BTreeMap<ConnectionId, Connection>,
    connections_opened: u64,
    received: Sender<Received>,
    wall: WallClock,
    outlet: &'a Outlet,
}

/// Returns when the link has ended, or main has hung up.
pub fn run(plan: LinkPlan, wall: WallClock, orders: &Receiver<Order>, outlet: &Outlet) {
    let (link, side) = match begin(plan, outlet) {
        Ok(begun) => begun,
        Err(fault) => return outlet.tell(LinkEvent::Ended(fault)),
    };
    let (received, reads) = bounded(MOST_WAITING_READS);
    let connections = BTreeMap::new();
    let worker = Worker { link, side, connections, connections_opened: 0, received, wall, outlet };
    if let Err(fault) = worker.serve(orders, &reads) {
        outlet.tell(LinkEvent::Ended(fault));
    }
}

fn begin(plan: LinkPlan, outlet: &Outlet) -> Result<(Link, Side), LinkFault> {
    match plan {
        LinkPlan::Host { bind, port } => {
            let cannot = |error: &dyn ToString| LinkFault::CannotListen(error.to_string());
            let code = Code::from_random(SysRng.try_next_u64().map_err(|error| cannot(&error))?);
            let listener = listen::listen_first(listen::chosen_address(bind)?, port)?;
            let address = listener.local_addr().map_err(|error| cannot(&error))?;
            outlet.tell(LinkEvent::Listening { code, addresses: listen::reachable_at(address) });
            let host = Host { code, address, listener: Some(listener), announcement: None };
            Ok((Link::host(code), Side::Host(host)))
        }
        LinkPlan::Join { code, address } => {
            let dialling = dial_in_background(move || match address {
                Some(address) => dial::by_address(address),
                None => dial::by_code(code, listen::chosen_address(None)?),
            });
            let guest = Guest { host: None, dialling: Some(dialling), next_dial: Micros::ZERO };
            Ok((Link::guest(code), Side::Guest(guest)))
        }
    }
}

fn dial_in_background(dial: impl FnOnce() -> Dialled + Send + 'static) -> Receiver<Dialled> {
    let (sender, result) = bounded(1);
    Thread::spawn("network-dial", move || drop(sender.send(dial())));
    result
}

impl Worker<'_> {
    fn serve(
        mut self,
        orders: &Receiver<Order>,
        reads: &Receiver<Received>,
    ) -> Result<(), LinkFault> {
        loop {
            self.seek_connection();
            self.carry_out();
            if self.link.has_ended() {
                return Ok(());
            }
            let dialling = match &self.side {
                Side::Guest(Guest { dialling: Some(result), .. }) => result.clone(),
                _ => never(),
            };
            select! {
                recv(orders) -> order => match order {
                    Ok(Order::Send(message)) => self.link.send(&message),
                    Ok(Order::HangUp) | Err(_) => break,
                },
                recv(reads) -> read => self.take_in(read.expect("the worker has a sender")),
                recv(dialling) -> dialled => {
                    self.on_dialled(dialled.unwrap_or(Err(LinkFault::NoAnswer)))?;
                },
                default(self.time_to_wait()) => {}
            }
        }
        self.say_goodbye(reads);
        Ok(())
    }

    fn time_to_wait(&self) -> Duration {
        let Some(deadline) = self.link.next_deadline() else { return ACCEPT_INTERVAL.into() };
        let wait = deadline - self.wall.now();
        if self.link.wants_connection() { wait.min(ACCEPT_INTERVAL).into() } else { wait.into() }
    }

    fn take_in(&mut self, Received { id, bytes }: Received) {
        if bytes.is_empty() {
            self.link.closed(id);
        } else {
            self.link.receive(id, &bytes, self.wall.now());
        }
    }

    fn carry_out(&mut self) {
        for output in self.link.poll(self.wall.now()) {
            match output {
                LinkOutput::Write(id, bytes) => {
                    if let Some(connection) = self.connections.get_mut(&id) {
                        connection.write(&bytes);
                    }
                }
                LinkOutput::Close(id) => drop(self.connections.remove(&id)),
                LinkOutput::Event(event) => self.outlet.tell(event),
            }
        }
    }

    fn seek_connection(&mut self) {
        let now = self.wall.now();
        match &mut self.side {
            Side::Host(host) => {
                for stream in host.accept_for(&self.link) {
                    self.open(stream);
                }
            }
            Side::Guest(guest) => {
                let is_due = guest.dialling.is_none() && now >= guest.next_dial;
                if let Some(address) = guest.host
                    && self.link.wants_connection()
                    && is_due
                {
                    guest.dialling = Some(dial_in_background(move || dial::again(address)));
                }
            }
        }
    }

    /// Only the first failure ends the link.
    fn on_dialled(&mut self, dialled: Dialled) -> Result<(), LinkFault> {
        let Side::Guest(guest) = &mut self.side else { return Ok(()) };
        guest.dialling = None;
        guest.next_dial = self.wall.now() + REDIAL_INTERVAL;
        match dialled {
            Ok(stream) => {
                guest.host = stream.peer_addr().ok().or(guest.host);
                self.open(stream);
            }
            Err(fault) if !self.link.has_met() => return Err(fault),
            Err(_) => {}
        }
        Ok(())
    }

    fn open(&mut self, stream: TcpStream) {
        self.connections_opened += 1;
        let id = ConnectionId(self.connections_opened);
        self.link.opened(id, self.wall.now());
        match Connection::open(stream, id, self.received.clone()) {
            Ok(connection) => drop(self.connections.insert(id, connection)),
            Err(_) => self.link.closed(id),
        }
    }

    fn say_goodbye(mut self, reads: &Receiver<Received>) {
        self.link.send(&PeerMessage::Bye);
        self.carry_out();
        drop(self.side);
        let deadline = Instant::now() + LINGER;
        while self.link.has_met()
            && !self.connections.is_empty()
            && Instant::now() < deadline
            && let Ok(read) = reads.recv_deadline(deadline)
        {
            if read.bytes.is_empty() {
                self.connections.remove(&read.id);
            }
        }
    }
}

impl Host {
    /// Listens and announces for just as long as the link has use for it, and returns new callers.
    fn accept_for(&mut self, link: &Link) -> Vec<TcpStream> {
        if link.has_met() {
            self.announcement = None;
        } else if self.announcement.is_none() {
            self.announcement = Some(Announcement::start(self.code, self.address));
        }
        if !link.wants_connection() {
            self.listener = None;
        } else if self.listener.is_none() {
            self.listener = listen::listen(self.address).ok();
        }
        let Some(listener) = &self.listener else { return Vec::new() };
        listener.incoming().map_while(Result::ok).take(MOST_ACCEPTED_AT_ONCE).collect()
    }
}
