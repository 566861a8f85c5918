//! Whether the review finds a planted mistake, and how long it takes.

use std::sync::Arc;
use std::time::Instant;

use twinwell::internals::{
    Action, Bot, CLEAR_FLASH, Command, CpuLevel, Goal, Levelling, ModeId, PerPlayer, Playback,
    Player, PlayerSetup, RecordedBoard, Recording, Replay, Review, Rng, RoundSetup, Seed,
    StackFeatures, Stream, play_alone, review as review_of,
};

use super::report::Report;
use super::seeds;

const PIECES: u32 = 100;

pub fn review(report: &mut Report) {
    println!("games alone of {PIECES} pieces, with the level held");
    let is_listed = |&seed: &Seed| {
        let (replay, planted) =
            game(CpuLevel::Four, seed, PIECES, Some(10 + Rng::new(seed, Stream::Rounds).below(80)));
        reviewed(&replay).mistakes.iter().any(|mistake| mistake.piece() == planted)
    };
    let listed = seeds(100).filter(is_listed).count();
    report.check(
        &format!("a planted hole in cpu4's game is listed in {listed} of 100"),
        "at least 90",
        listed >= 90,
    );

    let [beginner, expert] = [CpuLevel::One, CpuLevel::Five].map(|level| {
        let games: Vec<_> = seeds(20).map(|seed| game(level, seed, PIECES, None).0).collect();
        let cost: u64 = games.iter().map(|replay| reviewed(replay).total_cost[Player::One]).sum();
        cost as f64
            / games.iter().map(|replay| f64::from(replay.playback_at_end().pieces())).sum::<f64>()
    });
    report.check(
        &format!("a piece costs cpu5 {expert:.1} and cpu1 {beginner:.1}"),
        "under a fifth",
        5.0 * expert < beginner,
    );

    let (long, started) = (game(CpuLevel::Four, super::SEED, 500, None).0, Instant::now());
    reviewed(&long);
    let time = started.elapsed();
    report.check(
        &format!("a review of {} pieces takes {time:.2?}", long.playback_at_end().pieces()),
        "under 2 s",
        time.as_secs() < 2,
    );
}

fn reviewed(replay: &Replay) -> Review {
    review_of(replay, |_| true).expect("nothing stops it")
}

/// Returns the game, and the number of the piece that was made to cover a hole.
fn game(level: CpuLevel, seed: Seed, pieces: u32, mistake_after: Option<u32>) -> (Replay, u32) {
    let mut setup = RoundSetup::new(ModeId::Marathon, seed, PlayerSetup::default(), None);
    setup.mode.levelling = Levelling::Never;
    setup.mode.goal = Goal::None;
    let mut recorded =
        RecordedBoard::new(setup.boards()[Player::One].take().expect("player 1 plays"));
    let mut bot = Bot::new(level, seed, Player::One);
    for piece in mistake_after.into_iter().flat_map(|first| first..pieces) {
        play_alone(&mut recorded, &mut bot, piece);
        if let Some(spoilt) = with_a_covered_hole(&recorded) {
            recorded = spoilt;
            break;
        }
    }
    let planted = recorded.board().stats().pieces;
    play_alone(&mut recorded, &mut bot, pieces);
    let journals = PerPlayer([recorded.journal().clone(), Default::default()]);
    let mut playback = Playback::new(Arc::new(Recording { setup, journals }));
    playback.advance_to(recorded.board().now());
    (Replay::new(&playback, PerPlayer::default(), String::new()), planted)
}

/// Drops the piece unturned, in the first column from the left where it covers a hole.
fn with_a_covered_hole(recorded: &RecordedBoard) -> Option<RecordedBoard> {
    let holes =
        |it: &RecordedBoard| StackFeatures::of(it.board().snapshot().well.grid(), false).holes;
    let now = recorded.board().now() + CLEAR_FLASH * 2;
    let mut start = recorded.clone();
    start.advance_to(now);
    (0..8).find_map(|column| {
        let mut tried = start.clone();
        for action in
            [vec![Action::SlideLeft], vec![Action::Right; column], vec![Action::HardDrop]].concat()
        {
            tried.apply(now, Command::Tap(action).into());
        }
        (holes(&tried) > holes(&start)).then_some(tried)
    })
}
