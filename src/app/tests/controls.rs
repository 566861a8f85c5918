use super::*;
use crate::app::screens::{ControlsPage, ControlsPhase};
use crate::keys::{Binding, Key, KeySet};
use crate::rules::{Action, Snapshot};
use crate::settings::Language;

const TO_REPEAT_DELAY: &str = "Up Up Up Up Up Up Up";

fn at_controls() -> Rig {
    let mut rig = title();
    rig.press(TO_SETTINGS).press("Enter");
    rig
}

fn controls(rig: &Rig) -> &ControlsPage {
    let AnyScreen::ControlsPage(controls) = rig.screen() else { panic!("not on Controls") };
    controls
}

fn remark(rig: &Rig) -> String {
    controls(rig).remark.as_ref().unwrap().render(Language::English).into()
}

fn well(rig: &Rig) -> Snapshot {
    let ControlsPhase::Trying(trial) = &controls(rig).phase else { panic!("not trying") };
    trial.snapshot()
}

fn keys(rig: &Rig, set: KeySet, action: Action) -> Vec<Key> {
    let keymap = rig.app.context.settings.preferences.keymap.of_set(set);
    keymap.keys(Binding { player: Player::One, action }).to_vec()
}

#[test]
fn a_taken_key_is_explained_and_swapped_only_on_a_second_press() {
    let mut rig = at_controls();
    assert!(remark(rig.press("Down Down Enter p")).starts_with("P is kept for pause"));
    assert!(remark(rig.press("l")).starts_with("L is already Player 2's Skill."));
    assert_eq!(keys(&rig, KeySet::Pair, Action::Left), [Key::Char('a')]);
    assert_eq!(remark(rig.press("l")), "Player 2's Skill is now A.");
    assert_eq!(keys(&rig, KeySet::Pair, Action::Left), [Key::Char('l')]);
}

#[test]
fn a_key_for_playing_alone_is_changed_saved_and_works_in_the_well() {
    let mut rig = at_controls();
    rig.press("Right Right").press(&"Down ".repeat(8)).press("Enter w");
    assert_eq!(keys(&rig, KeySet::Solo, Action::Hold), [Key::Char('w')]);
    assert_eq!(keys(&rig, KeySet::Pair, Action::Rotate), [Key::Char('w')]);
    assert_eq!(well(rig.press("Tab c")).held, None);
    assert!(well(rig.press("w")).held.is_some());

    rig.press("Esc Esc");
    let Some(SaveJob::Settings { change: saved, .. }) = rig.saved().last() else {
        panic!("not saved")
    };
    assert_eq!(saved.after.preferences, rig.app.context.settings.preferences);
}

#[test]
fn milliseconds_are_typed_and_a_number_out_of_range_is_refused() {
    let mut rig = at_controls();
    let delay = |rig: &Rig| rig.app.context.settings.personal(Player::One).handling.repeat_delay_ms;
    assert_eq!(delay(rig.press(TO_REPEAT_DELAY).press("8 3 Enter")), 83);
    assert_eq!(delay(rig.press("9 Esc")), 83);
    assert_eq!(remark(rig.press("2 0 0 0 Enter")), "Type a whole number from 0 to 1000.");
    assert_eq!(delay(rig.press("Backspace Down")), 200);
}

#[test]
fn a_stray_character_in_a_number_is_never_left_out_in_silence() {
    let delay = |rig: &Rig| rig.app.context.settings.personal(Player::One).handling.repeat_delay_ms;
    for typed in ["1.5", "1,5", ".5", "-5", "1e2", "1a5", "1/2", "10000"] {
        let mut rig = at_controls();
        let before = delay(rig.press(TO_REPEAT_DELAY));
        rig.type_in(typed);
        assert_eq!(remark(rig.press("Enter")), "Type a whole number from 0 to 1000.", "{typed}");
        assert_eq!(delay(&rig), before, "{typed}");
    }

    let mut rig = at_controls();
    rig.press(TO_REPEAT_DELAY).press("1").tell(Input::Text('。'));
    assert_eq!(remark(rig.press("5 Enter")), "Type a whole number from 0 to 1000.");
    assert_eq!(delay(rig.press("Esc 2 0 . 0 Enter")), 20);
    rig.tell(Input::Text('１')).tell(Input::Text('５'));
    assert_eq!(delay(rig.press("Enter")), 15);
}

#[test]
fn a_held_key_slides_in_the_well_by_that_players_own_handling() {
    let mut rig = at_controls();
    let column = |rig: &Rig| well(rig).piece().unwrap().x;
    let start = column(rig.press("Right").press(TO_REPEAT_DELAY).press("8 3 Enter Tab"));
    assert_eq!(column(rig.press("a")), start, "player 1's key");
    rig.press("Left").tell(Input::KeyHeld { key: Key::Left, down: true });
    assert_eq!(column(rig.wait(82)), start - 1);
    assert_eq!(column(rig.wait(1)), start - 2);
    rig.tell(Input::KeyHeld { key: Key::Left, down: false });
    assert_eq!(column(rig.wait(500)), start - 2);
    assert!(rig.rounds_prepared().is_empty(), "it would take the place of a paused round");
}

#[test]
fn the_well_begins_again_after_a_top_out() {
    let mut rig = at_controls();
    rig.press("Tab");
    for _ in 0..30 {
        assert_eq!(well(rig.press("Space").wait(200)).end, None);
    }
    assert!(well(&rig).stats.pieces < 30);
}

#[test]
fn set_up_for_one_person_switches_the_solo_keys_on() {
    for way in ["Down Enter Tab", "Down Down Enter"] {
        let mut rig = title();
        rig.press(way).press("Up Up Right Enter");
        let seats = rig.play().state.local_seats();
        let keymap = rig.app.context.settings.preferences.keymap_for(seats);
        assert_eq!(keymap.binding(Key::Char('c')).map(|it| it.action), Some(Action::Hold));
    }
}
