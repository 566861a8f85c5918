//! A cup: two to eight take turns at one keyboard, and the best two play a final. It is saved as
//! one match, whose players and mode change from round to round.

mod schedule;
mod table;

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use table::{CupRow, RoundMark};

use crate::replay::Identity;
use crate::rules::{PerPlayer, Player, Rival, Rng, Seed, Stream};

/// With those who have left. More would not fit in a match's summary.
const MOST_ENTRANTS_IN_ALL: usize = 12;
/// Unless the players choose, each has so many rounds before the final. An odd number of entrants
/// have one more, so that it comes out even.
const ROUNDS_EACH: usize = 3;

/// Who takes part, and for how long.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CupPlan {
    pub entrants: Vec<Identity>,
    /// Before the final. `None` goes by the number of entrants.
    pub rounds: Option<u8>,
}

impl CupPlan {
    pub const ENTRANTS: RangeInclusive<usize> = 2..=8;
    pub const ROUNDS: RangeInclusive<u8> = 1..=60;

    /// The rounds before the final.
    pub fn round_count(&self) -> usize {
        let entrants = self.entrants.len().max(*Self::ENTRANTS.start());
        self.rounds.map_or(entrants * (ROUNDS_EACH + entrants % 2) / 2, usize::from)
    }
}

/// An entrant's place in the cup's list. They keep it when they leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EntrantId(usize);

/// Who plays a round, and in which well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub wells: PerPlayer<EntrantId>,
    pub is_final: bool,
}

/// A cup as it stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cup {
    entrants: Vec<Entrant>,
    rounds: Option<u8>,
    results: Vec<RoundResult>,
    /// Once the final has a winner.
    final_result: Option<RoundResult>,
    /// The round that was dealt last, until it has a result.
    in_play: Option<Fixture>,
    seed: Seed,
    /// Counts through the modes. It starts anywhere.
    pub mode_number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entrant {
    who: Identity,
    has_left: bool,
}

/// Who had each well, and the winner. It is a tuple so that sixty are short in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct RoundResult(PerPlayer<EntrantId>, Option<Player>);

impl RoundResult {
    fn wells(self) -> PerPlayer<EntrantId> {
        self.0
    }

    /// The winner and the loser. `None` for a draw.
    fn decision(self) -> Option<(EntrantId, EntrantId)> {
        self.1.map(|winner| (self.0[winner], self.0[winner.other()]))
    }
}

impl Cup {
    pub fn new(plan: CupPlan, seed: Seed) -> Self {
        let mut cup = Self {
            entrants: Vec::new(),
            rounds: None,
            results: Vec::new(),
            final_result: None,
            in_play: None,
            seed,
            mode_number: Rng::new(seed, Stream::Rounds).below(u16::MAX.into()),
        };
        cup.follow(plan);
        cup
    }

    /// With those who are there now.
    pub fn plan(&self) -> CupPlan {
        let entrants = self.present().into_iter().map(|id| self.who(id).clone()).collect();
        CupPlan { entrants, rounds: self.rounds }
    }

    /// Whether it can take in all who are new in this plan.
    pub fn has_room_for(&self, plan: &CupPlan) -> bool {
        let newcomers = plan.entrants.iter().filter(|who| self.id_of(who).is_none());
        self.entrants.len() + newcomers.count() <= MOST_ENTRANTS_IN_ALL
    }

    /// Lets people arrive and leave. Someone who comes back has their results again.
    pub fn follow(&mut self, plan: CupPlan) {
        for entrant in &mut self.entrants {
            entrant.has_left = true;
        }
        for who in plan.entrants {
            match self.id_of(&who) {
                Some(EntrantId(place)) => self.entrants[place].has_left = false,
                None => self.entrants.push(Entrant { who, has_left: false }),
            }
        }
        self.rounds = plan.rounds;
        self.decide_rounds_of_rivals();
    }

    /// Gives `update` each entrant. Two who turn out to be one person become one entrant.
    pub fn update_people(&mut self, update: impl Fn(&mut Identity)) {
        for entrant in &mut self.entrants {
            update(&mut entrant.who);
        }
        for later in (0..self.entrants.len()).map(EntrantId) {
            if let Some(earlier) = self.id_of(self.who(later)).filter(|&first| first != later) {
                self.join(earlier, later);
            }
        }
        // A join can leave two rivals to play next.
        if self.in_play.is_none() {
            self.decide_rounds_of_rivals();
        }
    }

    /// Rounds between the two are dropped. A final between them stands.
    fn join(&mut self, kept: EntrantId, gone: EntrantId) {
        self.entrants[kept.0].has_left &= self.entrants[gone.0].has_left;
        self.entrants[gone.0].has_left = true;
        let has_both =
            |wells: &PerPlayer<EntrantId>| wells.0.contains(&kept) && wells.0.contains(&gone);
        self.results.retain(|result| !has_both(&result.wells()));
        let results = self.results.iter_mut().chain(&mut self.final_result).map(|it| &mut it.0);
        for wells in results.chain(self.in_play.as_mut().map(|fixture| &mut fixture.wells)) {
            if !has_both(wells) {
                *wells = wells.map(|&id| if id == gone { kept } else { id });
            }
        }
    }

    pub fn who(&self, id: EntrantId) -> &Identity {
        &self.entrants[id.0].who
    }

