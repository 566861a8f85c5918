use proptest::prelude::*;

use super::*;
use crate::sound::measure::{RATE, peak, record};
use crate::sound::{Performance, tunes};
use crate::testing::english;

fn parse(text: &str) -> Score {
    Score::parse(text.as_bytes()).unwrap()
}

fn complaint(text: &str) -> String {
    match Score::parse(text.as_bytes()).unwrap_err() {
        ScoreError { line: Some(line), fault } => format!("{line}: {}", english(&fault)),
        ScoreError { line: None, fault } => english(&fault),
    }
}

/// One pass through a voice, a word for each step, with pitches as MIDI numbers.
fn spell(text: &str, voice: Voice) -> String {
    let score = parse(&format!("beats 2\nsteps 2\n{text}"));
    let word = |place| match score.step_at(place, voice) {
        Step::Play(chord) => {
            chord.pitches().map(|pitch| pitch.0.to_string()).collect::<Vec<_>>().join("+")
        }
        Step::Hit(drum) => format!("{drum:?}"),
        Step::Hold => "-".to_owned(),
        Step::Rest => "r".to_owned(),
    };
    score.places().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_note_lasts_a_beat_until_a_length_is_given_and_then_keeps_that() {
    assert_eq!(
        spell("[a]\nlead c4 d4:1 r | e4 f4:3\nlead g4 -", Voice::Lead),
        "60 - 62 r 64 65 - - 67 - - -"
    );
}

#[test]
fn chords_drums_and_repeated_bars_are_read() {
    let text = "[a]\nharmony c4+eb4+f#4:4 | %\ndrums k. s. | %";
    assert_eq!(spell(text, Voice::Harmony), "60+63+66 - - - 60+63+66 - - -");
    assert_eq!(spell(text, Voice::Drums), "Kick r Snare r Kick r Snare r");
}

#[test]
fn a_short_part_repeats_and_a_missing_one_rests() {
    let text = "[a]\nlead c4:4 | d4\nbass c2 g2";
    assert_eq!(spell(text, Voice::Bass), "36 - 43 - 36 - 43 -");
    assert_eq!(spell(text, Voice::Counter), "r r r r r r r r");
}

#[test]
fn play_orders_and_transposes_sections() {
    let text = "play b-1 a+2 a-12\n[a]\nlead c4:4\n[b-1]\nlead e4:4";
    assert_eq!(spell(text, Voice::Lead), "64 - - - 62 - - - 48 - - -");
}

#[test]
fn a_section_from_another_keeps_the_parts_that_it_does_not_write() {
    let text = "play b\n[a]\nlead c4:4\nbass c2:4\n[b] from a\nlead e4:4";
    assert_eq!(spell(text, Voice::Lead), "64 - - -");
    assert_eq!(spell(text, Voice::Bass), "36 - - -");
}

#[test]
fn an_instrument_chosen_in_a_section_stays_there() {
    let score = parse("use lead flute\n[a]\nuse lead bell\nlead c4:16\n[b]\nlead c4:16");
    let lead = |entry| score.instrument_at(Place { entry, step: 0 }, Voice::Lead);
    assert_eq!([lead(0), lead(1)], [Instrument::Bell, Instrument::Flute]);
}

#[test]
fn a_score_as_people_save_it_reads_like_a_clean_one() {
    let clean = parse("title Café\n[a]\nlead c#4:8 bb4\ndrums k...s...k...s...\n");
    let messy =
        "TITLE\tCafé # a name\r\n\r\n  [A]\r\nLead\t| C#4:8\u{A0}Bb4 |\rDrums K... S... K... S...";
    for text in [messy.to_owned(), format!("\u{FEFF}{messy}")] {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), Vec::from(text.as_str())] {
            assert_eq!(Score::parse(&bytes).as_ref(), Ok(&clean));
        }
    }
}

