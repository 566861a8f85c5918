//! The `network` thread. It gives the link its connections and bytes, and does what the link asks.

use std::collections::BTreeMap;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded, never, select};

use super::connection::{Connection, Received};
use super::guest::{Dialled, Guest};
use super::host::Host;
use crate::app::LinkPlan;
use crate::net::{ConnectionId, Link, LinkEvent, LinkFault, LinkOutput, PeerMessage};
use crate::rules::Micros;
use crate::runtime::clock::WallClock;
use crate::runtime::{self, Mailbox};

/// While there is no connection, how often a host looks for a caller.
const ACCEPT_INTERVAL: Micros = Micros::from_millis(20);
const MOST_WAITING_READS: usize = 64;
/// Closing a socket with unread bytes can discard what it has sent, so the other side closes first.
const LINGER: Duration = Duration::from_millis(400);

/// What main asks of the thread.
pub enum LinkOrder {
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
pub fn run(plan: LinkPlan, wall: WallClock, orders: &Receiver<LinkOrder>, outlet: &Outlet) {
    let (link, side) = match begin(plan) {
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

fn begin(plan: LinkPlan) -> Result<(Link, Side), LinkFault> {
    Ok(match plan {
        LinkPlan::Host { bind, port } => {
            let host = Host::listen(bind, port)?;
            (Link::host(host.code), Side::Host(host))
        }
        LinkPlan::Join(plan) => (Link::guest(plan.code), Side::Guest(Guest::new(plan))),
    })
}

impl Worker<'_> {
    fn serve(
        mut self,
        orders: &Receiver<LinkOrder>,
        reads: &Receiver<Received>,
    ) -> Result<(), LinkFault> {
        loop {
            self.carry_out();
            self.seek_connection();
            self.carry_out();
            if self.link.has_ended() {
                return Ok(());
            }
            let dialling = match &self.side {
                Side::Guest(guest) => guest.dialling(),
                Side::Host(_) => never(),
            };
            select! {
                recv(orders) -> order => match order {
                    Ok(LinkOrder::Send(message)) => self.link.send(&message),
                    Ok(LinkOrder::HangUp) | Err(_) => break,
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
                LinkOutput::Event(event) => self.on_event(event),
            }
        }
    }

    /// A guest that has called the wrong host tries the next, and main hears nothing of it.
    fn on_event(&mut self, event: LinkEvent) {
        if let Side::Guest(guest) = &mut self.side {
            match &event {
                LinkEvent::Ended(fault)
                    if !self.link.has_met() && guest.try_another_host(fault) =>
                {
                    self.link = Link::guest(guest.plan().code);
                    return;
                }
                LinkEvent::HostReplaced => guest.forget_latest_host(),
                _ => {}
            }
        }
        self.outlet.tell(event);
    }

    fn seek_connection(&mut self) {
        let now = self.wall.now();
        let wants_connection = self.link.wants_connection();
        match &mut self.side {
            Side::Host(host) => {
                if !wants_connection {
                    host.stop_announcing();
                } else if let Some(event) = host.announce(now) {
                    self.outlet.tell(event);
                }
                for stream in host.accept() {
                    self.open(stream);
                }
            }
            Side::Guest(guest) if wants_connection && self.link.has_met() => guest.redial(now),
            Side::Guest(_) => {}
        }
    }

    /// Once the two have met, no failure ends the link.
    fn on_dialled(&mut self, dialled: Dialled) -> Result<(), LinkFault> {
        let Side::Guest(guest) = &mut self.side else { return Ok(()) };
        match guest.on_dialled(dialled, self.wall.now()) {
            Ok(reached) => {
                if reached.host.name.is_some() {
                    self.outlet.tell(LinkEvent::FoundBySearch);
                }
                self.open(reached.stream);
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
