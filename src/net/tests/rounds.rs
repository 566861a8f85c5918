//! The far journal, and the two clocks.

use crate::net::round::SharedRound;
use crate::net::*;
use crate::replay::{JournalPart, Playback, Replay};
use crate::rules::Player::{One, Two};
use crate::rules::{Action, Command, Entry, Micros, ModeId, PerPlayer, Timed, Transfer};
use crate::testing::{fixture, round_setup};

const NOW: Micros = Micros::ZERO;
const DROP: Entry = Entry::Command(Command::Tap(Action::HardDrop));
const RELEASE: Entry = Entry::Command(Command::ReleaseAll);

fn millis(millis: u64) -> Micros {
    Micros::from_millis(millis)
}

/// Player 1's view of a round that nobody has played yet.
fn round() -> SharedRound {
    let setup = round_setup(ModeId::Versus, 1);
    SharedRound::new(One, Playback::empty(setup), millis(200))
}

fn part(entries: &[(u64, Entry)], mark: u64) -> JournalPart {
    let entries = entries.iter().map(|&(at, what)| Timed { at: millis(at), what }).collect();
    JournalPart { entries, complete_to: millis(mark) }
}

fn far(round: &mut SharedRound, entries: &[(u64, Entry)], mark: u64) -> Result<(), Breach> {
    round.receive(&PeerMessage::Journal(part(entries, mark)), NOW)
}

#[test]
fn an_instant_is_judged_only_once_both_marks_are_past_it() {
    let mut round = round();
    round.add_own(part(&[(100, DROP)], 100), NOW).unwrap();
    far(&mut round, &[], 100).unwrap();
    assert_eq!(round.playback().pieces(), 0);
    far(&mut round, &[(100, DROP)], 140).unwrap();
    round.add_own(part(&[], 140), NOW).unwrap();
    assert_eq!(round.playback().pieces(), 2);
}

#[test]
fn entries_out_of_order_in_the_future_unsent_or_by_the_million_are_refused() {
    let unsent = Entry::Arrival(Transfer::Lines(1));
    for (entries, mark, breach) in [
        (vec![(999, DROP)], 1_100, Breach::ImpossibleMoves),
        (vec![(1_101, DROP)], 1_100, Breach::ImpossibleMoves),
        (vec![], 900, Breach::ImpossibleMoves),
        (vec![], 60_000, Breach::ImpossibleMoves),
        (vec![(1_020, DROP), (1_050, unsent)], 1_100, Breach::ImpossibleMoves),
        (vec![(1_000, RELEASE); 1_000_000], 1_100, Breach::TooMuch),
    ] {
        let mut round = round();
        round.add_own(part(&[(1_050, DROP)], 1_500), NOW).unwrap();
        far(&mut round, &[(500, DROP)], 1_000).unwrap();
        assert_eq!(far(&mut round, &entries, mark), Err(breach));

        let kept = Replay::new(&round.kept(), PerPlayer::default(), String::new());
        assert!(kept.header.has_pieces());
        assert_eq!(Replay::from_bytes(&kept.to_bytes()), Ok(kept));
    }
}

#[test]
fn a_journal_that_leaves_an_arrival_out_is_refused() {
    let replay = fixture("v3-crossing");
    let journals = &replay.recording.journals;
    let is_command = |entry: &Timed<Entry>| matches!(entry.what, Entry::Command(_));
    let first_arrival = journals[Two].iter().find(|entry| !is_command(entry)).unwrap().at;
    let mut start = replay.playback();
    start.advance_to(first_arrival - Micros(1));
    let from = start.now().millis() + 1;

    // The far well sends nothing either, so this machine's takes nothing in.
    let mut round = SharedRound::new(One, start, Micros::ZERO);
    let refused_after = (1..10).find(|seconds| {
        let mark = from + 1_000 * seconds;
        round.add_own(part(&[], mark), NOW).and_then(|()| far(&mut round, &[], mark)).is_err()
    });
    assert!(matches!(refused_after, Some(6 | 7)), "{refused_after:?}");
}

#[test]
fn a_verdict_that_differs_or_comes_too_soon_is_refused() {
    let mut round = round();
    let open = PeerMessage::Verdict(Box::new(round.playback().outcome()));
    assert_eq!(round.receive(&open, NOW), Err(Breach::OtherVerdict));

    round.add_own(part(&[], 100), NOW).unwrap();
    far(&mut round, &[(50, DROP); 30], 100).unwrap();
    let Some(PeerMessage::Verdict(mut outcome)) = round.take_messages().pop() else { panic!() };
    assert_eq!(round.receive(&PeerMessage::Verdict(outcome.clone()), NOW), Ok(()));
    outcome.at += Micros(1);
    assert_eq!(round.receive(&PeerMessage::Verdict(outcome), NOW), Err(Breach::OtherVerdict));
}

#[test]
fn the_clock_starts_when_both_know_that_both_are_ready_and_stops_for_either() {
    let starts =
        |from, countdown| ClockStatus::Starts(Start { counts_from: millis(from), countdown });
    let far_ready = |at| PeerMessage::Ready { at: millis(at), countdown: 0 };
    let mut round = round();
    round.receive(&far_ready(0), millis(500)).unwrap();
    assert_eq!(round.clock_status(), ClockStatus::PausedHere);
    round.ready(0, millis(1_000));
    assert_eq!(round.clock_status(), starts(1_100, 0));

    round.add_own(part(&[], 2_000), NOW).unwrap();
    assert_eq!(round.clock_status(), starts(1_100, 0));
    round.add_own(part(&[], 2_040), millis(3_140)).unwrap();
    assert_eq!(round.clock_status(), ClockStatus::Waiting);
    // The clock that is ahead lets the other catch up.
    round.receive(&far_ready(1_540), millis(9_000)).unwrap();
    assert_eq!(round.clock_status(), starts(9_500, 3));

    round.receive(&PeerMessage::Pause, millis(9_100)).unwrap();
    assert_eq!(round.clock_status(), ClockStatus::PausedThere);
}
