//! From a board to a fumen, and from a fumen to something to play.

use super::fault::FumenFault;
use super::{Fumen, FumenQueue};
use crate::rules::{Cell, FixedQueue, Puzzle, PuzzleGoal, Snapshot, Tile, VISIBLE_HEIGHT, Well};

/// What a fumen opens as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FumenPosition {
    /// Its goal is an all clear.
    Puzzle(Puzzle),
    /// It gives no queue, or a pattern of several.
    Stack(Well),
}

impl FumenQueue {
    /// The pieces that the player can see.
    pub fn shown_in(snapshot: &Snapshot) -> Self {
        let in_play = snapshot.piece().map(|piece| piece.kind);
        let coming = snapshot.queue.iter().map_while(|&kind| kind);
        Self { held: snapshot.held, pieces: in_play.into_iter().chain(coming).collect() }
    }
}

impl Fumen {
    /// A stack with its pieces.
    pub fn new(stack: &Well, queue: &FumenQueue) -> Self {
        Self { stack: without_complete_rows(stack), comment: queue.comment() }
    }

    /// The stack as the first piece finds it.
    pub fn playable_stack(&self) -> Well {
        without_complete_rows(&self.stack)
    }

    pub fn position(&self) -> Result<FumenPosition, FumenFault> {
        let stack = self.playable_stack();
        let task = match self.task() {
            Ok(Some(task)) => task,
            Ok(None) | Err(FumenFault::Pattern(_)) => return Ok(FumenPosition::Stack(stack)),
            Err(fault) => return Err(fault),
        };
        let Some(pieces) = task.pieces.pattern.only_queue() else {
            return Ok(FumenPosition::Stack(stack));
        };
        Ok(FumenPosition::Puzzle(Puzzle {
            goal: PuzzleGoal::AllClear,
            stack,
            queue: FixedQueue::new(&pieces).ok_or(FumenFault::QueueTooLong)?,
            held: task.pieces.held,
            has_hold: task.has_hold,
        }))
    }
}

/// A fumen has ten columns, so the walls of a narrow well become grey cells.
fn without_complete_rows(stack: &Well) -> Well {
    let grid = stack.grid();
    let tile = |cell: Cell| {
        if grid.width().is_wall(cell.x) { Some(Tile::Garbage) } else { stack.tile(cell) }
    };
    let mut rows = Vec::new();
    for y in (0..grid.height().max(VISIBLE_HEIGHT)).rev().filter(|&y| grid.gaps(y) != 0) {
        rows.push(std::array::from_fn(|x| tile(Cell { x: x as i8, y: y as i8 })));
    }
    Well::from_rows(&rows).expect("it is no higher than a well")
}
