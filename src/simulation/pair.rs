//! Two machines, the network between them, and the time.

use super::game::Game;
use super::wire::{Arrival, Conditions, Wire};
use crate::net::{Link, LinkOutput};
use crate::rules::{Micros, PerPlayer, Player, Seed};

const REDIAL_INTERVAL: Micros = Micros::from_millis(500);

/// The machines are called player 1 and player 2, whichever wells they have.
pub struct Pair {
    /// `None` where no game is running.
    pub games: PerPlayer<Option<Game>>,
    pub wire: Wire,
    pub now: Micros,
    next_dial: Micros,
}

impl Pair {
    pub fn new(conditions: Conditions, seed: Seed) -> Self {
        let wire = Wire::new(conditions, seed);
        Self { games: PerPlayer([None, None]), wire, now: Micros::ZERO, next_dial: Micros::ZERO }
    }

    /// Does what is due now, and moves the time on to when more is due, or to `limit`.
    pub fn step(&mut self, limit: Micros) {
        for machine in Player::BOTH {
            self.step_game(machine);
        }
        self.connect();
        let games = self.games.0.iter().flatten().map(Game::next_deadline);
        let dial = Some(self.next_dial).filter(|&due| due > self.now);
        let next = Micros::earliest(games.chain([self.wire.next_deadline(), dial, Some(limit)]));
        self.now = next.unwrap_or(limit).max(self.now + Micros(1));
    }

    /// Returns the game as it has ended.
    pub fn quit(&mut self, machine: Player) -> Option<Game> {
        self.games[machine].as_mut()?.quit();
        self.step_game(machine);
        self.kill(machine, true)
    }

    /// Unless the other machine `is_told`, it has to notice the silence.
    pub fn kill(&mut self, machine: Player, is_told: bool) -> Option<Game> {
        self.wire.close_all(machine, is_told, self.now);
        self.games[machine].take()
    }

    fn connect(&mut self) {
        let [Some(first), Some(second)] = &mut self.games.0 else { return };
        let host = match (first.code(), second.code()) {
            (Some(_), None) => Player::One,
            (None, Some(_)) => Player::Two,
            _ => return,
        };
        let (Some(first), Some(second)) = (&mut first.link, &mut second.link) else { return };
        if self.now >= self.next_dial && [&*first, &*second].into_iter().all(Link::wants_connection)
        {
            self.next_dial = self.now + REDIAL_INTERVAL;
            let id = self.wire.connect(host, self.now);
            first.opened(id, self.now);
            second.opened(id, self.now);
        }
    }

    fn step_game(&mut self, machine: Player) {
        let now = self.now;
        while let Some(arrival) = self.wire.next_arrival(machine, now) {
            match (arrival, self.games[machine].as_mut().and_then(|game| game.link.as_mut())) {
                (Arrival::Bytes(id, bytes), Some(link)) => link.receive(id, &bytes, now),
                (Arrival::Closed(id), Some(link)) => link.closed(id),
                (_, None) => {}
            }
        }
        let Some(game) = &mut self.games[machine] else { return };
        for output in game.step(now) {
            match output {
                LinkOutput::Write(id, bytes) => self.wire.write(machine, id, bytes, now),
                LinkOutput::Close(id) => self.wire.close(machine, id, now),
                LinkOutput::Event(_) => {}
            }
        }
    }
}
