//! Even matches, sudden death and co-op.

use twinwell::internals::Rival;
use twinwell::internals::{Arena, Difficulty, Micros, ModeId, Named, PerPlayer, Player, Verdict};

use super::SEED;
use super::report::Report;

const EVEN_ROUNDS: usize = 60;
const ROUNDS_A_PAIR: u32 = 20;
const COOP_ROUNDS: u32 = 40;

fn arena(levels: [Rival; 2], is_even: bool) -> Arena {
    Arena { is_even, ..Arena::versus(PerPlayer(levels.map(Into::into)), SEED) }
}

/// Whether the stars even out unequal players, and stay few for equal ones.
pub fn even(report: &mut Report) {
    println!("even matches of {EVEN_ROUNDS} rounds");
    for levels in
        [[Rival::CPU1, Rival::CPU3], [Rival::CPU2, Rival::CPU4], [Rival::CPU1, Rival::CPU4]]
    {
        let mut arena = arena(levels, true);
        let mut won = Vec::new();
        for round in 1..=EVEN_ROUNDS {
            if arena.play_round().verdict == Some(Verdict::Won(Player::One)) {
                won.push(round);
            }
        }
        let [weaker, stronger] = levels.map(Named::name);
        let first = won.first().copied().unwrap_or(usize::MAX);
        let figure =
            format!("{weaker} beats {stronger} {} times, first in round {first}", won.len());
        report.check(&figure, "24 to 36, by 6", (24..=36).contains(&won.len()) && first <= 6);
    }
    for level in Rival::CPUS {
        let mut arena = arena([level; 2], true);
        let mut near = 0;
        for _ in 0..EVEN_ROUNDS {
            if arena.stars.0.iter().all(|stars| stars.count() <= 2) {
                near += 1;
            }
            arena.play_round();
        }
        let figure = format!("two {}: two stars at most in {near} rounds", level.name());
        report.check(&figure, "at least 48", near >= 48);
    }
}

/// Whether sudden death ends every round in time.
pub fn length(report: &mut Report) {
    println!("the longest of {ROUNDS_A_PAIR} versus rounds between each two levels");
    for (kind, is_even, most_seconds) in [("plain", false, 330), ("even", true, 440)] {
        let mut lengths = Vec::new();
        for (place, &one) in Rival::CPUS.iter().enumerate() {
            for &two in &Rival::CPUS[place..] {
                let result = arena([one, two], is_even).play(ROUNDS_A_PAIR);
                lengths.push((result.longest, [one.name(), two.name()]));
            }
        }
        let (longest, [one, two]) = lengths.into_iter().max().unwrap_or_default();
        report.check(
            &format!("{kind}: {} s, {one} v {two}", longest.secs()),
            &format!("at most {most_seconds} s"),
            longest <= Micros::from_secs(most_seconds),
        );
    }
}

/// Whether each difficulty's flood suits the pairs that it is meant for.
pub fn coop(report: &mut Report) {
    println!("co-op rounds survived of {COOP_ROUNDS}");
    for (levels, difficulty, allowed) in [
        ([Rival::CPU1, Rival::CPU1], Difficulty::Easy, 18..=34),
        ([Rival::CPU1, Rival::CPU1], Difficulty::Normal, 0..=4),
        ([Rival::CPU1, Rival::CPU4], Difficulty::Normal, 36..=40),
        ([Rival::CPU3, Rival::CPU3], Difficulty::Hard, 16..=32),
        ([Rival::CPU3, Rival::CPU3], Difficulty::Expert, 0..=4),
    ] {
        let arena = Arena { mode: ModeId::Coop.spec(), difficulty, ..arena(levels, false) };
        let survived = arena.play(COOP_ROUNDS).survived;
        let [one, two] = levels.map(Named::name);
        let figure = format!("{one} with {two} on {}: {survived}", difficulty.name());
        let limit = format!("{} to {}", allowed.start(), allowed.end());
        report.check(&figure, &limit, allowed.contains(&survived));
    }
}
