//! Sets of piece locations, as columns of bits.

use crate::rules::{Piece, WIDTH};

/// How far a piece's rotation box can reach past the left wall or the floor.
pub(super) const MARGIN: i8 = 2;
pub(super) const BOX_COLUMNS: usize = WIDTH + MARGIN as usize;

/// A set of locations for one kind of piece: by facing, word `x + MARGIN` and bit `y + MARGIN`.
#[derive(Clone, Copy)]
pub struct LocationSet(pub(super) [[u64; BOX_COLUMNS]; 4]);

impl LocationSet {
    pub const NONE: Self = Self([[0; BOX_COLUMNS]; 4]);

    pub fn contains(&self, piece: Piece) -> bool {
        let heights = self.0[piece.facing as usize][(piece.x + MARGIN) as usize];
        (heights >> (piece.y + MARGIN)) & 1 == 1
    }

    /// Returns whether the location is new.
    pub fn insert(&mut self, piece: Piece) -> bool {
        let is_new = !self.contains(piece);
        self.0[piece.facing as usize][(piece.x + MARGIN) as usize] |= 1 << (piece.y + MARGIN);
        is_new
    }
}
