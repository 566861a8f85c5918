//! Whether the review finds what went wrong, and how long it takes.

use std::time::{Duration, Instant};

use twinwell::internals::{
    Bot, Micros, Mistake, Name, Paths, PersonId, Player, RecordedBoard, Replay, Review, Rival, Rng,
    Roster, Stream, follow_progress, play_alone, review as review_of,
};

use super::games::{Game, sloppy_loss, versus};
use super::openings::OPENINGS;
use super::report::Report;
use super::seeds;

const ROUNDS: usize = 100;
const PIECES: u32 = 100;
/// A turning point among so many last pieces comes too late to learn from.
const LAST_PIECES: u32 = 8;
const REVIEW_LIMIT: Duration = Duration::from_millis(500);

pub fn review(report: &mut Report) {
    println!("games alone with the level held, and rounds of versus");
    planted_holes(report);
    planted_blunders(report);
    lost_rounds(report);
    sloppy_rounds(report);
    openings(report);
    long_game(report);
}

/// The times alone, for a quiet machine.
pub fn timing(report: &mut Report) {
    println!("a long review, and a person's page");
    long_game(report);
    long_history(report);
}

fn long_history(report: &mut Report) {
    const REPLAYS: u32 = 5_000;
    let folder = tempfile::tempdir().expect("a temporary folder");
    let paths = Paths::all_in(folder.path());
    std::fs::create_dir(&paths.replays).expect("it can be written");
    let name = Name::new("Ada");
    let mut replay = versus([Rival::CPU2, Rival::CPU3], super::SEED);
    replay.header.identities[Player::One].name = name.clone();
    for number in 1..=REPLAYS {
        // A date of its own makes each copy another round.
        replay.header.date = format!("{number:04}-12-25 12:00");
        let file = paths.replays.join(format!("{number:06}-2026-12-25-versus.replay"));
        std::fs::write(file, replay.to_bytes()).expect("it can be written");
    }

    for visit in ["first", "next"] {
        let started = Instant::now();
        let mut opened = None;
        let mut rounds = 0;
        let followed = follow_progress(
            &paths,
            &Roster::default(),
            PersonId::of_name(&name),
            || true,
            |progress| {
                opened.get_or_insert(started.elapsed());
                rounds = progress.rounds;
            },
            &mut Vec::new(),
        );
        followed.expect("it can be saved");
        let opened = opened.expect("there is always a report");
        let whole = started.elapsed();
        let figure =
            format!("{rounds} rounds, {visit} visit: open in {opened:.0?}, whole in {whole:.1?}");
        report.check(&figure, "open in 0.2 s", opened.as_millis() < 200);
    }
}

fn planted_holes(report: &mut Report) {
    let mut listed = 0;
    for seed in seeds(ROUNDS) {
        let mut game = Game::new(Rival::CPU4, seed);
        let planted = game.plant_a_hole(10 + Rng::new(seed, Stream::Rounds).below(80));
        game.play_to(PIECES);
        if reviewed(&game.replay()).mistakes.iter().any(|it| it.piece() == planted) {
            listed += 1;
        }
    }
    let figure = format!("a planted hole in cpu4's game is listed in {listed} of {ROUNDS}");
    report.check(&figure, "at least 85", listed >= 85);
}

fn planted_blunders(report: &mut Report) {
    let mut found = 0;
    for seed in seeds(ROUNDS) {
        let mut rng = Rng::new(seed, Stream::Rounds);
        let mut game = Game::new(Rival::CPU3, seed);
        let planted = game.plant_a_hole(20 + rng.below(60));
        game.drop_carelessly(&mut rng);
        let review = reviewed(&game.replay());
        let turning_point = review.mistakes.iter().find(|it| it.is_turning_point);
        if turning_point.is_some_and(|it| it.piece().abs_diff(planted) <= 2) {
            found += 1;
        }
    }
    let figure = format!("the turning point is at cpu3's blunder in {found} of {ROUNDS}");
    report.check(&figure, "at least 85", found >= 85);
}

