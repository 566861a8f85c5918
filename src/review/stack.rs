//! What can be seen in a stack, beyond the computer's `StackFeatures`.

use super::thresholds::DEEP_GAP;
use crate::rules::{Cell, Facing, Grid, Piece, PieceKind, WIDTH};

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

/// The holes that a piece makes, in the rows as they are before its lines go.
pub fn holes_made_by(piece: Piece, mut grid: Grid) -> Grid {
    let before = holes(&grid);
    let rows = grid.settle(piece);
    for (y, row) in grid.0.iter_mut().enumerate() {
        if rows.contains(y) {
            *row = 0;
        }
    }
    let after = holes(&grid);
    let is_new = |y: usize| if rows.contains(y) { 0 } else { after.0[y] & !before.0[y] };
    let mut made = Grid::EMPTY;
    made.0 = std::array::from_fn(is_new);
    made
}

/// How many columns lie far below both their neighbours, or their neighbour and a wall.
pub fn deep_gaps(grid: &Grid) -> usize {
    let mut heights = [usize::MAX; WIDTH + 2];
    for x in grid.width().columns() {
        let is_filled = |&y: &usize| grid.is_filled(Cell { x: x as i8, y: y as i8 });
        heights[x + 1] = (0..grid.height()).rfind(is_filled).map_or(0, |y| y + 1);
    }
    heights.windows(3).filter(|it| it[0].min(it[2]).saturating_sub(it[1]) >= DEEP_GAP).count()
}

/// Whether such a piece can be dropped somewhere without making a hole.
pub fn has_clean_place(grid: &Grid, kind: PieceKind) -> bool {
    let y = Piece::appearing(kind).y;
    let in_each_column = |facing| (-2..WIDTH as i8).map(move |x| Piece { kind, facing, x, y });
    let mut starts = Facing::ALL.into_iter().flat_map(in_each_column).filter(|&it| grid.fits(it));
    starts.any(|piece| holes_made_by(grid.dropped(piece), *grid) == Grid::EMPTY)
}
