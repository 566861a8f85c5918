use std::collections::BTreeSet;

use super::*;
use crate::rules::{Action, Attack, Command, Entry, Mode, Named, Skill, Timed};
use crate::testing::fixture;

/// Reads back a replay that was changed and then given a fitting checksum.
fn forged(change: impl FnOnce(&mut Header, &mut Journal)) -> Result<Replay, Fault> {
    let mut replay = fixture("v1-versus-duel");
    change(&mut replay.header, &mut Arc::make_mut(&mut replay.recording).journals[Player::One]);
    Replay::from_bytes(&replay.to_bytes())
}

fn first_landing(journal: &Journal) -> usize {
    journal
        .iter()
        .position(|entry| matches!(entry.what, Entry::Arrival(_)))
        .expect("an attack landed")
}

/// If this fails, the rules or the format have changed: raise the version, and keep the old one.
#[test]
fn every_recorded_round_still_plays_to_its_result() {
    let (mut modes, mut skills) = (BTreeSet::new(), BTreeSet::new());
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/replays")).unwrap()
    {
        let path = file.unwrap().path();
        let bytes = std::fs::read(&path).unwrap();
        let replay =
            Replay::from_bytes(&bytes).unwrap_or_else(|fault| panic!("{path:?}: {fault:?}"));
        modes.insert(replay.header.setup.mode);
        let mut playback = replay.playback();
        while playback.now() < replay.header.outcome.at {
            playback.advance_to(
                replay.header.outcome.at.min(playback.now() + Micros::from_millis(200)),
            );
            skills.extend(
                playback
                    .snapshots()
                    .present()
                    .filter_map(|(_, snapshot)| Some(snapshot.recent.skill?.what)),
            );
        }
    }
    assert_eq!((modes.len(), skills.len()), (Mode::ALL.len(), Skill::ALL.len()));
}

#[test]
fn a_replay_reads_back_as_it_was_written() {
    assert_eq!(forged(|_, _| {}), Ok(fixture("v1-versus-duel")));
}

#[test]
fn any_cut_and_any_changed_byte_is_refused() {
    let bytes = fixture("v1-versus-duel").to_bytes();
    for place in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[place] ^= 1;
        assert!(
            Replay::from_bytes(&bytes[..place]).is_err() && Replay::from_bytes(&changed).is_err()
        );
    }
}

#[test]
fn foreign_newer_and_overlong_files_are_told_apart() {
    assert_eq!(Replay::from_bytes(b"PK\x03\x04"), Err(Fault::Foreign));
    assert_eq!(Replay::from_bytes(b"twinwell replay 2\nanything"), Err(Fault::Newer));
    assert_eq!(Replay::from_bytes(b"twinwell replay 1\n{\"rules\":2}\n"), Err(Fault::Newer));
    assert_eq!(
        forged(|header, _| header.outcome.at = LONGEST_ROUND + Micros(1)),
        Err(Fault::TooLong)
    );
    assert_eq!(
        forged(|header, _| header.setup.player1.handling.soft_drop_factor = 0),
        Err(Fault::Damaged)
    );
}

#[test]
fn a_result_that_the_moves_do_not_give_is_refused() {
    let better = forged(|header, _| header.outcome.stats[Player::One].as_mut().unwrap().score += 1);
    let longer = forged(|header, journal| {
        let what = Entry::Command(Command::Tap(Action::Left));
        journal.push(Timed { at: header.outcome.at + Micros(1), what });
    });
    assert_eq!([better, longer], [Err(Fault::OtherResult), Err(Fault::OtherResult)]);
}

#[test]
fn a_landing_must_match_an_attack_that_was_sent_in_time() {
    let bigger = forged(|_, journal| {
        let arrival = first_landing(journal);
        journal[arrival].what = Entry::Arrival(Attack::Lines(99));
    });
    let earlier = forged(|_, journal| {
        let arrival = journal.remove(first_landing(journal));
        journal.insert(0, Timed { at: Micros::ZERO, ..arrival });
    });
    assert_eq!([bigger, earlier], [Err(Fault::UnsentLanding), Err(Fault::UnsentLanding)]);
}

#[test]
fn seeking_back_shows_what_was_there() {
    let replay = fixture("v1-versus-duel");
    let (mut direct, mut roundabout) = (replay.playback(), replay.playback());
    direct.seek(replay.header.outcome.at / 3);
    roundabout.seek(replay.header.outcome.at);
    assert_ne!(roundabout.snapshots(), direct.snapshots());
    roundabout.seek(replay.header.outcome.at / 3);
    assert_eq!(roundabout.snapshots(), direct.snapshots());
}
