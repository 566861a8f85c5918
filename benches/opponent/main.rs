//! Measures the computer opponent: `cargo bench --bench opponent`.
//!
//! Words after `--` pick sections by name. Everything but the times is the same on every run.
//! `docs/internals/opponent.md` has the figures.

mod beginners;
mod games;
mod help;
mod household;
mod openings;
#[path = "../report/mod.rs"]
mod report;
mod review;
mod rivals;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use report::Report;
use twinwell::internals::{
    Arena, Board, BoardSetup, Bot, Difficulty, Handicap, Handling, Levelling, ModeId, ModeSpec,
    Named, PerPlayer, Player, PlayerSetup, Profile, RecordedBoard, Rival, RoundSetup, Seed,
    play_alone,
};

/// The tuner draws its seeds from another chain.
const SEED: Seed = Seed(7);
const ROUNDS: u32 = 100;
const ENDURANCE: u32 = 10_000;

fn main() -> ExitCode {
    report::run(
        &[
            ("levels", levels),
            ("rivals", rivals::steps),
            ("first-rival", rivals::first),
            ("processor", processor),
            ("ladder", ladder),
            ("equal", ladder_at_equal_pace),
            ("endurance", endurance),
            ("modes", modes),
            ("even", household::even),
            ("length", household::length),
            ("coop", household::coop),
            ("beginners", help::beginners),
            ("idle", help::idle),
            ("helped-coop", help::coop),
            ("review", review::review),
        ],
        &[("review-time", review::timing)],
    )
}

fn levels(report: &mut Report) {
    println!("each alone at normal difficulty with the level held, 5 games of up to 500 pieces");
    println!("  level  pieces  pieces/s  sent/piece  ms/piece  slowest piece");
    let mut share_of_core = 0.0;
    for level in Rival::CPUS {
        let games: Vec<Solo> = seeds(5).map(|seed| Solo::play(level, seed, 500)).collect();
        let total = |figure: fn(&Solo) -> f64| games.iter().map(figure).sum::<f64>();
        let pieces = total(|game| game.board().stats().pieces.into());
        let seconds = total(|game| Duration::from(game.board().now()).as_secs_f64());
        let thinking = total(|game| game.thinking.as_secs_f64());
        println!(
            "  {:<5}  {pieces:>6}  {:>8.2}  {:>10.2}  {:>8.2}  {:>13.1?}",
            level.name(),
            pieces / seconds,
            total(|game| game.board().stats().attack.into()) / pieces,
            1e3 * thinking / pieces,
            games.iter().map(|game| game.slowest).max().unwrap_or_default(),
        );
        share_of_core = f64::max(share_of_core, 100.0 * thinking / seconds);
    }
    let figure = format!("the busiest level uses {share_of_core:.1}% of a core");
    report.check(&figure, "at most 4%", share_of_core <= 4.0);
}

fn processor(report: &mut Report) {
    println!("each rival's share of a core, alone for up to 300 pieces");
    let share = |rival| {
        let game = Solo::play(rival, SEED, 300);
        100.0 * game.thinking.div_duration_f64(game.board().now().into())
    };
    let of_cpu5 = share(Rival::CPU5);
    let others = Rival::ALL.iter().filter(|&&rival| rival != Rival::CPU5);
    let busiest = others.map(|&rival| share(rival)).fold(0.0, f64::max);
    let figure = format!("cpu5 uses {of_cpu5:.2}%, and the busiest of the others {busiest:.2}%");
    report.check(&figure, "4% and 0.5%", of_cpu5 <= 4.0 && busiest <= 0.5);
}

fn ladder(report: &mut Report) {
    println!("each level against the one below, {ROUNDS} rounds");
    climb(report, [85, 95, 95, 90], |upper, _| upper);
}

fn ladder_at_equal_pace(report: &mut Report) {
    println!("the same, with both at the pace of the lower");
    climb(report, [85, 95, 82, 60], |upper, lower| Profile { pace: lower.pace, ..upper });
}

