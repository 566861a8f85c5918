//! How many of a pattern's queues solve a problem.

use super::pattern::QueuePattern;
use super::solver::{Interruption, Problem, SolutionStep, Solver};
use crate::rules::PieceKind;

/// The positions that the search of one queue may look at, unless the user says otherwise.
pub const USUAL_LIMIT: u64 = 10_000_000;

/// What a finished search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueueCount {
    pub queues: u64,
    pub solved: u64,
    /// Only if there is a single queue, and it is solved.
    pub solution: Option<Vec<SolutionStep>>,
}

/// How far a search has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountProgress {
    pub queues: u64,
    pub positions: u64,
}

/// The search of this queue reached its limit, so nothing is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UndecidedQueue(pub Vec<PieceKind>);

/// Searches each queue, with `held` in the hold box, for up to `limit` positions.
pub fn count_solved(
    problem: &Problem,
    held: Option<PieceKind>,
    pattern: &QueuePattern,
    limit: u64,
    mut report: impl FnMut(CountProgress),
) -> Result<QueueCount, UndecidedQueue> {
    let mut solver = Solver::new(problem, limit);
    let mut count = QueueCount { queues: 0, solved: 0, solution: None };
    for queue in pattern.queues() {
        let mut goes_on = |positions| {
            report(CountProgress { queues: count.queues, positions });
            true
        };
        let moves = match solver.moves(held, &queue, usize::MAX, &mut goes_on) {
            Ok(moves) => moves,
            Err(Interruption::LimitReached | Interruption::Cancelled) => {
                return Err(UndecidedQueue(queue));
            }
        };
        count.queues += 1;
        if let Some(moves) = moves {
            count.solved += 1;
            if pattern.count() == 1 {
                count.solution = Some(solver.steps(&moves).ok_or(UndecidedQueue(queue))?);
            }
        }
        report(CountProgress { queues: count.queues, positions: solver.positions() });
    }
    Ok(count)
}
