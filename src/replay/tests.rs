use std::collections::BTreeSet;

use super::*;
use crate::rules::{
    Action, Aids, Command, Entry, Flood, Goal, Interaction, Journal, Levelling, Micros, ModeId,
    ModeSpec, Named, Player, Rng, Scoring, Seed, Skill, Stream, SuddenDeath, Timed, Transfer,
};
use crate::testing::fixture;

/// Reads back a replay that was changed and then given a fitting checksum.
fn forged(change: impl FnOnce(&mut Header, &mut Vec<Timed<Entry>>)) -> Result<Replay, ReplayFault> {
    let mut replay = fixture("v1-versus-duel");
    let journal = &mut Arc::make_mut(&mut replay.recording).journals[Player::One];
    let mut entries = journal.iter().collect();
    change(&mut replay.header, &mut entries);
    *journal = entries.into_iter().collect();
    Replay::from_bytes(&replay.to_bytes())
}

fn first_arrival(journal: &[Timed<Entry>]) -> usize {
    journal
        .iter()
        .position(|entry| matches!(entry.what, Entry::Arrival(_)))
        .expect("an attack landed")
}

/// If this fails, the rules or the format have changed: raise the version, and keep the old one.
#[test]
fn every_recorded_round_still_plays_to_its_result() {
    let mut modes = BTreeSet::new();
    let mut skills = BTreeSet::new();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/replays");
    for file in std::fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        let bytes = std::fs::read(&path).unwrap();
        let replay =
            Replay::from_bytes(&bytes).unwrap_or_else(|fault| panic!("{path:?}: {fault:?}"));
        modes.insert(replay.header.setup.mode.id);
        let mut playback = replay.playback();
        let end = replay.header.outcome.at;
        while playback.now() < end {
            playback.advance_to(end.min(playback.now() + Micros::from_millis(200)));
            for (_, snapshot) in playback.snapshots().present() {
                skills.extend(snapshot.recent.skill.map(|skill| skill.what));
            }
        }
    }
    let advice = "record one, as \"Adding things\" in docs/internals/architecture.md says";
    for id in ModeId::listed() {
        assert!(modes.contains(&id.into()), "no replay is of {id:?}: {advice}");
    }
    for skill in Skill::ALL {
        assert!(skills.contains(skill), "no replay uses {skill:?}: {advice}");
    }
}

#[test]
fn attacks_that_crossed_are_recorded_as_they_landed() {
    let mut replay = fixture("v3-crossing");
    let mut entries = replay.recording.journals.0.iter().flat_map(Journal::iter);
    assert!(entries.any(|entry| entry.what == Entry::Arrival(Transfer::Lines(0))));
    drop(entries);

    replay.header.setup.version = 2;
    assert_eq!(Replay::from_bytes(&replay.to_bytes()), Err(ReplayFault::UnsentArrival));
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
        assert!(Replay::from_bytes(&changed).is_err());
        assert!(Replay::from_bytes(&bytes[..place]).is_err());
    }
}

#[test]
fn foreign_newer_and_overlong_files_are_told_apart() {
    assert_eq!(Replay::from_bytes(b"PK\x03\x04"), Err(ReplayFault::Foreign));
    assert_eq!(Replay::from_bytes(b"twinwell replay 4\nanything"), Err(ReplayFault::Newer));
    assert_eq!(Replay::from_bytes(b"twinwell replay 1\n{\"rules\":99}\n"), Err(ReplayFault::Newer));
    assert_eq!(
        forged(|header, _| header.outcome.at = LONGEST_ROUND + Micros(1)),
        Err(ReplayFault::TooLong)
    );
    assert_eq!(
        forged(|header, _| header.setup.player1.handling.soft_drop_factor = 101),
        Err(ReplayFault::Damaged)
    );
}

