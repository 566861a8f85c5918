//! Fumen, the text in which players share positions: `v115@…`, often inside a web address.
//!
//! After the `@`, each character is a digit in base 64, and numbers have their lowest digit first.
//! A page is its field, as runs of changes from the page before; then a number with the piece and
//! some flags; then a comment, if a flag says so.

mod comment;
mod fault;
mod position;
mod queue;
mod read;
mod text;
mod write;

#[cfg(test)]
mod tests;

pub use fault::FumenFault;
pub use position::FumenPosition;
pub use queue::FumenTask;
pub use read::{LONGEST_FUMEN, is_fumen};

use crate::rules::{PieceKind, Tile, Well};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// What a cell can hold, by its number.
const TILES: [Option<Tile>; 9] = [
    None,
    Some(Tile::Piece(PieceKind::I)),
    Some(Tile::Piece(PieceKind::L)),
    Some(Tile::Piece(PieceKind::O)),
    Some(Tile::Piece(PieceKind::Z)),
    Some(Tile::Piece(PieceKind::T)),
    Some(Tile::Piece(PieceKind::J)),
    Some(Tile::Piece(PieceKind::S)),
    Some(Tile::Garbage),
];

/// A change in a cell's number is written with this added.
const NO_CHANGE: usize = 8;
/// The rows of a field, with the one below the floor.
const FIELD_ROWS: usize = 24;
/// The seven pieces, and none.
const KINDS: usize = 8;
/// In a page's number, the flags come after a kind of piece, its facing and its cell.
const KINDS_AND_FACINGS: usize = KINDS * 4;
const HAS_COLOURS: usize = 1 << 2;
const HAS_COMMENT: usize = 1 << 3;
const DOES_NOT_LOCK: usize = 1 << 4;

/// The first page of a fumen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fumen {
    /// With the page's piece, if that locks and the page is no quiz. It may have complete rows.
    pub stack: Well,
    pub comment: String,
}

/// The pieces that a comment of the form `#Q=[held](current)next` gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FumenQueue {
    pub held: Option<PieceKind>,
    /// The piece in play first.
    pub pieces: Vec<PieceKind>,
}
