//! How commands go out, and what the bot does when they go wrong.

use super::*;
use crate::bot::WeightSets;
use crate::rules::{Action, Command, Entry, Micros, PieceCommand, Timed};

/// Plays as a live game does: each command passes through `deliver`, which may delay it.
fn play_live(
    recorded: &mut RecordedBoard,
    bot: &mut Bot,
    pieces: u32,
    mut deliver: impl FnMut(&mut RecordedBoard, PieceCommand),
) {
    while recorded.board().stats().pieces < pieces
        && let Some(deadline) = recorded.next_deadline()
    {
        let now = recorded.board().now();
        let command = bot.act(&recorded.board().snapshot(), now);
        assert!(bot.wakes_at().is_none_or(|wake| wake > now), "its thread would spin");
        match command {
            Some(command) => deliver(recorded, command),
            None => recorded.advance_to(bot.wakes_at().map_or(deadline, |wake| wake.min(deadline))),
        }
    }
}

fn late_by(millis: u64) -> impl FnMut(&mut RecordedBoard, PieceCommand) {
    move |recorded, command| {
        recorded.apply(recorded.board().now() + Micros::from_millis(millis), command)
    }
}

fn commands(recorded: &RecordedBoard) -> Vec<Timed<Command>> {
    let command = |entry: Timed<Entry>| match entry.what {
        Entry::Command(what) => Some(Timed { at: entry.at, what }),
        Entry::Arrival(_) => None,
    };
    recorded.journal().iter().filter_map(command).collect()
}

fn with_a_t_slot(level: u32) -> RecordedBoard {
    #[rustfmt::skip]
    let rows = [
        "XXXX......",
        "XXX...XXXX",
        "XXXX.XXXXX",
    ];
    let mut setup = setup(ModeId::Versus, level);
    setup.mode.aids.hold = false;
    arranged(setup, &rows, "TOOO")
}

#[test]
fn each_level_keeps_its_pace_and_spaces_its_keys() {
    for (&level, pieces_a_minute) in Rival::CPUS.iter().zip([30, 48, 72, 105, 150]) {
        let mut recorded = RecordedBoard::new(Board::new(setup(ModeId::Versus, 3), Seed(2)));
        play_alone(&mut recorded, &mut Bot::new(level, Seed(2), Player::One), 40);
        let pace = 40 * 60_000 / recorded.board().now().millis();
        assert!(pace.abs_diff(pieces_a_minute) <= pieces_a_minute / 10, "{level:?}: {pace}");
        let gap = Profile::from(level).pace.key_gap;
        assert!(commands(&recorded).windows(2).all(|pair| pair[1].at - pair[0].at >= gap));
    }
}

#[test]
fn every_command_but_a_release_names_its_piece() {
    let mut recorded = with_a_t_slot(3);
    play_live(&mut recorded, &mut narrow_expert(), 10, |recorded, command| {
        let expected = match command.command {
            Command::Release(_) => None,
            _ => Some(recorded.board().stats().pieces),
        };
        assert_eq!(command.for_piece, expected);
        recorded.apply(recorded.board().now(), command);
    });
    assert!(commands(&recorded).iter().any(|each| each.what == Command::Release(Action::SoftDrop)));
}

#[test]
fn late_commands_still_make_the_spin() {
    for level in [1, 10, 13, 15, 20] {
        let mut recorded = with_a_t_slot(level);
        let profile = Profile::from(Rival::CPU5);
        let weights = WeightSets { heavy: profile.weights.spins, ..profile.weights };
        let mut bot = Bot::with_profile(Profile { weights, ..profile }, Seed(1), Player::One);
        play_live(&mut recorded, &mut bot, 1, late_by(20));
        assert_eq!(recorded.board().stats().attack, 4, "at level {level}");
    }
}

#[test]
fn it_survives_late_commands_at_any_gravity() {
    for level in [8, 13, 20] {
        let mut recorded = RecordedBoard::new(Board::new(setup(ModeId::Marathon, level), Seed(3)));
        play_live(&mut recorded, &mut narrow_expert(), 100, late_by(15));
        assert_eq!(recorded.board().end(), None, "at level {level}");
    }
}

#[test]
fn soft_drop_is_pressed_again_after_a_pause_let_go_of_it() {
    let mut recorded = with_a_t_slot(1);
    let mut presses = 0;
    play_live(&mut recorded, &mut expert(), 1, |recorded, command| {
        let now = recorded.board().now();
        recorded.apply(now, command);
        if command.command == Command::Sustain(Action::SoftDrop) {
            presses += 1;
        }
        if presses == 1 {
            recorded.apply(now + Micros::from_millis(10), Command::ReleaseAll.into());
        }
    });
    assert_eq!(presses, 2);
    assert_eq!(recorded.board().stats().attack, 4);
    assert!(recorded.board().now() < Micros::from_secs(3));
}

#[test]
fn a_plan_for_a_piece_that_has_locked_is_dropped() {
    let mut recorded = with_a_t_slot(3);
    let mut sent = Vec::new();
    play_live(&mut recorded, &mut expert(), 2, |recorded, command| {
        recorded.apply(recorded.board().now(), command);
        sent.push(command);
        // The thread stalls, with soft drop down, until the piece has locked by itself.
        if command.command == Command::Sustain(Action::SoftDrop) && command.for_piece == Some(0) {
            while recorded.board().stats().pieces == 0 {
                recorded.advance_to(recorded.next_deadline().expect("a board in play"));
            }
            sent.clear();
        }
    });
    assert_eq!(sent[0].command, Command::Release(Action::SoftDrop));
    assert_eq!(sent[1].for_piece, Some(1));
    assert_eq!(sent.last().map(|command| command.command), Some(Command::Tap(Action::HardDrop)));
}

#[test]
fn it_sleeps_once_its_game_is_over() {
    let recorded = arranged(setup(ModeId::Versus, 1), &["XXXXXXXXX."; 22], "O");
    let mut bot = expert();
    assert_eq!(bot.act(&recorded.board().snapshot(), Micros::ZERO), None);
    assert_eq!(bot.wakes_at(), None);
}

#[test]
fn a_bot_that_joins_in_mid_round_plays_on_at_its_pace() {
    let mut recorded = RecordedBoard::new(Board::new(setup(ModeId::Versus, 3), Seed(2)));
    let bot = || Bot::new(Rival::CPU3, Seed(2), Player::One);
    play_alone(&mut recorded, &mut bot(), 20);
    recorded.advance_to(recorded.board().now() + Micros::from_secs(1));
    let joined = recorded.board().now();
    play_alone(&mut recorded, &mut bot(), 24);
    let pieces_took = recorded.board().now() - joined;
    assert_eq!(recorded.board().stats().pieces, 24);
    assert!(pieces_took >= Profile::from(Rival::CPU3).pace.piece_time * 4 * 85 / 100);
}
