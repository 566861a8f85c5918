mod choosing;
mod reasons;

use std::sync::Arc;

use super::finesse::shortest_keys;
use super::placements::placed_pieces;
use super::*;
use crate::bot::{self, PlayStyle};
use crate::moves::{Move, Placement};
use crate::replay::PersonId;
use crate::replay::{Playback, Recording, Replay};
use crate::rules::{
    Action, Board, CLEAR_FLASH, Command, Entry, Grid, Journal, Micros, ModeId, PerPlayer,
    PieceKind, Player, PlayerSetup, RecordedBoard, Rival, RoundSetup, Seed, Snapshot, Spin, Timed,
    Transfer, Turn, Well,
};
use crate::testing::{fixture, person, round_setup};
use crate::text::Name;
use Action::{HardDrop, Hold, Left, Right, Rotate, RotateBack, SlideLeft, SlideRight, SoftDrop};

fn arranged(stack: Well, queue: &[PieceKind]) -> Board {
    let round = round_setup(ModeId::Versus, 1);
    Board::arranged(round.board_setup(&round.player1), Seed(1), stack, queue)
}

fn tap(board: &mut Board, keys: &[Action]) {
    for &key in keys {
        board.apply(Command::Tap(key));
    }
}

/// Whether taps of these keys can bring the piece over `target`, with no time passing.
fn can_reach(snapshot: &Snapshot, target: Move) -> bool {
    let grid = snapshot.well.grid();
    let goal = target.placement.piece();
    let mut reached = Vec::from_iter(grid.entry(goal.kind));
    if !target.holds {
        reached.extend(snapshot.piece());
    }
    let mut next = 0;
    while let Some(&piece) = reached.get(next) {
        let turns =
            [Turn::Clockwise, Turn::Anticlockwise].map(|turn| Some(grid.rotated(piece, turn)?.0));
        let steps = [(-1, 0), (1, 0), (0, -1)].map(|(dx, dy)| grid.shifted(piece, dx, dy));
        let new: Vec<_> =
            turns.into_iter().chain(steps).flatten().filter(|it| !reached.contains(it)).collect();
        reached.extend(new);
        next += 1;
    }
    let dealt = if target.holds {
        snapshot.held.or(snapshot.queue[0])
    } else {
        snapshot.piece().map(|it| it.kind)
    };
    dealt == Some(goal.kind)
        && grid.supports(goal)
        && reached.iter().any(|&it| Placement::new(it, Spin::None).piece() == goal)
}

#[test]
fn a_review_lists_up_to_three_separate_mistakes_each_with_advice_that_can_be_reached() {
    let mut count = 0;
    for name in ["v1-versus-duel", "v1-versus-people", "v1-classic-duel", "v2-coop", "v2-dig"] {
        let mistakes = review(&fixture(name), |_| true).unwrap().mistakes;
        assert!(mistakes.is_sorted_by(|one, next| one.cost.amount() >= next.cost.amount()));
        for player in Player::BOTH {
            let mut pieces: Vec<_> =
                mistakes.iter().filter(|it| it.player == player).map(Mistake::piece).collect();
            pieces.sort_unstable();
            assert!(pieces.len() <= 3, "{name}");
            assert!(pieces.is_sorted_by(|one, next| one + 2 < *next), "{name}");
        }
        for mistake in &mistakes {
            assert!(can_reach(&mistake.before, mistake.advice), "{name}");
            assert_ne!(mistake.advice, mistake.played, "{name}");
            assert!(mistake.better_line().len() > 1, "{name}");
        }
        count += mistakes.len();
    }
    assert!(count > 5);
}

#[test]
fn the_advice_uses_only_what_the_player_has_shown() {
    let shown = |name, player| {
        let replay = fixture(name);
        let pieces: Vec<_> = placed_pieces(&replay, player).collect();
        let profile = adviser::profile_of(&pieces, replay.header.outcome.at);
        (profile.style, profile.holds)
    };
    assert_eq!(shown("v2-sudden-death", Player::One), (PlayStyle::Lines, false));
    assert_eq!(shown("v1-versus-expert", Player::One), (PlayStyle::Spins, true));
}

