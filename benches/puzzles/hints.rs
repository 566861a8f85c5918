//! How long a hint takes in the chapters' puzzles. A position further on has less to search.

use std::time::{Duration, Instant};

use twinwell::internals::{
    Action, Board, CLEAR_FLASH, Chapter, Command, Player, PlayerSetup, PuzzleHint, RoundSetup,
    WIDTH, hint,
};

use super::report::Report;

pub fn hints(report: &mut Report) {
    println!("at the start of each puzzle, and after each straight drop of its first piece");
    let mut count = 0;
    let mut undecided = 0;
    let mut slowest = Duration::ZERO;
    let mut slowest_title = "";
    for file in Chapter::ALL.into_iter().flat_map(Chapter::puzzles) {
        let setup = RoundSetup::of_puzzle(file.puzzle, PlayerSetup::default());
        let start = setup.boards()[Player::One].take().expect("player 1 plays");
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
    report.check(&figure, "under 1 s", slowest.as_secs() < 1);
    report.check(&format!("{undecided} reach the search's limit"), "none", undecided == 0);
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
