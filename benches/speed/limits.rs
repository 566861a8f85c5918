//! The longest replays and practices, and the largest settings.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use twinwell::internals::{
    Action, App, Bot, Command, Context, Destination, Entry, Goal, Input, Journal, Key, KeyEvent,
    Leaderboard, Levelling, Micros, ModeId, Motion, PerPlayer, Playback, Player, PlayerSetup,
    Press, RecordedBoard, Recording, Replay, Reply, Request, Rival, RoundSetup, Seed, Settings,
    Timed, Timeline, play_alone,
};

use super::cost::megabytes;
use super::programs;
use super::report::Report;
use super::response::median;
use super::support::Home;

const SEEK_LIMIT: Duration = Duration::from_millis(1);
const UNDO_LIMIT: Duration = Duration::from_millis(4);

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
    let board = endless_setup().boards()[Player::One].take().expect("player 1 plays");
    let mut recorded = RecordedBoard::new(board);
    let mut bot = Bot::new(Rival::CPU4, Seed(1), Player::One);
    while recorded.board().now() < Micros::from_secs(hours * 3_600) {
        assert!(recorded.board().end().is_none(), "the computer lasts");
        let pieces = recorded.board().stats().pieces + 100;
        play_alone(&mut recorded, &mut bot, pieces);
    }
    replay_of(recorded.journal().clone(), recorded.board().now())
}

pub fn seek(report: &mut Report) {
    const SEEKS: u64 = 200;
    println!("in a ten-hour game of cpu4, slowest of {SEEKS}");
    let timeline = Timeline::new(long_game(10));
    let mut slowest = Duration::ZERO;
    for seek in 0..SEEKS {
        // Every part of the game once, out of order, and at an uneven time within the part.
        let part = seek * 119 % SEEKS;
        let target = timeline.length() * part / SEEKS + Micros(seek * 77_777);
        let started = Instant::now();
        black_box(timeline.at(target));
        slowest = slowest.max(started.elapsed());
    }
    report.check_time(&format!("a seek takes {slowest:.2?}"), slowest, SEEK_LIMIT);
}

pub fn undo(report: &mut Report) {
    println!("undo in practice, slowest of every step back through an hour of cpu4's pieces");
    let timeline = Arc::new(Timeline::new(long_game(1)));
    let in_app = slowest_undo_in_app(&timeline);
    let on_screen = slowest_undo_on_screen(&timeline);
    let figure = format!("{in_app:.2?} in the app, {on_screen:.2?} from key to frame");
    report.check_time(&figure, in_app + on_screen, UNDO_LIMIT);
}

/// The app is given every piece, as a board's thread would give them, and then undoes each.
fn slowest_undo_in_app(timeline: &Arc<Timeline>) -> Duration {
    let context = Context::new(Settings::default(), Leaderboard::default(), Seed(1));
    let start = Destination::Practice {
        timeline: Arc::clone(timeline),
        player: Player::One,
        at: Micros::ZERO,
    };
    let mut app = App::new([start], context);
    let Some(Request::PrepareRound(round)) = app.take_requests().pop() else {
        panic!("the well is in play")
    };
    let pieces = timeline.at(timeline.length()).pieces();
    for board in (1..pieces).filter_map(|piece| timeline.at_pieces(piece).taken_over(Player::One)) {
        let checkpoint = Reply::Checkpoint { attempt: 1, board: board.into() };
        app.handle(Input::Reply(round.screen, checkpoint), Micros::ZERO);
    }
    let key = Key::Char('u');
    let press = Press::new(&KeyEvent::new(key, Motion::Stroke), key, false);
    let mut slowest = Duration::ZERO;
    for _ in 1..pieces {
        let started = Instant::now();
        app.handle(Input::Key(press), Micros::ZERO);
        black_box(app.take_requests());
        black_box(app.clone());
        slowest = slowest.max(started.elapsed());
    }
    slowest
}

/// The rest of an undo, in the real binary: starting the board's thread anew, and drawing.
fn slowest_undo_on_screen(timeline: &Timeline) -> Duration {
    let home = Home::new();
    home.write("game", timeline.replay.to_bytes());
    let mut game = programs::twinwell(&home, "play --from game --at 3500 --mute");
    game.expect("Practice").send("g\t").expect("Gravity is off");
    let mut slowest = Duration::ZERO;
    for _ in 0..20 {
        game.send(" ").rest(Duration::from_millis(300));
        let pressed_at = Instant::now();
        game.send("u").rest(Duration::from_millis(50));
        slowest = slowest.max(game.read_at - pressed_at);
    }
    slowest
}

pub fn large_files(report: &mut Report) {
    println!("files near their limits");
    large_replay(report);
    large_settings(report);
}

fn large_replay(report: &mut Report) {
    // At two bytes each, they come to just under a replay's limit.
    const ENTRIES: usize = 31 << 20;
    let release = Timed { at: Micros::ZERO, what: Entry::Command(Command::Release(Action::Left)) };
    let journal = std::iter::repeat_n(release, ENTRIES).collect();
    let bytes = replay_of(journal, Micros::ZERO).to_bytes();
    let home = Home::new();
    home.write("large", &bytes);

    let mut game = programs::twinwell(&home, "replay large --mute");
    game.expect("Seek");
    let file_megabytes = bytes.len() as f64 / 1e6;
    let times = megabytes(&game, "VmHWM") / file_megabytes;
    let figure = format!("a replay of {file_megabytes:.0} MB takes {times:.1} times its size");
    report.check(&figure, "at most 2.8", times <= 2.8);
}

fn large_settings(report: &mut Report) {
    let home = Home::new();
    let mut few = Vec::new();
    let mut many = Vec::new();
    // The machine's speed drifts, so the two sizes take turns.
    for _ in 0..21 {
        few.push(time_to_read_settings(&home, 2_400));
        many.push(time_to_read_settings(&home, 24_000));
    }
    let few = median(few);
    let many = median(many);
    let figure = format!("settings of 2,400 keys take {few:.0?}, and of 24,000 {many:.0?}");
    report.check(&figure, "at most 12 times", many <= few * 12);
}

fn time_to_read_settings(home: &Home, keys: u32) -> Duration {
    let settings: String = (0..keys).map(|number| format!("k{number}=1\n")).collect();
    home.write("settings.toml", settings);
    let started = Instant::now();
    let output = home.game("settings").output().unwrap();
    assert!(output.status.success());
    started.elapsed()
}
