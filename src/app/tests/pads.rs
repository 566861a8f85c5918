//! The screens, worked with gamepads.

use super::*;
use crate::pads::testing::{STANDARD, UNKNOWN, moved, plugged_in, unplugged};
use crate::pads::{Button, Control, Make, PadBindings};
use crate::rules::Action;

const TO_PAD_TAB: &str = "up right right right south south";
/// The D-pad, the face buttons, Start and Select.
const FIRST_TEN: &str = "0 1 2 3 4 5 6 7 8 9";

fn with_pads(mut rig: Rig) -> Rig {
    rig.pad_event(plugged_in(0, STANDARD)).pad_event(plugged_in(1, STANDARD));
    rig.pad_event(plugged_in(2, UNKNOWN));
    rig
}

fn bindings(rig: &Rig, make: Make) -> &PadBindings {
    rig.app.context.settings.preferences.pad_bindings.of(make)
}

#[test]
fn one_button_twice_starts_a_match_and_the_back_button_never_quits() {
    let mut rig = with_pads(title());
    rig.pad(0, "east east south south").wait(3_000);
    assert!(matches!(rig.play().phase, MatchPhase::Running { .. }));
    assert!(rig.pad(1, "start").is_paused());
    rig.wait(1_000).pad(0, "east");
    assert!(matches!(rig.play().phase, MatchPhase::Countdown { .. }));
    rig.pad(0, "east south west north select");
    assert!(matches!(rig.play().phase, MatchPhase::Countdown { .. }), "turning early is no pause");
}

#[test]
fn a_pad_chooses_a_known_person_and_types_nothing() {
    let mut settings = Settings::default();
    for name in ["Ann", "Bob"] {
        settings.people.add(Name::new(name));
    }
    let mut rig = with_pads(Rig::at_title(settings, Leaderboard::default()));
    rig.pad(0, "south west right west south north select right south");
    let names = &rig.app.context.settings.setup.names;
    assert_eq!(names.0.each_ref().map(Name::as_str), ["Ann", "Bob"]);
}

#[test]
fn a_pad_is_not_heard_out_of_focus_or_switched_off_or_over_ssh() {
    let causes: [fn(&mut Rig); 3] = [
        |rig| _ = rig.tell(Input::FocusLost),
        |rig| rig.app.context.settings.change(|it| it.preferences.gamepads = false),
        |rig| rig.app.context.environment.is_over_ssh = true,
    ];
    for cause in causes {
        let mut rig = with_pads(title());
        cause(&mut rig);
        assert!(matches!(rig.pad(0, "south").pad(2, "7").screen(), AnyScreen::Title(_)));
    }
}

#[test]
fn unplugging_pauses_only_if_the_pad_was_used() {
    let mut rig = with_pads(playing(1));
    assert!(!rig.pad(0, "east").pad_event(unplugged(1)).is_paused());
    assert!(rig.pad_event(unplugged(0)).is_paused());
    rig.pad_event(plugged_in(1, STANDARD));
    assert!(rig.pad(1, "east south").is_paused(), "the other player is still turning a piece");
    assert!(rig.pad_event(plugged_in(0, STANDARD)).is_paused(), "the players say when to go on");
}

#[test]
fn the_pause_for_an_unplugged_pad_takes_no_moves_from_the_keyboard_player() {
    let mut rig = with_pads(playing(1));
    rig.pad(0, "east").pad_event(unplugged(0));
    for key in ["Left", "Up", "Left", "Left", "Left", "Down", "Enter", "Enter"] {
        let MatchPhase::Paused(menu) = &rig.wait(300).press(key).play().phase else { panic!() };
        assert_eq!(menu.cursor, 0, "{key}");
    }
    assert!(!rig.wait(700).press("Enter").is_paused());
}

#[test]
fn no_round_begins_or_goes_on_by_itself_while_a_players_pad_is_unplugged() {
    let mut rig = with_pads(playing(2));
    rig.pad(0, "east").pad(1, "east").finish(scoring([1, 2])).pad_event(unplugged(1));
    assert!(rig.wait(1_000).pad(0, "south").is_paused());
    for _ in 0..10 {
        assert!(rig.wait(400).pad(0, "left east down south").is_paused(), "she is still playing");
    }
    assert!(!rig.pad(0, "start").is_paused());
}

