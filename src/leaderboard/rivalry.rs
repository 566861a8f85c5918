//! What is kept about two who have played each other.

use serde::{Deserialize, Serialize};

use super::competitor::Competitor;
use crate::replay::RoundId;
use crate::rules::{Dial, Player};

const LOSSES_BEFORE_OFFER: u32 = 3;

/// The rounds between two competitors. The first of them counts as player 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rivalry {
    pub names: [Competitor; 2],
    pub wins: [u32; 2],
    /// The latest rounds that one of them won in a row. Negative if that was the second.
    #[serde(default, skip_serializing_if = "is_default")]
    pub streak: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dial: Dial,
    #[serde(default, skip_serializing_if = "is_default")]
    pub even_match_offered: bool,
    /// The rounds that each has won, so that none counts twice. Wins from before ids have none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rounds_won: [Vec<RoundId>; 2],
    /// Between a person and the computer, the rounds that the person won without help.
    #[serde(default, skip_serializing_if = "is_default")]
    pub won_without_help: Vec<RoundId>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Rivalry {
    /// Of two who have never met.
    pub fn between(names: [Competitor; 2]) -> Self {
        Self {
            names,
            wins: [0; 2],
            streak: 0,
            dial: Dial::default(),
            even_match_offered: false,
            rounds_won: Default::default(),
            won_without_help: Vec::new(),
        }
    }

    /// Whether one of them keeps losing, and no even match has been offered yet.
    pub fn is_due_an_even_match(&self) -> bool {
        self.streak.unsigned_abs() >= LOSSES_BEFORE_OFFER && !self.even_match_offered
    }

    pub(super) fn is_between(&self, [one, other]: &[Competitor; 2]) -> bool {
        let names = self.names.each_ref();
        names == [one, other] || names == [other, one]
    }

    pub(super) fn has_wins(&self) -> bool {
        self.wins != [0; 2]
    }

    pub(super) fn is_worth_keeping(&self) -> bool {
        let is_blank = !self.has_wins() && self.dial == Dial::default();
        !is_blank && self.names[0] != self.names[1]
    }

    /// `other` is between the same two, in either order.
    pub(super) fn add_wins_of(&mut self, other: Self) {
        let other = other.seen_by(&self.names[0]);
        for (wins, more) in self.wins.iter_mut().zip(other.wins) {
            *wins = wins.saturating_add(more);
        }
        for (rounds, more) in self.rounds_won.iter_mut().zip(other.rounds_won) {
            rounds.extend(more);
        }
        self.won_without_help.extend(other.won_without_help);
    }

    /// The same, with `first` as player 1.
    pub(super) fn seen_by(mut self, first: &Competitor) -> Self {
        if self.names[0] != *first {
            self.names.reverse();
            self.wins.reverse();
            self.rounds_won.reverse();
            self.streak = self.streak.saturating_neg();
            self.dial = self.dial.swapped();
        }
        self
    }

    /// Who has this round among their wins.
    pub(super) fn winner_of(&self, round: RoundId) -> Option<&Competitor> {
        let side = self.rounds_won.iter().position(|won| won.contains(&round))?;
        Some(&self.names[side])
    }

    pub(super) fn count(&mut self, round: RoundId, winner: Player) {
        let side = winner as usize;
        self.rounds_won[side].push(round);
        self.wins[side] = self.wins[side].saturating_add(1);
        self.streak = match winner {
            Player::One => self.streak.max(0).saturating_add(1),
            Player::Two => self.streak.min(0).saturating_sub(1),
        };
    }

    /// Changes nothing if the round was not counted here.
    pub(super) fn take_back(&mut self, round: RoundId) {
        self.won_without_help.retain(|&it| it != round);
        for (wins, won) in self.wins.iter_mut().zip(&mut self.rounds_won) {
            if let Some(place) = won.iter().position(|&it| it == round) {
                won.remove(place);
                *wins = wins.saturating_sub(1);
                self.streak = 0;
            }
        }
    }

    /// Takes one of the winner's wins that has no id, if there is one, to be this round.
    pub(super) fn identify(&mut self, round: RoundId, winner: &Competitor) {
        let side = usize::from(self.names[0] != *winner);
        if self.rounds_won[side].len() < self.wins[side] as usize {
            self.rounds_won[side].push(round);
        }
    }
}
