//! The computer's opinion of a position, for reviews and hints.

use super::plan::Choices;
use super::position::SearchPosition;
use super::profile::Profile;
use super::search::Candidate;
use super::simulation::TimedPiece;
use super::weights::Eval;
use crate::moves::Move;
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

/// Sets a move that was played beside the best of those that `may_advise` allows. Both are followed
/// up by the same search, so that neither is looked at more closely.
pub fn compare(
    profile: &Profile,
    snapshot: &Snapshot,
    played: Move,
    may_advise: impl Fn(Move) -> bool,
) -> Option<Comparison> {
    let mut choices = choices(profile, snapshot)?;
    choices.paths.retain(|path| may_advise(path.to_move()));
    let advice = best_move(&choices, snapshot)?;
    let search = choices.search();
    let position = SearchPosition::of(snapshot);

    let eval = |first| Some(search.best(position, &[Candidate { first, bias: 0 }])?.eval);
    if advice == played {
        return Some(Comparison { advice, cost: 0, tops_out: false });
    }
    let best = eval(advice)?;
    let Some(actual) = eval(played) else {
        return Some(Comparison { advice, cost: TOP_OUT_COST, tops_out: true });
    };
    let cost = (best - actual - SEARCH_ERROR).clamp(0, TOP_OUT_COST);
    Some(Comparison { advice, cost, tops_out: false })
}

fn choices<'a>(profile: &'a Profile, snapshot: &'a Snapshot) -> Option<Choices<'a>> {
    let start = TimedPiece { active: snapshot.active?, at: snapshot.now };
    Some(Choices::new(profile, snapshot, start))
}

fn best_move(choices: &Choices, snapshot: &Snapshot) -> Option<Move> {
    let candidates: Vec<_> =
        choices.paths.iter().map(|path| Candidate { first: path.to_move(), bias: 0 }).collect();
    let best = choices.search().best(SearchPosition::of(snapshot), &candidates)?;
    Some(candidates[best.candidate].first)
}
