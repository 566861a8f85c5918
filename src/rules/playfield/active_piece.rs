//! The piece in play, and the timer that it is under: gravity in the air, lock delay on a ledge.

use crate::rules::{Grid, Micros, Piece, Spin, Turn};

/// How long a piece may rest on the stack before it locks, unless the mode says otherwise.
pub const LOCK_DELAY: Micros = Micros::from_millis(500);
/// How often a move may restart that delay, until the piece reaches a new lowest row.
pub const LOCK_RESETS: u8 = 15;

/// The piece that is being steered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActivePiece {
    pub piece: Piece,
    /// What it scores if it locks where it is.
    pub spin: Spin,
    pub resets_left: u8,
    lowest_row: i8,
    lock_delay: Micros,
    motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    /// The next fall is reckoned from `since`, so a change of gravity needs no new timer.
    Falling {
        since: Micros,
    },
    Landed {
        locks_at: Micros,
    },
}

impl ActivePiece {
    /// A piece that has just appeared, with the usual lock delay.
    pub fn new(piece: Piece, grid: &Grid, now: Micros) -> Self {
        Self::with_lock_delay(piece, grid, now, LOCK_DELAY)
    }

    /// A piece that has just appeared.
    pub fn with_lock_delay(piece: Piece, grid: &Grid, now: Micros, lock_delay: Micros) -> Self {
        let mut active = Self {
            piece,
            spin: Spin::None,
            resets_left: LOCK_RESETS,
            lowest_row: piece.bottom(),
            lock_delay,
            motion: Motion::Falling { since: now },
        };
        active.arrive(piece, Spin::None, grid, now);
        active
    }

    pub fn has_landed(&self) -> bool {
        matches!(self.motion, Motion::Landed { .. })
    }

    /// Whether its lock delay is over. Then no move counts, not even a slide that is under way.
    pub fn must_lock(&self, now: Micros) -> bool {
        matches!(self.motion, Motion::Landed { locks_at } if locks_at <= now)
    }

    /// When it next falls a row, or locks.
    pub fn deadline(&self, row_time: Micros) -> Micros {
        match self.motion {
            Motion::Falling { since } => since + row_time,
            Motion::Landed { locks_at } => locks_at,
        }
    }

    /// Like the other moves, returns whether the piece could move.
    pub fn fall(&mut self, grid: &Grid, now: Micros) -> bool {
        let Some(lower) = grid.shifted(self.piece, 0, -1) else { return false };
        self.motion = Motion::Falling { since: now };
        self.arrive(lower, Spin::None, grid, now);
        true
    }

    pub fn shift(&mut self, dx: i8, grid: &Grid, now: Micros) -> bool {
        let Some(shifted) = grid.shifted(self.piece, dx, 0) else { return false };
        self.arrive(shifted, Spin::None, grid, now);
        true
    }

    pub fn rotate(&mut self, turn: Turn, grid: &Grid, now: Micros) -> bool {
        let Some((rotated, spin)) = grid.rotated(self.piece, turn) else { return false };
        // An upward kick in the air costs a reset too, or a piece could climb for ever.
        if !self.has_landed() && rotated.y > self.piece.y && !self.spend_reset() {
            return false;
        }
        self.arrive(rotated, spin, grid, now);
        true
    }

    /// Puts the piece in its new place, and sets the timer that it is under there.
    fn arrive(&mut self, piece: Piece, spin: Spin, grid: &Grid, now: Micros) {
        let may_wait = if piece.bottom() < self.lowest_row {
            self.lowest_row = piece.bottom();
            self.resets_left = LOCK_RESETS;
            true
        } else if self.has_landed() {
            self.spend_reset()
        } else {
            self.resets_left > 0
        };
        self.motion = match (self.motion, grid.supports(piece)) {
            (Motion::Landed { .. }, false) => Motion::Falling { since: now },
            (_, true) if may_wait => Motion::Landed { locks_at: now + self.lock_delay },
            (Motion::Falling { .. }, true) => Motion::Landed { locks_at: now },
            (unchanged, _) => unchanged,
        };
        self.piece = piece;
        self.spin = spin;
    }

    /// Returns whether there was one left.
    fn spend_reset(&mut self) -> bool {
        let had_one = self.resets_left > 0;
        self.resets_left = self.resets_left.saturating_sub(1);
        had_one
    }
}