#[test]
fn a_puzzle_is_undone_hinted_restarted_and_left_with_a_pad() {
    let mut rig = with_pads(title());
    rig.open(Destination::Puzzles).pad(0, "south");
    let phase = |rig: &Rig| match rig.screen() {
        AnyScreen::Solving(solving) => Some(solving.phase),
        _ => None,
    };
    for retry in ["left_trigger", "select"] {
        rig.play_piece(&[Action::SlideLeft, Action::Rotate, Action::HardDrop]);
        assert!(matches!(phase(&rig), Some(SolvingPhase::Over { is_solved: false, .. })));
        assert_eq!(phase(rig.pad(0, "east").pad(0, retry)), Some(SolvingPhase::Playing));
    }
    rig.pad(0, "right_trigger");
    assert!(matches!(rig.questions().last(), Some(Question::PuzzleHint { .. })));
    assert!(matches!(rig.pad(0, "start").screen(), AnyScreen::PuzzleList(_)));
}

#[test]
fn an_unknown_pad_pauses_the_game_to_be_asked_for_its_buttons() {
    let mut rig = with_pads(playing(1));
    rig.pad(2, "9").pad(0, "south east").pad(2, FIRST_TEN).pad(2, "10 11 4 4");
    assert!(rig.is_paused());
    let places = &bindings(&rig, UNKNOWN).places;
    assert_eq!((places.len(), places[&Button::Start]), (12, Control::Switch(8)));
    assert!(rig.saved().any(|job| matches!(job, SaveJob::Settings { .. })));
    assert!(!rig.pad(2, "8").is_paused());
}

#[test]
fn the_guide_stops_a_puzzles_board_and_takes_one_answer_from_one_pull() {
    let mut rig = with_pads(title());
    rig.open(Destination::Puzzles).press("Enter").pad(2, "9");
    let mut clock = rig.requests.iter().filter(|it| matches!(it, Request::Pause | Request::Resume));
    assert!(matches!(clock.next_back(), Some(Request::Pause)));

    rig.pad(2, "+0").pad_event(moved(2, Control::Positive(2), 1.0, None)).pad(2, "-0 1");
    let AnyScreen::PadGuide(guide) = rig.screen() else { panic!("{:?}", rig.screen()) };
    assert_eq!((guide.done, guide.places[&Button::Right]), (2, Control::Switch(1)));
}

#[test]
fn the_guide_takes_no_button_twice_and_no_trigger_that_is_let_go() {
    let mut rig = with_pads(title());
    rig.pad(2, "9").pad(2, FIRST_TEN).pad(2, "3");
    rig.pad_event(moved(2, Control::Negative(2), 1.0, None));
    let AnyScreen::PadGuide(guide) = rig.screen() else { panic!("{:?}", rig.screen()) };
    assert_eq!(guide.button(), Button::LeftShoulder);
    assert!(guide.remark.is_some());
}

#[test]
fn a_guide_that_is_left_saves_nothing_and_comes_again_unless_it_was_cancelled() {
    let ways: [fn(&mut Rig) -> &mut Rig; 3] = [
        |rig| rig.press("Esc"),
        |rig| rig.wait(30_000),
        |rig| rig.pad_event(unplugged(2)).pad_event(plugged_in(2, UNKNOWN)),
    ];
    for (leave, comes_again) in ways.into_iter().zip([false, true, true]) {
        let mut rig = with_pads(playing(1));
        assert!(leave(rig.pad(2, "9 0 1 2")).is_paused());
        assert_eq!(*bindings(&rig, UNKNOWN), PadBindings::default());
        assert_eq!(matches!(rig.pad(2, "9").screen(), AnyScreen::PadGuide(_)), comes_again);
    }
}

