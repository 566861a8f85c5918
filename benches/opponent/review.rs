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
    let listed = seeds(100).filter(|&seed| lists_a_planted_hole(seed)).count();
    let figure = format!("a planted hole in cpu4's game is listed in {listed} of 100");
    report.check(&figure, "at least 90", listed >= 90);

    let beginner = cost_of_a_piece(CpuLevel::One);
    let expert = cost_of_a_piece(CpuLevel::Five);
    let figure = format!("a piece costs cpu5 {expert:.1} and cpu1 {beginner:.1}");
    report.check(&figure, "under a fifth", 5.0 * expert < beginner);

    let long = Game::new(CpuLevel::Four, super::SEED).finish(500);
    let started = Instant::now();
    reviewed(&long);
    let time = started.elapsed();
    let figure = format!("a review of {} pieces takes {time:.2?}", long.playback_at_end().pieces());
    report.check(&figure, "under 2 s", time.as_secs() < 2);
}

fn lists_a_planted_hole(seed: Seed) -> bool {
    let mut game = Game::new(CpuLevel::Four, seed);
    let earliest = 10 + Rng::new(seed, Stream::Rounds).below(80);
    let planted = game.plant_a_hole(earliest);
    reviewed(&game.finish(PIECES)).mistakes.iter().any(|mistake| mistake.piece() == planted)
}

/// The mean over 20 games.
fn cost_of_a_piece(level: CpuLevel) -> f64 {
    let mut cost = 0;
    let mut pieces = 0;
    for seed in seeds(20) {
        let replay = Game::new(level, seed).finish(PIECES);
        cost += reviewed(&replay).total_cost[Player::One];
        pieces += replay.playback_at_end().pieces();
    }
    cost as f64 / f64::from(pieces)
}

fn reviewed(replay: &Replay) -> Review {
    review_of(replay, |_| true).expect("nothing stops it")
}

/// A computer alone in a marathon with no goal, and with the level held.
struct Game {
    setup: RoundSetup,
    recorded: RecordedBoard,
    bot: Bot,
}

impl Game {
    fn new(level: CpuLevel, seed: Seed) -> Self {
        let mut setup = RoundSetup::new(ModeId::Marathon, seed, PlayerSetup::default(), None);
        setup.mode.levelling = Levelling::Never;
        setup.mode.goal = Goal::None;
        let board = setup.boards()[Player::One].take().expect("player 1 plays");
        Self { setup, recorded: RecordedBoard::new(board), bot: Bot::new(level, seed, Player::One) }
    }

    /// Plays `earliest` pieces, then covers a hole with the first piece that can. Returns that
    /// piece's number.
    fn plant_a_hole(&mut self, earliest: u32) -> u32 {
        for pieces in earliest..PIECES {
            play_alone(&mut self.recorded, &mut self.bot, pieces);
            if let Some(spoilt) = with_a_covered_hole(&self.recorded) {
                self.recorded = spoilt;
                break;
            }
        }
        self.recorded.board().stats().pieces
    }

    /// Plays on until so many pieces have locked in all.
    fn finish(mut self, pieces: u32) -> Replay {
        play_alone(&mut self.recorded, &mut self.bot, pieces);
        let journals = PerPlayer([self.recorded.take_journal(), Default::default()]);
        let mut playback = Playback::new(Arc::new(Recording { setup: self.setup, journals }));
        playback.advance_to(self.recorded.board().now());
        Replay::new(&playback, PerPlayer::default(), String::new())
    }
}

/// Drops the piece unturned, in the first column from the left where it covers a hole.
fn with_a_covered_hole(recorded: &RecordedBoard) -> Option<RecordedBoard> {
    let holes =
        |it: &RecordedBoard| StackFeatures::of(it.board().snapshot().well.grid(), false).holes;
    let now = recorded.board().now() + CLEAR_FLASH * 2;
    let mut start = recorded.clone();
    start.advance_to(now);
    for column in 0..8 {
        let mut tried = start.clone();
        let mut tap = |action| tried.apply(now, Command::Tap(action).into());
        tap(Action::SlideLeft);
        for _ in 0..column {
            tap(Action::Right);
        }
        tap(Action::HardDrop);
        if holes(&tried) > holes(&start) {
            return Some(tried);
        }
    }
    None
}
