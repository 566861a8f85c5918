//! How long a hint takes in the chapters' puzzles, and in the longest that a file can hold.

use std::time::{Duration, Instant};

use twinwell::internals::{
    Action, Board, CLEAR_FLASH, Chapter, Command, FixedQueue, Named, Player, PlayerSetup, Puzzle,
    PuzzleGoal, PuzzleHint, RoundSetup, WIDTH, Well, hint,
};

use super::report::Report;

const HINT_LIMIT: Duration = Duration::from_millis(250);
const LONG_HINT_LIMIT: Duration = Duration::from_millis(2_500);

pub fn hints(report: &mut Report) {
    println!("at the start of each puzzle, and after each straight drop of its first piece");
    let mut count = 0;
    let mut undecided = 0;
    let mut slowest = Duration::ZERO;
    let mut slowest_title = "";
    for file in Chapter::ALL.into_iter().flat_map(Chapter::puzzles) {
        let start = board_of(file.puzzle);
        let mut boards = after_each_drop(&start);
        boards.push(start);
        for board in boards {
            let started = Instant::now();
            let answer = hint(&board, || true);
            let time = started.elapsed();
            count += 1;
            if answer == Some(PuzzleHint::Undecided) {
                undecided += 1;
            }
            if time > slowest {
                slowest = time;
                slowest_title = file.title.as_str();
            }
        }
    }
    let figure = format!("the slowest of {count} takes {slowest:.2?}, in {slowest_title}");
    report.check_time(&figure, slowest, HINT_LIMIT);
    report.check(&format!("{undecided} reach the search's limit"), "none", undecided == 0);
}

/// Sixty pieces, for each goal, on stacks that are low, high, full of caves, and sealed.
pub fn long_hints(report: &mut Report) {
    println!("at the start of puzzles of {} pieces", FixedQueue::LONGEST);
    let stacks = [
        vec![],
        vec!["XXXX.XXXXX", "X.XXXXXXXX", "XXXXXXX.XX"],
        vec!["X........."; 19],
        ["X...X...X.", "..........", "..X...X..."].repeat(5),
        ["XX.XXXX.XX", "X.XXX.XXX."].repeat(7),
    ];
    let goals = [PuzzleGoal::ALL, &[PuzzleGoal::Lines(20), PuzzleGoal::Lines(24)]].concat();
    let mut times = Vec::new();
    let mut undecided = 0;
    for stack in stacks {
        let row = |letters: &&str| Well::row_from_letters(letters).expect("a row");
        let stack = Well::from_rows(&stack.iter().map(row).collect::<Vec<_>>()).expect("a stack");
        for &goal in &goals {
            for order in ["TIOSZJLLJZSOITOTLISJZ", "SZSZTSZOI"] {
                let letters: String = order.chars().cycle().take(FixedQueue::LONGEST).collect();
                let queue = FixedQueue::from_letters(&letters).expect("a queue");
                let puzzle = Puzzle { goal, stack, queue, held: None, has_hold: true };
                if puzzle.is_valid() {
                    let started = Instant::now();
                    let answer = hint(&board_of(puzzle), || true);
                    times.push(started.elapsed());
                    undecided += usize::from(answer == Some(PuzzleHint::Undecided));
                }
            }
        }
    }
    let slowest = times.iter().max().expect("there are puzzles");
    let figure = format!("the slowest of {} takes {slowest:.2?}", times.len());
    report.check_time(&figure, *slowest, LONG_HINT_LIMIT);
    println!("  {undecided} cannot tell");
}

fn board_of(puzzle: Puzzle) -> Board {
    let setup = RoundSetup::of_puzzle(puzzle, PlayerSetup::default());
    setup.boards()[Player::One].take().expect("player 1 plays")
}

/// The different boards that are still in play after one piece, with or without hold.
fn after_each_drop(start: &Board) -> Vec<Board> {
    let mut boards: Vec<Board> = Vec::new();
    for holds in 0..2 {
        for turns in 0..4 {
            for column in 0..WIDTH {
                let mut keys = vec![Action::Hold; holds];
                keys.extend(vec![Action::Rotate; turns]);
                keys.push(Action::SlideLeft);
                keys.extend(vec![Action::Right; column]);
                keys.push(Action::HardDrop);

                let mut board = start.clone();
                for key in keys {
                    board.apply(Command::Tap(key));
                }
                board.advance_to(CLEAR_FLASH);
                let well = board.snapshot().well;
                if board.end().is_none() && !boards.iter().any(|it| it.snapshot().well == well) {
                    boards.push(board);
                }
            }
        }
    }
    boards
}