#[test]
fn an_action_that_loses_its_only_button_gets_the_one_given_up() {
    let mut rig = with_pads(title());
    // To Rotate, which takes the hard drop's button. Start first cancels, and binds nothing.
    rig.pad(0, TO_PAD_TAB).pad(0, "down down down down south start south up");
    let changed = bindings(&rig, STANDARD);
    assert_eq!(changed.buttons(Action::Rotate), [Button::Up]);
    assert_eq!(changed.buttons(Action::HardDrop), [Button::East]);
    assert_eq!(*bindings(&rig, UNKNOWN), PadBindings::default());

    rig.pad(0, &"down ".repeat(8)).pad(0, "south");
    assert_eq!(*bindings(&rig, STANDARD), PadBindings::default());
}

#[test]
fn a_pad_plays_the_trial_well_and_its_lines_go_when_it_is_unplugged() {
    let mut rig = with_pads(title());
    rig.pad(0, TO_PAD_TAB).pad(0, "up up west up");
    let AnyScreen::ControlsPage(page) = rig.screen() else { panic!("{:?}", rig.screen()) };
    let ControlsPhase::Trying(trial) = &page.phase else { panic!("{page:?}") };
    assert_eq!(trial.snapshot().stats.pieces, 1);

    for pad in 0..3 {
        rig.pad_event(unplugged(pad));
    }
    assert!(matches!(rig.press("Enter").screen(), AnyScreen::KeyTest(_)));
}

#[test]
fn no_button_is_ever_bound_as_a_key() {
    let mut rig = with_pads(title());
    let before = rig.app.context.settings.preferences.keymap.clone();
    rig.open(Destination::Controls).pad(0, "down down south left south north west east");
    rig.open(Destination::KeyGuide).pad(0, &"left south west ".repeat(10));
    assert_eq!(rig.app.context.settings.preferences.keymap, before);
}

#[test]
fn only_the_keyboard_switches_pads_off() {
    let mut rig = with_pads(title());
    rig.pad(0, TO_PAD_TAB).pad(0, "up up left south south south");
    assert!(rig.app.context.reads_pads());
    assert!(!rig.press("Left").app.context.reads_pads());
    assert!(rig.press("Left").app.context.reads_pads(), "the cursor is still on the switch");
}

#[test]
fn a_pad_goes_along_when_sides_are_swapped_and_can_also_change_hands() {
    let mut settings = Settings::default();
    settings.name_seat(Player::One, Name::new("Ann"));
    let mut rig = with_pads(Rig::at_title(settings, Leaderboard::default()));
    let holder = |rig: &Rig| {
        let side = rig.app.context.pads().latest().and_then(|pad| pad.side).unwrap();
        (side, rig.app.context.settings.setup.names[side].to_string())
    };
    assert_eq!(holder(rig.pad(0, "south north")), (Player::Two, "Ann".into()));
    assert_eq!(holder(rig.pad(0, "up up right")), (Player::One, String::new()));
}

#[test]
fn a_result_waits_for_the_buttons_to_rest_and_then_a_pad_reaches_every_choice() {
    let mut rig = with_pads(playing(1));
    rig.pad(0, "east").finish(scoring([1, 2]));
    for _ in 0..5 {
        assert!(rig.wait(500).pad(0, "east").is_over());
    }
    assert!(matches!(rig.wait_for_dialog().pad(0, "north").screen(), AnyScreen::Naming(_)));
    // Under More, swapping sides is last but one.
    rig.pad(0, "east west up up south");
    assert!(!rig.is_over());
    assert!(rig.app.context.pads().on_side(Player::Two).is_some());
}

#[test]
fn two_pads_start_a_duel_of_puzzles_whose_pause_outlasts_stray_presses() {
    let mut rig = with_pads(title());
    let is_running = |rig: &Rig| match rig.screen() {
        AnyScreen::PuzzleDuel(duel) => matches!(duel.phase, DuelPhase::Running),
        other => panic!("{other:?}"),
    };
    assert!(is_running(rig.open(Destination::Puzzles).pad(0, "north").pad(1, "east south")));
    assert!(!is_running(rig.pad_event(unplugged(0)).pad(1, "south select")));
    assert!(is_running(rig.wait(700).pad(1, "south")));
}
