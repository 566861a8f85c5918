use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use crossbeam_channel::Receiver;

use super::*;
use crate::bot::{Profile, play_alone};
use crate::replay::Replay;
use crate::rules::{
    Action, Board, CpuLevel, Dial, Difficulty, Entry, Interaction, Journal, ModeId, Named,
    PieceKind, PlayerSetup, RecordedBoard, Rng, Seed, Stream, SuddenDeath, Timed, Transfer,
    Verdict, Well,
};
use crate::runtime::Message;
use crate::runtime::threads::lock_one;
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
    let boards = PerPlayer(setup.boards().0.map(|board| board.map(RecordedBoard::new)));
    let spec = RoundSpec {
        kind: RoundKind::Match,
        setup,
        identities: PerPlayer::default(),
        seats: PerPlayer(seats),
        boards,
        start: Micros::ZERO,
    };
    let round = Round::start(&spec, GameClock::new(Micros::ZERO, speed, || {}), &outputs);
    round.controls.resume();
    (round, inbox)
}

fn decided(round: &Round) -> Option<Playback> {
    round.judge().filter(|it| it.verdict().is_some())
}

fn verdict(round: &Round, inbox: &Receiver<Message>) -> Playback {
    std::iter::from_fn(|| inbox.recv_timeout(LIMIT).ok())
        .find_map(|_| decided(round))
        .expect("the round ends")
}

