//! What the player went on to do after a placement. The search sees too few pieces to follow
//! a plan.

use super::placements::PlacedPiece;
use super::thresholds::{ALL_CLEAR_PIECES, LONGEST_PLAN, LONGEST_WAIT_FOR_A_TUCK};
use crate::rules::{Cell, Grid, HEIGHT};

/// What a placement turned out to be for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A T-spin, four lines or an all clear.
    GreatClear,
    /// A piece was slid into the gap that it left.
    Tuck,
}

/// Of the first of `pieces`. If it covers cells, they have to be what the later piece goes into.
pub fn purpose_of(pieces: &[PlacedPiece]) -> Option<Purpose> {
    if pieces.iter().take(ALL_CLEAR_PIECES).any(|piece| piece.clear.all_clear) {
        return Some(Purpose::GreatClear);
    }
    // The cells that the placement covered, and that are still empty.
    let mut covered = pieces[0].step.new_holes();
    let cells_covered = covered.cell_count();
    for (index, piece) in pieces.iter().take(LONGEST_PLAN).enumerate() {
        let placed = piece.step.played.placement.piece();
        let fills_a_covered_cell = !covered.fits(placed);
        for Cell { x, y } in placed.cells() {
            covered.0[y as usize] &= !(1 << x);
        }
        // They move with the stack.
        let mut grid = *piece.step.before.well.grid();
        covered.remove(grid.settle(placed));
        covered.0.rotate_right(piece.garbage_rows as usize % HEIGHT);

        let is_spin = piece.clears_by_spin();
        let is_great = is_spin || piece.clear.lines == 4;
        let cells_left = covered.cell_count();
        if cells_covered == 0 && is_great {
            return Some(Purpose::GreatClear);
        }
        // The roof over a T-spin triple keeps a cell or two under it.
        if is_spin && fills_a_covered_cell && 3 * cells_left <= cells_covered {
            return Some(Purpose::GreatClear);
        }
        if fills_a_covered_cell && cells_left == 0 && index <= LONGEST_WAIT_FOR_A_TUCK {
            return Some(Purpose::Tuck);
        }
        // Lines that are taken one or two at a time are a repair.
        if piece.clear.lines > 0 && !is_great {
            return None;
        }
    }
    None
}

/// Whether the first of `pieces` made a hole, other than a gap for a spin or a tuck that came.
pub fn covers_a_hole(pieces: &[PlacedPiece]) -> bool {
    pieces[0].step.new_holes() != Grid::EMPTY && purpose_of(pieces).is_none()
}