/// cpu1 and cpu2 take turns to lose to the level above.
fn lost_rounds(report: &mut Report) {
    let pairs = [[Rival::CPU1, Rival::CPU2], [Rival::CPU2, Rival::CPU3]];
    let mut lost = 0;
    let mut turning_points = 0;
    let mut outlasted = 0;
    for (seed, levels) in seeds(ROUNDS).zip(pairs.into_iter().cycle()) {
        let replay = versus(levels, seed);
        let review = reviewed(&replay);
        let Some(end) = replay.header.outcome.ends[Player::One] else { continue };
        lost += 1;
        let mistakes = review.mistakes_of(Player::One);
        let Some(turn) = mistakes.iter().find(|it| it.is_turning_point) else { continue };
        turning_points += 1;
        if cpu4_outlasts(&replay, turn, end.at) {
            outlasted += 1;
        }
    }
    let figure = format!("from the turning point, cpu4 outlasts {outlasted} of {lost} lost rounds");
    report.check(&figure, "at least 85%", 100 * outlasted >= 85 * lost);
    println!("  {turning_points} of them have a turning point");
}

fn sloppy_rounds(report: &mut Report) {
    let mut turning_points = 0;
    let mut late = 0;
    for replay in seeds(5_000).filter_map(sloppy_loss).take(ROUNDS) {
        let review = reviewed(&replay);
        let mistakes = review.mistakes_of(Player::One);
        let Some(turn) = mistakes.iter().find(|it| it.is_turning_point) else { continue };
        turning_points += 1;
        let pieces = replay.header.outcome.stats[Player::One].expect("they played").pieces;
        let is_earlier_and_costlier =
            |it: &&Mistake| it.piece() < turn.piece() && it.cost.amount() > turn.cost.amount();
        if turn.piece() + LAST_PIECES > pieces && mistakes.iter().any(is_earlier_and_costlier) {
            late += 1;
        }
    }
    let figure = format!("{late} turning points come late and after a costlier mistake");
    report.check(&figure, "at most 3", late <= 3);
    println!("  that is of {turning_points}, in {ROUNDS} rounds that a sloppy player lost");
}

fn cpu4_outlasts(replay: &Replay, turning_point: &Mistake, end: Micros) -> bool {
    let mut recorded = taken_over(replay, turning_point);
    let mut bot = Bot::new(Rival::CPU4, replay.header.setup.seed, turning_point.player);
    while recorded.board().end().is_none() && recorded.board().now() <= end {
        let next = recorded.board().stats().pieces + 1;
        play_alone(&mut recorded, &mut bot, next);
    }
    recorded.board().now() > end
}

/// The board as the mistake's piece appeared, with the same garbage to come.
fn taken_over(replay: &Replay, mistake: &Mistake) -> RecordedBoard {
    let mut playback = replay.playback();
    playback.advance_to(mistake.before.now);
    playback.taken_over(mistake.player).expect("a piece is in play")
}

fn openings(report: &mut Report) {
    const GAMES: usize = 5;
    for opening in OPENINGS {
        let games = seeds(5_000).filter_map(|seed| opening.played(seed)).take(GAMES);
        let counts: Vec<usize> = games.map(|game| reviewed(&game).mistakes.len()).collect();
        let listed: usize = counts.iter().sum();
        let figure = format!("{}: {listed} mistakes in {} games", opening.name, counts.len());
        report.check(&figure, "none", listed == 0 && counts.len() == GAMES);
    }
}

fn long_game(report: &mut Report) {
    let mut game = Game::new(Rival::CPU4, super::SEED);
    game.play_to(500);
    let replay = game.replay();
    let started = Instant::now();
    reviewed(&replay);
    let time = started.elapsed();
    let pieces = replay.playback_at_end().pieces();
    let figure = format!("a review of {pieces} pieces takes {time:.2?}");
    report.check_time(&figure, time, REVIEW_LIMIT);
}

fn reviewed(replay: &Replay) -> Review {
    review_of(replay, |_| true).expect("nothing stops it")
}
