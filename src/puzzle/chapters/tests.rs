use std::collections::BTreeSet;

use super::*;
use crate::puzzle::PuzzleId;
use crate::puzzle::testing::{board_of, is_solved, press, proven_solution};
use crate::rules::{Action, Puzzle};

fn all() -> impl Iterator<Item = &'static PuzzleFile> {
    Chapter::ALL.into_iter().flat_map(Chapter::puzzles)
}

#[test]
fn there_are_sixty_or_more_and_no_two_are_alike() {
    let different: BTreeSet<_> = all().map(|file| PuzzleId::of(&file.puzzle)).collect();
    assert_eq!(different.len(), all().count());
    assert!(different.len() >= 60);
}

#[test]
fn each_is_solved_on_a_real_board_with_all_its_pieces_and_no_half_turn() {
    for PuzzleFile { title, puzzle } in all() {
        let pieces = proven_solution(puzzle, false).map(|steps| steps.len());
        assert_eq!(pieces, Some(puzzle.queue.pieces().len()), "{title:?}");
    }
}

#[test]
fn dropping_the_pieces_unmoved_solves_none() {
    for PuzzleFile { title, puzzle } in all() {
        let mut board = board_of(puzzle);
        for _ in puzzle.queue.pieces() {
            press(&mut board, &[Action::HardDrop]);
        }
        assert!(board.end().is_some() && !is_solved(&board), "{title:?}");
    }
}

#[test]
fn the_first_is_one_piece_that_needs_no_turn() {
    let steps = proven_solution(&Chapter::ALL[0].puzzles()[0].puzzle, false).unwrap();
    let keys: Vec<_> = steps.into_iter().flat_map(|step| step.keys).collect();
    assert_eq!(keys, [Action::Right, Action::Right, Action::HardDrop]);
}

#[test]
fn a_chapter_needs_what_it_teaches_and_those_before_it_do_not() {
    let soft_drops = |file: &PuzzleFile| {
        let steps = proven_solution(&file.puzzle, false).unwrap();
        steps.iter().any(|step| step.keys.contains(&Action::SoftDrop))
    };
    assert!(Chapter::Lines.puzzles().iter().all(|file| !file.puzzle.has_hold));
    for PuzzleFile { title, puzzle } in Chapter::Hold.puzzles() {
        let without_hold = Puzzle { has_hold: false, ..*puzzle };
        assert_eq!(proven_solution(&without_hold, true), None, "{title:?}");
    }
    for chapter in [Chapter::Tucks, Chapter::TSpins, Chapter::Kicks] {
        assert!(chapter.puzzles().iter().all(soft_drops), "{chapter:?}");
    }
}
