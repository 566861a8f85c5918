use super::testing::*;
use super::*;
use crate::rules::Action::{HardDrop, Hold, Left, Right, Rotate, RotateBack, Skill, SoftDrop};
use crate::rules::Command::{self, Release, Sustain, Tap};
use crate::rules::Player::{self, One, Two};
use crate::rules::{Micros, PerPlayer, Rival, Seat};

const TWO_PEOPLE: PerPlayer<Seat> = PerPlayer([Seat::Human; 2]);

fn listening() -> PadSettings {
    PadSettings { is_listening: true, ..PadSettings::default() }
}

/// With three pads plugged in.
fn router(seats: PerPlayer<Seat>) -> PadRouter {
    let mut router = PadRouter::default();
    router.configure(listening());
    router.assign(PadRound { seats, is_practice: false });
    hear(&mut router, (0..3).map(|pad| plugged_in(pad, STANDARD)));
    router
}

fn commands(changes: impl IntoIterator<Item = PadChange>) -> Vec<(Player, Command)> {
    let of = |change: PadChange| {
        change.commands().into_iter().filter_map(move |command| Some((change.player?, command)))
    };
    changes.into_iter().flat_map(of).collect()
}

fn hear(
    router: &mut PadRouter,
    events: impl IntoIterator<Item = PadEvent>,
) -> Vec<(Player, Command)> {
    commands(events.into_iter().flat_map(|event| router.hear(event, Micros::ZERO)))
}

fn press(router: &mut PadRouter, pad: usize, names: &str) -> Vec<(Player, Command)> {
    hear(router, buttons(pad, names))
}

fn sides(router: &PadRouter) -> [Option<usize>; 2] {
    Player::BOTH.map(|side| router.list().on_side(side).map(|pad| pad.info.id.0))
}

fn stick_left(travel: f32) -> PadEvent {
    moved(0, Control::Negative(0), travel, Some(Button::Left))
}

#[test]
fn the_first_pad_used_takes_the_left_well_and_its_first_press_counts() {
    let router = &mut router(TWO_PEOPLE);
    assert_eq!(press(router, 2, "east"), [(One, Tap(Rotate))]);
    assert_eq!(press(router, 0, "south"), [(Two, Tap(RotateBack))]);
    assert_eq!(press(router, 1, "up"), []);
    assert_eq!(press(router, 2, "right_shoulder"), [(One, Tap(Hold))]);
    router.swap_sides();
    assert_eq!(press(router, 2, "up"), [(Two, Tap(HardDrop))]);
}

#[test]
fn a_person_alone_has_every_pad() {
    let cpu = Seat::Cpu(Rival::CPU1);
    for (seats, player) in [([Seat::Human, Seat::Empty], One), ([cpu, Seat::Human], Two)] {
        let router = &mut router(PerPlayer(seats));
        for pad in 0..3 {
            assert_eq!(press(router, pad, "east"), [(player, Tap(Rotate))]);
        }
    }
    assert_eq!(press(&mut router(PerPlayer([cpu; 2])), 0, "east"), []);
}

#[test]
fn a_held_direction_is_left_to_the_board_to_repeat() {
    let router = &mut router(TWO_PEOPLE);
    assert_eq!(press(router, 0, "+down"), [(One, Tap(SoftDrop)), (One, Sustain(SoftDrop))]);
    assert_eq!(router.next_repeat(), None);
    assert_eq!(press(router, 0, "-down"), [(One, Release(SoftDrop))]);
}

#[test]
fn a_thumb_that_rolls_from_the_side_to_the_top_drops_nothing() {
    let router = &mut router(TWO_PEOPLE);
    press(router, 0, "+right");
    assert_eq!(press(router, 0, "+up -right -up"), [(One, Release(Right))]);
    assert_eq!(press(router, 0, "up"), [(One, Tap(HardDrop))]);
    press(router, 0, "+left");
    assert_eq!(press(router, 1, "up"), [(Two, Tap(HardDrop))], "the other pad is not held back");
}

