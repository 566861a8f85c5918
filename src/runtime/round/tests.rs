use std::sync::atomic::{AtomicU32, Ordering};

use crossbeam_channel::bounded;

use super::*;
use crate::bot::{Profile, play_alone};
use crate::replay::Replay;
use crate::rules::{
    Action, Board, Difficulty, Entry, Interaction, Journal, ModeId, Named, PieceKind, PlayerSetup,
    RecordedBoard, Rival, Rng, RoundSetup, Seed, Stars, Stream, SuddenDeath, Timed, Transfer,
    Verdict, Well,
};
use crate::runtime::Message;
use crate::testing::round_setup;

/// Far longer than anything here takes. It only turns a hang into a failure.
const LIMIT: Duration = Duration::from_secs(60);
const SPEED: u32 = 300;

const HARD_DROP: Command = Command::Tap(Action::HardDrop);

fn new_round(setup: RoundSetup, seats: [Seat; 2]) -> RoundSpec {
    RoundSpec {
        screen: Default::default(),
        kind: RoundKind::Match,
        setup,
        identities: PerPlayer::default(),
        seats: PerPlayer(seats),
        boards: PerPlayer(setup.boards().0.map(|board| board.map(RecordedBoard::new))),
        start: Micros::ZERO,
        past: None,
    }
}

fn duel(mode: ModeId) -> RoundSpec {
    new_round(round_setup(mode, 1), [Seat::Human; 2])
}

/// Starts a round on the real threads, with its clock stopped. A board then moves only to the
/// stamps of its commands, however the threads are scheduled. `show` runs on a board's thread, so
/// it can stall it.
fn start(
    spec: &RoundSpec,
    speed: u32,
    show: impl Fn(Player, Snapshot) + Send + Sync + 'static,
) -> (Round, Receiver<Message>) {
    let (main, inbox) = unbounded();
    let outputs = RoundOutputs { show: Arc::new(show), audio: AudioHandle::detached(), main };
    let clock = GameClock::new(spec.start, speed, || {});
    (Round::start(spec, clock, &outputs), inbox)
}

/// Records reports, as main does, until `holds`.
fn until(
    round: &mut Round,
    inbox: &Receiver<Message>,
    holds: impl Fn(&Playback) -> bool,
) -> Playback {
    loop {
        let playback = round.catch_up().unwrap();
        if holds(playback) {
            return playback.clone();
        }
        inbox.recv_timeout(LIMIT).expect("a board reports");
    }
}

fn is_decided(playback: &Playback) -> bool {
    playback.verdict().is_some()
}

fn top_out(round: &Round, player: Player, at: Micros) {
    for _ in 0..50 {
        round.controls.command(player, at, HARD_DROP);
    }
}

/// Returns the time of the last key.
fn send_keys(round: &Round, player: Player, keys: &Journal) -> Micros {
    let mut last = Micros::ZERO;
    for Timed { at, what } in keys.iter() {
        if let Entry::Command(command) = what {
            round.controls.command(player, at, command);
            last = at;
        }
    }
    last
}

/// Through a file's bytes, which verifies it.
fn saved(played: &Playback) -> Replay {
    let bytes = Replay::new(played, PerPlayer::default(), String::new()).to_bytes();
    Replay::from_bytes(&bytes).expect("the replay verifies")
}

#[test]
fn with_board_1_stalled_board_2_keeps_falling_and_the_verdict_goes_by_game_time() {
    let (release, stalled) = bounded::<()>(0);
    let (shown, snapshots) = unbounded();
    let show = move |player, snapshot| match player {
        Player::One => drop(stalled.recv()),
        Player::Two => drop(shown.send(snapshot)),
    };
    let (mut round, inbox) = start(&duel(ModeId::Versus), 2_000, show);
    // Board 1 tops out first, but its thread stalls before it can say so.
    top_out(&round, Player::One, Micros::ZERO);
    round.controls.resume();
    while snapshots.recv_timeout(LIMIT).expect("board 2 moves").end.is_none() {}
    assert_eq!(round.catch_up().unwrap().verdict(), None);
    drop(release);
    let played = until(&mut round, &inbox, is_decided);
    assert_eq!(played.verdict(), Some(Verdict::Won(Player::Two)));
}

