//! How many of a pattern's queues solve a problem.

use super::pattern::{QueuePattern, letters_of};
use super::solver::{Problem, SolutionStep, Solver};
use crate::rules::{PieceKind, PuzzleGoal};

/// The positions that the search of one queue may look at, unless the user says otherwise.
pub const USUAL_LIMIT: u64 = 10_000_000;

/// The pieces that a search is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GivenPieces {
    pub pattern: QueuePattern,
    pub held: Option<PieceKind>,
    /// How many of them an all clear may take.
    pub most_for_all_clear: Option<usize>,
}

/// A search of each queue of a pattern.
#[derive(Clone, Debug)]
pub struct SolveJob {
    pub problem: Problem,
    pub pieces: GivenPieces,
    /// In positions, for each queue.
    pub limit: u64,
    pub lists_failed: bool,
}

/// What a finished search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QueueCount {
    pub queues: u64,
    pub solved: u64,
    /// Only if there is a single queue, and it is solved.
    pub solution: Option<Vec<SolutionStep>>,
    /// If the job asks for them, the letters of the queues with no solution, sorted.
    pub failed: Option<Vec<String>>,
}

/// How far a search has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountProgress {
    pub queues: u64,
    pub positions: u64,
}

/// The search of the queue with these letters reached its limit, so nothing is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UndecidedQueue(pub String);

impl From<QueuePattern> for GivenPieces {
    fn from(pattern: QueuePattern) -> Self {
        Self { pattern, held: None, most_for_all_clear: None }
    }
}

impl SolveJob {
    /// Searches each queue, and tells `report` now and then how far it has got.
    pub fn count(
        &self,
        mut report: impl FnMut(CountProgress),
    ) -> Result<QueueCount, UndecidedQueue> {
        let GivenPieces { pattern, held, most_for_all_clear } = &self.pieces;
        let most_pieces = most_for_all_clear.filter(|_| self.problem.goal == PuzzleGoal::AllClear);
        let most_pieces = most_pieces.unwrap_or(usize::MAX);
        let is_single = pattern.only_queue().is_some();
        let mut solver = Solver::new(&self.problem, self.limit);
        let mut count = QueueCount::default();
        let mut failed = Vec::new();
        for queue in pattern.queues() {
            let undecided = || UndecidedQueue(letters_of(&queue));
            let mut goes_on = |positions| {
                report(CountProgress { queues: count.queues, positions });
                true
            };
            let moves = solver.moves(*held, &queue, most_pieces, &mut goes_on);
            if let Some(moves) = moves.map_err(|_| undecided())? {
                count.solved += 1;
                if is_single {
                    count.solution = Some(solver.steps(&moves).ok_or_else(undecided)?);
                }
            } else if self.lists_failed {
                failed.push(letters_of(&queue));
            }
            count.queues += 1;
            report(CountProgress { queues: count.queues, positions: solver.positions() });
        }
        failed.sort_unstable();
        count.failed = self.lists_failed.then_some(failed);
        Ok(count)
    }
}
