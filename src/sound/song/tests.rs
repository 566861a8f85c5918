use proptest::prelude::*;

use super::bars::{misplaced, unknown};
use super::*;
use crate::sound::measure::{RATE, peak, record};
use crate::sound::{SongPlayer, tunes};

fn parse(text: &str) -> Song {
    Song::parse(text.as_bytes()).unwrap()
}

fn error(text: &str) -> SongError {
    Song::parse(text.as_bytes()).unwrap_err()
}

fn on_line(line: usize, fault: TuneFault) -> SongError {
    SongError { line: Some(line), fault }
}

/// One pass through a voice, a word for each step, with pitches as MIDI numbers.
fn spell(text: &str, voice: Voice) -> String {
    let song = parse(&format!("beats 2\nsteps 2\n{text}"));
    let mut words = Vec::new();
    for position in song.positions() {
        let word = match song.step_at(position, voice) {
            SongStep::Play(chord) => {
                let numbers: Vec<_> = chord.pitches().map(|pitch| pitch.0.to_string()).collect();
                numbers.join("+")
            }
            SongStep::Hit(drum) => format!("{drum:?}"),
            SongStep::Hold => "-".to_owned(),
            SongStep::Rest => "r".to_owned(),
        };
        words.push(word);
    }
    words.join(" ")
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
    let song = parse("use lead flute\n[a]\nuse lead bell\nlead c4:16\n[b]\nlead c4:16");
    let lead = |entry| song.instrument_at(SongPosition { entry, step: 0 }, Voice::Lead);
    assert_eq!([lead(0), lead(1)], [Instrument::Bell, Instrument::Flute]);
}

#[test]
fn a_score_as_people_save_it_reads_like_a_clean_one() {
    let clean = parse("title Café\n[a]\nlead c#4:8 bb4\ndrums k...s...k...s...\n");
    let messy =
        "TITLE\tCafé # a name\r\n\r\n  [A]\r\nLead\t| C#4:8\u{A0}Bb4 |\rDrums K... S... K... S...";
    assert_eq!(Song::parse(messy.as_bytes()).as_ref(), Ok(&clean));
    let text = format!("\u{FEFF}{messy}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), Vec::from(text.as_str())] {
        assert_eq!(Song::parse(&bytes).as_ref(), Ok(&clean));
    }
}

#[test]
fn a_score_in_another_encoding_is_refused() {
    assert_eq!(Song::parse(b"title Caf\xe9\n[a]\nlead c4:16"), Err(TuneFault::NotUnicode.into()));
}

#[test]
fn a_fault_is_given_with_its_line() {
    let out_of_range = |word: &str, min, max| TuneFault::OutOfRange { word: word.into(), min, max };
    let no_section = |name: &str| TuneFault::UnknownSection { name: name.into() };
    for (text, line, fault) in [
        ("\ntempi 90", 2, unknown("tempi")),
        ("tempo fast", 1, out_of_range("tempo", 40, 300)),
        ("use lead kazoo", 1, unknown("kazoo")),
        ("lead c4:16", 1, misplaced("lead")),
        ("[a", 1, unknown("[a")),
        ("[a]\r\nsteps 2", 2, misplaced("steps")),
        ("[a]\n[A]", 2, misplaced("[a]")),
        ("[a] from b", 1, no_section("b")),
        ("[a]\nlead %", 2, misplaced("%")),
        ("[a]\nlead h4:16", 2, unknown("h4")),
        ("[a]\nlead c4:0", 2, out_of_range("c4:0", 1, 16)),
        ("[a]\nlead c4:16 | c4:15", 2, TuneFault::BarLength { steps: 15, expected: 16 }),
        ("[a]\nlead c4+d4+e4+f4+g4:16", 2, TuneFault::TooMany { limit: 4 }),
        ("[a]\ndrums k..x", 2, unknown("x")),
        ("play a b\n[a]\nlead c4:16", 1, no_section("b")),
        ("play a+13\n[a]\nlead c4:16", 1, out_of_range("a+13", 0, 12)),
    ] {
        assert_eq!(error(text), on_line(line, fault));
    }
}

#[test]
fn a_score_needs_a_note() {
    for text in ["", "[a]\nlead r:16"] {
        assert_eq!(error(text), TuneFault::NoNotes.into());
    }
}

#[test]
fn no_control_character_leaves_a_score() {
    assert_eq!(error("\x1b[2j").fault, TuneFault::UnknownWord { word: "[2j".into() });
    assert_eq!(parse("title a\x07b\n[a]\nlead c4:16").title(), Some("ab"));
}

#[test]
fn a_score_cannot_grow_without_bound() {
    let too_many = |line, limit| on_line(line, TuneFault::TooMany { limit });
    let sections: Vec<_> = (0..33).map(|number| format!("[s{number}]")).collect();
    assert_eq!(error(&sections.join("\n")), too_many(33, 32));
    assert_eq!(error(&format!("[a]\nlead c4:16{}", "|%".repeat(32))), too_many(2, 32));
    assert_eq!(error(&format!("[a]\nplay{}", " a".repeat(257))), too_many(2, 256));
    assert_eq!(error(&" ".repeat(65_537)), TuneFault::TooLarge { limit_kib: 64 }.into());
}

#[test]
fn the_manuals_example_is_a_score() {
    let manual = include_str!("../../../docs/sound.md");
    let example = manual.split("```").find_map(|block| block.strip_prefix("score"));
    assert_eq!(parse(example.unwrap()).title(), Some("First Steps"));
}

#[test]
fn round_tunes_are_titled_long_and_fully_scored() {
    for song in tunes::for_rounds() {
        let title = song.title().expect("a tune for rounds needs a title");
        let is_long = song.loop_frames(RATE, TempoBoost(0)) > RATE.frames(45.0);
        assert!(is_long, "{title} has to last more than 45 seconds");
        for voice in Voice::ALL {
            let mut steps = song.positions().map(|position| song.step_at(position, voice));
            assert!(steps.any(|step| step != SongStep::Rest), "{title} has no {voice:?}");
        }
    }
}

/// Lines at the edges of the notation, to be put together at random.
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
        match Song::parse(text.as_bytes()) {
            Ok(song) => {
                let mut player = SongPlayer::new(song, SampleRate(4000));
                let frames = record(&mut player, 12_000, TempoBoost(328));
                prop_assert!(frames.iter().all(|frame| (frame.left + frame.right).is_finite()));
                prop_assert!(peak(&frames) < 2.0);
            }
            Err(error) => prop_assert!(error.line.is_none_or(|line| line <= text.lines().count())),
        }
    }
}