    /// Of those before the final.
    pub fn rounds_played(&self) -> usize {
        self.results.len()
    }

    /// `None` once the final is won, and while fewer than two are there.
    pub fn next(&self) -> Option<Fixture> {
        let present = self.present();
        if self.is_over() || present.len() < 2 {
            return None;
        }
        let played: Vec<_> = self.results.iter().map(|result| result.wells()).collect();
        let has_played = |id| played.iter().any(|wells| wells.0.contains(id));
        let is_final = played.len() >= self.plan().round_count() && present.iter().all(has_played);
        let pair = if is_final {
            let table = self.table();
            [table[0].id, table[1].id]
        } else {
            schedule::next_pair(&present, &played)
        };
        Some(Fixture { wells: self.seated(pair), is_final })
    }

    pub fn is_over(&self) -> bool {
        self.final_result.is_some()
    }

    /// Whether the round in play, or the one that has just ended the cup, is the final.
    pub fn is_at_final(&self) -> bool {
        self.is_over() || self.in_play.is_some_and(|fixture| fixture.is_final)
    }

    /// The next result is this fixture's, whoever is renamed or joined meanwhile.
    pub(super) fn begin(&mut self, fixture: Fixture) {
        self.in_play = Some(fixture);
    }

    /// A round that was left for the table does not count.
    pub fn abandon_round(&mut self) {
        self.in_play = None;
    }

    /// Takes the result of the round in play. A final that is drawn is played again.
    pub(super) fn record(&mut self, winner: Option<Player>) {
        if let Some(fixture) = self.in_play.take() {
            self.enter(fixture, winner);
            self.mode_number = self.mode_number.wrapping_add(1);
            self.decide_rounds_of_rivals();
        }
    }

    /// The winner and the loser of the latest round, if nobody saw it because two rivals played it.
    pub fn unseen_result(&self) -> Option<(&Identity, &Identity)> {
        let latest = self.final_result.or(self.results.last().copied())?;
        self.rivals_in(latest.wells())?;
        let (winner, loser) = latest.decision()?;
        Some((self.who(winner), self.who(loser)))
    }

    /// Whether it can be played on. One from a file may hold anything.
    pub fn is_valid(&self) -> bool {
        let results = self.results.iter().chain(&self.final_result).map(|result| result.wells());
        let mut pairs = results.chain(self.in_play.map(|fixture| fixture.wells));
        let is_pair = |PerPlayer([one, two]): PerPlayer<EntrantId>| {
            one != two && one.max(two).0 < self.entrants.len()
        };
        self.entrants.len() <= MOST_ENTRANTS_IN_ALL
            && self.present().len() <= *CupPlan::ENTRANTS.end()
            && self.rounds.is_none_or(|rounds| CupPlan::ROUNDS.contains(&rounds))
            && pairs.all(is_pair)
    }

    fn enter(&mut self, fixture: Fixture, winner: Option<Player>) {
        let result = RoundResult(fixture.wells, winner);
        if !fixture.is_final {
            self.results.push(result);
        } else if winner.is_some() {
            self.final_result = Some(result);
        }
    }

    fn decide_rounds_of_rivals(&mut self) {
        while let Some(fixture) = self.next()
            && let Some(rivals) = self.rivals_in(fixture.wells)
        {
            self.seed = self.seed.next();
            self.enter(fixture, Some(winner_by_lot(rivals, self.seed)));
        }
    }

    /// `None` if a person has one of the wells.
    fn rivals_in(&self, wells: PerPlayer<EntrantId>) -> Option<PerPlayer<Rival>> {
        let [one, two] = wells.0.map(|id| self.who(id).cpu);
        Some(PerPlayer([one?, two?]))
    }

    /// A rival sits on the right. Otherwise whoever has just played stays where they are.
    fn seated(&self, [one, other]: [EntrantId; 2]) -> PerPlayer<EntrantId> {
        let is_rival = |id| self.who(id).cpu.is_some();
        let last = self.results.last().map(|result| result.wells());
        let swaps = if is_rival(one) != is_rival(other) {
            is_rival(one)
        } else {
            last.is_some_and(|last| last[Player::Two] == one || last[Player::One] == other)
        };
        PerPlayer(if swaps { [other, one] } else { [one, other] })
    }

    fn present(&self) -> Vec<EntrantId> {
        let places = 0..self.entrants.len();
        places.filter(|&place| !self.entrants[place].has_left).map(EntrantId).collect()
    }

    fn id_of(&self, who: &Identity) -> Option<EntrantId> {
        self.entrants.iter().position(|entrant| entrant.who == *who).map(EntrantId)
    }
}

/// Each step up the ladder makes the odds 7 to 3 better, which is about how rivals do when they
/// play. Past six steps it makes no difference.
fn winner_by_lot(rivals: PerPlayer<Rival>, seed: Seed) -> Player {
    let [one, two] = rivals.0.map(Rival::number);
    let steps = u32::from(one.abs_diff(two)).min(6);
    let (for_higher, for_lower) = (7_u32.pow(steps), 3_u32.pow(steps));
    let higher = if one > two { Player::One } else { Player::Two };
    let lot = Rng::new(seed, Stream::Rounds).below(for_higher + for_lower);
    if lot < for_higher { higher } else { higher.other() }
}