#[test]
fn up_turns_a_piece_while_a_side_is_down_if_that_is_its_action() {
    let router = &mut router(TWO_PEOPLE);
    let mut bindings = BindingsByMake::default();
    bindings.change(STANDARD, |it| it.bind(Rotate, vec![Button::Up]));
    router.configure(PadSettings { bindings, is_listening: true });
    press(router, 0, "+right");
    assert_eq!(press(router, 0, "up"), [(One, Tap(Rotate))]);
}

#[test]
fn a_pad_that_was_put_down_for_the_keyboard_is_not_missed() {
    let router = &mut router(TWO_PEOPLE);
    press(router, 0, "left");
    router.note_key(Some(One));
    let before = router.list().clone();
    hear(router, [unplugged(0)]);
    assert!(!router.list().has_lost_one_since(&before));
}

#[test]
fn a_stick_that_drifts_or_is_pushed_up_moves_nothing() {
    let router = &mut router(TWO_PEOPLE);
    assert_eq!(hear(router, [0.1, 0.45, 0.6, 0.3].map(stick_left)), []);
    assert_eq!(hear(router, [moved(0, Control::Negative(2), 1.0, None)]), []);
    assert_eq!(sides(router), [None; 2], "nor does it take a well");
    assert_eq!(press(router, 0, "stick_up"), []);
}

#[test]
fn a_stick_that_trembles_at_the_threshold_is_one_press() {
    let router = &mut router(TWO_PEOPLE);
    let trembling = [0.66, 0.62, 0.67, 0.55, 0.7, 0.45].map(stick_left);
    assert_eq!(
        hear(router, trembling),
        [Tap(Left), Sustain(Left), Release(Left)].map(|it| (One, it))
    );
}

#[test]
fn a_direction_held_by_the_stick_and_the_d_pad_ends_with_the_last() {
    let router = &mut router(TWO_PEOPLE);
    hear(router, [stick_left(1.0)]);
    press(router, 0, "+left");
    assert_eq!(press(router, 0, "-left"), []);
    assert_eq!(hear(router, [stick_left(0.0)]), [(One, Release(Left))]);
}

#[test]
fn only_directions_that_are_down_act_as_play_begins() {
    let router = &mut router(TWO_PEOPLE);
    press(router, 0, "+up +east +left");
    router.assign(PadRound { seats: PerPlayer([Seat::Empty, Seat::Human]), is_practice: false });
    assert_eq!(
        commands(router.held_directions().copied()),
        [(Two, Tap(Left)), (Two, Sustain(Left))]
    );
}

/// The events are those that a Linux kernel gave: no release, and the same id afterwards.
#[test]
fn an_unplugged_pad_lets_go_and_has_its_well_back() {
    let router = &mut router(TWO_PEOPLE);
    press(router, 0, "+left");
    press(router, 1, "+right");
    let before = router.list().clone();
    assert_eq!(hear(router, [unplugged(0)]), [(One, Release(Left))]);
    assert!(router.list().has_lost_one_since(&before));
    assert_eq!(Player::BOTH.map(|it| router.list().is_missed_by(it, TWO_PEOPLE)), [true, false]);

    hear(router, [plugged_in(0, STANDARD)]);
    assert!(!router.list().is_missed_by(One, TWO_PEOPLE));
    assert_eq!(press(router, 0, "+left"), [(One, Tap(Left)), (One, Sustain(Left))]);
    assert_eq!(press(router, 1, "-right"), [(Two, Release(Right))]);
}

#[test]
fn nobody_misses_a_pad_that_was_never_used() {
    let router = &mut router(TWO_PEOPLE);
    let before = router.list().clone();
    hear(router, [unplugged(0)]);
    assert!(!router.list().has_lost_one_since(&before));
}

#[test]
fn another_pad_stands_in_until_the_first_is_back() {
    let router = &mut router(TWO_PEOPLE);
    press(router, 0, "east");
    router.swap_sides();
    hear(router, [unplugged(0)]);
    assert_eq!(press(router, 1, "+left"), [(Two, Tap(Left)), (Two, Sustain(Left))]);
    assert!(!router.list().is_missed_by(Two, TWO_PEOPLE));
    assert_eq!(hear(router, [plugged_in(0, STANDARD)]), [(Two, Release(Left))]);
    assert_eq!(sides(router), [Some(1), Some(0)]);
}

