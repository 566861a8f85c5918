use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use crossbeam_channel::Receiver;

use super::*;
use crate::bot::{Profile, play_alone};
use crate::replay::Replay;
use crate::rules::{
    Action, CpuLevel, Difficulty, Entry, Journal, Mode, Named, PlayerSetup, Rng, Seed, Stream,
    Timed, Transfer,
};
use crate::runtime::Message;
use crate::runtime::threads::lock;
use crate::testing::round_setup;

/// Far longer than anything here takes. It only turns a hang into a failure.
const LIMIT: Duration = Duration::from_secs(60);
const SPEED: u32 = 300;

/// Starts a round on the real threads. `show` runs on a board's thread, so it can stall it.
fn start(
    setup: RoundSetup,
    seats: [Seat; 2],
    speed: u32,
    show: impl Fn(Player, Snapshot) + Send + Sync + 'static,
) -> (Round, Receiver<Message>) {
    let (main, inbox) = unbounded();
    let outputs = RoundOutputs { show: Arc::new(show), audio: AudioHandle::detached(), main };
    let round = Round::start(setup, PerPlayer(seats), GameClock::new(speed, || {}), &outputs);
    round.controls.resume();
    (round, inbox)
}

fn verdict(round: &Round, inbox: &Receiver<Message>) -> Playback {
    std::iter::from_fn(|| inbox.recv_timeout(LIMIT).ok())
        .find_map(|_| round.decide())
        .expect("the round ends")
}

#[test]
fn with_board_1_stalled_board_2_keeps_falling_and_the_verdict_goes_by_game_time() {
    let (release, stalled) = bounded::<()>(0);
    let (shown, snapshots) = unbounded();
    let (round, inbox) =
        start(round_setup(Mode::Versus, 1), [Seat::Human; 2], 2_000, move |player, snapshot| {
            match player {
                Player::One => drop(stalled.recv()),
                Player::Two => drop(shown.send(snapshot)),
            }
        });
    // Board 1 drops piece after piece, and so tops out first, but its thread does not get to it.
    for _ in 0..50 {
        round.controls.command(Player::One, Micros::ZERO, Command::Tap(Action::HardDrop));
    }
    while snapshots.recv_timeout(LIMIT).expect("board 2 moves").end.is_none() {}
    drop(release);
    assert_eq!(verdict(&round, &inbox).outcome().verdict, Verdict::Won(Player::Two));
}

#[test]
fn a_pause_stops_both_boards_at_one_time_and_releases_their_keys() {
    let (round, _inbox) = start(round_setup(Mode::Versus, 1), [Seat::Human; 2], 1, |_, _| {});
    round.controls.command(Player::One, Micros::ZERO, Command::Sustain(Action::Left));
    round.controls.pause();
    let paused_at = round.controls.clock.now();
    let replay = Replay::new(&round.review().unwrap(), PerPlayer::default(), String::new());
    for journal in &replay.recording.journals.0 {
        let last = journal.last().unwrap();
        assert_eq!((last.at, last.what), (paused_at, Entry::Command(Command::ReleaseAll)));
    }
    assert_eq!(round.controls.clock.until(Some(paused_at + Micros(1))), None);
}

#[test]
fn a_survivor_who_is_behind_plays_on_to_the_score_and_no_further() {
    let (shown, snapshots) = unbounded();
    let seats = [Seat::Cpu(CpuLevel::Five), Seat::Cpu(CpuLevel::Three)];
    let (round, inbox) =
        start(round_setup(Mode::Classic, 3), seats, 20, move |player, snapshot| {
            shown.send((player, snapshot.stats.score)).ok();
        });
    let mut scores = PerPlayer([0; 2]);
    while scores[Player::One] < scores[Player::Two] + 300 {
        let (player, score) = snapshots.recv_timeout(LIMIT).expect("the faster player pulls ahead");
        scores[player] = score;
    }
    for _ in 0..50 {
        round.controls.command(Player::One, Micros::ZERO, Command::Tap(Action::HardDrop));
    }
    let outcome = verdict(&round, &inbox).outcome();
    let [leader, survivor] = outcome.stats.0.map(|stats| stats.unwrap().score);
    assert_eq!((outcome.verdict, outcome.ends[Player::Two]), (Verdict::Won(Player::Two), None));
    assert!(
        outcome.at > outcome.duration(Player::One) && (leader..leader + 200).contains(&survivor)
    );
}

