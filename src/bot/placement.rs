//! Where a piece ends up, and sets of piece locations.

use crate::rules::{Facing, HEIGHT, Piece, PieceKind, Spin};

/// A piece at rest. Two placements are equal if they fill the same cells with the same spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    piece: Piece,
    pub spin: Spin,
}

impl Placement {
    /// Where two facings fill the same cells, it keeps the first, so that they compare equal.
    pub fn new(piece: Piece, spin: Spin) -> Self {
        let facing = |facing| Piece { facing, ..piece };
        let piece = match (piece.kind, piece.facing) {
            (PieceKind::O, _) => facing(Facing::North),
            (PieceKind::I | PieceKind::S | PieceKind::Z, Facing::South) => {
                facing(Facing::North).moved(0, -1)
            }
            (PieceKind::I | PieceKind::S | PieceKind::Z, Facing::West) => {
                facing(Facing::East).moved(-1, 0)
            }
            _ => piece,
        };
        Self { piece, spin }
    }

    pub fn piece(self) -> Piece {
        self.piece
    }
}

/// How far a piece's rotation box can reach past the left wall or the floor.
pub const MARGIN: i8 = 2;

/// The rows that a box can be in, with room above for a kick that fails.
pub const LOCATION_ROWS: usize = HEIGHT + 3 * MARGIN as usize;

/// A set of locations for one kind of piece: by facing, word `y + MARGIN` and bit `x + MARGIN`.
#[derive(Clone, Copy)]
pub struct LocationSet(pub [[u16; LOCATION_ROWS]; 4]);

impl LocationSet {
    pub const NONE: Self = Self([[0; LOCATION_ROWS]; 4]);

    pub fn contains(&self, piece: Piece) -> bool {
        let row = self.0[piece.facing as usize][(piece.y + MARGIN) as usize];
        (row >> (piece.x + MARGIN)) & 1 == 1
    }

    /// Returns whether the location is new.
    pub fn insert(&mut self, piece: Piece) -> bool {
        let is_new = !self.contains(piece);
        self.0[piece.facing as usize][(piece.y + MARGIN) as usize] |= 1 << (piece.x + MARGIN);
        is_new
    }
}

/// The indices of the set bits, lowest first.
pub fn ones(mut bits: u16) -> impl Iterator<Item = i8> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as i8;
        bits &= !(1 << lowest);
        Some(lowest)
    })
}
