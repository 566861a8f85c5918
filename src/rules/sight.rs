//! What a person can see of a board. The renderer draws this, and the computer plays from it.

use super::{
    Auras, BoardSetup, End, Footing, Kind, Micros, Piece, Recent, Rows, Skill, Stats, Streak,
    VISIBLE_HEIGHT, Well,
};

pub const QUEUE_LENGTH: usize = 3;

/// A stack this close to the top is in danger.
const DANGER_HEIGHT: usize = VISIBLE_HEIGHT - 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub setup: BoardSetup,
    pub now: Micros,
    pub well: Well,
    /// The piece in play. There is none while lines flash, or after the end.
    pub footing: Option<Footing>,
    pub ghost: Option<Piece>,
    /// Complete rows, still in the well while they flash.
    pub flashing: Rows,
    /// The coming pieces, as far as the mode and Fog show them.
    pub queue: [Option<Kind>; QUEUE_LENGTH],
    pub held: Option<Kind>,
    pub can_hold: bool,
    /// How long a piece takes to fall a row by gravity alone.
    pub row_time: Micros,
    /// A hard drop before this time is ignored.
    pub hard_drop_from: Micros,
    pub stats: Stats,
    pub streak: Streak,
    pub waiting_garbage: u32,
    pub next_skill: Option<Skill>,
    pub skills_ready: usize,
    pub lines_to_skill: Option<u32>,
    pub auras: Auras,
    pub recent: Recent,
    pub end: Option<End>,
}

impl Sight {
    pub fn piece(&self) -> Option<Piece> {
        self.footing.map(|footing| footing.piece)
    }

    pub fn in_danger(&self) -> bool {
        let height = self.well.grid().height() + self.waiting_garbage as usize;
        self.end.is_none() && height >= DANGER_HEIGHT
    }
}
