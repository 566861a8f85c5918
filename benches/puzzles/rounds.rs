//! Finding the puzzles of a five-minute round.

use std::sync::Arc;
use std::time::{Duration, Instant};

use twinwell::internals::{
    Bot, Goal, Levelling, Micros, ModeId, Named, PerPlayer, Playback, Player, PlayerSetup,
    RecordedBoard, Recording, Replay, Rival, RoundSetup, Seed, missed_chances, play_alone,
};

use super::report::Report;

const LENGTH: Micros = Micros::from_secs(300);
const LIMIT: Duration = Duration::from_millis(700);

pub fn rounds(report: &mut Report) {
    println!("five minutes alone with the level held; each computer stands in for a person");
    for level in Rival::CPUS {
        let replay = round_of(level);
        let started = Instant::now();
        let found = missed_chances(&replay).len();
        let finding = started.elapsed();

        let pieces = replay.playback_at_end().pieces();
        let figure =
            format!("{}: {found} puzzles in {pieces} pieces take {finding:.2?}", level.name());
        report.check_time(&figure, finding, LIMIT);
    }
}

fn round_of(level: Rival) -> Replay {
    let seed = Seed(7);
    let mut setup = RoundSetup::new(ModeId::Marathon, seed, PlayerSetup::default(), None);
    setup.mode.levelling = Levelling::Never;
    setup.mode.goal = Goal::None;
    let mut recorded = RecordedBoard::new(setup.boards()[Player::One].take().expect("it plays"));
    let mut bot = Bot::new(level, seed, Player::One);
    while recorded.board().now() < LENGTH && recorded.board().end().is_none() {
        let pieces = recorded.board().stats().pieces + 1;
        play_alone(&mut recorded, &mut bot, pieces);
    }
    let journals = PerPlayer([recorded.take_journal(), Default::default()]);
    let mut playback = Playback::new(Arc::new(Recording { setup, journals }));
    playback.advance_to(recorded.board().now());
    Replay::new(&playback, PerPlayer::default(), String::new())
}
