//! A board with its inputs put in order and written down.
//!
//! At one instant, timers go first, then arrivals, then commands. Whatever comes late takes effect
//! at the board's time, and the journal records that time, so a replay gives the same board.

use crate::rules::{
    Board, Entry, Event, InFlight, Journal, Micros, PieceCommand, SentTransfer, Timed,
};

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
    in_flight: InFlight,
    journal: Journal,
    events: Vec<Timed<Event>>,
    sent: Vec<SentTransfer>,
}

impl RecordedBoard {
    pub fn new(board: Board) -> Self {
        Self::resumed(board, InFlight::default(), Journal::default())
    }

    /// A board in the middle of its round.
    pub fn resumed(board: Board, in_flight: InFlight, journal: Journal) -> Self {
        Self { board, in_flight, journal, events: Vec::new(), sent: Vec::new() }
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

    /// Notes a transfer that is on its way.
    pub fn expect(&mut self, transfer: impl Into<SentTransfer>) {
        self.in_flight.expect(transfer.into());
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
        while let Some(due) = self.in_flight.next_due()
            && due <= time
        {
            self.board.advance_to(due);
            self.collect_events();
            if let Some(transfer) = self.in_flight.take_next() {
                self.enter(Entry::Arrival(transfer));
            }
        }
        self.board.advance_to(time);
        self.collect_events();
    }

    /// Plays what another machine has written for this board, and fires the timers up to `time`.
    /// Transfers arrive when those entries say, and nothing is written down.
    pub fn follow(&mut self, entries: &Journal, time: Micros) {
        for entry in entries.iter() {
            self.board.advance_to(entry.at);
            self.collect_events();
            if let Entry::Arrival(_) = entry.what {
                self.in_flight.take_next();
            }
            entry.apply_to(&mut self.board);
        }
        self.board.advance_to(time);
        self.collect_events();
    }

    /// When a timer or an arrival next changes the board. `None` once it has ended.
    pub fn next_deadline(&self) -> Option<Micros> {
        if self.board.end().is_some() {
            return None;
        }
        let arrival = self.in_flight.next_due().map(|due| due.max(self.board.now()));
        Micros::earliest([self.board.next_deadline(), arrival])
    }

    /// What has happened since the last call.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Timed<Event>> {
        self.events.drain(..)
    }

    /// What the other board has to [`expect`](Self::expect), since the last call.
    pub fn take_sent(&mut self) -> Vec<SentTransfer> {
        std::mem::take(&mut self.sent)
    }

    fn collect_events(&mut self) {
        let first_new = self.events.len();
        self.events.extend(self.board.drain_events());
        for event in &self.events[first_new..] {
            self.sent.extend(self.in_flight.note(&self.board, event));
        }
    }

    fn enter(&mut self, entry: Entry) {
        if self.board.end().is_none() {
            let entry = Timed { at: self.board.now(), what: entry };
            entry.apply_to(&mut self.board);
            self.journal.push(entry);
            self.collect_events();
        }
    }
}
