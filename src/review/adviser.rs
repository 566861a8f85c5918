//! Which computer gives the advice.

use super::placements::PlacedPiece;
use crate::bot::{self, Pace, PlayStyle, Profile};
use crate::moves::Move;
use crate::rules::{Micros, Rival, Snapshot};

/// A search this wide reviews 500 pieces in about a second.
const NODES_PER_PIECE: usize = 600;
/// The time between a player's keys is taken to lie between these two.
const SHORTEST_KEY_GAP: Micros = Micros::from_millis(50);
const LONGEST_KEY_GAP: Micros = Micros::from_millis(220);

/// A clean place for the piece in play, with no spin.
pub fn hint(snapshot: &Snapshot) -> Option<Move> {
    let profile = Profile { style: PlayStyle::Fours, tucks: false, ..Rival::CPU4.into() };
    bot::advise(&profile, snapshot)
}

/// The moves that a player has shown in a round.
#[derive(Clone, Copy, Debug, Default)]
pub struct Repertoire {
    pub holds: bool,
    /// They lower pieces to slide or spin them under the stack.
    pub tucks: bool,
    /// The most lines that they have cleared with one T-spin.
    pub spin_lines: u8,
}

impl Repertoire {
    pub fn of(pieces: &[PlacedPiece]) -> Self {
        let spins = pieces.iter().filter(|piece| piece.clears_by_spin());
        let spin_lines = spins.map(|piece| piece.clear.lines).max().unwrap_or(0);
        Self {
            holds: pieces.iter().any(|piece| piece.step.before.held.is_some()),
            tucks: spin_lines > 0 || pieces.iter().any(is_tucked),
            spin_lines,
        }
    }
}

/// A computer that uses only what the player has shown in these pieces, at their speed.
pub fn profile_of(pieces: &[PlacedPiece], duration: Micros) -> Profile {
    let mut lines = 0;
    let mut spins = 0;
    let mut fours = 0;
    let mut keys = 0;
    for piece in pieces {
        if piece.clears_by_spin() {
            spins += 1;
        }
        if piece.clear.lines == 4 {
            fours += 1;
        }
        lines += u32::from(piece.clear.lines);
        keys += u64::from(piece.keys.count());
    }
    // A style counts as shown with a spin in every 20 lines, or a four-line clear in every 16.
    let mut style = if spins > 0 && 20 * spins >= lines {
        PlayStyle::Spins
    } else if fours > 0 && 16 * fours >= lines {
        PlayStyle::Fours
    } else {
        PlayStyle::Lines
    };
    if let Some(first) = pieces.first() {
        style = style.min(PlayStyle::rewarded_by(&first.step.before.setup.mode));
    }
    // About half of a player's time goes on thinking.
    let key_gap = duration / (2 * keys).max(1);
    let key_gap = key_gap.clamp(SHORTEST_KEY_GAP, LONGEST_KEY_GAP);
    let strong = Profile { nodes_per_piece: NODES_PER_PIECE, ..Rival::CPU5.into() };
    let Repertoire { holds, tucks, .. } = Repertoire::of(pieces);
    Profile { style, holds, tucks, pace: Pace { key_gap, ..strong.pace }, ..strong }
}

fn is_tucked(piece: &PlacedPiece) -> bool {
    let raised = piece.step.played.placement.piece().moved(0, 1);
    piece.keys.was_lowered && !piece.step.before.well.grid().fits(raised)
}