#[test]
fn a_fault_is_given_with_its_line() {
    for (text, expected) in [
        ("\ntempi 90", r#"2: cannot understand "tempi""#),
        ("tempo fast", r#"1: "tempo" needs a number from 40 to 300"#),
        ("use lead kazoo", r#"1: cannot understand "kazoo""#),
        ("lead c4:16", r#"1: "lead" cannot be used here"#),
        ("[a", r#"1: cannot understand "[a""#),
        ("[a]\r\nsteps 2", r#"2: "steps" cannot be used here"#),
        ("[a]\n[A]", r#"2: "[a]" cannot be used here"#),
        ("[a] from b", r#"1: no section is called "b""#),
        ("[a]\nlead %", r#"2: "%" cannot be used here"#),
        ("[a]\nlead h4:16", r#"2: cannot understand "h4""#),
        ("[a]\nlead c4:0", r#"2: "c4:0" needs a number from 1 to 16"#),
        ("[a]\nlead c4:16 | c4:15", "2: a bar has 15 steps instead of 16"),
        ("[a]\nlead c4+d4+e4+f4+g4:16", "2: over the limit of 4"),
        ("[a]\ndrums k..x", r#"2: cannot understand "x""#),
        ("play a b\n[a]\nlead c4:16", r#"1: no section is called "b""#),
        ("play a+13\n[a]\nlead c4:16", r#"1: "a+13" needs a number from 0 to 12"#),
        ("[a]\nlead r:16", "no notes to play"),
        ("", "no notes to play"),
    ] {
        assert_eq!(complaint(text), expected);
    }
}

#[test]
fn no_control_character_leaves_a_score() {
    assert_eq!(complaint("\x1b[2j"), r#"1: cannot understand "[2j""#);
    assert_eq!(parse("title a\x07b\n[a]\nlead c4:16").title(), Some("ab"));
}

#[test]
fn a_score_cannot_grow_without_bound() {
    let sections: Vec<_> = (0..33).map(|number| format!("[s{number}]")).collect();
    assert_eq!(complaint(&sections.join("\n")), "33: over the limit of 32");
    assert_eq!(
        complaint(&format!("[a]\nlead c4:16{}", "|%".repeat(32))),
        "2: over the limit of 32"
    );
    assert_eq!(complaint(&format!("[a]\nplay{}", " a".repeat(257))), "2: over the limit of 256");
    assert_eq!(complaint(&" ".repeat(65_537)), "larger than the limit of 64 KiB");
}

#[test]
fn the_manuals_example_is_a_score() {
    let manual = include_str!("../../../docs/sound.md");
    let example = manual.split("```").find_map(|block| block.strip_prefix("score"));
    assert_eq!(parse(example.unwrap()).title(), Some("First Steps"));
}

#[test]
fn round_tunes_are_long_and_fully_scored() {
    for score in tunes::for_rounds() {
        assert!(score.loop_frames(RATE, Hurry(0)) > RATE.frames(45.0));
        for voice in Voice::ALL {
            let mut steps = score.places().map(|place| score.step_at(place, voice));
            assert!(steps.any(|step| step != Step::Rest), "{voice:?} of {:?}", score.title());
        }
    }
}

const LINES: &[&str] = &[
    "tempo 300",
    "beats 1",
    "steps 3",
    "swing 75",
    "[a]",
    "[b] from a",
    "[c]",
    "play a+12 a-12",
    "play b c",
    "use lead bell",
    "lead b#7+cb1 - r c4",
    "bass c1 | %",
    "lead",
    "drums kscl",
    "é-",
];

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn any_text_is_refused_at_one_of_its_lines_or_plays(
        lines in prop::collection::vec(prop::sample::select(LINES), 0..6),
    ) {
        let text = format!("{}\n[z]\nlead c4 c4 c4 c4", lines.join("\n"));
        match Score::parse(text.as_bytes()) {
            Ok(score) => {
                let frames = record(&mut Performance::new(score, Rate(4000)), 12_000, Hurry(328));
                prop_assert!(frames.iter().all(|frame| (frame.left + frame.right).is_finite()));
                prop_assert!(peak(&frames) < 2.0);
            }
            Err(error) => prop_assert!(error.line.is_none_or(|line| line <= text.lines().count())),
        }
    }
}
