//! The computer's opinion of a position, for reviews and hints.

use super::plan::Choices;
use super::position::{Move, Position};
use super::profile::Profile;
use super::search::Candidate;
use super::simulation::TimedPiece;
use super::weights::Eval;
use crate::rules::Snapshot;

/// What a move costs that tops out when another would not.
const TOP_OUT_COST: Eval = 5_000;

/// Two searches of one position differ by about this much, so a smaller difference is none.
const SEARCH_ERROR: Eval = 15;

/// A move that was played, beside the computer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub advice: Move,
    /// How much better the advice turns out. It is never negative.
    pub cost: Eval,
    pub tops_out: bool,
}

/// The best move that a player like `profile` can reach. `None` with no piece in play.
pub fn advise(profile: &Profile, snapshot: &Snapshot) -> Option<Move> {
    best_move(&choices(profile, snapshot)?, snapshot)
}

/// Both moves are followed up by the same search, so that neither is looked at more closely.
pub fn compare(profile: &Profile, snapshot: &Snapshot, played: Move) -> Option<Comparison> {
    let choices = choices(profile, snapshot)?;
    let advice = best_move(&choices, snapshot)?;

    let eval = |first| {
        Some(choices.search().best(Position::of(snapshot), &[Candidate { first, bias: 0 }])?.eval)
    };
    let (best, actual) = (eval(advice)?, eval(played));
    let cost =
        actual.map_or(TOP_OUT_COST, |actual| (best - actual - SEARCH_ERROR).clamp(0, TOP_OUT_COST));
    Some(Comparison { advice, cost, tops_out: actual.is_none() })
}

fn choices<'a>(profile: &'a Profile, snapshot: &'a Snapshot) -> Option<Choices<'a>> {
    Some(Choices::new(profile, snapshot, TimedPiece { active: snapshot.active?, at: snapshot.now }))
}

fn best_move(choices: &Choices, snapshot: &Snapshot) -> Option<Move> {
    let moves =
        choices.paths.iter().map(|path| Move { placement: path.placement, holds: path.holds() });
    let candidates: Vec<_> = moves.map(|first| Candidate { first, bias: 0 }).collect();
    Some(candidates[choices.search().best(Position::of(snapshot), &candidates)?.candidate].first)
}
