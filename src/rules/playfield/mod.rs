//! Pieces and wells: their shapes, and how a piece moves among the locked cells.

mod active_piece;
mod grid;
mod letters;
mod piece;
mod starting_stack;
mod well;
mod width;

#[cfg(test)]
pub use active_piece::LOCK_RESETS;
pub use active_piece::{ActivePiece, LOCK_DELAY};
pub use grid::{Grid, HEIGHT, Rows, VISIBLE_HEIGHT};
pub use letters::RowFault;
pub use piece::{Cell, Facing, LAST_KICK, Piece, PieceKind, Side, Turn};
pub use starting_stack::{MOST_STARTING_ROWS, MovingHoles, StartingStack};
pub use well::{Tile, Well};
pub use width::{WIDTH, Width};