#[test]
fn a_review_reports_its_progress_and_can_be_left() {
    let replay = fixture("v1-versus-duel");
    let mut reported = Vec::new();
    let left = review(&replay, |percent| {
        reported.push(percent);
        percent < 10
    });
    assert_eq!(left, None);
    assert!(reported.is_sorted());
    assert!(reported.last() < Some(&20));
}

#[test]
fn finesse_knows_the_shortest_keys() {
    let placed = |kind, keys: &[Action]| {
        let mut board = arranged(Well::EMPTY, &[kind]);
        tap(&mut board, keys);
        board.snapshot().ghost.unwrap()
    };
    for (kind, shortest) in [
        (PieceKind::O, &[][..]),
        (PieceKind::O, &[SlideLeft, Right]),
        (PieceKind::I, &[RotateBack, SlideLeft]),
        (PieceKind::S, &[RotateBack]),
        (PieceKind::T, &[Rotate, Rotate, Left, Left]),
        (PieceKind::J, &[SlideRight]),
    ] {
        let found = shortest_keys(&Grid::EMPTY, placed(kind, shortest), 5).unwrap();
        assert_eq!(found.len(), shortest.len(), "{kind:?} {shortest:?}");
        let [one, other] = [&found[..], shortest].map(|keys| placed(kind, keys));
        assert_eq!(Placement::new(one, Spin::None), Placement::new(other, Spin::None));
    }
}

/// A round of one player, who sends each command so many milliseconds after the last. The first
/// pieces are J, I and S.
fn round_of(commands: &[(u64, Command)]) -> Replay {
    round_from(Seed(1), commands)
}

fn round_from(seed: Seed, commands: &[(u64, Command)]) -> Replay {
    let setup = RoundSetup::new(ModeId::Marathon, seed, PlayerSetup::default(), None);
    let mut journal = Journal::default();
    let mut at = Micros::ZERO;
    for &(millis, command) in commands {
        at += Micros::from_millis(millis);
        journal.push(Timed { at, what: Entry::Command(command) });
    }
    let journals = PerPlayer([journal, Journal::default()]);
    let mut playback = Playback::new(Arc::new(Recording { setup, journals }));
    playback.advance_to(at);
    Replay::new(&playback, PerPlayer::default(), String::new())
}

/// Taps at a finger's pace.
fn taps(keys: &[Action]) -> Vec<(u64, Command)> {
    keys.iter().map(|&key| (180, Command::Tap(key))).collect()
}

/// The keys that were pressed for each fault, and the shorter ones.
fn faults(commands: &[(u64, Command)]) -> Vec<[Vec<Action>; 2]> {
    let replay = round_of(commands);
    let found = placed_pieces(&replay, Player::One).filter_map(|piece| FinesseFault::of(&piece));
    let faults: Vec<_> = found.map(|fault| [fault.pressed, fault.shorter]).collect();
    let counted = RoundStats::of(&replay).players[Player::One].unwrap().finesse_faults;
    assert_eq!(counted as usize, faults.len());
    faults
}

#[test]
fn a_hole_on_the_way_to_an_all_clear_is_no_mistake() {
    let spun_in = [&[Rotate, Right, Right][..], &[SoftDrop; 17], &[Rotate]].concat();
    let pieces: [&[Action]; 10] = [
        &[SlideLeft],
        &[],
        &[SlideRight],
        &[SlideLeft],
        &[Rotate, Right, Right],
        &[Left],
        &[Hold, RotateBack, SlideRight],
        &[],
        &spun_in,
        &[SlideLeft],
    ];
    let mistakes_in = |pieces: &[&[Action]]| {
        let mut commands = Vec::new();
        for keys in pieces {
            commands.push((CLEAR_FLASH.millis(), Command::ReleaseAll));
            commands.extend(keys.iter().map(|&key| (5, Command::Tap(key))));
            commands.extend(taps(&[HardDrop]));
        }
        review(&round_from(Seed(1_009), &commands), |_| true).unwrap().mistakes.len()
    };
    assert_eq!(mistakes_in(&pieces), 0);
    assert!(mistakes_in(&pieces[..9]) > 0);
}

