//! The longest replays and practices, and the largest settings.

use std::sync::Arc;
use std::time::{Duration, Instant};

use twinwell::internals::{
    Action, App, Bot, Command, Context, CpuLevel, Destination, Entry, Goal, Input, Journal, Key,
    KeyEvent, Leaderboard, Levelling, Micros, ModeId, Motion, PerPlayer, Playback, Player,
    PlayerSetup, Press, RecordedBoard, Recording, Replay, RoundSetup, Seed, Settings, Timed,
    Timeline, play_alone,
};

use super::cost::megabytes;
use super::programs;
use super::report::Report;
use super::response::median;
use super::support::Home;

const INSTANT: Duration = Duration::from_millis(20);

fn endless_setup() -> RoundSetup {
    let mut setup = RoundSetup::new(ModeId::Marathon, Seed(1), PlayerSetup::default(), None);
    setup.mode.levelling = Levelling::Never;
    setup.mode.goal = Goal::None;
    setup
}

fn replay_of(journal: Journal, length: Micros) -> Replay {
    let mut playback = Playback::new(Arc::new(Recording {
        setup: endless_setup(),
        journals: PerPlayer([journal, Journal::default()]),
    }));
    playback.advance_to(length);
    Replay::new(&playback, PerPlayer::default(), "2026-12-25 12:00".into())
}

fn long_game(hours: u64) -> Replay {
    let mut recorded =
        RecordedBoard::new(endless_setup().boards()[Player::One].take().expect("player 1 plays"));
    let mut bot = Bot::new(CpuLevel::Four, Seed(1), Player::One);
    while recorded.board().now() < Micros::from_secs(hours * 3_600) {
        assert!(recorded.board().end().is_none(), "the computer lasts");
        let pieces = recorded.board().stats().pieces + 100;
        play_alone(&mut recorded, &mut bot, pieces);
    }
    replay_of(recorded.journal().clone(), recorded.board().now())
}

pub fn seek(report: &mut Report) {
    println!("in a ten-hour game of cpu4, slowest of 200");
    let timeline = Timeline::new(long_game(10));
    let time = |step: u64| {
        let started = Instant::now();
        std::hint::black_box(
            timeline.at(timeline.length() * (step * 119 % 200) / 200 + Micros(step * 77_777)),
        );
        started.elapsed()
    };
    let slowest = (0..200).map(time).max().unwrap_or_default();
    report.check(&format!("a seek takes {slowest:.2?}"), "under 20 ms", slowest < INSTANT);
}

/// The app is given an hour's pieces, as a board's thread would give them. Starting that thread
/// anew, and drawing, are then timed in the real binary.
pub fn undo(report: &mut Report) {
    println!("undo in practice, slowest of every step back through an hour of cpu4's pieces");
    let timeline = Arc::new(Timeline::new(long_game(1)));
    let context = Context::new(Settings::default(), Leaderboard::default(), Seed(1));
    let start = Destination::Practice {
        timeline: Arc::clone(&timeline),
        player: Player::One,
        at: Micros::ZERO,
    };
    let (mut app, pieces) = (
        App::at(start, context).expect("the well is in play"),
        timeline.at(timeline.length()).pieces(),
    );
    for board in (1..pieces).filter_map(|piece| timeline.at_pieces(piece).taken_over(Player::One)) {
        app.handle(Input::Checkpoint { attempt: 1, board: board.into() }, Micros::ZERO);
    }
    let key = Key::Char('u');
    let step_back = |_| {
        let started = Instant::now();
        app.handle(
            Input::Key(Press::new(&KeyEvent::new(key, Motion::Stroke), key, false)),
            Micros::ZERO,
        );
        std::hint::black_box((app.take_requests(), app.clone()));
        started.elapsed()
    };
    let in_app = (1..pieces).map(step_back).max().unwrap_or_default();

    let home = Home::new();
    home.write("game", timeline.replay.to_bytes());
    let mut game = programs::twinwell(&home, "play --from game --at 3500 --mute");
    game.expect("Practice").send("g\t").expect("Gravity is off");
    let round_trip = |_| {
        let started = Instant::now() + Duration::from_millis(300);
        game.send(" ").rest(started - Instant::now()).send("u").rest(Duration::from_millis(50));
        game.read_at - started
    };
    let on_screen = (0..20).map(round_trip).max().unwrap_or_default();
    let figure = format!("{in_app:.2?} in the app, {on_screen:.2?} from key to frame");
    report.check(&figure, "under 20 ms", in_app + on_screen < INSTANT);
}

pub fn large_files(report: &mut Report) {
    println!("files near their limits");
    let home = Home::new();
    let release = Timed { at: Micros::ZERO, what: Entry::Command(Command::Release(Action::Left)) };
    let bytes =
        replay_of(std::iter::repeat_n(release, 31 << 20).collect(), Micros::ZERO).to_bytes();
    home.write("large", &bytes);
    let mut game = programs::twinwell(&home, "replay large --mute");
    let times = megabytes(game.expect("Seek"), "VmHWM") / (bytes.len() as f64 / 1e6);
    report.check(
        &format!("a replay of {} MiB takes {times:.1} times its size", bytes.len() >> 20),
        "at most 5",
        times <= 5.0,
    );

    let time = |keys: u32| {
        home.write(
            "settings.toml",
            (0..keys).map(|number| format!("k{number}=1\n")).collect::<String>(),
        );
        let started = Instant::now();
        assert!(home.game("settings").output().is_ok_and(|it| it.status.success()));
        started.elapsed()
    };
    // The machine's speed drifts, so the two sizes take turns.
    let (few, many) = (0..21).map(|_| (time(2_400), time(24_000))).unzip();
    let [few, many] = [few, many].map(median);
    report.check(
        &format!("settings of 2,400 keys take {few:.0?}, and of 24,000 {many:.0?}"),
        "at most 12 times",
        many <= few * 12,
    );
}
