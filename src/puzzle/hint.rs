//! The next move of a solution, from wherever a player has got to.

use super::solver::{Interruption, Problem, Solver};
use crate::moves::Move;
use crate::rules::{Board, PuzzleGoal};

/// No puzzle of the chapters comes near it.
const LIMIT: u64 = 1_000_000;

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
    let mut answer = PuzzleHint::NoSolution;
    // Many players have no key for the half turn, so it is the last resort.
    for has_half_turn in [false, true] {
        let problem = Problem {
            grid: *snapshot.well.grid(),
            has_hold: puzzle.has_hold,
            has_half_turn,
            ..Problem::new(board.puzzle_stack(), goal)
        };
        let mut solver = Solver::new(&problem, LIMIT);
        answer = match solver.moves(snapshot.held, &queue, usize::MAX, &mut |_| is_wanted()) {
            Ok(Some(moves)) => return moves.first().copied().map(PuzzleHint::Play),
            Ok(None) => PuzzleHint::NoSolution,
            Err(Interruption::LimitReached) => PuzzleHint::Undecided,
            Err(Interruption::Cancelled) => return None,
        };
    }
    Some(answer)
}