#[test]
fn a_result_that_the_moves_do_not_give_is_refused() {
    let better = forged(|header, _| header.outcome.stats[Player::One].as_mut().unwrap().score += 1);
    let longer = forged(|header, journal| {
        let what = Entry::Command(Command::Tap(Action::Left));
        journal.push(Timed { at: header.outcome.at + Micros(1), what });
    });
    assert_eq!(better, Err(ReplayFault::OtherResult));
    assert_eq!(longer, Err(ReplayFault::OtherResult));
}

#[test]
fn an_arrival_must_match_an_attack_that_was_sent_in_time() {
    let bigger = forged(|_, journal| {
        let arrival = first_arrival(journal);
        journal[arrival].what = Entry::Arrival(Transfer::Lines(99));
    });
    let earlier = forged(|_, journal| {
        let arrival = journal.remove(first_arrival(journal));
        journal.insert(0, Timed { at: Micros::ZERO, ..arrival });
    });
    assert_eq!(bigger, Err(ReplayFault::UnsentArrival));
    assert_eq!(earlier, Err(ReplayFault::UnsentArrival));
}

#[test]
fn a_mode_that_is_out_of_range_is_a_damaged_file() {
    let versus = ModeId::Versus.spec();
    let coop = ModeId::Coop.spec();
    let flood = coop.flood().unwrap();
    let sudden_death = Some(SuddenDeath { from_secs: 120, growth: 0 });
    for mode in [
        ModeSpec { levelling: Levelling::EveryLines(0), ..versus },
        ModeSpec { levelling: Levelling::EveryPoints(0), ..versus },
        ModeSpec { scoring: Scoring::Flat([u64::MAX; 4]), ..versus },
        ModeSpec { aids: Aids { previews: 6, ..versus.aids }, ..versus },
        ModeSpec { goal: Goal::Dig { rows: 1_001 }, ..versus },
        ModeSpec { interaction: Interaction::Attacks { sudden_death }, ..versus },
        ModeSpec { interaction: Interaction::Flood(Flood { waves: 1, ..flood }), ..coop },
        ModeSpec { interaction: Interaction::Flood(Flood { wave_secs: 0, ..flood }), ..coop },
    ] {
        assert_eq!(
            forged(|header, _| header.setup.mode = mode),
            Err(ReplayFault::Damaged),
            "{mode:?}"
        );
    }
}

#[test]
fn seeking_by_time_or_by_piece_shows_what_playing_would() {
    let timeline = Timeline::new(fixture("v1-versus-expert"));
    let mut played = timeline.replay.playback();
    for tenth in 0..=10 {
        played.advance_to(timeline.length() * tenth / 10);
        assert_eq!(timeline.at(played.now()).snapshots(), played.snapshots());
    }
    let at_lock = timeline.at_pieces(150);
    assert_eq!(timeline.at(at_lock.now() - Micros(1)).pieces(), 149);
    assert_eq!(at_lock.pieces(), 150);
}

#[test]
fn taking_over_and_pressing_the_recorded_keys_gives_the_recorded_round() {
    for (name, player) in
        [("v1-versus-duel", Player::One), ("v2-coop", Player::Two), ("v3-crossing", Player::One)]
    {
        let timeline = Timeline::new(fixture(name));
        let from = timeline.length() / 3;
        let mut board = timeline.at(from).taken_over(player).unwrap();
        for Timed { at, what } in timeline.replay.recording.journals[player].iter() {
            if let Entry::Command(command) = what
                && at > from
            {
                board.apply(at, command.into());
            }
        }
        board.advance_to(timeline.length());
        assert_eq!(
            Some(board.board().snapshot()),
            timeline.at(timeline.length()).snapshots()[player]
        );
    }
}

fn recorder_at_start(replay: &Replay) -> Recorder {
    let empty = Recording { setup: replay.header.setup, journals: PerPlayer::default() };
    Recorder::new(Playback::new(Arc::new(empty)))
}

fn saved(playback: &Playback, like: &Replay) -> Replay {
    Replay::new(playback, like.header.identities.clone(), like.header.date.clone())
}

