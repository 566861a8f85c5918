//! The next move of a solution, from wherever a player has got to.

use super::solver::{Interruption, Problem, Solver};
use crate::moves::Move;
use crate::rules::{Board, PuzzleGoal};

/// In positions, for both searches together. The `puzzles` benchmark checks that the slowest
/// take under 3 s, and that no puzzle of the chapters needs more.
const LIMIT: u64 = 100_000;

/// What the solver says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleHint {
    Play(Move),
    NoSolution,
    /// The search reached its limit.
    Undecided,
}

/// For a puzzle's board on which a piece has just appeared. `None` for any other board, and if
/// `is_wanted` has cancelled the search.
pub fn hint(board: &Board, is_wanted: impl Fn() -> bool) -> Option<PuzzleHint> {
    let snapshot = board.snapshot();
    let puzzle = snapshot.setup.mode.puzzle?;
    let queue = [&[snapshot.piece()?.kind], snapshot.puzzle_queue()?].concat();
    let goal = match puzzle.goal {
        PuzzleGoal::Lines(lines) => PuzzleGoal::Lines(lines.saturating_sub(snapshot.stats.lines)),
        other => other,
    };
    let mut positions_left = LIMIT;
    // Many players have no key for the half turn, so it is the last resort.
    for has_half_turn in [false, true] {
        let problem = Problem {
            grid: *snapshot.well.grid(),
            has_hold: puzzle.has_hold,
            has_half_turn,
            ..Problem::new(board.puzzle_stack(), goal)
        };
        let mut solver = Solver::new(&problem, positions_left);
        match solver.moves(snapshot.held, &queue, usize::MAX, &mut |_| is_wanted()) {
            Ok(Some(moves)) => return moves.first().copied().map(PuzzleHint::Play),
            Ok(None) => positions_left -= solver.positions(),
            Err(Interruption::LimitReached) => return Some(PuzzleHint::Undecided),
            Err(Interruption::Cancelled) => return None,
        }
    }
    Some(PuzzleHint::NoSolution)
}
