//! Where a piece ends up.

use crate::rules::{ActivePiece, Facing, Grid, Piece, PieceKind, Spin};

/// A piece at rest. Two placements are equal if they fill the same cells with the same spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    piece: Piece,
    pub spin: Spin,
}

/// One piece played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub placement: Placement,
    pub holds: bool,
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

    /// A piece keeps its spin only if the drop does not move it.
    pub fn after_hard_drop(grid: &Grid, active: ActivePiece) -> Self {
        let spin = if active.has_landed() { active.spin } else { Spin::None };
        Self::new(grid.dropped(active.piece), spin)
    }

    pub fn piece(self) -> Piece {
        self.piece
    }
}
