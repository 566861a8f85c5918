//! What the player went on to do after a placement.

use super::placements::{PlacedPiece, Step};
use super::reason::Reason;
use crate::bot::{Eval, Move, Placement};
use crate::rules::{Cell, Grid, HEIGHT};

/// A DT cannon takes three bags to build and fire.
const LONGEST_PLAN: usize = 21;
/// An all clear of four lines takes ten pieces.
const ALL_CLEAR_PIECES: usize = 10;
/// A gap that a piece is slid into within so many was left for that piece.
const LONGEST_WAIT_FOR_A_TUCK: usize = 3;
/// The search has seen such a tuck. If it still finds more than this lost, the tuck was a repair.
const LOSS_OF_A_TUCK: Eval = 200;

/// The first of `pieces` and those that followed it, as if no garbage had risen. It ends where the
/// stack changed in another way, or a piece went into the garbage.
pub fn line_played(pieces: &[PlacedPiece]) -> Vec<Move> {
    let mut line = Vec::new();
    let Some(first) = pieces.first() else { return line };
    let mut grid = *first.step.before.well.grid();
    let mut risen = 0;
    for piece in pieces.iter().take(LONGEST_PLAN) {
        let Move { placement, holds } = piece.step.played;
        let lowered = placement.piece().moved(0, -(risen as i8));
        let is_same_stack = piece.step.before.well.grid().0[risen..] == grid.0[..HEIGHT - risen];
        if !is_same_stack || !grid.fits(lowered) {
            break;
        }
        line.push(Move { placement: Placement::new(lowered, placement.spin), holds });
        let rows = grid.settle(lowered);
        grid.remove(rows);
        risen = (risen + piece.garbage_rows as usize).min(HEIGHT);
    }
    line
}

/// Whether the first of `pieces`, which looks wrong for `reason`, was part of a plan that worked.
/// The search sees too few pieces to follow an opening.
pub fn was_planned(pieces: &[PlacedPiece], reason: Reason, loss: Eval) -> bool {
    if pieces.iter().take(ALL_CLEAR_PIECES).any(|piece| piece.clear.all_clear) {
        return true;
    }
    let mut grid = *pieces[0].step.before.well.grid();
    // The cells that the placement covered, and that are still empty.
    let mut covered = covered_by(&pieces[0].step);
    let cells_covered = count(&covered);
    for (index, (piece, played)) in pieces.iter().zip(line_played(pieces)).enumerate() {
        let placed = played.placement.piece();
        let fills_a_covered_cell = !covered.fits(placed);
        for Cell { x, y } in placed.cells() {
            covered.0[y as usize] &= !(1 << x);
        }
        let rows = grid.settle(placed);
        grid.remove(rows);
        covered.remove(rows);

        let is_spin = piece.clears_by_spin();
        let is_four = piece.clear.lines == 4;
        let has_paid_off = if cells_covered == 0 {
            let needs_spin = matches!(reason, Reason::MissesSpin | Reason::SpoilsSpin);
            is_spin || (is_four && !needs_spin)
        } else if is_spin {
            // The roof over a T-spin triple keeps a cell or two under it.
            fills_a_covered_cell && 3 * count(&covered) <= cells_covered
        } else {
            covered == Grid::EMPTY && index <= LONGEST_WAIT_FOR_A_TUCK && loss <= LOSS_OF_A_TUCK
        };
        if has_paid_off {
            return true;
        }
        // Lines that are taken one or two at a time are a repair.
        if piece.clear.lines > 0 && !is_spin && !is_four {
            return false;
        }
    }
    false
}

/// Whether the first of `pieces` made a hole, other than a gap for a spin or a tuck that came.
pub fn covers_a_hole(pieces: &[PlacedPiece]) -> bool {
    let cells = count(&covered_by(&pieces[0].step));
    cells > 0 && !was_planned(pieces, Reason::CoversHoles(cells as u8), 0)
}

/// The holes that a move makes, in the rows as they are before its lines go.
fn covered_by(step: &Step) -> Grid {
    let mut grid = *step.before.well.grid();
    let before = holes(&grid);
    let rows = grid.settle(step.played.placement.piece());
    for (y, row) in grid.0.iter_mut().enumerate() {
        if rows.contains(y) {
            *row = 0;
        }
    }
    let after = holes(&grid);
    let is_new = |y: usize| if rows.contains(y) { 0 } else { after.0[y] & !before.0[y] };
    Grid(std::array::from_fn(is_new))
}

fn count(cells: &Grid) -> u32 {
    cells.0.iter().map(|row| row.count_ones()).sum()
}

/// The empty cells that have something above them, as the filled cells of a grid.
pub fn holes(grid: &Grid) -> Grid {
    let mut holes = Grid::EMPTY;
    let mut above = 0;
    for y in (0..grid.height()).rev() {
        holes.0[y] = above & !grid.0[y];
        above |= grid.0[y];
    }
    holes
}
