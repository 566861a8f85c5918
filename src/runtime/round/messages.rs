//! What the threads of a round send each other.

use crossbeam_channel::Sender;

use crate::rules::{Journal, Micros, PieceCommand, Snapshot, Timed, Transfer};

/// A message to a board's thread.
pub enum BoardMessage {
    Command {
        stamp: Micros,
        command: PieceCommand,
        is_from_bot: bool,
    },
    Transfer(Timed<Transfer>),
    /// The clock runs again.
    Wake,
    Chase(Chase),
    Gravity(bool),
    /// Asks for the journal, complete up to a time.
    HandOver {
        up_to: Micros,
        reply: Sender<Journal>,
    },
    Stop,
}

/// A score on which the round depends. The board tells main when it has reached it.
#[derive(Clone, Copy)]
pub struct Chase {
    pub score: u64,
    /// It is compared without the level multiplier.
    pub is_plain: bool,
}

/// A message to a computer's thread. Boxed, because a channel makes room for 31 at a time.
pub enum BotUpdate {
    /// With the number of the computer's commands that the snapshot reflects.
    Own(Box<Snapshot>, u64),
    Partner(Box<Snapshot>),
}
