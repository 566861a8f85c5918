use proptest::prelude::*;

use super::*;
use crate::moves::testing::rubble;
use crate::puzzle::pattern::letters_of;
use crate::puzzle::testing::{board_of, press};
use crate::puzzle::{PatternFault, QueuePattern};
use crate::rules::{Action, Board, Command, HEIGHT, ModeId, Named, PuzzleGoal, Seed, WIDTH};
use crate::testing::{round_setup, seeded};

const OPENER: &str = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH";
const OPENER_STACK: [&str; 4] = ["XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"];

fn with_comment(comment: &str) -> Fumen {
    Fumen { comment: comment.into(), ..Fumen::read(OPENER).unwrap() }
}

#[test]
fn a_published_fumen_is_read_and_written() {
    let fumen = Fumen::read(OPENER).unwrap();
    assert_eq!(fumen.stack.letters(), OPENER_STACK);
    assert_eq!(fumen.write(), OPENER);
    assert_eq!(Fumen { stack: Well::EMPTY, comment: String::new() }.write(), "v115@vhAAgH");
}

#[test]
fn an_address_breaks_and_words_around_it_do_not_matter() {
    for text in [
        "https://example.org/fumen/?v115@9gE8DeG8Ce?H8BeG8CeA8JeAgH#english.js",
        "https://me@example.org/#?d=m115%409gE8DeG8Ce%3FH8BeG8CeA8JeAgH&lng=en",
        " d115@9gE8DeG8Ce\r\n  H8BeG8CeA8JeAgH\n",
        // Two more pages, which leave their fields out.
        "v115@9gE8DeG8CeH8BeG8CeA8JeAgHvhBAAAAAA",
        "Try v115@9gE8DeG8CeH8BeG8CeA8JeAgH and tell me",
        "Is it v115@9gE8DeG8Ce H8BeG8CeA8JeAgH? Or not",
        "david123@example.org sent v115@9gE8DeG8CeH8BeG8CeA8JeAgH.",
        "[this](https://example.org/?v115@9gE8DeG8CeH8BeG8CeA8JeAgH)too",
        "`v115@9gE8DeG8CeH8BeG8CeA8JeAgH`",
        "看看v115@9gE8DeG8CeH8BeG8CeA8JeAgH这个。",
        "v115@9gE8DeG8CeH8BeG8CeA8JeAgH v115@vhAAgH",
    ] {
        assert!(is_fumen(text));
        assert_eq!(Fumen::read(text).unwrap().stack.letters(), OPENER_STACK, "{text}");
    }
    assert!(!is_fumen("puzzles/me@home.toml"));
}

#[test]
fn damage_is_named() {
    let fault = |text: &str| Fumen::read(text).unwrap_err();
    for length in "v115@".len()..OPENER.len() {
        assert_eq!(fault(&OPENER[..length]), FumenFault::CutShort);
    }
    assert_eq!(fault(&format!("{OPENER}vh")), FumenFault::CutShort);
    assert_eq!(fault("(v115@9gE8De).  Try it"), FumenFault::CutShort);
    assert_eq!(fault("9gE8"), FumenFault::NotAFumen);
    assert_eq!(fault("v105@7e"), FumenFault::OtherVersion(105));
    assert_eq!(fault("v115@9g!8"), FumenFault::WrongLetter('!'));
    assert_eq!(fault("v115@9g9gAgH"), FumenFault::Damaged, "more cells than a field has");
    assert_eq!(fault("v115@vDAgH"), FumenFault::Damaged, "less than empty");
    assert_eq!(fault(&"v115@".repeat(LONGEST_FUMEN)), FumenFault::TooLong);
}

