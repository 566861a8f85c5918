//! Set-up, Settings and Controls.

use super::*;
use crate::leaderboard::Leaderboard;
use crate::rules::{ModeId, Named};

const LARGE: Size = Size { columns: 190, rows: 50 };
/// No page has more lines.
const MOST_LINES: usize = 20;

fn after(keys: &str, preferences: Preferences) -> Rig {
    let settings = Settings { preferences, ..Settings::default() };
    let mut rig = Rig::at_title(settings, Leaderboard::default());
    rig.press(&keys.replace("SETTINGS", TO_SETTINGS));
    rig
}

fn text_at(rig: &Rig, size: Size, depth: ColourDepth) -> String {
    let mut emulator = Emulator::new(size);
    emulator.show(&shown_at(rig, size, depth), &Live::default());
    emulator.text()
}

const PAGES: [(&str, &str); 9] = [
    ("two players", "Enter"),
    ("computer", "Down Enter Tab Down Down Down Down"),
    ("alone", "Down Down Enter"),
    ("co-op", "Enter Left Down"),
    ("more", "Enter Up Enter Right"),
    ("more has changed", "Enter Up Enter Right Esc"),
    ("settings", "SETTINGS"),
    ("controls", "SETTINGS Enter Right"),
    ("controls alone", "SETTINGS Enter Right Right"),
];

#[test]
fn each_screen_of_a_form_looks_as_it_did() {
    for &language in Language::ALL {
        let preferences = Preferences { language: Some(language), ..Preferences::default() };
        let mut text = String::new();
        for (name, keys) in PAGES.into_iter().chain([("trying", "SETTINGS Enter Tab Space e")]) {
            let rig = after(keys, preferences.clone());
            for size in [Size::SMALLEST, Size::USUAL, LARGE] {
                text += &format!("== {name}\n{}", text_at(&rig, size, ColourDepth::None));
            }
        }
        insta::assert_snapshot!(language.name(), text);
    }
}

#[test]
fn no_line_and_no_explanation_is_cut() {
    /// Phrases that end in an ellipsis when they are whole.
    const OWN_ELLIPSES: [&str; 3] = ["key…", "keys…", "键…"];
    let assert_whole = |rig: &Rig| {
        for size in [Size::SMALLEST, Size { columns: 60, rows: 24 }, Size::USUAL] {
            let mut text = text_at(rig, size, ColourDepth::None);
            for ending in OWN_ELLIPSES {
                text = text.replace(ending, "");
            }
            assert!(!text.contains('…'), "{size:?}\n{text}");
        }
    };
    for &language in Language::ALL {
        let preferences = Preferences { language: Some(language), ..Preferences::default() };
        for (_, keys) in PAGES {
            let mut rig = after(keys, preferences.clone());
            for _ in 0..MOST_LINES {
                assert_whole(rig.press("Down"));
            }
        }
        let mut rig = after("Enter", preferences);
        for _ in ModeId::ALL {
            assert_whole(rig.press("Right"));
            assert_whole(rig.press("Down"));
            rig.press("Up");
        }
    }
}

#[test]
fn ascii_writes_the_names_of_the_arrow_keys() {
    let preferences = Preferences { ascii_borders: true, ..Preferences::default() };
    let text =
        text_at(&after("SETTINGS Enter Right", preferences), Size::SMALLEST, ColourDepth::None);
    assert!(text.contains("[Left/Right] Page") && text.contains("[Up/Down] Choose"), "{text}");
    let soft_drop = text.lines().find(|line| line.contains("Soft drop")).unwrap();
    assert!(soft_drop.contains(" Down "), "{text}");
}
