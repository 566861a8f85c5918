//! What a board tells the world.

use super::{Clear, EndReason, Micros, Piece, Skill};

/// How long a strike takes to land. It gives the view time to show the strike, and the other
/// board's thread time to hear of it, so that a round does not depend on scheduling.
pub const FLIGHT: Micros = Micros::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed<T> {
    pub at: Micros,
    pub what: T,
}

/// What one board sends to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Lines(u8),
    Skill(Skill),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Shifted,
    Rotated,
    Held,
    HardDropped {
        from: Piece,
        to: Piece,
    },
    Locked(Clear),
    LevelRose,
    Sent(Attack),
    /// A strike that a shield or the Young player aid kept off.
    Blocked,
    GarbageRose,
    SkillEarned,
    /// A skill, this player's or the opponent's, touched this well.
    SkillApplied(Skill),
    Ended(EndReason),
}

impl Timed<Event> {
    /// The strike that this event sent, timed for its arrival.
    pub fn arrival(&self) -> Option<Timed<Attack>> {
        match self.what {
            Event::Sent(strike) => Some(Timed { at: self.at + FLIGHT, what: strike }),
            _ => None,
        }
    }
}
