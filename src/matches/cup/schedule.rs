//! Who plays next: those who have played least, have met least, and have waited longest, in that
//! order. It is worked out anew for each round, so people can come and go.

use super::EntrantId;
use crate::rules::PerPlayer;

/// Without looking so many rounds ahead, six or seven entrants would be left with a pair that has
/// met already.
const LOOKAHEAD: usize = 4;

type Pair = [EntrantId; 2];

/// How far back a pair stands in the queue. The fields count in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    rounds_played: usize,
    meetings: usize,
    /// The latest round of each, the earlier first. `None` is none yet.
    latest_rounds: [Option<usize>; 2],
}

/// `present` has at least two.
pub fn next_pair(present: &[EntrantId], played: &[PerPlayer<EntrantId>]) -> Pair {
    let played: Vec<Pair> = played.iter().map(|wells| wells.0).collect();
    let mut fair = fair_pairs(present, &played).into_iter();
    let leads_on = |&pair: &Pair| stays_fair(present, &[&played[..], &[pair]].concat(), LOOKAHEAD);
    fair.find(leads_on).unwrap_or_else(|| catching_up(present, &played))
}

/// Whoever has played least gets whom they have met least. So two who arrive together do not play
/// only each other.
fn catching_up(present: &[EntrantId], played: &[Pair]) -> Pair {
    let behind = present.iter().min_by_key(|id| rounds_of(id, played));
    let own = queue(present, played)
        .into_iter()
        .filter(|(_, pair)| pair.iter().any(|id| Some(id) == behind));
    own.min_by_key(|(claim, _)| claim.meetings).expect("two are there").1
}

fn rounds_of(id: &EntrantId, played: &[Pair]) -> usize {
    played.iter().filter(|round| round.contains(id)).count()
}

fn stays_fair(present: &[EntrantId], played: &[Pair], rounds: usize) -> bool {
    let leads_on = |pair| stays_fair(present, &[played, &[pair]].concat(), rounds - 1);
    rounds == 0 || fair_pairs(present, played).into_iter().any(leads_on)
}

/// Those that have both played least and met least. After a late arrival there may be none.
fn fair_pairs(present: &[EntrantId], played: &[Pair]) -> Vec<Pair> {
    let queue = queue(present, played);
    let fewest_rounds = queue[0].0.rounds_played;
    let fewest_meetings = queue.iter().map(|(claim, _)| claim.meetings).min();
    let is_fair = |(claim, _): &(Claim, Pair)| {
        claim.rounds_played == fewest_rounds && Some(claim.meetings) == fewest_meetings
    };
    queue.into_iter().filter(is_fair).map(|(_, pair)| pair).collect()
}

/// Every pair, in the order of their claims.
fn queue(present: &[EntrantId], played: &[Pair]) -> Vec<(Claim, Pair)> {
    let mut queue = Vec::new();
    for (place, &one) in present.iter().enumerate() {
        for &other in &present[place + 1..] {
            queue.push((claim_of([one, other], played), [one, other]));
        }
    }
    queue.sort();
    queue
}

fn claim_of(pair: Pair, played: &[Pair]) -> Claim {
    let is_meeting = |round: &&Pair| pair.iter().all(|id| round.contains(id));
    let mut latest_rounds = pair.map(|id| played.iter().rposition(|round| round.contains(&id)));
    latest_rounds.sort();
    Claim {
        rounds_played: pair.iter().map(|id| rounds_of(id, played)).sum(),
        meetings: played.iter().filter(is_meeting).count(),
        latest_rounds,
    }
}
