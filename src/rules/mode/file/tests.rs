use super::*;
use crate::rules::{PuzzleGoal, RowFault};

const PUZZLE: &str = r#"title = "The first T-spin"
goal = "t-spin-double"
queue = "OT"
stack = """
XX........
X...XXXXXX
XX.XXXXXXX
"""
"#;

fn puzzle_faults(text: &str) -> Vec<(usize, ModeProblem)> {
    let faults = PuzzleFile::read(text.as_bytes()).unwrap_err();
    faults.into_iter().map(|fault| (fault.line, fault.problem)).collect()
}

#[test]
fn a_puzzle_is_written_as_it_is_read() {
    let file = PuzzleFile::read(PUZZLE.as_bytes()).unwrap();
    assert_eq!(file.puzzle.goal, PuzzleGoal::TSpinDouble);
    assert_eq!(file.to_toml(), PUZZLE);
}

#[test]
fn a_puzzle_as_people_type_it_reads_like_a_clean_one() {
    let typed = "\u{feff}Title='The first T-spin'\r\nGOAL = 'T-spin double'\r\nqueue = ['o', 't']\r\n\
        hold = True\r\nstack = '''\r\n\r\n  xx…….. \r\n  x _ _ _ x x x x x x\r\n  XX.XXXXXXX'''";
    assert_eq!(PuzzleFile::read(typed.as_bytes()), PuzzleFile::read(PUZZLE.as_bytes()));
}

#[test]
fn a_mistake_in_a_puzzle_is_named_with_its_line() {
    use ModeProblem::{Missing, StackTooHigh, WrongRow};
    let too_high = "XX........\n".repeat(19);
    for (right, wrong, line, problem) in [
        ("X...XXXXXX", "X...XXXXX", 6, WrongRow(RowFault::WrongWidth(9))),
        ("XX.XXXXXXX", "XX.XXXXXX#", 7, WrongRow(RowFault::UnknownLetter('#'))),
        ("XX........", "XXXXXXXXXX", 5, WrongRow(RowFault::Full)),
        ("XX........\n", &too_high, 4, StackTooHigh),
        ("queue = \"OT\"", "", 1, Missing(ModeKey::Queue)),
        ("t-spin-double", "lines", 2, Missing(ModeKey::Lines)),
    ] {
        assert_eq!(puzzle_faults(&PUZZLE.replace(right, wrong)), [(line, problem)]);
    }
}
