//! What the threads of a round send each other.

use crate::replay::JournalPart;
use crate::rules::{Micros, PieceCommand, Player, SentTransfer, Snapshot};

/// A message to a board's thread.
pub enum BoardMessage {
    Command {
        stamp: Micros,
        command: PieceCommand,
        is_from_bot: bool,
    },
    Transfer(SentTransfer),
    /// For a board that another machine plays: more of its journal.
    Follow(JournalPart),
    /// The clock runs again.
    Wake,
    RealTime(bool),
    /// Asks for a report that is complete up to this time.
    Report(Micros),
    /// Asks for a last report, complete up to this time, and ends the thread.
    Stop(Micros),
}

/// A board's new journal entries, for the main thread.
pub struct BoardReport {
    pub player: Player,
    pub part: JournalPart,
    /// Its stats or its end have changed, which may decide the round.
    pub has_news: bool,
}

/// A message to a computer's thread.
pub enum BotUpdate {
    /// With the number of the computer's commands that the snapshot reflects.
    Own(Box<Snapshot>, u64),
    Partner(Box<Snapshot>),
}
