//! Making one of two machines' copies of a match. Both machines arrive at the same.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::saved::{PlayedRound, SavedMatch};
use crate::replay::RoundId;
use crate::rules::{Outcome, Player, Verdict};

impl SavedMatch {
    /// Takes the rounds and the names that this copy lacks. The score, the stars and the round in
    /// play are those of the copy that is further on. Returns the ids that now stand for the other
    /// copy's rounds: this one's have new ids.
    pub fn merge(&mut self, mut other: Self) -> Vec<RoundId> {
        let is_behind = self.summary.standing() < other.summary.standing();
        for player in Player::BOTH {
            self.name_well(player, &other.summary.config.identities[player]);
        }
        self.rounds_dealt = self.rounds_dealt.max(other.rounds_dealt);
        other.rounds_dealt = self.rounds_dealt;
        let mut reassigned = Vec::new();
        if is_behind {
            reassigned = self.make_way_for(&other);
        } else {
            other.make_way_for(self);
        }
        let left_number = if is_behind { &other } else { &*self }.left_round.as_ref();
        let left_number = left_number.map(PlayedRound::number);
        for copy in [&mut *self, &mut other] {
            if copy.left_round.as_ref().map(PlayedRound::number) != left_number {
                copy.close_left_round();
            }
        }

        let mut rounds: BTreeMap<_, _> =
            self.rounds.drain(..).map(|it| (it.number(), it)).collect();
        for theirs in other.rounds {
            let own = rounds.remove(&theirs.number());
            rounds.insert(theirs.number(), self.better_of(own, theirs, is_behind));
        }
        if let Some(theirs) = other.left_round {
            let own = self.left_round.take();
            self.left_round = Some(self.better_of(own, theirs, is_behind));
        }
        if let Some(number) = left_number.filter(|_| self.left_round.is_some()) {
            rounds.remove(&number);
        }
        self.rounds = rounds.into_values().collect();

        self.rounds_dealt = self.rounds_dealt.max(other.rounds_dealt);
        if is_behind {
            self.next_seed = other.next_seed;
            self.summary.date = other.summary.date;
            self.summary.score = other.summary.score;
            self.summary.config.is_even = other.summary.config.is_even;
            self.summary.config.set_stars(other.summary.config.setup.stars());
            self.summary.is_over = other.summary.is_over;
            self.summary.is_kept &= !other.summary.is_over;
        }
        self.note_change();
        reassigned
    }

    /// Both machines may have finished the same left round, each at its own keyboard. Then both
    /// results count, and this copy's gets a new number. Returns the ids that it gives up.
    fn make_way_for(&mut self, ahead: &Self) -> Vec<RoundId> {
        let outcome = |round: &PlayedRound| round.replay.header.outcome;
        let mut given_up = Vec::new();
        for round in self.rounds.iter_mut().filter(|it| outcome(it).verdict.is_some()) {
            let is_rival = |it: &PlayedRound| {
                it.number() == round.number() && !is_same_result(&outcome(it), &outcome(round))
            };
            if !ahead.all_rounds().any(is_rival) {
                continue;
            }
            // An earlier meeting may have given it its new number on one machine only.
            let known = ahead.rounds.iter().find(|it| outcome(it) == outcome(round));
            let number = known.map(PlayedRound::number).unwrap_or_else(|| {
                self.rounds_dealt = self.rounds_dealt.saturating_add(1);
                self.rounds_dealt
            });
            let id = RoundId { of_match: self.summary.id, number };
            given_up.extend(Arc::make_mut(&mut round.replay).header.id.replace(id));
        }
        given_up
    }

    /// A round that both have alike stays as it is here. One of theirs gets this copy's players.
    fn better_of(
        &self,
        own: Option<PlayedRound>,
        mut theirs: PlayedRound,
        is_behind: bool,
    ) -> PlayedRound {
        let is_alike =
            |own: &PlayedRound| own.replay.header.outcome == theirs.replay.header.outcome;
        if let Some(own) = own.filter(|own| is_alike(own) || !is_behind) {
            return own;
        }
        let header = &mut Arc::make_mut(&mut theirs.replay).header;
        header.identities.clone_from(&self.summary.config.identities);
        theirs
    }
}

/// A winner may have played on in two ways, after the loser's game had ended on both machines.
fn is_same_result(one: &Outcome, other: &Outcome) -> bool {
    let Some(Verdict::Won(winner)) = one.verdict else { return one == other };
    let losers_end = one.ends[winner.other()];
    let was_certain = losers_end.is_some() && losers_end == other.ends[winner.other()];
    one == other || (one.verdict == other.verdict && was_certain)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Micros;
    use crate::testing::fixture;

    #[test]
    fn a_win_is_the_same_however_its_winner_played_on_but_not_if_its_loser_did() {
        let won = fixture("v1-marathon-duel").header.outcome;
        let Some(Verdict::Won(winner)) = won.verdict else { panic!("it has a winner") };
        for (player, is_same) in [(winner, true), (winner.other(), false)] {
            let mut other = won;
            other.ends[player].as_mut().unwrap().at += Micros(1);
            assert_eq!(is_same_result(&won, &other), is_same);
        }
    }
}