#[test]
fn a_pause_stops_both_boards_at_one_time_and_releases_their_keys() {
    let (round, _inbox) = start(&duel(ModeId::Versus), 1, |_, _| {});
    round.controls.resume();
    round.controls.command(Player::One, Micros::ZERO, Command::Sustain(Action::Left));
    round.controls.pause();
    let paused_at = round.controls.clock.now();
    assert_eq!(round.controls.clock.until(Some(paused_at + Micros(1))), None);
    let replay = saved(&round.leave().unwrap());
    for journal in &replay.recording.journals.0 {
        let last = journal.iter().last().unwrap();
        assert_eq!(last, Timed { at: paused_at, what: Entry::Command(Command::ReleaseAll) });
    }
}

#[test]
fn a_survivor_who_is_behind_plays_on_to_the_score_and_no_further() {
    let spec = duel(ModeId::Classic);
    let (mut round, inbox) = start(&spec, 1, |_, _| {});
    let last_key = send_keys(&round, Player::One, &planned_keys(spec.setup));
    top_out(&round, Player::One, last_key);
    send_keys(&round, Player::Two, &keys_at_pace(spec.setup, Rival::CPU2, 60));
    let played = until(&mut round, &inbox, is_decided);
    let outcome = played.outcome();
    assert_eq!(outcome.verdict, Some(Verdict::Won(Player::Two)));
    assert_eq!(outcome.ends[Player::Two], None);

    let scores = |playback: &Playback| playback.outcome().stats.0.map(|it| it.unwrap().score);
    let [leader, survivor] = scores(&played);
    assert!(survivor >= leader);
    assert!(outcome.at > outcome.duration(Player::One));
    let mut just_before = saved(&played).playback();
    just_before.advance_to(outcome.at - Micros(1));
    assert!(scores(&just_before)[1] < leader);
}

#[test]
fn a_round_that_is_left_with_a_board_stuck_ends_at_that_boards_last_report() {
    let (_never_released, stalled) = bounded::<()>(0);
    let (stalling, has_stalled) = unbounded();
    let show = move |_, snapshot: Snapshot| {
        if snapshot.stats.pieces == 2 {
            stalling.send(()).ok();
            stalled.recv().ok();
        }
    };
    let (mut round, inbox) = start(&duel(ModeId::Versus), 1, show);
    round.controls.command(Player::One, Micros::from_secs(1), HARD_DROP);
    until(&mut round, &inbox, |playback| playback.pieces() == 1);
    round.controls.command(Player::One, Micros::from_secs(2), HARD_DROP);
    has_stalled.recv_timeout(LIMIT).unwrap();
    let played = round.leave().unwrap();
    assert_eq!(saved(&played).header.outcome.at, Micros::from_secs(1));
    assert_eq!(played.pieces(), 1);
}

#[test]
fn a_continued_round_makes_one_replay_of_both_sittings() {
    let first_sitting = duel(ModeId::Versus);
    let (mut round, inbox) = start(&first_sitting, 1, |_, _| {});
    round.controls.command(Player::One, Micros::from_secs(1), HARD_DROP);
    until(&mut round, &inbox, |playback| playback.pieces() == 1);
    let past = saved(&round.leave().unwrap()).playback_at_end();

    let second_sitting = RoundSpec {
        boards: past.resumed_boards(),
        start: past.now(),
        past: Some(past),
        ..first_sitting
    };
    let (mut round, inbox) = start(&second_sitting, 1, |_, _| {});
    top_out(&round, Player::Two, Micros::from_secs(2));
    let outcome = saved(&until(&mut round, &inbox, is_decided)).header.outcome;
    assert_eq!(outcome.verdict, Some(Verdict::Won(Player::One)));
    assert_eq!(outcome.stats[Player::One].unwrap().pieces, 1);
}

