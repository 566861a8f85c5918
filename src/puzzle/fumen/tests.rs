use proptest::prelude::*;

use super::*;
use crate::rules::{PuzzleGoal, WIDTH};
use crate::testing::seeded;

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
fn an_address_and_breaks_do_not_matter() {
    for text in [
        "https://example.org/fumen/?v115@9gE8DeG8Ce?H8BeG8CeA8JeAgH#english.js",
        "https://me@example.org/#?d=m115%409gE8DeG8Ce%3FH8BeG8CeA8JeAgH&lng=en",
        " d115@9gE8DeG8Ce\r\n  H8BeG8CeA8JeAgH\n",
        // Two more pages, which leave their fields out.
        "v115@9gE8DeG8CeH8BeG8CeA8JeAgHvhBAAAAAA",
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
fn complete_rows_go_before_play_and_a_stack_above_the_well_is_refused() {
    let of = |rows: &[&str]| Fumen { stack: Well::drawn(rows), comment: String::new() };
    let position = of(&["X.", "XXXXXXXXXX", ".X"]).position();
    assert_eq!(position, Ok(FumenPosition::Stack(Well::drawn(&["X.", ".X"]))));
    assert_eq!(of(&["X"; 21]).position(), Err(FumenFault::StackTooHigh));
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
    fn a_changed_letter_is_refused_or_gives_a_sound_fumen(place in 0..60_usize, letter: char) {
        let mut letters: Vec<char> = with_comment("#Q=[L](T)SZ").write().chars().collect();
        letters[place] = letter;
        if let Ok(fumen) = Fumen::read(&String::from_iter(letters)) {
            prop_assert_eq!(Fumen::read(&fumen.write()), Ok(fumen));
        }
    }
}
