//! A simulated TCP connection: in order, but late, and now and then cut.

use std::collections::VecDeque;

use crate::net::ConnectionId;
use crate::rules::{Micros, PerPlayer, Player, Rng, Seed, Stream};

/// The first handshake is spared the cuts: a guest that fails there is told, and does not redial.
const FIRST_CUT_FROM: Micros = Micros::from_secs(15);

/// How bad a simulated network is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    /// One way.
    pub delay: Micros,
    /// Each write is later by up to this much more.
    pub jitter: Micros,
    /// One write in so many stalls its direction, mostly for under a second. Zero is never.
    pub stall_odds: u32,
    /// One write in so many is cut short, and its connection with it. Zero is never.
    pub cut_odds: u32,
}

/// What reaches a machine.
pub enum Arrival {
    Bytes(ConnectionId, Vec<u8>),
    Closed(ConnectionId),
}

/// The network between the two machines.
pub struct Wire {
    conditions: Conditions,
    rng: Rng,
    /// What is on its way to each machine, and when it gets there.
    on_the_way: PerPlayer<VecDeque<(Micros, Arrival)>>,
    connections: u64,
    /// The one that carries bytes.
    alive: Option<ConnectionId>,
    pub cuts: u32,
}

impl Wire {
    pub fn new(conditions: Conditions, seed: Seed) -> Self {
        Self {
            conditions,
            rng: Rng::new(seed.next(), Stream::Holes),
            on_the_way: PerPlayer::default(),
            connections: 0,
            alive: None,
            cuts: 0,
        }
    }

    /// A new connection, whose first bytes wait for TCP's own round trip.
    pub fn connect(&mut self, host: Player, now: Micros) -> ConnectionId {
        self.connections += 1;
        let id = ConnectionId(self.connections);
        self.alive = Some(id);
        self.deliver(host, now + self.conditions.delay * 3, Arrival::Bytes(id, Vec::new()));
        id
    }

    pub fn write(&mut self, sender: Player, id: ConnectionId, mut bytes: Vec<u8>, now: Micros) {
        if self.alive != Some(id) {
            return;
        }
        let mut arrives = now + self.conditions.delay + self.up_to(self.conditions.jitter);
        if self.happens(self.conditions.stall_odds) {
            let longest = if self.happens(10) { 3_000 } else { 600 };
            arrives += Micros::from_millis(200) + self.up_to(Micros::from_millis(longest));
        }
        let is_cut = now > FIRST_CUT_FROM && self.happens(self.conditions.cut_odds);
        if is_cut {
            bytes.truncate(self.rng.below(bytes.len() as u32) as usize);
        }
        self.deliver(sender.other(), arrives, Arrival::Bytes(id, bytes));
        if is_cut {
            self.cut(id, arrives);
        }
    }

    pub fn close(&mut self, closer: Player, id: ConnectionId, now: Micros) {
        if self.alive == Some(id) {
            self.alive = None;
            self.deliver(closer.other(), now + self.conditions.delay, Arrival::Closed(id));
        }
    }

    /// The game on that machine has ended. Its system tells the other, unless it has lost power too.
    pub fn close_all(&mut self, closer: Player, is_told: bool, now: Micros) {
        if let Some(id) = self.alive.filter(|_| is_told) {
            self.close(closer, id, now);
        }
        self.alive = None;
    }

    pub fn next_arrival(&mut self, receiver: Player, now: Micros) -> Option<Arrival> {
        let &(arrives, _) = self.on_the_way[receiver].front()?;
        if arrives > now {
            return None;
        }
        self.on_the_way[receiver].pop_front().map(|(_, arrival)| arrival)
    }

    pub fn next_deadline(&self) -> Option<Micros> {
        Micros::earliest(self.on_the_way.0.iter().map(|queue| Some(queue.front()?.0)))
    }

    /// Each machine either hears of it, or has to notice the silence.
    fn cut(&mut self, id: ConnectionId, at: Micros) {
        self.alive = None;
        self.cuts += 1;
        for player in Player::BOTH {
            if self.happens(2) {
                self.deliver(player, at, Arrival::Closed(id));
            }
        }
    }

    fn deliver(&mut self, receiver: Player, at: Micros, arrival: Arrival) {
        self.on_the_way[receiver].push_back((at, arrival));
    }

    fn happens(&mut self, odds: u32) -> bool {
        odds > 0 && self.rng.below(odds) == 0
    }

    fn up_to(&mut self, longest: Micros) -> Micros {
        Micros(self.rng.below(longest.0 as u32 + 1).into())
    }
}