/// Cuts the entries after `from` into parts of up to 20. A cut may fall inside an instant.
fn random_parts(replay: &Replay, player: Player, from: usize, rng: &mut Rng) -> Vec<JournalPart> {
    let entries: Vec<_> = replay.recording.journals[player].iter().skip(from).collect();
    let mut rest = &entries[..];
    let mut parts = Vec::new();
    loop {
        let length = rest.len().min(rng.below(21) as usize);
        let entries = rest.split_off(..length).unwrap().iter().copied().collect();
        let complete_to = rest.first().map_or(replay.header.outcome.at, |next| next.at);
        parts.push(JournalPart { entries, complete_to });
        if rest.is_empty() {
            return parts;
        }
    }
}

#[test]
fn journals_fed_in_random_parts_give_the_same_replay_as_fed_whole() {
    for name in ["v1-versus-duel", "v2-coop", "v2-blitz"] {
        let replay = fixture(name);
        for seed in 0..4 {
            // Odd seeds go on from a round that was saved halfway.
            let mut start = replay.playback();
            if seed % 2 == 1 {
                start.advance_to(replay.header.outcome.at / 2);
            }
            let played = start.recording_so_far().journals.map(|journal| journal.iter().count());
            let mut recorder = Recorder::new(start);

            let mut rng = Rng::new(Seed(seed), Stream::Pieces);
            let mut parts = PerPlayer::from_fn(|player| {
                random_parts(&replay, player, played[player], &mut rng).into_iter()
            });
            while parts.0.iter().any(|rest| rest.len() > 0) {
                let player = Player::BOTH[rng.below(2) as usize];
                if let Some(part) = parts[player].next() {
                    recorder.add(player, part);
                }
            }
            assert_eq!(saved(recorder.playback(), &replay), replay, "{name}, seed {seed}");
        }
    }
}

#[test]
fn a_recorder_waits_for_the_journal_that_is_behind_and_saves_only_what_it_played() {
    let replay = fixture("v1-versus-duel");
    let end = replay.header.outcome.at;
    let mut recorder = recorder_at_start(&replay);

    let whole = replay.recording.journals[Player::One].clone();
    recorder.add(Player::One, JournalPart { entries: whole, complete_to: end });
    assert_eq!(recorder.playback().now(), Micros::ZERO);
    let so_far = saved(recorder.playback(), &replay);
    assert_eq!(Replay::from_bytes(&so_far.to_bytes()), Ok(so_far));

    let whole = replay.recording.journals[Player::Two].clone();
    recorder.add(Player::Two, JournalPart { entries: whole, complete_to: end });
    assert_eq!(recorder.playback().outcome(), replay.header.outcome);
}

#[test]
fn an_entry_for_the_instant_reached_is_played_and_an_earlier_one_is_a_foul() {
    let second = Micros::from_secs(1);
    let hard_drop = |at| {
        let what = Entry::Command(Command::Tap(Action::HardDrop));
        JournalPart { entries: Journal::from_iter([Timed { at, what }]), complete_to: second }
    };
    let mut recorder = recorder_at_start(&fixture("v1-versus-duel"));
    for player in Player::BOTH {
        recorder.add(player, JournalPart { entries: Journal::default(), complete_to: second });
    }

    recorder.add(Player::One, hard_drop(second));
    assert_eq!(recorder.playback().pieces(), 1);
    assert_eq!(recorder.playback().foul(), None);

    recorder.add(Player::Two, hard_drop(second - Micros(1)));
    assert_eq!(recorder.playback().pieces(), 1);
    assert_eq!(recorder.playback().foul(), Some(Foul::LateEntry));
}

#[test]
fn a_conceded_round_has_its_verdict_from_its_header_alone() {
    let mut replay = fixture("v3-conceded");
    assert_eq!(replay.header.outcome.verdict, Some(crate::rules::Verdict::Won(Player::One)));
    assert!(replay.to_bytes().starts_with(b"twinwell replay 3\n"));
    for conceded_by in [None, Some(Player::One)] {
        replay.header.conceded_by = conceded_by;
        assert!(Replay::from_bytes(&replay.to_bytes()).is_err());
    }
}