/// What reaches player 2, who does nothing, from a player 1 with these keys.
fn arrivals(setup: RoundSetup, keys: &Journal) -> Vec<Transfer> {
    let (mut round, inbox) = start(&new_round(setup, [Seat::Human; 2]), 1, |_, _| {});
    let all_arrived_at = send_keys(&round, Player::One, keys) + Micros::from_secs(2);
    // Board 2 is asked to catch up only after this, when all is on its way.
    round.controls.send(Player::One, BoardMessage::Report(all_arrived_at));
    let Judge::Recorder(recorder, reports) = &mut round.judge else { panic!("it is a match") };
    loop {
        let report = reports.recv_timeout(LIMIT).expect("board 1 reports");
        let is_last = report.part.complete_to == all_arrived_at;
        recorder.add(report.player, report.part);
        if is_last {
            break;
        }
    }
    round.controls.send(Player::Two, BoardMessage::Report(all_arrived_at));
    let played = until(&mut round, &inbox, |it| it.now() == all_arrived_at || is_decided(it));
    let mut transfers = Vec::new();
    for entry in saved(&played).recording.journals[Player::Two].iter() {
        if let Entry::Arrival(transfer) = entry.what {
            transfers.push(transfer);
        }
    }
    transfers
}

#[test]
fn skills_and_knock_outs_reach_the_other_board_and_the_replay() {
    let versus = (0..8).map(|seed| eased(round_setup(ModeId::Versus, seed)));
    let mut transfers = versus.flat_map(|setup| arrivals(setup, &planned_keys(setup)));
    assert!(transfers.any(|transfer| matches!(transfer, Transfer::Skill(_))));

    let mut drops = Journal::default();
    for _ in 0..50 {
        drops.push(Timed { at: Micros::ZERO, what: Entry::Command(HARD_DROP) });
    }
    assert!(arrivals(round_setup(ModeId::Coop, 1), &drops).contains(&Transfer::KnockOut));
}

/// Keys that clear lines and use skills, worked out beforehand so that a busy machine cannot
/// think too slowly for them.
fn planned_keys(setup: RoundSetup) -> Journal {
    keys_at_pace(setup, Rival::CPU5, 18)
}

fn keys_at_pace(setup: RoundSetup, level: Rival, pieces: u32) -> Journal {
    let pace = Profile::from(level).pace;
    let profile =
        Profile { pace, tucks: false, misdrop_percent: 0, opening_noise: 0, ..Rival::CPU2.into() };
    let mut recorded = RecordedBoard::new(setup.boards()[Player::One].clone().unwrap());
    play_alone(&mut recorded, &mut Bot::with_profile(profile, setup.seed, Player::One), pieces);
    recorded.journal().clone()
}

/// Slow pieces, and early skills for player 1.
fn eased(mut setup: RoundSetup) -> RoundSetup {
    setup.player1.handicap.young_player = true;
    setup.player1.difficulty = Difficulty::Easy;
    setup.player2 = Some(PlayerSetup { difficulty: Difficulty::Easy, ..PlayerSetup::default() });
    setup
}

/// Every mode, with sudden death from the start and an even match in some rounds.
fn random_setup(seed: u64, rng: &mut Rng) -> RoundSetup {
    let mode = match seed % 4 {
        0 => ModeId::ALL[rng.below(ModeId::ALL.len() as u32) as usize],
        1 => ModeId::Coop,
        _ => ModeId::Versus,
    };
    let mut setup = eased(round_setup(mode, seed));
    if let Interaction::Attacks { sudden_death } = &mut setup.mode.interaction {
        *sudden_death = Some(SuddenDeath { from_secs: 5, growth: 60 });
    }
    if seed % 4 == 2 {
        setup.with_stars(PerPlayer([Stars::from(6), Stars::NONE])).evened()
    } else {
        setup
    }
}

