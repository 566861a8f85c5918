//! Puzzles on a real board, for tests.

use super::solver::{Problem, SolutionStep, Solver};
use crate::rules::{
    Action, Board, CLEAR_FLASH, Command, EndReason, FixedQueue, Player, PlayerSetup, Puzzle,
    PuzzleGoal, RoundSetup, Well,
};

pub fn puzzle(goal: PuzzleGoal, queue: &str, stack: &[&str]) -> Puzzle {
    let queue = FixedQueue::from_letters(queue).unwrap();
    Puzzle { goal, stack: Well::drawn(stack), queue, held: None, has_hold: true }
}

pub fn board_of(puzzle: &Puzzle) -> Board {
    let setup = RoundSetup::of_puzzle(*puzzle, PlayerSetup::default());
    setup.boards()[Player::One].take().unwrap()
}

/// Taps the keys, and waits until any lines have gone.
pub fn press(board: &mut Board, keys: &[Action]) {
    for &key in keys {
        board.apply(Command::Tap(key));
    }
    board.advance_to(board.now() + CLEAR_FLASH);
}

pub fn is_solved(board: &Board) -> bool {
    board.end().is_some_and(|end| end.how == EndReason::ReachedGoal)
}

/// The solver's solution, once its keys have solved the puzzle on a real board.
#[track_caller]
pub fn proven_solution(puzzle: &Puzzle, has_half_turn: bool) -> Option<Vec<SolutionStep>> {
    let problem = Problem {
        has_hold: puzzle.has_hold,
        has_half_turn,
        ..Problem::new(puzzle.stack.grid(), puzzle.goal)
    };
    let mut solver = Solver::new(&problem, u64::MAX);
    let moves = solver.moves(puzzle.held, puzzle.queue.pieces(), usize::MAX, &mut |_| true);
    let steps = solver.steps(&moves.unwrap()?).unwrap();
    let mut board = board_of(puzzle);
    for step in &steps {
        assert_eq!(board.end(), None, "{puzzle:?}");
        press(&mut board, &step.keys);
    }
    assert!(is_solved(&board), "{puzzle:?}");
    Some(steps)
}
