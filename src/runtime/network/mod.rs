//! The sockets. None exists until a player chooses Host or Join.
//!
//! The `network` thread owns the [`Link`](crate::net::Link), and is the only one that writes. Each
//! connection has a `network-read` thread, and a guest looks for its host on `network-dial`.

mod connection;
mod dial;
mod discovery;
mod guest;
mod host;
mod listen;
mod worker;

use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, unbounded};

use super::Mailbox;
use super::clock::WallClock;
use super::threads::Thread;
use crate::app::LinkPlan;
use crate::net::{LinkEvent, PeerMessage};
use worker::{LinkOrder, Outlet};

/// How long the program waits at its end for its goodbye to get through.
const GOODBYE_LIMIT: Duration = Duration::from_millis(500);

/// The main thread's end of a link to another machine.
pub struct Network {
    orders: Sender<LinkOrder>,
    events: Receiver<LinkEvent>,
    thread: Option<Thread>,
}

impl Network {
    /// Main is told whenever an event is waiting.
    pub fn start(plan: LinkPlan, wall: WallClock, main: Mailbox) -> Self {
        let (orders, inbox) = unbounded();
        let (sender, events) = unbounded();
        let outlet = Outlet { events: sender, main };
        let thread = Thread::spawn("network", move || worker::run(plan, wall, &inbox, &outlet));
        Self { orders, events, thread: Some(thread) }
    }

    pub fn next_event(&self) -> Option<LinkEvent> {
        self.events.try_recv().ok()
    }

    /// Never waits. It is lost if the link has ended.
    pub fn send(&self, message: PeerMessage) {
        self.orders.send(LinkOrder::Send(message)).ok();
    }

    /// Says goodbye and closes every socket, without waiting.
    pub fn hang_up(&self) {
        self.orders.send(LinkOrder::HangUp).ok();
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        self.hang_up();
        if let Some(thread) = self.thread.take() {
            thread.wait(GOODBYE_LIMIT);
        }
    }
}
