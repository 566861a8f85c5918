//! Playing a puzzle: its fixed queue, its goal, and trying again.

use super::{Board, BoardPhase, EndReason};
use crate::rules::{Clear, Grid, Micros, Puzzle, Streak};

/// How long a failed try stays in the well.
const RETRY_PAUSE: Micros = Micros::from_millis(600);

impl Board {
    /// What is left of the stack that a puzzle began with.
    pub fn puzzle_stack(&self) -> &Grid {
        &self.puzzle_stack
    }

    /// Puts the puzzle's stack and pieces in place. The first piece has yet to appear.
    pub(super) fn lay_out(&mut self, puzzle: &Puzzle) {
        self.well = puzzle.stack;
        self.puzzle_stack = *puzzle.stack.grid();
        self.queue = puzzle.queue.pieces().iter().copied().collect();
        self.held = puzzle.held;
        self.streak = Streak::default();
        self.stats.lines = 0;
        self.early_taps.clear();
        self.is_real_time = false;
    }

    pub(super) fn solves(&self, puzzle: &Puzzle, clear: &Clear) -> bool {
        puzzle.goal.is_reached(clear, self.stats.lines, self.puzzle_stack == Grid::EMPTY)
    }

    /// Ends the game, or only this try if the mode gives more.
    pub(super) fn fail(&mut self, how: EndReason) {
        if self.setup.mode.has_retries {
            self.phase = BoardPhase::Failed { until: self.now + RETRY_PAUSE };
        } else {
            self.finish(how);
        }
    }

    pub(super) fn try_again(&mut self) {
        if let Some(puzzle) = self.setup.mode.puzzle {
            self.lay_out(&puzzle);
            self.begin_next_piece();
        }
    }
}
