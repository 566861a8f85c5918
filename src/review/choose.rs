//! The last step of a review: which few flaws are shown, and which is the turning point.

use std::cmp::Reverse;

use super::danger::Load;
use super::judge::Flaw;
use super::price::Cost;
use super::thresholds::{
    COMFORTABLE, DIRE, LEEWAY_AT_THE_START, LOST, MOST_AFTER_A_TURNING_POINT, MOST_MISTAKES,
    SAME_MISTAKE_PIECES,
};

/// A flaw that has its price.
#[derive(Clone, Copy, Debug)]
pub struct PricedFlaw {
    /// Among the player's pieces.
    pub index: usize,
    pub flaw: Flaw,
    pub cost: Cost,
}

/// The mistake with which `graph` starts the rise that it never comes back from. `None` if garbage
/// alone took it into the red. `flaws` are in the order of play.
pub fn turning_point(flaws: &[PricedFlaw], graph: &[Load]) -> Option<PricedFlaw> {
    let comes_back =
        |&index: &usize| graph[index] < graph[index - 1] && graph[index] <= COMFORTABLE;
    let foot = (1..graph.len()).rfind(comes_back).unwrap_or(0);
    let too_late = DIRE.max(*graph.first()? + LEEWAY_AT_THE_START);
    let starts_the_rise = |it: &&PricedFlaw| {
        let load = graph[it.index];
        it.index >= foot && load < too_late && graph[it.index..].iter().all(|&later| later >= load)
    };
    let rise = flaws.iter().filter(starts_the_rise);
    let first = rise.clone().next()?;
    let same_mistake = rise.take_while(|it| it.index <= first.index + SAME_MISTAKE_PIECES);
    same_mistake.max_by_key(|it| it.cost.amount()).copied()
}

/// The turning point, and the costliest of the other flaws. `graph` has the load as each
/// piece appeared.
pub fn choose(
    mut flaws: Vec<PricedFlaw>,
    graph: &[Load],
    turning_point: Option<PricedFlaw>,
) -> Vec<PricedFlaw> {
    let is_late = |it: &PricedFlaw| turning_point.is_some_and(|start| it.index > start.index);
    flaws.retain(|it| graph[it.index] <= LOST);
    flaws.sort_by_key(|it| Reverse(it.cost.amount()));

    let mut chosen = Vec::from_iter(turning_point);
    for new in flaws {
        let is_apart = chosen.iter().all(|it| it.index.abs_diff(new.index) > SAME_MISTAKE_PIECES);
        let late_ones = chosen.iter().filter(|it| is_late(it)).count();
        if is_apart && (!is_late(&new) || late_ones < MOST_AFTER_A_TURNING_POINT) {
            chosen.push(new);
        }
    }
    chosen.truncate(MOST_MISTAKES);
    chosen
}
