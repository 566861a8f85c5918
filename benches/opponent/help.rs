//! Whether help lets a beginner win, and still leaves it worth playing well.

use twinwell::internals::Rival;
use twinwell::internals::{
    Arena, Difficulty, EndReason, Micros, ModeId, Named, Outcome, PerPlayer, Player, Stars, Verdict,
};

use super::SEED;
use super::beginners::{Beginner, Watched};
use super::report::Report;

const BEGINNERS: [Beginner; 3] = [Beginner::CARELESS, Beginner::Slow, Beginner::Random];
const ROUNDS: usize = 60;
/// The stars are taken to have settled after so many rounds.
const SETTLING_ROUNDS: usize = 10;
const IDLE_ROUNDS: usize = 20;

/// The beginner sits on the left, so the left profile is never used.
fn arena(rival: Rival, stars: Stars) -> Arena {
    let arena = Arena::versus(PerPlayer([rival.into(); 2]), SEED);
    Arena { stars: PerPlayer([stars, Stars::NONE]), ..arena }
}

fn play_round(arena: &mut Arena, beginner: Beginner) -> Outcome {
    let mut seated = beginner.seated(arena.seed, Player::One);
    arena.play_round_with(seated.as_mut())
}

fn is_won(outcome: &Outcome) -> bool {
    outcome.winner() == Some(Player::One)
}

/// The beginner's wins at a fixed level.
fn percent_won(beginner: Beginner, rival: Rival, stars: Stars, rounds: usize) -> usize {
    let mut arena = arena(rival, stars);
    100 * (0..rounds).filter(|_| is_won(&play_round(&mut arena, beginner))).count() / rounds
}

fn median<T: Copy + Ord>(values: &[T]) -> T {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted[sorted.len() / 2]
}

/// How an even match went for a beginner who began with no stars.
struct EvenMatch {
    /// Counted from 1.
    rounds_won: Vec<usize>,
    /// Both are medians, once the stars have settled.
    stars: Stars,
    length: Micros,
}

impl EvenMatch {
    fn play(beginner: Beginner, rival: Rival) -> Self {
        let mut arena = Arena { is_even: true, ..arena(rival, Stars::NONE) };
        let mut rounds_won = Vec::new();
        let mut stars = Vec::new();
        let mut lengths = Vec::new();
        for round in 1..=ROUNDS {
            stars.push(arena.stars[Player::One]);
            let outcome = play_round(&mut arena, beginner);
            lengths.push(outcome.at);
            if is_won(&outcome) {
                rounds_won.push(round);
            }
        }
        let stars = median(&stars[SETTLING_ROUNDS..]);
        Self { rounds_won, stars, length: median(&lengths[SETTLING_ROUNDS..]) }
    }

    fn check(&self, pair: &str, report: &mut Report) {
        let percent = 100 * self.rounds_won.len() / ROUNDS;
        let first = self.rounds_won.first().copied().unwrap_or(usize::MAX);
        let figure = format!("{pair}: wins {percent}%, first in round {first}");
        report.check(&figure, "38 to 68%, by 7", (38..=68).contains(&percent) && first <= 7);
        let seconds = self.length.secs();
        let figure = format!("{pair}: {} stars, {seconds} s a round", self.stars.count());
        report.check(&figure, "40 to 240 s", (40..=240).contains(&seconds));
    }
}

pub fn beginners(report: &mut Report) {
    println!("even matches of {ROUNDS} rounds, and as many at the level where each settles");
    for beginner in BEGINNERS {
        for rival in [Rival::CPU2, Rival::CPU3, Rival::CPU4] {
            let even = EvenMatch::play(beginner, rival);
            even.check(&format!("{} v {}", beginner.name(), rival.name()), report);
            if beginner == Beginner::CARELESS {
                care_pays(rival, even.stars, report);
            }
            if rival == Rival::CPU2 {
                strength_pays(beginner, even.stars, report);
            }
        }
    }
}

fn care_pays(rival: Rival, stars: Stars, report: &mut Report) {
    let more_careful = Beginner::Careless { misdrop_percent: 40 };
    let [worse, better] =
        [Beginner::CARELESS, more_careful].map(|it| percent_won(it, rival, stars, ROUNDS));
    let figure = format!("  at that level it wins {worse}%, and with 40% misdrops {better}%");
    report.check(&figure, "15 points more", better >= worse + 15);
}

fn strength_pays(beginner: Beginner, stars: Stars, report: &mut Report) {
    let percent = 100 - percent_won(beginner, Rival::CPU4, stars, ROUNDS);
    report.check(&format!("  at that level cpu4 wins {percent}%"), "at least 90%", percent >= 90);
}

pub fn idle(report: &mut Report) {
    println!("no key, or only the drop key, for {IDLE_ROUNDS} rounds at each level");
    for beginner in [Beginner::Idle, Beginner::Dropping] {
        for rival in Rival::CPUS {
            let levels = (0..=Stars::MOST.count()).map(|count| Stars::NONE.plus(count));
            let wins = levels.map(|stars| percent_won(beginner, rival, stars, IDLE_ROUNDS));
            let best = wins.max().unwrap_or(0);
            let figure = format!("{} v {}: wins {best}% at best", beginner.name(), rival.name());
            report.check(&figure, "none", best == 0);
        }
    }
}

pub fn coop(report: &mut Report) {
    println!("random with cpu3 in co-op on easy, {ROUNDS} rounds");
    for count in [6, 9] {
        let stars = Stars::NONE.plus(count);
        let mode = ModeId::Coop.spec();
        let mut arena = Arena { mode, difficulty: Difficulty::Easy, ..arena(Rival::CPU3, stars) };
        let mut survived = 0;
        let mut time = Micros::ZERO;
        let mut time_out = Micros::ZERO;
        for _ in 0..ROUNDS {
            let mut random = Watched::new(Beginner::Random.seated(arena.seed, Player::One));
            let outcome = arena.play_round_with(&mut random);
            if outcome.verdict == Some(Verdict::Together(EndReason::ReachedGoal)) {
                survived += 1;
            }
            time += outcome.at;
            time_out += random.time_knocked_out(outcome.at);
        }
        let in_play = 100 - 100 * time_out.0 / time.0;
        let figure = format!("{count} stars: survives {survived}, in play {in_play}% of the time");
        report.check(&figure, "54 and 95%", survived >= 54 && in_play >= 95);
    }
}