/// Keys that clear lines and use skills, worked out beforehand so that a busy machine cannot
/// think too slowly for them.
fn rehearsed_keys(setup: RoundSetup) -> Journal {
    let pace = Profile::from(CpuLevel::Five).pace;
    let profile = Profile {
        pace,
        tucks: false,
        misdrop_percent: 0,
        opening_noise: 0,
        ..CpuLevel::Two.into()
    };
    let mut recorded = RecordedBoard::new(setup.boards()[Player::One].clone().unwrap());
    play_alone(&mut recorded, &mut Bot::with_profile(profile, setup.seed, Player::One), 18);
    recorded.journal().clone()
}

/// Plays one round with random pauses and stalls, and returns how many skills landed in it.
fn play_and_replay(seed: u64) -> usize {
    let mut rng = Rng::new(Seed(seed), Stream::Rounds);
    let mode = if seed.is_multiple_of(4) { Mode::ALL[rng.below(5) as usize] } else { Mode::Versus };
    let mut setup = round_setup(mode, seed);
    setup.player1.handicap.young_player = true;
    setup.player1.difficulty = Difficulty::Easy;
    setup.player2 = Some(PlayerSetup { difficulty: Difficulty::Easy, ..PlayerSetup::default() });
    let mut keys = rehearsed_keys(setup).into_iter().peekable();

    let seen = Arc::new(Mutex::new(PerPlayer::<Vec<Snapshot>>::default()));
    let (log, frames) = (Arc::clone(&seen), AtomicU32::new(rng.below(100)));
    let seats = [Seat::Human, Seat::Cpu(CpuLevel::Two)];
    let (round, inbox) = start(setup, seats, SPEED, move |player, snapshot| {
        lock(&log)[player].push(snapshot);
        if frames.fetch_add(1, Ordering::Relaxed).is_multiple_of(23) {
            // Longer, in game time, than a transfer's flight.
            std::thread::sleep(Duration::from_millis(2));
        }
    });
    let controls = &round.controls;
    let mut rest_until = Micros::ZERO;
    let played = loop {
        let done = inbox.recv_timeout(Duration::from_millis(1 + u64::from(rng.below(3))));
        if let Some(played) = done.ok().and_then(|_| round.decide()) {
            break played;
        }
        controls.pause();
        controls.resume();
        let now = controls.clock.now();
        assert!(now < Micros::from_secs(100_000), "seed {seed} does not end");
        while let Some(Timed { at, what: Entry::Command(command) }) =
            keys.next_if(|key| key.at <= now)
        {
            controls.command(Player::One, at, command);
            rest_until = now + Micros::from_secs(1);
        }
        // Once the last transfer has landed, a careless hand brings the end.
        if keys.peek().is_none() && now > rest_until {
            let player = Player::BOTH[rng.below(2) as usize];
            for action in
                [Action::ALL[rng.below(10) as usize]].into_iter().chain([Action::HardDrop; 4])
            {
                controls.command(player, now, Command::Tap(action));
            }
        }
    };
    drop(round);

    let saved = Replay::new(&played, PerPlayer::default(), String::new()).to_bytes();
    let replay =
        Replay::from_bytes(&saved).unwrap_or_else(|fault| panic!("seed {seed}: {fault:?}"));
    for player in Player::BOTH {
        // What the live board showed last at each instant is what the replay has at that instant.
        let mut playback = replay.playback();
        let seen = &lock(&seen)[player];
        let instants =
            seen.chunk_by(|one, next| one.now == next.now).filter_map(<[Snapshot]>::last);
        for live in instants.filter(|live| live.now <= replay.header.outcome.at) {
            playback.advance_to(live.now);
            let mut entries = replay.recording.journals[player].iter();
            let mut has_later_entry =
                || live.end.is_none() && entries.any(|entry| entry.at == live.now);
            assert!(
                playback.snapshots()[player] == Some(*live) || has_later_entry(),
                "seed {seed} at {:?}",
                live.now
            );
        }
    }
    let entries = replay.recording.journals.0.iter().flatten();
    entries.filter(|entry| matches!(entry.what, Entry::Arrival(Transfer::Skill(_)))).count()
}

#[test]
fn a_thousand_live_rounds_replay_to_the_same_boards_and_verdict() {
    let skills_landed: usize = std::thread::scope(|scope| {
        let batch = |first: u64| {
            scope.spawn(move || (first..1_000).step_by(4).map(play_and_replay).sum::<usize>())
        };
        [0, 1, 2, 3].map(batch).into_iter().map(|batch| batch.join().unwrap()).sum()
    });

    assert!(skills_landed > 100, "the rounds were too short to test skills");
}
