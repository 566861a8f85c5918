//! The high scores that a match has set.

use crate::leaderboard::{Leaderboard, Score};
use crate::replay::Header;
use crate::rules::{Micros, Player};

/// A high score that was set in this match, and still stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub player: Player,
    /// Counted from 1.
    pub round: u32,
    pub score: Score,
    /// The high score before this match.
    pub old: Option<Score>,
}

/// Adds what this round beats. A table has one record at most.
pub fn note(
    records: &mut Vec<Record>,
    header: &Header,
    round: u32,
    before: &Leaderboard,
    far: Option<Player>,
) {
    for (player, score) in Score::all_of(header, far) {
        let best = before.best_apart_from(score.table(), header.id);
        if best.is_some_and(|best| !score.beats(best)) || is_early_flooding(header, best) {
            continue;
        }
        let old = match records.iter().position(|it| it.score.table() == score.table()) {
            Some(place) if score.beats(&records[place].score) => records.remove(place).old,
            Some(_) => continue,
            None => best.cloned(),
        };
        records.push(Record { player, round, score, old });
    }
}

/// A pair that is out in the first wave, or in an earlier one than the best, has set no record.
fn is_early_flooding(header: &Header, best: Option<&Score>) -> bool {
    let Some(flood) = header.setup.mode.flood() else { return false };
    let best_wave = best.map_or(0, |best| flood.wave_at(Micros::from_millis(best.millis)));
    flood.wave_at(header.outcome.at) < best_wave.max(2)
}
