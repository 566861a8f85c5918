//! The pictures of wins.

use super::*;
use crate::app::screens::{Occasion, Victory};
use crate::app::{AnyScreen, Destination};
use crate::leaderboard::Leaderboard;
use crate::puzzle::Chapter;
use crate::replay::Identity;
use crate::rules::{Named, Player, Rival};
use crate::settings::Theme;
use crate::text::Name;

const LARGE: Size = Size { columns: 120, rows: 40 };

fn occasions(winner: &str) -> Vec<Occasion> {
    let person = |name| Identity::named(Name::new(name));
    let victory =
        Victory { winner: Player::One, identity: person(winner), rounds_won: Some([2, 1]) };
    let entrants = [winner, "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"].map(person);
    vec![
        Occasion::Match(victory.clone()),
        Occasion::Rival(victory, Rival::ALL[1]),
        Occasion::Together(PerPlayer([winner, "Bo"].map(person))),
        Occasion::Chapter { chapter: Chapter::Hold, finished: Chapter::ALL[..2].to_vec() },
        Occasion::Cup(entrants[..2].to_vec()),
        Occasion::Cup(entrants.to_vec()),
    ]
}

/// In the ASCII theme, in which the blocks show as text.
fn text_after(millis: u64, occasion: &Occasion, preferences: &Preferences, size: Size) -> String {
    let preferences = Preferences { theme: Theme::Ascii, ..preferences.clone() };
    let settings = Settings { preferences, ..Settings::default() };
    let mut rig = Rig::at_title(settings, Leaderboard::default());
    rig.open(Destination::Celebration(occasion.clone()));
    let AnyScreen::Celebration(shown) = rig.screen() else { panic!("not opened") };
    let wall_time = shown.since + Micros::from_millis(millis);
    let mut emulator = Emulator::new(size);
    emulator.show(&shown_at(&rig, size, ColourDepth::True), &Live { wall_time, ..Live::default() });
    emulator.text()
}

fn still() -> Preferences {
    Preferences { animations: false, ..Preferences::default() }
}

#[test]
fn each_screen_of_a_celebration_looks_as_it_did() {
    let mut all = String::new();
    for occasion in occasions("Ada") {
        for size in [Size::SMALLEST, Size::USUAL, LARGE] {
            all += &format!("== {size:?}\n{}", text_after(1_000, &occasion, &still(), size));
        }
    }
    assert!(all.is_ascii());
    insta::assert_snapshot!("en", all);
}

#[test]
fn it_moves_only_with_animations_on() {
    for occasion in occasions("Ada") {
        for preferences in [still(), Preferences::default()] {
            let [early, late] =
                [100, 600].map(|millis| text_after(millis, &occasion, &preferences, Size::USUAL));
            assert_eq!(early != late, preferences.animations, "{occasion:?}");
        }
    }
}

#[test]
fn a_long_name_leaves_the_picture_and_the_words_whole_in_the_smallest_window() {
    for &language in Language::ALL {
        let preferences = Preferences { language: Some(language), ..still() };
        for occasion in occasions(&"明".repeat(32)) {
            let text = text_after(1_000, &occasion, &preferences, Size::SMALLEST);
            assert!(text.contains("[][][]"), "{text}");
            assert!(!text.replace("明~", "").contains('~'), "{text}");
        }
    }
}