/// Plays one round with random pauses and stalls. Returns it, and all that the boards showed.
fn play_with_stalls(seed: u64) -> (Playback, PerPlayer<Vec<Snapshot>>) {
    let mut rng = Rng::new(Seed(seed), Stream::Rounds);
    let setup = random_setup(seed, &mut rng);
    let planned = planned_keys(setup);
    let mut keys = planned.iter().peekable();

    let (shown, snapshots) = unbounded();
    let frames = AtomicU32::new(rng.below(100));
    let show = move |player, snapshot| {
        shown.send((player, snapshot)).ok();
        if frames.fetch_add(1, Ordering::Relaxed).is_multiple_of(23) {
            // Longer, in game time, than a transfer's flight.
            std::thread::sleep(Duration::from_millis(2));
        }
    };
    let spec = new_round(setup, [Seat::Human, Seat::Cpu(Rival::CPU2)]);
    let (mut round, _inbox) = start(&spec, SPEED, show);
    let controls = round.controls.clone();
    let started = Instant::now();
    let mut rest_until = Micros::ZERO;
    let played = loop {
        controls.resume();
        std::thread::sleep(Duration::from_millis(1 + u64::from(rng.below(3))));
        let playback = round.catch_up().unwrap();
        if is_decided(playback) {
            break playback.clone();
        }
        assert!(started.elapsed() < LIMIT, "seed {seed} does not end");
        let now = controls.clock.now();
        while let Some(Timed { at, what: Entry::Command(command) }) =
            keys.next_if(|key| key.at <= now)
        {
            controls.command(Player::One, at, command);
            rest_until = now + Micros::from_secs(1);
        }
        // Once the last transfer has landed, random keys and drops bring the end.
        if keys.peek().is_none() && now > rest_until {
            let player = Player::BOTH[rng.below(2) as usize];
            let action = Action::ALL[rng.below(Action::ALL.len() as u32) as usize];
            controls.command(player, now, Command::Tap(action));
            for _ in 0..4 {
                controls.command(player, now, HARD_DROP);
            }
        }
        controls.pause();
    };
    drop(round);
    let mut seen = PerPlayer::<Vec<Snapshot>>::default();
    // It ends when the boards' threads have.
    for (player, snapshot) in snapshots {
        seen[player].push(snapshot);
    }
    (played, seen)
}

/// What a live board showed last at each instant is what the replay has at that instant.
fn play_and_replay(seed: u64) {
    let (played, seen) = play_with_stalls(seed);
    let replay = saved(&played);
    let ended_at = replay.header.outcome.at;
    for player in Player::BOTH {
        let mut playback = replay.playback();
        for instant in seen[player].chunk_by(|one, next| one.now == next.now) {
            let live = instant[instant.len() - 1];
            // A board may take more keys at the deciding instant, after the report that decided.
            let may_be_ahead = live.now == ended_at && replay.header.outcome.ends[player].is_none();
            if live.now > ended_at || may_be_ahead {
                break;
            }
            playback.advance_to(live.now);
            if playback.snapshots()[player] != Some(live) {
                // A late key takes effect at this instant, but is first shown at a later one.
                let mut entries = replay.recording.journals[player].iter();
                let has_entry = entries.any(|entry| entry.at == live.now);
                assert!(live.end.is_none() && has_entry, "seed {seed} at {:?}", live.now);
            }
        }
        if let Some(end) = replay.header.outcome.ends[player] {
            let last_shown = seen[player].last().expect("a board shows its end");
            assert_eq!(last_shown.end, Some(end), "seed {seed}");
            assert_eq!(Some(last_shown.stats), replay.header.outcome.stats[player], "seed {seed}");
        }
    }
}

#[test]
fn a_thousand_live_rounds_replay_to_the_same_boards_and_verdict() {
    std::thread::scope(|scope| {
        for first in [0, 250, 500, 750] {
            scope.spawn(move || {
                for seed in first..first + 250 {
                    play_and_replay(seed);
                }
            });
        }
    });
}

/// The piece locks between the computer's last look and its release of soft drop.
#[test]
fn the_computers_release_of_soft_drop_is_for_no_piece_in_particular() {
    let setup = round_setup(ModeId::Versus, 1);
    let slot = Well::drawn(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]);
    let board_setup = setup.board_setup(&setup.player1);
    let board = Board::arranged(board_setup, setup.seed, slot, &[PieceKind::T]);
    let mut board = RecordedBoard::new(board);
    let profile = Profile { opening_noise: 0, holds: false, ..Rival::CPU5.into() };
    let mut bot = Bot::with_profile(profile, setup.seed, Player::One);
    let release = Command::Release(Action::SoftDrop);
    let mut now = Micros::ZERO;
    loop {
        now += Micros::from_millis(1);
        board.advance_to(now);
        assert_eq!(board.board().stats().pieces, 0, "it spins the T in");
        let Some(command) = bot.act(&board.board().snapshot(), now) else { continue };
        if command.command == release {
            board.apply(now, HARD_DROP.into());
            board.apply(now, command);
            break;
        }
        board.apply(now, command);
    }
    assert_eq!(board.journal().iter().last().unwrap().what, Entry::Command(release));
}