#[test]
fn a_fault_comes_with_the_shorter_keys() {
    let turns = taps(&[Rotate, Rotate, Rotate, HardDrop]);
    assert_eq!(faults(&turns), [[vec![Rotate; 3], vec![RotateBack]]]);
    assert_eq!(faults(&taps(&[Left, Left, Left, HardDrop])), [[vec![Left; 3], vec![SlideLeft]]]);
}

#[test]
fn only_a_hold_that_works_starts_the_count_again() {
    assert_eq!(faults(&taps(&[Hold, Left, Right, Hold, HardDrop])), [[vec![Left, Right], vec![]]]);
    assert!(faults(&taps(&[Left, Right, Hold, Left, HardDrop])).is_empty());
}

#[test]
fn a_piece_that_a_held_over_soft_drop_lowered_is_not_judged() {
    let held = [(0, Command::Tap(SoftDrop)), (0, Command::Sustain(SoftDrop))];
    let let_go = [(10, Command::Release(SoftDrop))];
    let wasteful = taps(&[Left, Right, HardDrop]);
    let first = [&held[..], &taps(&[HardDrop])].concat();
    assert!(faults(&[&first[..], &let_go, &wasteful].concat()).is_empty());
    assert_eq!(faults(&[&first[..], &let_go, &wasteful, &wasteful].concat()).len(), 1);
}

#[test]
fn a_key_held_to_the_wall_is_one_key_whatever_the_terminal_reports() {
    let left = Command::Tap(Left);
    let presses_only = [(100, left), (400, left), (33, left), (33, left), (33, left)];
    let with_releases = [(100, left), (0, Command::Sustain(Left)), (400, Command::Release(Left))];
    for held in [&presses_only[..], &with_releases] {
        let tidy = [held, &taps(&[HardDrop])].concat();
        assert!(faults(&tidy).is_empty());
        assert_eq!(RoundStats::of(&round_of(&tidy)).players[Player::One].unwrap().keys, 2);

        let back_again = [held, &taps(&[Right, Right, HardDrop])].concat();
        assert_eq!(faults(&back_again), [[vec![SlideLeft, Right, Right], vec![Left]]]);
    }
}

#[test]
fn the_same_loss_costs_less_in_a_position_that_is_lost_already() {
    let cost = |rows| {
        let load = Load::tenths(10 * rows);
        (load + Load::of_eval(500)).danger().0 - load.danger().0
    };
    assert!(cost(16) > 3 * cost(34));
    assert_eq!(cost(40), 0);
}

#[test]
fn garbage_that_comes_while_a_piece_is_in_play_is_not_held_against_it() {
    let setup = RoundSetup { skills: false, ..round_setup(ModeId::Versus, 1) };
    let mut recorded = RecordedBoard::new(setup.boards()[Player::One].take().unwrap());
    let mut bot = bot::Bot::new(Rival::CPU5, setup.seed, Player::One);
    bot::play_alone(&mut recorded, &mut bot, 12);
    let arrival = recorded.board().now() + CLEAR_FLASH * 2;
    for _ in 0..20 {
        recorded.expect(Timed { at: arrival, what: Transfer::Lines(4) });
    }
    bot::play_alone(&mut recorded, &mut bot, 100);
    let end = recorded.board().end().expect("80 lines are too many");

    // No board sent these lines, so the replay is put together without a referee.
    let mut replay = round_of(&[]);
    replay.header.setup = setup;
    replay.header.outcome.at = end.at;
    replay.header.outcome.ends[Player::One] = Some(end);
    let journals = PerPlayer([recorded.take_journal(), Journal::default()]);
    replay.recording = Arc::new(Recording { setup, journals });
    let review = review(&replay, |_| true).unwrap();
    assert_eq!(review.mistakes, []);
    assert!(review.players[Player::One].as_ref().unwrap().has_topped_out);
}

