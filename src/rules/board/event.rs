//! What a board reports, and what it sends to the other board.

use crate::rules::{Clear, EndReason, Micros, Piece, Skill, Timed};

/// How long a transfer takes to arrive. It gives the view time to show it, and the other board's
/// thread time to hear of it, so that a round does not depend on scheduling.
pub const FLIGHT: Micros = Micros::from_millis(250);

/// The most lines of help that one clear sends: all that a journal's entry can hold.
pub const MOST_HELP: u8 = 31;

/// A one-way message from one board to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    /// An attack with so many lines of garbage.
    Lines(u8),
    Skill(Skill),
    /// In co-op, takes so many lines of garbage off the partner.
    Help(u8),
    /// In co-op, the sender has topped out.
    KnockOut,
    /// In co-op, brings the partner back.
    Rescue,
}

/// Something that happened on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Shifted,
    Rotated,
    Held,
    HardDropped {
        from: Piece,
        to: Piece,
    },
    /// The piece has landed over a hole, and help lets its blocks slip. Its lock follows.
    CameApart,
    Locked(Piece, Clear),
    HeartSpent,
    LevelRose,
    /// The lines cleared have reached this multiple of ten.
    Split(u32),
    Sent(Transfer),
    /// A shield or, in an older round, the Young player aid kept an attack off.
    Blocked,
    /// So many rows of garbage entered the well.
    GarbageRose(u32),
    SkillEarned,
    /// A skill, this player's or the opponent's, touched this well.
    SkillApplied(Skill),
    SuddenDeath,
    /// This wave of the flood, counted from 1, has begun.
    Wave(u8),
    /// Garbage from the flood has begun to wait.
    Flooded,
    Helped,
    Rescued,
    Ended(EndReason),
}

impl Timed<Event> {
    /// The transfer that this event sent, timed for its arrival.
    pub fn arrival(&self) -> Option<Timed<Transfer>> {
        match self.what {
            Event::Sent(transfer) => Some(Timed { at: self.at + FLIGHT, what: transfer }),
            _ => None,
        }
    }
}