/// Plays each level against the one below. `challenger` makes the upper profile from the two.
fn climb(report: &mut Report, least_wins: [u32; 4], challenger: fn(Profile, Profile) -> Profile) {
    let steps = Rival::CPUS.iter().zip(&Rival::CPUS[1..]);
    for ((&lower, &upper), least_wins) in steps.zip(least_wins) {
        let profiles = PerPlayer([challenger(upper.into(), lower.into()), lower.into()]);
        let result = Arena::versus(profiles, SEED).play(ROUNDS);
        let [won, lost] = result.wins.0;
        let length = result.pieces[Player::One] / u64::from(ROUNDS);
        let [upper, lower] = [upper, lower].map(Named::name);
        let figure = format!("{upper} beats {lower} {won} to {lost}, in {length} pieces a round");
        report.check(&figure, &format!("at least {least_wins}"), won >= least_wins);
    }
}

fn endurance(report: &mut Report) {
    println!("cpu5 alone at normal difficulty with the level held");
    for seed in seeds(5) {
        let stats = *Solo::play(Rival::CPU5, seed, ENDURANCE).board().stats();
        let sent = f64::from(stats.attack) / f64::from(stats.pieces);
        let figure =
            format!("{} pieces, {sent:.3} lines a piece, {} T-spins", stats.pieces, stats.t_spins);
        report.check(&figure, "10000 and 0.7", stats.pieces == ENDURANCE && sent >= 0.7);
    }
}

fn modes(_: &mut Report) {
    println!("cpu5 alone at expert difficulty, means of 5 games of up to 1000 pieces");
    for mode in ModeId::listed() {
        // Co-op needs a partner, and dig a starting stack.
        if mode.spec().is_cooperative() || mode.spec().dig_rows().is_some() {
            continue;
        }
        let player1 = PlayerSetup { difficulty: Difficulty::Expert, ..PlayerSetup::default() };
        let play = |seed| {
            let round = RoundSetup { skills: false, ..RoundSetup::new(mode, seed, player1, None) };
            Solo::play_on(round.board_setup(&player1), Rival::CPU5, seed, 1000)
        };
        let games: Vec<Solo> = seeds(5).map(play).collect();
        let mean = |figure: fn(&Board) -> u64| {
            games.iter().map(|game| figure(game.board())).sum::<u64>() / games.len() as u64
        };
        println!(
            "  {:<8} {:>4} pieces {:>4} lines {:>4} sent {:>8} points {:>4} s",
            mode.name(),
            mean(|board| board.stats().pieces.into()),
            mean(|board| board.stats().lines.into()),
            mean(|board| board.stats().attack.into()),
            mean(|board| board.stats().score),
            mean(|board| board.now().secs()),
        );
    }
}

fn seeds(count: usize) -> impl Iterator<Item = Seed> {
    std::iter::successors(Some(SEED), |seed| Some(seed.next())).take(count)
}

/// Versus at normal difficulty, with no skills, no sudden death and a level that never rises.
fn level_held() -> BoardSetup {
    BoardSetup {
        mode: ModeSpec {
            levelling: Levelling::Never,
            ..ModeId::Versus.spec().without_sudden_death()
        },
        difficulty: Difficulty::Normal,
        starting_level: Difficulty::Normal.starting_level(),
        skills: false,
        handling: Handling::default(),
        handicap: Handicap::default(),
    }
}

/// A game with no opponent, and the real time that it took.
struct Solo {
    recorded: RecordedBoard,
    thinking: Duration,
    slowest: Duration,
}

impl Solo {
    fn play(level: Rival, seed: Seed, pieces: u32) -> Self {
        Self::play_on(level_held(), level, seed, pieces)
    }

    fn play_on(setup: BoardSetup, level: Rival, seed: Seed, pieces: u32) -> Self {
        let mut recorded = RecordedBoard::new(Board::new(setup, seed));
        let mut bot = Bot::new(level, seed, Player::One);
        let mut thinking = Duration::ZERO;
        let mut slowest = Duration::ZERO;
        for piece in 1..=pieces {
            let started = Instant::now();
            play_alone(&mut recorded, &mut bot, piece);
            let time = started.elapsed();
            thinking += time;
            slowest = slowest.max(time);
        }
        Self { recorded, thinking, slowest }
    }

    fn board(&self) -> &Board {
        self.recorded.board()
    }
}
