//! Even matches, sudden death and co-op.

use twinwell::internals::CpuLevel::{self, Four, One, Three, Two};
use twinwell::internals::{
    Arena, Dial, Difficulty, Micros, ModeId, Named, PerPlayer, Player, Verdict,
};

use super::SEED;
use super::report::Report;

const EVEN_ROUNDS: usize = 60;
const ROUNDS_A_PAIR: u32 = 20;
const COOP_ROUNDS: u32 = 40;

fn arena(levels: [CpuLevel; 2], dial: Option<Dial>) -> Arena {
    Arena { dial, ..Arena::versus(PerPlayer(levels.map(Into::into)), SEED) }
}

pub fn even(report: &mut Report) {
    println!("even matches of {EVEN_ROUNDS} rounds");
    for levels in [[One, Three], [Two, Four], [One, Four]] {
        let mut arena = arena(levels, Some(Dial::default()));
        let won: Vec<_> = (1..=EVEN_ROUNDS)
            .filter(|_| arena.play_round().verdict == Some(Verdict::Won(Player::One)))
            .collect();
        let [weaker, stronger] = levels.map(Named::name);
        let first = won.first().copied().unwrap_or(usize::MAX);
        let figure =
            format!("{weaker} beats {stronger} {} times, first in round {first}", won.len());
        report.check(&figure, "24 to 33, by 6", (24..=33).contains(&won.len()) && first <= 6);
    }
    for &level in CpuLevel::ALL {
        let mut arena = arena([level; 2], Some(Dial::default()));
        let is_near_level = |_: &usize| {
            let steps = arena.dial.map(Dial::steps);
            arena.play_round();
            steps <= Some(2)
        };
        let near = (0..EVEN_ROUNDS).filter(is_near_level).count();
        let figure = format!("two {}: within two steps of level in {near} rounds", level.name());
        report.check(&figure, "at least 48", 5 * near >= 4 * EVEN_ROUNDS);
    }
}

pub fn length(report: &mut Report) {
    println!("the longest of {ROUNDS_A_PAIR} versus rounds between each two levels");
    for (kind, dial) in [("plain", None), ("even", Some(Dial::default()))] {
        let pairs =
            CpuLevel::ALL.iter().flat_map(|&one| CpuLevel::ALL.iter().map(move |&two| [one, two]));
        let lengths = pairs
            .filter(|pair| pair.is_sorted())
            .map(|pair| (arena(pair, dial).play(ROUNDS_A_PAIR).longest, pair.map(Named::name)));
        let (longest, [one, two]) = lengths.max().unwrap_or_default();
        report.check(
            &format!("{kind}: {} s, {one} v {two}", longest.secs()),
            "at most 300 s",
            longest <= Micros::from_secs(300),
        );
    }
}

pub fn coop(report: &mut Report) {
    println!("co-op rounds survived of {COOP_ROUNDS}");
    for (levels, difficulty, wanted) in [
        ([One, One], Difficulty::Easy, 20..=40),
        ([One, One], Difficulty::Normal, 0..=8),
        ([One, Four], Difficulty::Normal, 32..=40),
        ([Three, Three], Difficulty::Hard, 8..=32),
        ([Three, Three], Difficulty::Expert, 0..=8),
    ] {
        let survived = Arena { mode: ModeId::Coop, difficulty, ..arena(levels, None) }
            .play(COOP_ROUNDS)
            .survived;
        let [one, two] = levels.map(Named::name);
        let figure = format!("{one} with {two} on {}: {survived}", difficulty.name());
        report.check(
            &figure,
            &format!("{} to {}", wanted.start(), wanted.end()),
            wanted.contains(&survived),
        );
    }
}
