//! The rules and the view on their own.

use std::hint::black_box;
use std::time::Instant;

use twinwell::internals::{
    App, Context, Destination, DiffRenderer, Leaderboard, Live, Micros, Seed, Settings, Size,
    open_replay,
};

use super::players;
use super::report::Report;
use super::response::median;

/// Prints how many pieces a second the rules can play.
pub fn rules(_: &mut Report) {
    const REPLAYS: u32 = 2_000;
    println!("a recorded game played again, with no thinking");
    let game = players::recorded_game(300);
    let started = Instant::now();
    for _ in 0..REPLAYS {
        let mut board = players::board();
        for entry in game.journal().iter() {
            entry.apply_to(&mut board);
        }
        black_box(board);
    }
    let pieces = f64::from(REPLAYS * game.board().stats().pieces);
    println!("  {:.0} pieces a second", pieces / started.elapsed().as_secs_f64());
}

/// Prints the time and the bytes that a frame takes, in a usual and in a large window.
pub fn frame(_: &mut Report) {
    println!("drawing a whole frame of a recorded round and finding its bytes, median");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/replays/v1-versus-duel.replay");
    let replay = open_replay(path.as_ref()).expect("a fixture verifies");
    for size in [Size::USUAL, Size { columns: 200, rows: 50 }] {
        let mut context = Context::new(Settings::default(), Leaderboard::default(), Seed(1));
        context.size = size;
        let app = App::new([Destination::Match], context);
        let mut renderer = DiffRenderer::default();
        let mut playback = replay.playback();
        let mut times = Vec::new();
        let mut sizes = Vec::new();
        for millis in (0..replay.header.outcome.at.millis()).step_by(33) {
            playback.advance_to(Micros::from_millis(millis));
            let live = Live {
                snapshots: playback.snapshots(),
                game_time: playback.now(),
                ..Live::default()
            };
            let mut bytes = Vec::new();
            let started = Instant::now();
            renderer.update(&app, &live, &mut bytes);
            times.push(started.elapsed());
            sizes.push(bytes.len());
        }
        println!(
            "  {}x{}: {:.0?} and {} bytes",
            size.columns,
            size.rows,
            median(times),
            median(sizes)
        );
    }
}
