//! The state that the search works on.

use crate::moves::Move;
use crate::rules::{Clear, Grid, MOST_RISING, Piece, PieceKind, Snapshot, Streak, VISIBLE_HEIGHT};

/// A board between two pieces, reduced to what affects the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchPosition {
    pub grid: Grid,
    pub held: Option<PieceKind>,
    pub streak: Streak,
    /// How many of the visible pieces have been used or held.
    pub dealt: usize,
    pub waiting_garbage: u32,
    /// Garbage that has risen. Its holes cannot be known, so it stays out of the grid.
    pub risen: u32,
}

impl SearchPosition {
    pub fn of(snapshot: &Snapshot) -> Self {
        Self {
            grid: *snapshot.well.grid(),
            held: snapshot.held,
            streak: snapshot.streak,
            dealt: 0,
            waiting_garbage: snapshot.waiting_garbage,
            risen: 0,
        }
    }

    /// Where a piece appears, as far down the grid as garbage has lifted it.
    pub fn entry(&self, kind: PieceKind) -> Option<Piece> {
        let usual = Piece::appearing(kind).moved(0, -(self.risen as i8));
        [usual, usual.moved(0, 1)].into_iter().find(|&piece| self.grid.fits(piece))
    }

    /// Makes a move. `pieces` are the one in play and the queue. `None` is a top-out.
    pub fn play(&mut self, Move { placement, holds }: Move, pieces: &[PieceKind]) -> Option<Clear> {
        if holds {
            let was_empty = self.held.is_none();
            self.held = pieces.get(self.dealt).copied();
            if was_empty {
                self.dealt += 1;
            }
        }
        self.dealt += 1;

        let piece = placement.piece();
        if piece.bottom() as u32 + self.risen >= VISIBLE_HEIGHT as u32 {
            return None;
        }
        let rows = self.grid.settle(piece);
        let all_clear = !rows.is_empty() && self.risen == 0 && self.grid.is_all_clear();
        let clear = self.streak.extend(rows.count(), placement.spin, all_clear);
        if rows.is_empty() {
            let rising = self.waiting_garbage.min(MOST_RISING);
            self.waiting_garbage -= rising;
            self.risen += rising;
        } else {
            self.grid.remove(rows);
            self.waiting_garbage = self.waiting_garbage.saturating_sub(clear.attack().into());
        }
        // A piece that is not visible may be any, and the I is the widest.
        let next = pieces.get(self.dealt).copied().unwrap_or(PieceKind::I);
        if self.entry(next).is_some() { Some(clear) } else { None }
    }
}
