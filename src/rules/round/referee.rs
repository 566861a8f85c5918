//! Both journals played instant by instant. This decides every round: live, recorded or headless.

use super::verdict::{certain_winner, judge};
use crate::rules::{
    Board, Entry, InFlight, Journal, JournalCursor, Micros, Outcome, PerPlayer, Player, RoundSetup,
    Verdict,
};

/// An entry that no board can have written. The referee plays nothing after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// A transfer arrives that was not sent, or before it is due, or out of order.
    UnsentArrival,
    /// An entry was added for a time that the referee had already passed.
    LateEntry,
}

/// Plays a round from its two journals, which may grow between calls, and says how it stands.
#[derive(Clone, Debug)]
pub struct Referee {
    setup: RoundSetup,
    boards: PerPlayer<Option<Board>>,
    /// Transfers sent to each player that have not arrived yet.
    in_flight: PerPlayer<InFlight>,
    /// The first entry of each journal that has not been played.
    cursors: PerPlayer<JournalCursor>,
    foul: Option<Foul>,
    now: Micros,
}

impl Referee {
    /// At time zero, with no entry played.
    pub fn new(setup: RoundSetup) -> Self {
        Self {
            setup,
            boards: setup.boards(),
            in_flight: PerPlayer::default(),
            cursors: PerPlayer::default(),
            foul: None,
            now: Micros::ZERO,
        }
    }

    /// Runs to `time`, or to the instant that decides the round if that comes first.
    ///
    /// The journals must hold every entry before `time`. Entries that were added for the instant
    /// already reached are played first, even if that instant has decided the round: a live board
    /// stamps a late command with its own time.
    pub fn advance_to(&mut self, journals: &PerPlayer<Journal>, time: Micros) {
        self.play_instant(journals);
        while self.now < time && self.verdict().is_none() && self.foul.is_none() {
            self.now = self.next_instant(journals).map_or(time, |instant| instant.min(time));
            self.play_instant(journals);
        }
    }

    pub fn now(&self) -> Micros {
        self.now
    }

    /// When a board next changes, by a timer or by an entry.
    pub fn next_instant(&self, journals: &PerPlayer<Journal>) -> Option<Micros> {
        let instants = self.boards.present().flat_map(|(player, board)| {
            let next_entry = journals[player].iter_from(self.cursors[player]).next();
            [board.next_deadline(), next_entry.map(|entry| entry.at)]
        });
        Micros::earliest(instants)
    }

    /// `None` while the round is open.
    pub fn verdict(&self) -> Option<Verdict> {
        judge(&self.setup, self.boards())
    }

    /// The round's result if it is left now. An open round counts for a player who is certain to
    /// win it.
    pub fn outcome(&self) -> Outcome {
        let certain = certain_winner(&self.setup, self.boards()).map(Verdict::Won);
        Outcome::new(self.verdict().or(certain), self.now, self.boards())
    }

    pub fn foul(&self) -> Option<Foul> {
        self.foul
    }

    pub fn boards(&self) -> PerPlayer<Option<&Board>> {
        self.boards.map(Option::as_ref)
    }

    /// The transfers on their way to this player.
    pub fn in_flight(&self, player: Player) -> &InFlight {
        &self.in_flight[player]
    }

    /// The place in each journal that divides the entries played from the rest.
    pub fn cursors(&self) -> PerPlayer<JournalCursor> {
        self.cursors
    }

    /// A transfer takes time to arrive, so the order of the two players does not matter.
    fn play_instant(&mut self, journals: &PerPlayer<Journal>) {
        for player in Player::BOTH {
            if self.foul.is_none() {
                self.foul = self.play_board(player, &journals[player]).err();
            }
        }
    }

    /// Brings one board to the referee's time, with its entries for that time.
    fn play_board(&mut self, player: Player, journal: &Journal) -> Result<(), Foul> {
        let Some(board) = &mut self.boards[player] else { return Ok(()) };
        board.advance_to(self.now);
        send_transfers(board, player, &mut self.in_flight);

        let mut cursor = self.cursors[player];
        while let Some(entry) = journal.next(&mut cursor)
            && entry.at <= self.now
        {
            if entry.at < self.now {
                return Err(Foul::LateEntry);
            }
            if let Entry::Arrival(transfer) = entry.what {
                // A stalled board may take a transfer late, but never early or out of order.
                let in_flight = &mut self.in_flight[player];
                let is_due = in_flight.next_due().is_some_and(|due| due <= entry.at);
                if !is_due || in_flight.take_next() != Some(transfer) {
                    return Err(Foul::UnsentArrival);
                }
            }
            entry.apply_to(board);
            send_transfers(board, player, &mut self.in_flight);
            self.cursors[player] = cursor;
        }
        Ok(())
    }
}

/// Puts what the board has sent since the last call in flight to the other player.
fn send_transfers(board: &mut Board, sender: Player, in_flight: &mut PerPlayer<InFlight>) {
    let events: Vec<_> = board.drain_events().collect();
    for event in &events {
        if let Some(sent) = in_flight[sender].note(board, event) {
            in_flight[sender.other()].expect(sent);
        }
    }
}
