//! What has to hold of two machines' files whenever they have met.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::leaderboard::{Competitor, Score};
use crate::replay::{Identity, MatchId, Replay, RoundId};
use crate::rules::{MatchScore, Outcome, PerPlayer, Verdict};
use crate::store::{Paths, Records, Store, open_replay};

/// What is wrong with the files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Disagreement {
    Unreadable(String),
    RoundLost(RoundId),
    RoundDoubled(RoundId),
    RoundDiffers(RoundId),
    /// It is not what the replays add up to.
    Tally(RoundId),
    /// It is entered twice, or is not its replay's.
    Score(RoundId),
    Unfinished(Vec<ListedMatch>, Vec<ListedMatch>),
}

/// An unfinished match, as both machines have to list it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedMatch {
    id: MatchId,
    players: PerPlayer<Identity>,
    score: MatchScore,
    left_at: Option<Outcome>,
}

/// One machine's.
struct Files {
    records: Records,
    rounds: BTreeMap<RoundId, Replay>,
}

/// `saved` has every decided round that either machine has ever saved.
pub fn check(machines: &PerPlayer<Paths>, saved: &[Arc<Replay>]) -> Result<(), Disagreement> {
    let [first, second] = machines.0.each_ref().map(Files::read);
    let (first, second) = (first?, second?);
    for (files, others) in [(&first, &second), (&second, &first)] {
        files.check_own()?;
        for round in saved.iter().map(Arc::as_ref).chain(others.rounds.values()) {
            let id = round.header.id.expect("a saved round has an id");
            let own = files.rounds.get(&id).ok_or(Disagreement::RoundLost(id))?;
            if own.recording != round.recording || own.header.outcome != round.header.outcome {
                return Err(Disagreement::RoundDiffers(id));
            }
        }
    }
    let names = |round: &Replay| round.header.identities.map(Identity::without_id);
    if let Some((&id, _)) =
        first.rounds.iter().find(|(id, round)| names(round) != names(&second.rounds[id]))
    {
        return Err(Disagreement::RoundDiffers(id));
    }
    let [first, second] = [first, second].map(|files| files.standings());
    if first == second { Ok(()) } else { Err(Disagreement::Unfinished(first, second)) }
}

impl Files {
    fn read(paths: &Paths) -> Result<Self, Disagreement> {
        let unreadable = |error| Disagreement::Unreadable(format!("{error:?}"));
        let store = Store::new(Some(paths.clone()));
        let (records, problems) = store.load_records();
        if let Some(problem) = problems.into_iter().next() {
            return Err(unreadable(problem));
        }
        let mut rounds = BTreeMap::new();
        for listing in store.list_replays(0..usize::MAX).listings {
            let round = open_replay(&listing.path).map_err(unreadable)?;
            let id = round.header.id.expect("a saved round has an id");
            if rounds.insert(id, round).is_some() {
                return Err(Disagreement::RoundDoubled(id));
            }
        }
        Ok(Self { records, rounds })
    }

    /// The tallies and the scores follow from the replays.
    fn check_own(&self) -> Result<(), Disagreement> {
        let leaderboard = &self.records.leaderboard;
        let pair_of = |round: &Replay| Competitor::pair(&round.header.identities);
        for (&id, round) in &self.rounds {
            let pair = pair_of(round);
            let wins = pair.each_ref().map(|who| {
                let is_win = |other: &&Replay| match (other.header.outcome.verdict, pair_of(other))
                {
                    (Some(Verdict::Won(winner)), players) => {
                        players[winner as usize] == *who
                            && pair.contains(&players[winner.other() as usize])
                    }
                    _ => false,
                };
                self.rounds.values().filter(is_win).count() as u32
            });
            if leaderboard.rivalry(&pair).wins != wins {
                return Err(Disagreement::Tally(id));
            }
        }
        let mut entered = BTreeSet::new();
        for score in leaderboard.all() {
            let Some(origin) = score.origin else { continue };
            if !entered.insert(origin.round) {
                return Err(Disagreement::Score(origin.round));
            }
            let Some(round) = self.rounds.get(&origin.round) else {
                // A round that is left before a piece has locked has no replay, but may have points.
                if score.replay.is_empty() && score.lines == 0 {
                    continue;
                }
                return Err(Disagreement::RoundLost(origin.round));
            };
            let is_it = |(_, its): (_, Score)| {
                its.has_figures_of(score) && its.holders().eq(score.holders())
            };
            if !Score::all_of(&round.header, None).any(is_it) {
                return Err(Disagreement::Score(origin.round));
            }
        }
        Ok(())
    }

    fn standings(&self) -> Vec<ListedMatch> {
        let mut standings = Vec::new();
        for summary in self.records.unfinished.iter() {
            standings.push(ListedMatch {
                id: summary.id,
                players: summary.config.given_names(),
                score: summary.score,
                left_at: summary.left_at,
            });
        }
        standings.sort_by_key(|standing| standing.id);
        standings
    }
}
