//! The ladder of rivals: each is a fair step up from the one below.

use twinwell::internals::{Arena, Named, PerPlayer, Player, Rival, Stats};

use super::beginners::Beginner;
use super::report::Report;
use super::{ROUNDS, SEED};

pub fn steps(report: &mut Report) {
    println!("each rival against the one below, {ROUNDS} rounds");
    for (&lower, &upper) in Rival::ALL.iter().zip(&Rival::ALL[1..]) {
        let mut arena = Arena::versus(PerPlayer([upper.into(), lower.into()]), SEED);
        let outcomes: Vec<_> = (0..ROUNDS).map(|_| arena.play_round()).collect();
        let won = outcomes.iter().filter(|it| it.winner() == Some(Player::One)).count();
        let seconds: f64 = outcomes.iter().map(|it| it.at.millis() as f64 / 1e3).sum();
        let total = |figure: fn(&Stats) -> u32| -> f64 {
            let own = outcomes.iter().filter_map(|it| it.stats[Player::One].as_ref());
            own.map(|stats| f64::from(figure(stats))).sum()
        };
        let pieces = total(|it| it.pieces);
        let figure = format!(
            "{upper:?} wins {won}: {:.2} pieces/s, {:.2} sent/piece, best combo {:.1}, \
             {:.1} T-spins/100 pieces",
            pieces / seconds,
            total(|it| it.attack) / pieces,
            total(|it| it.best_combo) / f64::from(ROUNDS),
            100.0 * total(|it| it.t_spins) / pieces,
        );
        report.check(&figure, "55 to 95", (55..=95).contains(&won));
    }
}

pub fn first(report: &mut Report) {
    println!("the first rival against the slow beginner with no help, {ROUNDS} rounds");
    let mut arena = Arena::versus(PerPlayer([Rival::ALL[0].into(); 2]), SEED);
    let play = |_| {
        let mut beginner = Beginner::Slow.seated(arena.seed, Player::One);
        arena.play_round_with(beginner.as_mut())
    };
    let lost = (0..ROUNDS).map(play).filter(|it| it.winner() == Some(Player::One)).count();
    report.check(&format!("it loses {lost}"), "at least 85", lost >= 85);
}
