//! The cup's screens.

use super::*;
use crate::app::{Context, Destination};
use crate::leaderboard::Leaderboard;
use crate::matches::CupPlan;
use crate::replay::Identity;
use crate::rules::{Named, Rival, Seed};
use crate::testing::{fixture, person};

fn screens(language: Language) -> Vec<(&'static str, Rig)> {
    let mut settings = Settings::default();
    settings.preferences.language = Some(language);
    settings.preferences.countdown = 0;
    let people = ["Ann", "Bo", "小明", "Grandma Josephine Wilhelmina", "Di", "Ed"].map(person);
    let rivals = [Rival::ALL[0], Rival::ALL[9]].map(Identity::computer);
    let plan = CupPlan { entrants: [&people[..], &rivals[..]].concat(), rounds: None };
    let context = Context::new(settings, Leaderboard::default(), Seed(1));

    let empty = Rig::at(Destination::CupEntry(CupPlan::default()), context.clone());
    let mut table = Rig::at(Destination::NewCup(plan), context);
    for _ in 0..5 {
        table
            .wait(700)
            .press("Enter")
            .finish(fixture("v1-versus-people"))
            .wait_for_dialog()
            .press("Enter");
    }
    let mut change = table.clone();
    change.wait(700).press("Tab Space Down");
    vec![("nobody yet", empty), ("table", table), ("who plays", change)]
}

#[test]
fn each_screen_of_a_cup() {
    for &language in Language::ALL {
        let mut all = String::new();
        for (name, rig) in screens(language) {
            for size in [Size::SMALLEST, Size::USUAL] {
                let mut emulator = Emulator::new(size);
                emulator.show(&shown_at(&rig, size, ColourDepth::None), &Live::default());
                all += &format!("== {name} {size:?}\n{}", emulator.text());
            }
        }
        insta::assert_snapshot!(language.name(), all);
    }
}

#[test]
fn a_race_a_dig_and_a_puzzle_duel_show_the_time_that_is_left() {
    let plan = CupPlan { entrants: ["Ann", "Bo"].map(person).to_vec(), rounds: None };
    let context = Context::new(Settings::default(), Leaderboard::default(), Seed(1));
    let table = Rig::at(Destination::NewCup(plan), context);
    let counts_down = |&steps: &usize| {
        let mut rig = table.clone();
        rig.wait(700).press(&"Right ".repeat(steps)).press("Enter");
        let mut emulator = Emulator::new(Size::USUAL);
        emulator.show(&shown_at(&rig, Size::USUAL, ColourDepth::None), &Live::default());
        emulator.text().contains("2:00")
    };
    assert_eq!((0..8).filter(counts_down).count(), 3);
}
