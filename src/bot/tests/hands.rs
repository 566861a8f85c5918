//! How orders go out, and what the bot does when they go wrong.

use super::*;
use crate::bot::WeightSets;
use crate::rules::{Action, Command, Entry, Micros, PieceCommand, Timed};

/// Plays as a live game does: each order passes through `deliver`, which may meddle.
fn play_live(
    lane: &mut RecordedBoard,
    bot: &mut Bot,
    pieces: u32,
    mut deliver: impl FnMut(&mut RecordedBoard, PieceCommand),
) {
    while lane.board().stats().pieces < pieces
        && let Some(deadline) = lane.next_deadline()
    {
        let now = lane.board().now();
        let order = bot.act(&lane.board().snapshot(), now);
        assert!(bot.wakes_at().is_none_or(|wake| wake > now), "its thread would spin");
        match order {
            Some(order) => deliver(lane, order),
            None => lane.advance_to(bot.wakes_at().map_or(deadline, |wake| wake.min(deadline))),
        }
    }
}

fn late_by(millis: u64) -> impl FnMut(&mut RecordedBoard, PieceCommand) {
    move |lane, order| lane.order(lane.board().now() + Micros::from_millis(millis), order)
}

fn commands(lane: &RecordedBoard) -> Vec<Timed<Command>> {
    let command = |entry: &Timed<Entry>| match entry.what {
        Entry::Command(what) => Some(Timed { at: entry.at, what }),
        Entry::Arrival(_) => None,
    };
    lane.journal().iter().filter_map(command).collect()
}

fn with_a_t_slot(level: u32) -> RecordedBoard {
    #[rustfmt::skip]
    let rows = [
        "XXXX......",
        "XXX...XXXX",
        "XXXX.XXXXX",
    ];
    let mut setup = setup(Mode::Versus, level);
    setup.rules.hold = false;
    arranged(setup, &rows, "TOOO")
}

#[test]
fn each_level_keeps_its_pace_and_spaces_its_keys() {
    for (&level, pieces_a_minute) in CpuLevel::ALL.iter().zip([30, 48, 72, 105, 150]) {
        let mut lane = RecordedBoard::new(Board::new(setup(Mode::Versus, 3), Seed(2)));
        play_alone(&mut lane, &mut Bot::new(level, Seed(2), Player::One), 40);
        let pace = 40 * 60_000 / lane.board().now().millis();
        assert!(pace.abs_diff(pieces_a_minute) <= pieces_a_minute / 10, "{level:?}: {pace}");
        let gap = Profile::from(level).pace.key_gap;
        assert!(commands(&lane).windows(2).all(|pair| pair[1].at - pair[0].at >= gap));
    }
}

#[test]
fn every_order_but_a_release_names_its_piece() {
    let mut lane = with_a_t_slot(3);
    play_live(&mut lane, &mut hasty_expert(), 10, |lane, order| {
        let is_release = matches!(order.command, Command::Release(_));
        assert_eq!(order.for_piece, (!is_release).then_some(lane.board().stats().pieces));
        lane.order(lane.board().now(), order);
    });
    assert!(commands(&lane).iter().any(|each| each.what == Command::Release(Action::SoftDrop)));
}

#[test]
fn late_orders_still_make_the_spin() {
    for level in [1, 10, 13, 15, 20] {
        let mut lane = with_a_t_slot(level);
        let profile = Profile::from(CpuLevel::Five);
        let tastes = WeightSets { heavy: profile.tastes.spins, ..profile.tastes };
        let mut bot = Bot::with_profile(Profile { tastes, ..profile }, Seed(1), Player::One);
        play_live(&mut lane, &mut bot, 1, late_by(20));
        assert_eq!(lane.board().stats().attack, 4, "at level {level}");
    }
}

#[test]
fn it_survives_late_orders_at_any_gravity() {
    for level in [8, 13, 20] {
        let mut lane = RecordedBoard::new(Board::new(setup(Mode::Marathon, level), Seed(3)));
        play_live(&mut lane, &mut hasty_expert(), 100, late_by(15));
        assert_eq!(lane.board().end(), None, "at level {level}");
    }
}

#[test]
fn soft_drop_is_pressed_again_after_a_pause_let_go_of_it() {
    let mut lane = with_a_t_slot(1);
    let mut presses = 0;
    play_live(&mut lane, &mut expert(), 1, |lane, order| {
        let now = lane.board().now();
        lane.order(now, order);
        presses += u32::from(order.command == Command::Sustain(Action::SoftDrop));
        if presses == 1 {
            lane.order(now + Micros::from_millis(10), Command::ReleaseAll.into());
        }
    });
    assert_eq!((presses, lane.board().stats().attack), (2, 4));
    assert!(lane.board().now() < Micros::from_secs(3));
}

#[test]
fn a_plan_for_a_piece_that_has_locked_is_dropped() {
    let mut lane = with_a_t_slot(3);
    let mut sent = Vec::new();
    play_live(&mut lane, &mut expert(), 2, |lane, order| {
        lane.order(lane.board().now(), order);
        sent.push(order);
        // The thread stalls, with soft drop down, until the piece has locked by itself.
        if order.command == Command::Sustain(Action::SoftDrop) && order.for_piece == Some(0) {
            while lane.board().stats().pieces == 0 {
                lane.advance_to(lane.next_deadline().expect("a board in play"));
            }
            sent.clear();
        }
    });
    assert_eq!(sent[0].command, Command::Release(Action::SoftDrop));
    assert_eq!(sent[1].for_piece, Some(1));
    assert_eq!(sent.last().map(|order| order.command), Some(Command::Tap(Action::HardDrop)));
}

#[test]
fn it_sleeps_once_its_game_is_over() {
    let lane = arranged(setup(Mode::Versus, 1), &["XXXXXXXXX."; 22], "O");
    let mut bot = expert();
    assert_eq!(bot.act(&lane.board().snapshot(), Micros::ZERO), None);
    assert_eq!(bot.wakes_at(), None);
}
