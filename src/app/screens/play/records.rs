//! The high scores that a match has set.

use crate::leaderboard::{Leaderboard, Score};
use crate::replay::Header;
use crate::rules::Player;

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
pub fn note(records: &mut Vec<Record>, header: &Header, round: u32, before: &Leaderboard) {
    for player in Player::BOTH {
        let Some(score) = Score::of_round(header, player) else { continue };
        let best = before.best(score.table());
        if best.is_some_and(|best| !score.beats(best)) {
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
