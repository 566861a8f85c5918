//! The solver. It tries every placement that the rules can reach, with tucks, kicks and hold.

mod search;
mod standing;

#[cfg(test)]
mod tests;

pub use search::Interruption;

use crate::moves::{Move, Placement, fewest_keys};
use crate::rules::{Action, ActivePiece, Grid, Micros, PieceKind, PuzzleGoal};
use search::{PuzzleSearch, Supply};
use standing::Standing;

/// A stack with a goal, and the moves that are allowed. The pieces are given apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub grid: Grid,
    /// Bit `y` is set if row `y` holds a cell of the starting stack.
    pub starting_rows: u32,
    pub goal: PuzzleGoal,
    pub has_hold: bool,
    pub has_half_turn: bool,
}

impl Problem {
    /// From the start, with every move allowed.
    pub fn new(grid: &Grid, goal: PuzzleGoal) -> Self {
        let mut starting_rows = 0;
        for (y, &row) in grid.0.iter().enumerate().take(u32::BITS as usize) {
            if row != 0 {
                starting_rows |= 1 << y;
            }
        }
        Self { grid: *grid, starting_rows, goal, has_hold: true, has_half_turn: true }
    }
}

/// One piece of a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolutionStep {
    pub played: Move,
    /// One tap each, from the hold key if it is needed to the hard drop.
    pub keys: Vec<Action>,
}

/// Solves one problem for any number of queues. What it learns from one helps with the next.
pub struct Solver {
    start: Standing,
    search: PuzzleSearch,
    limit: u64,
}

impl Solver {
    /// It gives up on a queue after `limit` positions.
    pub fn new(problem: &Problem, limit: u64) -> Self {
        let start = Standing {
            grid: problem.grid,
            rows_to_dig: if problem.goal == PuzzleGoal::Dig { problem.starting_rows } else { 0 },
            lines: 0,
        };
        let search = PuzzleSearch::new(problem.goal, problem.has_hold, problem.has_half_turn);
        Self { start, search, limit }
    }

    /// How many positions it has looked at, for all queues.
    pub fn positions(&self) -> u64 {
        self.search.positions
    }

    /// A solution of at most `most_pieces` moves, or `None` if there is none. It is the shortest
    /// unless the search for a shorter one ran out of its share of the limit.
    ///
    /// `queue` starts with the piece in play. `goes_on` is told [`Solver::positions`] now and then,
    /// and cancels the search with `false`.
    pub fn moves(
        &mut self,
        held: Option<PieceKind>,
        queue: &[PieceKind],
        most_pieces: usize,
        goes_on: &mut dyn FnMut(u64) -> bool,
    ) -> Result<Option<Vec<Move>>, Interruption> {
        let queue = self.search.queued(queue);
        let supply = Supply { held, queue: &queue };
        let goal = self.search.goal;
        let lengths = 1..=supply.count().min(most_pieces) as u32;
        let lengths: Vec<_> =
            lengths.filter(|&pieces| self.start.cells_needed(goal, pieces).is_some()).collect();

        let end = self.search.positions.saturating_add(self.limit);
        let mut is_undecided = false;
        for (index, &pieces) in lengths.iter().enumerate() {
            let share = (end - self.search.positions) / (lengths.len() - index) as u64;
            self.search.stops_at = self.search.positions + share;
            match self.search.find(&self.start, supply, pieces, goes_on) {
                Ok(Some(mut moves)) => {
                    moves.reverse();
                    return Ok(Some(moves));
                }
                // Only for an all clear does a longer search leave out the shorter solutions.
                Ok(None) => is_undecided &= goal == PuzzleGoal::AllClear,
                Err(Interruption::LimitReached) => is_undecided = true,
                Err(Interruption::Cancelled) => return Err(Interruption::Cancelled),
            }
        }
        if is_undecided { Err(Interruption::LimitReached) } else { Ok(None) }
    }

    /// The keys that make these moves. `None` if one of them takes more upward kicks than the
    /// rules allow a piece, which [`Solver::moves`] does not count.
    pub fn steps(&self, moves: &[Move]) -> Option<Vec<SolutionStep>> {
        let mut standing = self.start;
        let mut steps = Vec::new();
        for &played in moves {
            let mut keys = keys_to(&standing.grid, played.placement, self.search.has_half_turn)?;
            if played.holds {
                keys.insert(0, Action::Hold);
            }
            standing.lock(played.placement.piece());
            steps.push(SolutionStep { played, keys });
        }
        Some(steps)
    }
}

/// The keys from the piece's appearance up to and including its hard drop. A placement with no
/// spin may be reached with one.
fn keys_to(grid: &Grid, wanted: Placement, has_half_turn: bool) -> Option<Vec<Action>> {
    use Action::{HardDrop, Left, Right, Rotate, RotateBack, RotateHalf, SoftDrop};

    let mut steering = vec![Rotate, RotateBack, RotateHalf, Left, Right, SoftDrop];
    steering.retain(|&key| has_half_turn || key != RotateHalf);
    let start = ActivePiece::new(grid.entry(wanted.piece().kind)?, grid, Micros::ZERO);
    let is_wanted = |found: Placement| found.piece() == wanted.piece() && found.spin >= wanted.spin;
    let mut keys = fewest_keys(grid, start, &steering, is_wanted)?;
    keys.push(HardDrop);
    Some(keys)
}
