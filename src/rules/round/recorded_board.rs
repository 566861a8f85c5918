//! A board with its inputs put in order and written down.
//!
//! At one instant, timers go first, then arrivals, then commands. Whatever comes late takes effect
//! at the board's time, and the journal records that time, so a replay gives the same board.

use std::collections::VecDeque;

use crate::rules::{Board, Entry, Event, Journal, Micros, PieceCommand, Timed, Transfer};

impl Timed<Entry> {
    /// Brings the board to the entry's time, and gives it the entry.
    pub fn apply_to(&self, board: &mut Board) {
        board.advance_to(self.at);
        match self.what {
            Entry::Command(command) => board.apply(command),
            Entry::Arrival(transfer) => board.receive(transfer),
        }
    }
}

/// A board, the transfers on their way to it, and its journal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedBoard {
    board: Board,
    in_flight: VecDeque<Timed<Transfer>>,
    journal: Journal,
}

impl RecordedBoard {
    pub fn new(board: Board) -> Self {
        Self::resumed(board, VecDeque::new(), Journal::default())
    }

    /// A board in the middle of its round.
    pub fn resumed(board: Board, in_flight: VecDeque<Timed<Transfer>>, journal: Journal) -> Self {
        Self { board, in_flight, journal }
    }

    /// A copy with an empty journal.
    pub fn without_journal(&self) -> Self {
        Self::resumed(self.board.clone(), self.in_flight.clone(), Journal::default())
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The entries that have not been taken.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// The entries since the last call.
    pub fn take_journal(&mut self) -> Journal {
        std::mem::take(&mut self.journal)
    }

    /// See [`Board::set_real_time`].
    pub fn set_real_time(&mut self, on: bool) {
        self.board.set_real_time(on);
    }

    /// Notes a transfer that will arrive at `transfer.at`.
    pub fn expect(&mut self, transfer: Timed<Transfer>) {
        self.in_flight.push_back(transfer);
    }

    /// Applies a command at `stamp`, or at the board's time if that is later.
    pub fn apply(&mut self, stamp: Micros, PieceCommand { command, for_piece }: PieceCommand) {
        self.advance_to(stamp);
        if for_piece.is_none_or(|piece| piece == self.board.stats().pieces) {
            self.enter(Entry::Command(command));
        }
    }

    /// Fires the timers and takes in the arrivals up to and including `time`.
    pub fn advance_to(&mut self, time: Micros) {
        let time = time.max(self.board.now());
        while let Some(&transfer) = self.in_flight.front()
            && transfer.at <= time
        {
            self.in_flight.pop_front();
            self.board.advance_to(transfer.at);
            self.enter(Entry::Arrival(transfer.what));
        }
        self.board.advance_to(time);
    }

    /// When a timer or an arrival next changes the board. `None` once it has ended.
    pub fn next_deadline(&self) -> Option<Micros> {
        if self.board.end().is_some() {
            return None;
        }
        let arrival = self.in_flight.front().map(|transfer| transfer.at.max(self.board.now()));
        Micros::earliest([self.board.next_deadline(), arrival])
    }

    /// What has happened since the last call.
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
