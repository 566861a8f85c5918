use super::*;

const T_SLOT: &str = r#"
goal = "t-spin-double"
queue = "OT"
stack = """
XX........
X...XXXXXX
XX.XXXXXXX
"""
"#;

fn mode(file: &str) -> ModeSpec {
    ModeSpec::of_puzzle(PuzzleFile::read(file.as_bytes()).unwrap().puzzle)
}

fn board_of(mode: ModeSpec) -> Board {
    Board::new(BoardSetup { mode, ..setup(ModeId::Race) }, Seed(1))
}

fn ending(file: &str, moves: &str) -> Option<EndReason> {
    board_of(mode(file)).play(moves).end().map(|end| end.how)
}

#[test]
fn a_puzzle_starts_with_its_stack_in_colour_and_nothing_falls() {
    let mut board = board_of(mode("goal = 'dig'\nqueue = 'SZ'\nheld = 'L'\nstack = 'XTTT.....J'"));
    let before = board.piece();
    let snapshot = board.wait(600_000).snapshot();
    assert_eq!(snapshot.well.letters(), ["XTTT.....J"]);
    assert_eq!(snapshot.piece(), Some(before));
    assert_eq!(snapshot.held, Some(PieceKind::L));
    assert_eq!(snapshot.queue, [Some(PieceKind::Z), None, None, None, None]);
}

#[test]
fn the_held_piece_comes_out_last_and_then_the_game_is_over() {
    let mut board = board_of(mode(T_SLOT));
    assert_eq!(board.play("hold slide_right hard").piece().kind, PieceKind::O);
    assert!(!board.snapshot().can_hold);
    assert_eq!(board.play("hold").piece().kind, PieceKind::O);
    assert_eq!(board.play("hard").end().unwrap().how, EndReason::ToppedOut);
}

#[test]
fn a_t_spin_solves_only_the_goal_with_its_number_of_lines() {
    let moves = "slide_right hard left left cw sonic cw hard";
    assert_eq!(ending(T_SLOT, moves), Some(EndReason::ReachedGoal));
    assert_eq!(ending(&T_SLOT.replace("double", "single"), moves), Some(EndReason::ToppedOut));
}

#[test]
fn each_plain_goal_is_reached_when_it_says_and_no_sooner() {
    let puzzle = |goal: &str, rows: usize| {
        format!("{goal}\nqueue = 'I'\nstack = {:?}", vec!["LLLLLLLLL."; rows])
    };
    for (goal, solving_rows, other_rows) in [
        ("goal = 'all-clear'", 4, 3),
        ("goal = 'four-lines'", 5, 3),
        ("goal = 'dig'", 3, 5),
        ("goal = 'lines'\nlines = 2", 3, 1),
    ] {
        assert_eq!(ending(&puzzle(goal, solving_rows), I_AT_RIGHT), Some(EndReason::ReachedGoal));
        assert_eq!(ending(&puzzle(goal, other_rows), I_AT_RIGHT), Some(EndReason::ToppedOut));
    }
}

#[test]
fn with_retries_a_failed_try_and_the_skill_key_both_start_again() {
    let mut board = board_of(ModeSpec { has_retries: true, ..mode(T_SLOT) });
    let start = board.snapshot();
    for moves in ["hard hard", "hold hard skill"] {
        let again = board.play(moves).wait(1_000).snapshot();
        assert_eq!(again.end, None);
        assert_eq!(again.well, start.well);
        assert_eq!(again.piece(), start.piece());
        assert_eq!(again.held, None);
    }
}