#[test]
fn stats_count_what_the_replay_does_not_store() {
    let replay = fixture("v1-versus-duel");
    let round = RoundStats::of(&replay);
    for (player, stats) in round.players.present() {
        assert!(stats.keys > stats.pieces && stats.finesse_faults < stats.pieces);
        assert!(stats.garbage_received <= round.players[player.other()].unwrap().attack);
    }
    assert!(round.players.present().any(|(_, stats)| stats.garbage_received > 0));
    let twice = RoundStats::total(&[round.clone(), round.clone()]);
    assert_eq!(
        twice.players.map_present(|it| it.keys),
        round.players.map_present(|it| 2 * it.keys)
    );

    let race = fixture("v1-race-alone");
    let splits = splits(&race, Player::One);
    assert_eq!(splits.iter().map(|split| split.what).collect::<Vec<_>>(), [10, 20, 30, 40]);
    assert_eq!(splits[3].at, race.header.outcome.at);
}

#[test]
fn stats_count_the_help_and_the_rescues_that_the_partner_gets() {
    let replay = fixture("v2-coop");
    let round = RoundStats::of(&replay);
    for (player, stats) in round.players.present() {
        let mut help = 0;
        let mut rescues = 0;
        for entry in replay.recording.journals[player.other()].iter() {
            match entry.what {
                Entry::Arrival(Transfer::Help(lines)) => help += u32::from(lines),
                Entry::Arrival(Transfer::Rescue) => rescues += 1,
                _ => {}
            }
        }
        assert_eq!(stats.help_sent, help);
        assert_eq!(stats.rescues, rescues);
    }
    assert!(round.players.present().any(|(_, stats)| stats.help_sent > 0));
    assert!(round.players.present().any(|(_, stats)| stats.rescues > 0));
}

/// The rounds are from before ids.
fn progress_of_ada(rounds: &[RoundFigures]) -> Progress {
    let mut rounds = rounds.to_vec();
    for (_, player) in rounds.iter_mut().flat_map(|round| round.players.present_mut()) {
        player.who.person = Some(PersonId::of_name(&player.who.name));
    }
    Progress::of(PersonId::of_name(&Name::new("Ada")), &rounds)
}

fn figures_of_ada(name: &str) -> RoundFigures {
    let replay = fixture(name).with_identities(PerPlayer(["Ada", "Bo"].map(person)));
    RoundFigures::of(&replay).unwrap()
}

#[test]
fn progress_keeps_each_pace_apart_and_counts_attack_only_in_versus() {
    let rounds = ["v1-race-alone", "v1-versus-duel", "v1-race-duel", "v2-dig"].map(figures_of_ada);
    let progress = progress_of_ada(&rounds);
    let counts: Vec<_> =
        progress.pieces_a_second.iter().map(|(&it, all)| (it, all.len())).collect();
    assert_eq!(counts, [(Discipline::Race, 2), (Discipline::Versus, 1), (Discipline::Other, 1)]);

    let outcome = fixture("v1-versus-duel").header.outcome;
    let sent = f64::from(outcome.stats[Player::One].unwrap().attack);
    let minutes = outcome.duration(Player::One).millis() as f64 / 60e3;
    assert!(sent > 0.0 && progress.attack_a_minute.len() == 1);
    assert!((progress.attack_a_minute[0] - sent / minutes).abs() < 1e-6);
    assert!(rounds.iter().all(RoundFigures::is_complete));
}

#[test]
fn a_round_from_version_1_is_incomplete_and_still_counts() {
    let lines = include_str!("../../../tests/fixtures/progress-v1.jsonl").lines().skip(1);
    let round_in = |line| {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        serde_json::from_value(line["round"].clone()).unwrap()
    };
    let rounds: Vec<RoundFigures> = lines.map(round_in).collect();
    assert!(!rounds.iter().any(RoundFigures::is_complete));

    let progress = progress_of_ada(&rounds);
    assert_eq!(progress.rounds, 3);
    assert!(progress.pieces_a_second.keys().eq(&[Discipline::Race, Discipline::Other]));
    assert!(progress.attack_a_minute.is_empty());
}
