//! The blocks of a piece that lies over a hole, as help lets them fall one by one.

use crate::rules::{Cell, Grid, Help, Piece, Snapshot, Well};

/// A piece that has come apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slip {
    /// As it landed.
    pub piece: Piece,
    pub blocks: [Cell; 4],
    rolls_left: u8,
}

impl Slip {
    /// For a piece that has just joined the stack. `None` if it stays whole.
    pub fn of(piece: Piece, help: Help, grid: &Grid) -> Option<Self> {
        let blocks = piece.cells();
        let covers_a_hole = blocks.iter().any(|&block| !grid.is_filled(moved(block, 0, -1)));
        let rolls = help.rolls?;
        // Otherwise the drop key alone would level the stack, and win.
        let was_moved = piece.x != Piece::appearing(piece.kind).x;
        covers_a_hole.then_some(Self {
            piece,
            blocks,
            rolls_left: if was_moved { rolls } else { 0 },
        })
    }

    /// Takes each block that can move one row down, the lowest first. Returns whether any moved.
    pub fn step(&mut self, well: &mut Well) -> bool {
        self.blocks.sort_by_key(|block| block.y);
        let before = self.blocks;
        for index in 0..self.blocks.len() {
            let block = self.blocks[index];
            if let Some(lower) = self.way_down(block, well.grid()) {
                well.move_block(block, lower);
                self.blocks[index] = lower;
            }
        }
        self.blocks != before
    }

    /// A block falls if it can. If not, it rolls off the edge that it lies on, by choice toward
    /// the nearer wall: beginners build in the middle.
    fn way_down(&mut self, block: Cell, grid: &Grid) -> Option<Cell> {
        let is_empty = |dx, dy| !grid.is_filled(moved(block, dx, dy));
        if is_empty(0, -1) {
            return Some(moved(block, 0, -1));
        }
        if self.rolls_left == 0 || !is_empty(0, 1) {
            return None;
        }
        let columns = grid.width().columns();
        let middle = columns.start.midpoint(columns.end) as i8;
        let sides = if block.x < middle { [-1, 1] } else { [1, -1] };
        let dx = sides.into_iter().find(|&dx| is_empty(dx, 0) && is_empty(dx, -1))?;
        self.rolls_left -= 1;
        Some(moved(block, dx, -1))
    }
}

impl Snapshot {
    /// The stack once a piece has locked there and its lines have gone, before any garbage rises.
    pub fn grid_after(&self, piece: Piece) -> Grid {
        let mut well = self.well;
        if well.settle(piece).is_empty()
            && let Some(mut slip) = Slip::of(piece, self.setup.handicap.help, well.grid())
        {
            while slip.step(&mut well) {}
        }
        well.remove(well.grid().complete_rows());
        *well.grid()
    }
}

fn moved(cell: Cell, dx: i8, dy: i8) -> Cell {
    Cell { x: cell.x + dx, y: cell.y + dy }
}
