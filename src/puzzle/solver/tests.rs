use proptest::prelude::*;

use super::*;
use crate::moves::testing::allowed;
use crate::moves::{ALL_TURNS, Gravity, keys_for};
use crate::puzzle::pattern::kinds_of;
use crate::puzzle::testing::{board_of, is_solved, press, proven_solution, puzzle};
use crate::puzzle::{
    Fumen, PuzzleHint, QueueCount, QueuePattern, SolveJob, USUAL_LIMIT, UndecidedQueue, hint,
};
use crate::rules::{Board, Cell, FixedQueue, Named, Puzzle, Spin, Well};
use crate::testing::seeded;

const SLOT: [&str; 3] = ["XX........", "X...XXXXXX", "XX.XXXXXXX"];

fn count(problem: Problem, pattern: &str, limit: u64) -> Result<QueueCount, UndecidedQueue> {
    let pieces = QueuePattern::read(pattern).unwrap().into();
    SolveJob { problem, pieces, limit, lists_failed: false }.count(|_| {})
}

fn solved_of(fumen: &str, pattern: &str) -> (u64, u64) {
    let stack = Fumen::read(fumen).unwrap().stack;
    let problem =
        Problem { has_half_turn: false, ..Problem::new(stack.grid(), PuzzleGoal::AllClear) };
    let count = count(problem, pattern, USUAL_LIMIT).unwrap();
    (count.solved, count.queues)
}

#[test]
fn the_counts_are_those_that_solution_finder_publishes() {
    assert_eq!(solved_of("v115@9gE8DeG8CeH8BeG8CeA8JeAgH", "*p4"), (514, 840));
    assert_eq!(solved_of("v115@9gE8EeF8DeG8CeF8Ne5IJ", "*p4"), (514, 840), "with a locked piece");
    assert_eq!(solved_of("v115@GhA8DeA8CeB8DeF8DeF8JeAgH", "*p7"), (5_028, 5_040));
}

#[test]
fn the_shortest_solution_is_found_and_may_begin_with_hold() {
    let steps = proven_solution(&puzzle(PuzzleGoal::TSpinDouble, "OT", &SLOT), true).unwrap();
    assert_eq!(steps.len(), 1);
    assert_eq!(steps[0].keys[0], Action::Hold);
    assert_eq!(steps[0].played.placement.spin, Spin::Full);
}

#[test]
fn a_mini_or_another_number_of_lines_is_not_the_t_spin_that_was_asked_for() {
    let solves = |goal, stack| proven_solution(&puzzle(goal, "T", stack), true).is_some();
    assert!(!solves(PuzzleGoal::TSpinTriple, &SLOT));
    assert!(!solves(PuzzleGoal::TSpinSingle, &[".XXXXXXXXX"]));
    assert!(solves(PuzzleGoal::Lines(1), &[".XXXXXXXXX"]));
}

#[test]
fn an_empty_row_under_the_stack_need_not_be_filled() {
    let floating = puzzle(PuzzleGoal::AllClear, "O", &["XXXXXXXX..", "XXXXXXXX..", ".........."]);
    assert_eq!(proven_solution(&floating, true), None, "the O falls through");
    let propped = puzzle(PuzzleGoal::Dig, "II", &["XXXXXXXXX.", ".........."]);
    assert!(proven_solution(&propped, true).is_some());
}

#[test]
fn a_search_that_reaches_its_limit_is_undecided_and_one_can_be_cancelled() {
    let problem = Problem::new(&Grid::EMPTY, PuzzleGoal::TSpinTriple);
    let letters = "OOOOOOOOOOT";
    assert_eq!(count(problem, letters, 500), Err(UndecidedQueue(letters.into())));
    let queue = kinds_of(letters).unwrap();
    let moves = Solver::new(&problem, u64::MAX).moves(None, &queue, usize::MAX, &mut |_| false);
    assert_eq!(moves, Err(Interruption::Cancelled));
}

#[test]
fn a_hint_starts_from_where_the_player_has_got_to() {
    let stack = ["XXXX....XX", "XXXX....XX", "X.XXXXXXXX"];
    let start = board_of(&puzzle(PuzzleGoal::Dig, "OOI", &stack));
    let mut board = start.clone();
    press(&mut board, &[Action::Hold, Action::HardDrop]);
    assert_eq!(board.snapshot().puzzle_queue(), Some(&[][..]));
    let Some(PuzzleHint::Play(next)) = hint(&board, || true) else { panic!("no hint") };
    assert!(next.holds);
    assert!(next.placement.piece().cells().contains(&Cell { x: 7, y: 1 }));

    let mut spoilt = start;
    press(&mut spoilt, &[Action::Right, Action::HardDrop]);
    assert_eq!(hint(&spoilt, || true), Some(PuzzleHint::NoSolution));
}

#[test]
fn hints_lead_through_a_puzzle_of_sixty_pieces_and_twenty_lines() {
    let queue = "TIOSZJLLJZSOITOTLISJZ".repeat(3);
    let mut board = board_of(&puzzle(PuzzleGoal::Lines(20), &queue[..60], &[]));
    while board.end().is_none() {
        let Some(PuzzleHint::Play(next)) = hint(&board, || true) else { panic!("no hint") };
        for tap in keys_for(&board.snapshot(), next).unwrap() {
            board.apply(tap);
        }
        press(&mut board, &[]);
    }
    assert!(is_solved(&board));
}

/// Whether any placements solve it, by playing them all on a real board.
fn is_solvable_by_keys(board: &Board) -> bool {
    if board.end().is_some() {
        return is_solved(board);
    }
    let mut after_hold = board.clone();
    press(&mut after_hold, &[Action::Hold]);
    let mut boards = vec![board];
    if board.snapshot().can_hold {
        boards.push(&after_hold);
    }
    boards.into_iter().any(|board| {
        let snapshot = board.snapshot();
        let grid = snapshot.well.grid();
        let different = allowed(grid, snapshot.piece().unwrap(), Gravity::Light, ALL_TURNS);
        let is_last = snapshot.held.is_none() && snapshot.pieces_left == Some(0);
        different.into_iter().any(|placement| {
            if is_last && grid.clone().settle(placement.piece()).is_empty() {
                return false;
            }
            let mut next = board.clone();
            press(&mut next, &keys_to(grid, placement, true).unwrap());
            is_solvable_by_keys(&next)
        })
    })
}

fn kinds() -> impl Strategy<Value = PieceKind> {
    prop::sample::select(PieceKind::ALL)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, ..seeded() })]

    #[test]
    fn no_solution_is_pruned_away(
        gaps in prop::collection::vec((3..6_usize, 1..4_usize), 1..4),
        queue in prop::array::uniform2(kinds()),
        goal in prop::sample::select(&[
            PuzzleGoal::AllClear, PuzzleGoal::TSpinSingle, PuzzleGoal::Dig, PuzzleGoal::Lines(2),
        ][..]),
    ) {
        let row = |&(start, width): &(usize, usize)| {
            format!("{:X<10}", "X".repeat(start) + &".".repeat(width))
        };
        let stack = Well::drawn(&gaps.iter().map(row).collect::<Vec<_>>());
        let queue = FixedQueue::new(&queue).unwrap();
        let puzzle = Puzzle { goal, stack, queue, held: None, has_hold: true };
        let solution = proven_solution(&puzzle, true);
        prop_assert_eq!(solution.is_some(), is_solvable_by_keys(&board_of(&puzzle)));
    }
}
