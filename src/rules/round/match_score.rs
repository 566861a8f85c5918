//! A match: rounds, until one player has won enough of them.

use serde::{Deserialize, Serialize};

use crate::rules::{PerPlayer, Verdict};

const DRAWS_THAT_END_A_MATCH: u8 = 3;

/// The rounds that each player has won in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore {
    pub first_to: u16,
    pub wins: PerPlayer<u16>,
    pub rounds_played: u32,
    draws_in_a_row: u8,
}

impl MatchScore {
    /// A new match, which the first to win so many rounds wins.
    pub fn first_to(first_to: u16) -> Self {
        Self { first_to, wins: PerPlayer::default(), rounds_played: 0, draws_in_a_row: 0 }
    }

    /// Counts a round, and returns whether the match is over. Its verdict is then the match's.
    pub fn record(&mut self, verdict: Verdict) -> bool {
        self.rounds_played = self.rounds_played.saturating_add(1);
        match verdict {
            Verdict::Won(winner) => {
                self.draws_in_a_row = 0;
                self.wins[winner] = self.wins[winner].saturating_add(1);
                self.wins[winner] >= self.first_to
            }
            Verdict::Draw => {
                self.draws_in_a_row = self.draws_in_a_row.saturating_add(1);
                self.draws_in_a_row >= DRAWS_THAT_END_A_MATCH
            }
            Verdict::Alone(_) | Verdict::Together(_) => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Player::{One, Two};
    use Verdict::{Draw, Won};

    fn ends(first_to: u16, rounds: &[Verdict]) -> Option<usize> {
        let mut match_score = MatchScore::first_to(first_to);
        rounds.iter().position(|&verdict| match_score.record(verdict)).map(|index| index + 1)
    }

    #[test]
    fn a_draw_scores_for_neither_player() {
        assert_eq!(ends(2, &[Won(One), Draw, Won(Two), Draw, Won(Two)]), Some(5));
    }

    #[test]
    fn only_three_draws_in_a_row_draw_the_match() {
        assert_eq!(ends(2, &[Draw, Draw, Won(One), Draw, Draw, Draw]), Some(6));
    }
}
