//! What is shown to people with gamepads.

use super::screens::{drawn, live, text_of};
use super::*;
use crate::app::{Context, Destination, Input};
use crate::leaderboard::Leaderboard;
use crate::pads::PadObstacle;
use crate::pads::testing::{STANDARD, UNKNOWN, plugged_in, unplugged};
use crate::rules::{Named, Seed};
use crate::testing::fixture;

fn context(language: Language) -> Context {
    let mut settings = Settings::default();
    settings.preferences.language = Some(language);
    Context::new(settings, Leaderboard::default(), Seed(1))
}

fn screens(language: Language) -> Vec<(&'static str, Rig)> {
    let with_pads = |mut rig: Rig, more: &dyn Fn(&mut Rig) -> &mut Rig| {
        more(rig.pad_event(plugged_in(0, STANDARD)).pad_event(plugged_in(1, UNKNOWN)));
        rig
    };
    let title = |more| with_pads(Rig::at(Destination::Title, context(language)), more);
    let play = |more| with_pads(Rig::playing(context(language), &MatchOverrides::default()), more);
    vec![
        ("setup", title(&|it| it.pad(0, "south up up"))),
        ("lessons", play(&|it| it.pad(0, "select"))),
        ("unplugged", play(&|it| it.pad(0, "select").pad_event(unplugged(0)).wait(1_000))),
        ("result", play(&|it| it.pad(0, "east").finish(fixture("v1-versus-people")).wait(5_000))),
        ("puzzle", title(&|it| it.open(Destination::Puzzles).pad(0, "south"))),
        ("controls", title(&|it| it.pad(0, "up right right right south south down down"))),
        ("guide", title(&|it| it.pad(1, "9 0 1 2 3 4 5 5"))),
        ("key_test", title(&|it| it.open(Destination::KeyTest).pad(0, "+left +north"))),
        ("help", title(&|it| it.pad(0, "up left left south"))),
    ]
}

#[test]
fn each_screen_with_pads_matches_its_snapshot() {
    for &language in Language::ALL {
        let mut all = String::new();
        for (name, rig) in screens(language) {
            all += &format!("== {name}\n{}\n", text_of(&rig).trim_end());
        }
        insta::assert_snapshot!(language.name(), all);
    }
}

#[test]
fn nothing_about_pads_is_cut_in_the_smallest_window() {
    for (name, rig) in Language::ALL.iter().flat_map(|&language| screens(language)) {
        let text = drawn(&rig, &live(&rig), Size::SMALLEST, ColourDepth::True).text();
        assert!(!text.contains('…'), "{name}\n{text}");
    }
}

#[test]
fn the_key_test_names_what_keeps_the_pads_away() {
    let device = || "/dev/input/event12".into();
    for (obstacle, words) in [
        (PadObstacle::NotBuilt, "built without gamepads"),
        (PadObstacle::Failed("udev is gone".into()), "udev is gone"),
        (PadObstacle::NoFolder("/dev/input".into()), "no /dev/input"),
        (PadObstacle::NoPermission(device()), "may not open the gamepad /dev/input/event12"),
    ] {
        let mut rig = Rig::at(Destination::KeyTest, context(Language::English));
        rig.tell(Input::PadObstacle(obstacle));
        let text = drawn(&rig, &Live::default(), Size::SMALLEST, ColourDepth::None).text();
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn after_a_match_the_question_is_asked_once_and_says_what_to_press() {
    let overrides = MatchOverrides { first_to: Some(1), ..MatchOverrides::default() };
    let mut rig = Rig::playing(context(Language::English), &overrides);
    rig.pad_event(plugged_in(0, STANDARD)).finish(fixture("v1-versus-people")).wait(5_000);
    let with_keys = text_of(rig.press("F7"));
    let with_pad = text_of(rig.pad(0, "down"));
    for (text, question) in [(with_keys, "Play again? Y/N"), (with_pad, "Play again?  [●↓] Yes")]
    {
        assert!(text.contains(question) && text.matches("Play again").count() == 1, "{text}");
    }
}