#[test]
fn a_queue_makes_a_puzzle_and_none_leaves_a_stack() {
    let Ok(FumenPosition::Puzzle(puzzle)) = with_comment("#Q=[L](t)SZ;a note").position() else {
        panic!("not a puzzle");
    };
    assert_eq!(puzzle.goal, PuzzleGoal::AllClear);
    assert_eq!(puzzle.held, Some(PieceKind::L));
    assert_eq!(puzzle.queue.to_string(), "TSZ");

    for comment in ["", "An opener", "#Q=[]()"] {
        assert_eq!(with_comment(comment).position(), Ok(FumenPosition::Stack(puzzle.stack)));
    }
    assert_eq!(with_comment("#Q=[](Q)").position(), Err(FumenFault::UnreadableQueue));
    let endless = format!("#Q=[](T){}", "I".repeat(99));
    assert_eq!(with_comment(&endless).position(), Err(FumenFault::QueueTooLong));
}

#[test]
fn a_piece_that_locks_is_part_of_the_stack_unless_the_page_is_a_quiz() {
    let letters = |text| Fumen::read(text).unwrap().stack.letters();
    for (text, stack) in [
        ("v115@vhA1OJ", &[".T........", "TTT......."][..]),
        ("v115@vhAbJJ", &["OO........", "OO........"]),
        ("v115@vhAhOJ", &["IIII......"]),
        ("v115@vhAJEJ", &["I.........", "I.........", "I.........", "I........."]),
        ("v115@vhA3JJ", &[".SS.......", "SS........"]),
        ("v115@vhAvJJ", &["S.........", "SS........", ".S........"]),
        ("v115@vhAcJJ", &[".Z........", "ZZ........", "Z........."]),
    ] {
        assert_eq!(letters(text), stack, "{text}");
    }
    assert!(letters("v115@vhA1On").is_empty(), "it does not lock");
    assert!(letters("v115@vhA1OYVAFLDmClcJSAVDEHBEooRBUoAVBpAAAA").is_empty(), "a quiz");
    assert_eq!(Fumen::read("v115@vhAVOJ"), Err(FumenFault::Damaged), "it is in the wall");
}

#[test]
fn a_quiz_may_have_text_after_it_and_the_first_that_is_not_used_up_counts() {
    for (comment, queue) in [
        ("#Q=[](T)IO 4 lines", "TIO"),
        ("#Q=[](T)IO is it solvable?", "TIO"),
        ("#Q=[](T)IO四行", "TIO"),
        ("#Q=[](T) T-spin", "T"),
        ("#Q=[](L)ZT TST", "LZT"),
        ("#Q= [] (T) IO, SZ then dig", "TIOSZ"),
        ("#Q=[]();#Q=[](S)Z;#Q=[](T)", "SZ"),
        ("#Q=[L]()", "L"),
    ] {
        let pattern = with_comment(comment).task().unwrap().unwrap().pieces.pattern;
        assert_eq!(letters_of(&pattern.only_queue().unwrap()), queue, "{comment}");
    }
}

#[test]
fn a_comment_may_give_a_pattern_or_a_bare_queue() {
    let task = |comment| with_comment(comment).task();
    for (comment, pattern) in [
        ("ZITL", "ZITL"),
        ("T,*p4", "T,*p4"),
        ("4 --patterns *p4", "*p4"),
        ("4 -p 'T,*; I,*'", "T*;I*"),
        ("-p tio", "TIO"),
    ] {
        let given = task(comment).unwrap().unwrap().pieces.pattern;
        assert_eq!(Ok(given), QueuePattern::read(pattern), "{comment}");
    }
    for words in ["slot", "List", "TST", "LST ", "4", "PCO", "first - second", "a -d b"] {
        assert_eq!(task(words), Ok(None), "{words}");
    }
    assert_eq!(task("4 -p Q"), Err(FumenFault::Pattern(PatternFault::Unreadable("Q".into()))));

    assert_eq!(task("4 lines -p *p7").unwrap().unwrap().pieces.most_for_all_clear, Some(3));
    let with_options = task("-p *p7 -c 6 -H avoid -d harddrop").unwrap().unwrap();
    assert_eq!(with_options.pieces.most_for_all_clear, Some(8));
    assert!(!with_options.has_hold);
    assert_eq!(with_options.other_option.as_deref(), Some("-d harddrop"));

    assert!(matches!(with_comment("ZITL").position(), Ok(FumenPosition::Puzzle(_))));
    for several in ["4 -p *p4", "4 -p *p7,*p7"] {
        assert!(matches!(with_comment(several).position(), Ok(FumenPosition::Stack(_))));
    }
}