#[test]
fn a_player_who_goes_back_to_the_keyboard_holds_no_pad() {
    let router = &mut router(TWO_PEOPLE);
    let holders = |router: &PadRouter| {
        Player::BOTH.map(|player| router.list().held_by(player, TWO_PEOPLE).is_some())
    };
    press(router, 0, "east");
    router.note_key(Some(Two));
    router.note_key(None);
    assert_eq!(holders(router), [true, false]);
    router.note_key(Some(One));
    assert_eq!(holders(router), [false, false]);
    assert_eq!(press(router, 0, "east"), [(One, Tap(Rotate))]);
    assert_eq!(holders(router), [true, false]);
}

#[test]
fn what_is_pressed_while_it_does_not_listen_does_nothing_then_or_later() {
    let router = &mut router(TWO_PEOPLE);
    press(router, 0, "+right");
    assert_eq!(commands(router.configure(PadSettings::default())), [(One, Release(Right))]);
    assert_eq!(press(router, 1, "east"), []);
    assert_eq!(hear(router, [stick_left(0.9)]), []);
    router.configure(listening());
    assert_eq!(hear(router, [stick_left(1.0)]), []);
    assert_eq!(sides(router), [Some(0), None]);

    router.ignore_until(Micros::from_secs(1));
    assert_eq!(press(router, 0, "east"), []);
    let later = router.hear(buttons(0, "+east").remove(0), Micros::from_secs(1));
    assert_eq!(commands(later), [(One, Tap(Rotate))]);
}

#[test]
fn in_a_menu_a_direction_repeats_until_its_release_and_a_button_does_not() {
    let router = &mut router(TWO_PEOPLE);
    let mut repeats_of = |names| {
        let press = router.hear(buttons(0, names).remove(0), Micros::ZERO)[0];
        router.note_in_menu(press, Micros::ZERO);
        let mut times = Vec::new();
        for now in (0..=600).map(Micros::from_millis) {
            if let Some(repeat) = router.take_repeat(now) {
                router.note_in_menu(repeat, now);
                times.push(now.millis());
            }
        }
        times
    };
    assert_eq!(repeats_of("+south"), [0; 0]);
    assert_eq!(repeats_of("+down"), [400, 500, 600]);
    press(router, 0, "-down");
    assert_eq!(router.next_repeat(), None);
}

#[test]
fn bindings_are_those_of_the_pads_make() {
    let router = &mut router(TWO_PEOPLE);
    let mut settings = listening();
    settings.bindings.change(UNKNOWN, |bindings| {
        bindings.places.insert(Button::East, Control::Switch(7));
        bindings.bind(Hold, vec![Button::East, Button::Start]);
    });
    router.configure(settings);
    hear(router, [plugged_in(3, UNKNOWN)]);
    assert_eq!(press(router, 3, "7 8 start"), [(One, Tap(Hold))]);
    assert_eq!(press(router, 0, "7 east"), [(Two, Tap(Rotate))]);
}

#[test]
fn controls_and_makes_read_back_as_they_are_written() {
    for control in [Control::Switch(65_824), Control::Negative(0), Control::Positive(196_609)] {
        assert_eq!(Control::from_name(&control.to_string()), Some(control));
    }
    assert_eq!(STANDARD.to_string(), "030000005e0400008e02000014010000");
    assert_eq!(Make::from_name(&STANDARD.to_string()), Some(STANDARD));
    assert_eq!(["", "abc", "xbox"].map(Make::from_name), [None; 3]);
}

#[test]
fn a_pad_without_triggers_is_shown_select_for_its_skill() {
    let shown = [STANDARD, UNKNOWN].map(|make| {
        let PadEvent::Connected(pad) = plugged_in(0, make) else { unreachable!() };
        PadBindings::default().first_button(Skill, &pad)
    });
    assert_eq!(shown, [Some(Button::RightTrigger), Some(Button::Select)]);
}
