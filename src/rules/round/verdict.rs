//! Who wins a round. The referee applies these rules.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Board, Contest, End, EndReason, Micros, ModeSpec, PerPlayer, Player, RoundSetup, Stats,
};

/// How a round was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won(Player),
    Draw,
    /// A game for one has ended.
    Alone(EndReason),
    /// A pair has outlasted the flood, or both have topped out.
    Together(EndReason),
}

/// The verdict on two boards at the same instant, if that instant decides the round.
pub fn judge(setup: &RoundSetup, boards: PerPlayer<Option<&Board>>) -> Option<Verdict> {
    let one = boards[Player::One]?;
    let Some(two) = boards[Player::Two] else {
        return one.end().map(|end| Verdict::Alone(end.how));
    };
    match setup.mode.contest() {
        Contest::FirstEnd => judge_first_end(setup, one, two),
        Contest::Chase => judge_chase(one, two),
        Contest::BothDone => judge_both_done(setup, one, two),
        Contest::Together => judge_together(one, two),
    }
}

/// If the time limit ends both, the one who is ahead wins.
fn judge_first_end(setup: &RoundSetup, one: &Board, two: &Board) -> Option<Verdict> {
    if one.end().is_none() && two.end().is_none() {
        return None;
    }
    if lasted_to_time_limit(one) && lasted_to_time_limit(two) && progress(one) == progress(two) {
        // A puzzle is solved or not. Its last try says nothing of who was closer.
        if setup.mode.puzzle.is_some() {
            return Some(Verdict::Draw);
        }
        return Some(higher_wins(lead(setup, one), lead(setup, two)));
    }
    Some(higher_wins(progress(one), progress(two)))
}

/// It is decided once the player who is behind has ended.
fn judge_chase(one: &Board, two: &Board) -> Option<Verdict> {
    let behind = if chase_rank(one) > chase_rank(two) { two } else { one };
    behind.end()?;
    Some(higher_wins(chase_rank(one), chase_rank(two)))
}

fn judge_both_done(setup: &RoundSetup, one: &Board, two: &Board) -> Option<Verdict> {
    if one.end().is_none() || two.end().is_none() {
        return None;
    }
    Some(higher_wins(points(setup, one.stats()), points(setup, two.stats())))
}

/// One partner who outlasts the flood wins it for both.
fn judge_together(one: &Board, two: &Board) -> Option<Verdict> {
    let ends = [one, two].map(|board| board.end().map(|end| end.how));
    if ends.contains(&Some(EndReason::ReachedGoal)) {
        Some(Verdict::Together(EndReason::ReachedGoal))
    } else if ends.contains(&Some(EndReason::ToppedOut)) {
        Some(Verdict::Together(EndReason::ToppedOut))
    } else {
        None
    }
}

fn higher_wins<T: Ord>(one: T, two: T) -> Verdict {
    match one.cmp(&two) {
        Ordering::Greater => Verdict::Won(Player::One),
        Ordering::Less => Verdict::Won(Player::Two),
        Ordering::Equal => Verdict::Draw,
    }
}

/// Who wins however the round goes on: the other is done, and behind. From rules version 2, a
/// round that is left then counts for that player.
pub fn certain_winner(setup: &RoundSetup, boards: PerPlayer<Option<&Board>>) -> Option<Player> {
    if setup.version < 2 || setup.mode.contest() != Contest::BothDone {
        return None;
    }
    for player in Player::BOTH {
        let own = boards[player]?;
        let other = boards[player.other()]?;
        if other.end().is_some() && points(setup, own.stats()) > points(setup, other.stats()) {
            return Some(player);
        }
    }
    None
}

fn points(setup: &RoundSetup, stats: &Stats) -> u64 {
    if setup.compares_plain_scores() { stats.plain_score } else { stats.score }
}

/// What a survivor must score to win, in a mode where they play on after the opponent's end.
pub fn score_to_reach(mode: &ModeSpec, opponent: &Stats, opponent_end: Option<End>) -> Option<u64> {
    if mode.contest() == Contest::Chase && opponent_end.is_some() {
        Some(opponent.score)
    } else {
        None
    }
}

/// A top-out ranks below a game that goes on, and a reached goal above it.
fn progress(board: &Board) -> u8 {
    match board.end().map(|end| end.how) {
        Some(EndReason::ToppedOut) => 0,
        None | Some(EndReason::OutOfTime) => 1,
        Some(EndReason::ReachedGoal) => 2,
    }
}

fn lasted_to_time_limit(board: &Board) -> bool {
    let limit = board.setup().mode.time_limit();
    board.end().is_some_and(|end| Some(end.at) == limit && end.how != EndReason::ToppedOut)
}

/// How far a player has got: in a race toward its goal, and otherwise in points. From rules
/// version 5, points decide between two who are level in a race.
fn lead(setup: &RoundSetup, board: &Board) -> (u32, u64) {
    let points = points(setup, board.stats());
    if !setup.mode.is_timed() {
        return (0, points);
    }
    let toward_goal = match setup.mode.dig_rows() {
        Some(_) => u32::MAX - board.snapshot().rows_to_dig(),
        None => board.stats().lines,
    };
    (toward_goal, if setup.version >= 5 { points } else { 0 })
}

/// Of equal scores the one that lasts longer leads, so topping out on purpose never wins.
fn chase_rank(board: &Board) -> (u64, Micros) {
    (board.stats().score, board.end().map_or(Micros::MAX, |end| end.at))
}