/// Gives out the board's position, and checks that it opens with the same stack and pieces.
#[track_caller]
fn assert_opens(board: &Board) {
    let snapshot = board.snapshot();
    let shown = FumenQueue::shown_in(&snapshot);
    let given = Fumen::new(&snapshot.well, &shown);
    let opened = match Fumen::read(&given.write()).unwrap().position().unwrap() {
        FumenPosition::Stack(stack) => {
            assert_eq!(shown, FumenQueue::default());
            stack
        }
        FumenPosition::Puzzle(puzzle) => {
            assert!(puzzle.is_valid());
            assert_eq!((puzzle.held, puzzle.queue.pieces()), (shown.held, &shown.pieces[..]));
            board_of(&puzzle).snapshot().well
        }
    };
    assert_eq!(opened.grid().0[..FIELD_ROWS - 1], given.stack.grid().0[..FIELD_ROWS - 1]);
}

fn board_with(stack: Well, first: &[PieceKind], seed: u64) -> Board {
    let round = round_setup(ModeId::Marathon, seed);
    Board::arranged(round.board_setup(&round.player1), Seed(seed), stack, first)
}

#[test]
fn an_i_that_stands_above_the_well_opens() {
    let mut board = board_with(Well::drawn(&["X"; 17]), &[PieceKind::I], 1);
    press(&mut board, &[Action::SlideLeft, Action::RotateBack, Action::Left, Action::HardDrop]);
    assert_eq!(board.snapshot().well.grid().height(), 21);
    assert_opens(&board);
}

#[test]
fn complete_rows_go_before_play() {
    let of = |rows: &[&str]| Fumen { stack: Well::drawn(rows), comment: String::new() };
    let position = of(&["X.", "XXXXXXXXXX", ".X"]).position();
    assert_eq!(position, Ok(FumenPosition::Stack(Well::drawn(&["X.", ".X"]))));
}

/// `FUMEN_CASES` names a file with a line of JSON for each: its `fumen`, `stack` and `comment`.
#[test]
#[ignore = "needs FUMEN_CASES"]
fn fumen_cases_from_a_file() {
    let cases = std::fs::read_to_string(std::env::var("FUMEN_CASES").unwrap()).unwrap();
    for line in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = case["fumen"].as_str().unwrap();
        let fumen = Fumen::read(text).unwrap();
        assert_eq!(serde_json::json!(fumen.stack.letters()), case["stack"]);
        assert_eq!(fumen.comment, case["comment"]);
        // A longer text has pages that are not written back.
        if text.replace('?', "").len() <= fumen.write().len() {
            assert_eq!(fumen.write(), text.replace('?', ""));
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_reads_back(
        rows in prop::collection::vec(
            prop::array::uniform::<_, WIDTH>(prop::sample::select(&TILES[..])),
            0..FIELD_ROWS,
        ),
        comment in ".{0,40}",
    ) {
        let fumen = Fumen { stack: Well::from_rows(&rows).unwrap(), comment };
        prop_assert_eq!(Fumen::read(&fumen.write()), Ok(fumen));
    }

    #[test]
    fn whatever_the_game_gives_out_it_opens(
        stack in rubble(HEIGHT),
        seed: u64,
        keys in prop::collection::vec(prop::sample::select(Action::ALL), 0..60),
    ) {
        let mut board = board_with(stack, &[], seed);
        assert_opens(&board);
        for key in keys {
            board.apply(Command::Tap(key));
            assert_opens(&board);
        }
    }

    #[test]
    fn a_changed_letter_is_refused_or_gives_a_sound_fumen(place in 0..60_usize, letter: char) {
        let mut letters: Vec<char> = with_comment("#Q=[L](T)SZ").write().chars().collect();
        letters[place] = letter;
        if let Ok(fumen) = Fumen::read(&String::from_iter(letters)) {
            prop_assert_eq!(Fumen::read(&fumen.write()), Ok(fumen));
        }
    }
}
