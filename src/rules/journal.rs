//! A board with its inputs put in order and written down.
//!
//! At one instant, timers go first, then landings, then commands. Whatever arrives late takes
//! effect at the board's time, and the journal records that time, so a replay needs no luck.

use std::collections::VecDeque;

use super::{Attack, Board, Command, Event, Micros, PieceCommand, Timed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Command(Command),
    Arrival(Attack),
}

/// All that was done to a board, in order.
pub type Journal = Vec<Timed<Entry>>;

impl Timed<Entry> {
    pub fn apply_to(&self, board: &mut Board) {
        board.advance_to(self.at);
        match self.what {
            Entry::Command(command) => board.apply(command),
            Entry::Arrival(strike) => board.receive(strike),
        }
    }
}

#[derive(Clone, Debug)]
pub struct RecordedBoard {
    board: Board,
    in_flight: VecDeque<Timed<Attack>>,
    journal: Journal,
}

impl RecordedBoard {
    pub fn new(board: Board) -> Self {
        Self { board, in_flight: VecDeque::new(), journal: Journal::new() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Notes a strike that will land at `strike.at`.
    pub fn expect(&mut self, strike: Timed<Attack>) {
        self.in_flight.push_back(strike);
    }

    pub fn order(&mut self, stamp: Micros, order: PieceCommand) {
        self.advance_to(stamp);
        if order.for_piece.is_none_or(|piece| piece == self.board.stats().pieces) {
            self.enter(Entry::Command(order.command));
        }
    }

    pub fn advance_to(&mut self, time: Micros) {
        let time = time.max(self.board.now());
        while let Some(&strike) = self.in_flight.front().filter(|strike| strike.at <= time) {
            self.in_flight.pop_front();
            self.board.advance_to(strike.at);
            self.enter(Entry::Arrival(strike.what));
        }
        self.board.advance_to(time);
    }

    /// `None` once the board has ended.
    pub fn next_deadline(&self) -> Option<Micros> {
        let timer = self.board.next_deadline()?;
        let arrival = self.in_flight.front().map(|strike| strike.at.max(self.board.now()));
        Micros::earliest([Some(timer), arrival])
    }

    pub fn drain_events(&mut self) -> impl Iterator<Item = Timed<Event>> {
        self.board.drain_events()
    }

    fn enter(&mut self, entry: Entry) {
        if self.board.end().is_none() {
            let entry = Timed { at: self.board.now(), what: entry };
            entry.apply_to(&mut self.board);
            self.journal.push(entry);
        }
    }
}