#[test]
fn with_board_1_stalled_board_2_keeps_falling_and_the_verdict_goes_by_game_time() {
    let (release, stalled) = bounded::<()>(0);
    let (shown, snapshots) = unbounded();
    let (round, inbox) =
        start(round_setup(ModeId::Versus, 1), [Seat::Human; 2], 2_000, move |player, snapshot| {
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
    assert_eq!(verdict(&round, &inbox).verdict(), Some(Verdict::Won(Player::Two)));
}

#[test]
fn a_pause_stops_both_boards_at_one_time_and_releases_their_keys() {
    let (round, _inbox) = start(round_setup(ModeId::Versus, 1), [Seat::Human; 2], 1, |_, _| {});
    round.controls.command(Player::One, Micros::ZERO, Command::Sustain(Action::Left));
    round.controls.pause();
    let paused_at = round.controls.clock.now();
    let replay = Replay::new(&round.playback().unwrap(), PerPlayer::default(), String::new());
    for journal in &replay.recording.journals.0 {
        let last = journal.iter().last().unwrap();
        assert_eq!((last.at, last.what), (paused_at, Entry::Command(Command::ReleaseAll)));
    }
    assert_eq!(round.controls.clock.until(Some(paused_at + Micros(1))), None);
}

#[test]
fn a_survivor_who_is_behind_plays_on_to_the_score_and_no_further() {
    let (shown, snapshots) = unbounded();
    let seats = [Seat::Cpu(CpuLevel::Five), Seat::Cpu(CpuLevel::Three)];
    let (round, inbox) =
        start(round_setup(ModeId::Classic, 3), seats, 20, move |player, snapshot| {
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
    assert_eq!(
        (outcome.verdict, outcome.ends[Player::Two]),
        (Some(Verdict::Won(Player::Two)), None)
    );
    assert!(
        outcome.at > outcome.duration(Player::One) && (leader..leader + 200).contains(&survivor)
    );
}

/// Keys that clear lines and use skills, worked out beforehand so that a busy machine cannot
/// think too slowly for them.
fn planned_keys(setup: RoundSetup) -> Journal {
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

/// What a run of rounds has covered.
#[derive(Clone, Copy, Debug, Default)]
struct Coverage {
    skills: usize,
    knock_outs: usize,
    instants: usize,
    /// Instants at which the live board was seen before the last of that instant's inputs.
    excused: usize,
}

/// Every mode, with sudden death from the start and an even match in some rounds.
fn random_setup(seed: u64, rng: &mut Rng) -> RoundSetup {
    let mode = match seed % 4 {
        0 => ModeId::ALL[rng.below(ModeId::ALL.len() as u32) as usize],
        1 => ModeId::Coop,
        _ => ModeId::Versus,
    };
    let mut setup = round_setup(mode, seed);
    setup.player1.handicap.young_player = true;
    setup.player1.difficulty = Difficulty::Easy;
    setup.player2 = Some(PlayerSetup { difficulty: Difficulty::Easy, ..PlayerSetup::default() });
    if let Interaction::Attacks { sudden_death } = &mut setup.mode.interaction {
        *sudden_death = Some(SuddenDeath { from_secs: 5, growth: 60 });
    }
    if seed % 4 == 2 { setup.evened(Dial::default().after_win(Player::Two)) } else { setup }
}

/// Plays one round with random pauses and stalls.
fn play_with_stalls(seed: u64) -> (Playback, PerPlayer<Vec<Snapshot>>) {
    let mut rng = Rng::new(Seed(seed), Stream::Rounds);
    let setup = random_setup(seed, &mut rng);
    let mut keys = planned_keys(setup).iter().collect::<Vec<_>>().into_iter().peekable();

    let seen = Arc::new(Mutex::new(PerPlayer::<Vec<Snapshot>>::default()));
    let (log, frames) = (Arc::clone(&seen), AtomicU32::new(rng.below(100)));
    let seats = [Seat::Human, Seat::Cpu(CpuLevel::Two)];
    let (round, inbox) = start(setup, seats, SPEED, move |player, snapshot| {
        lock_one(&log)[player].push(snapshot);
        if frames.fetch_add(1, Ordering::Relaxed).is_multiple_of(23) {
            // Longer, in game time, than a transfer's flight.
            std::thread::sleep(Duration::from_millis(2));
        }
    });
    let controls = &round.controls;
    let mut rest_until = Micros::ZERO;
    let played = loop {
        let done = inbox.recv_timeout(Duration::from_millis(1 + u64::from(rng.below(3))));
        if let Some(played) = done.ok().and_then(|_| decided(&round)) {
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
        // Once the last transfer has landed, random keys and drops bring the end.
        if keys.peek().is_none() && now > rest_until {
            let player = Player::BOTH[rng.below(2) as usize];
            for action in [Action::ALL[rng.below(Action::ALL.len() as u32) as usize]]
                .into_iter()
                .chain([Action::HardDrop; 4])
            {
                controls.command(player, now, Command::Tap(action));
            }
        }
    };
    drop(round);
    let seen = lock_one(&seen).clone();
    (played, seen)
}

fn play_and_replay(mut coverage: Coverage, seed: u64) -> Coverage {
    let (played, seen) = play_with_stalls(seed);
    let saved = Replay::new(&played, PerPlayer::default(), String::new()).to_bytes();
    let replay =
        Replay::from_bytes(&saved).unwrap_or_else(|fault| panic!("seed {seed}: {fault:?}"));
    for player in Player::BOTH {
        // What the live board showed last at each instant is what the replay has at that instant.
        let mut playback = replay.playback();
        let seen = &seen[player];
        let instants =
            seen.chunk_by(|one, next| one.now == next.now).filter_map(<[Snapshot]>::last);
        for live in instants.filter(|live| live.now <= replay.header.outcome.at) {
            playback.advance_to(live.now);
            coverage.instants += 1;
            if playback.snapshots()[player] != Some(*live) {
                let has_later_entry =
                    replay.recording.journals[player].iter().any(|entry| entry.at == live.now);
                assert!(live.end.is_none() && has_later_entry, "seed {seed} at {:?}", live.now);
                coverage.excused += 1;
            }
        }
    }
    for entry in replay.recording.journals.0.iter().flat_map(Journal::iter) {
        coverage.skills += usize::from(matches!(entry.what, Entry::Arrival(Transfer::Skill(_))));
        coverage.knock_outs += usize::from(entry.what == Entry::Arrival(Transfer::KnockOut));
    }
    coverage
}

#[test]
fn a_thousand_live_rounds_replay_to_the_same_boards_and_verdict() {
    let batches = std::thread::scope(|scope| {
        let batch = |first: u64| {
            scope.spawn(move || (first..first + 250).fold(Coverage::default(), play_and_replay))
        };
        [0, 250, 500, 750].map(batch).map(|batch| batch.join().unwrap())
    });
    for batch in batches {
        assert!(batch.skills > 10 && batch.knock_outs > 25, "the rounds were too short: {batch:?}");
        assert!(batch.excused * 100 <= batch.instants, "{batch:?}");
    }
}

/// The piece locks between the computer's last look and its release of soft drop.
#[test]
fn the_computers_release_of_soft_drop_is_for_no_piece_in_particular() {
    let setup = round_setup(ModeId::Versus, 1);
    let slot = Well::drawn(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]);
    let mut board = RecordedBoard::new(Board::arranged(
        setup.board_setup(&setup.player1),
        setup.seed,
        slot,
        &[PieceKind::T],
    ));
    let ((inbox, commands), (updates, seen)) = (unbounded(), unbounded());
    let controls = Controls {
        clock: GameClock::new(Micros::ZERO, 1, || {}),
        inboxes: PerPlayer([Some(inbox), None]),
    };
    controls.clock.start();
    let bot = Bot::with_profile(
        Profile { opening_noise: 0, holds: false, ..CpuLevel::Five.into() },
        setup.seed,
        Player::One,
    );
    let thread = Thread::spawn("cpu-1", move || cpu::think(bot, Player::One, &seen, &controls));
    for count in 0.. {
        updates.send(messages::BotUpdate::Own(board.board().snapshot().into(), count)).unwrap();
        let Ok(BoardMessage::Command { stamp, command, .. }) = commands.recv_timeout(LIMIT) else {
            panic!("no command")
        };
        let is_release = command.command == Command::Release(Action::SoftDrop);
        if is_release {
            board.apply(stamp, Command::Tap(Action::HardDrop).into());
        }
        board.apply(stamp, command);
        assert!(is_release || board.board().stats().pieces == 0, "it spins the T in");
        if is_release {
            break;
        }
    }
    assert_eq!(
        board.journal().iter().last().unwrap().what,
        Entry::Command(Command::Release(Action::SoftDrop))
    );
    drop(updates);
    assert!(thread.wait(LIMIT));
}
