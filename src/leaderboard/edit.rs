//! Changes to the leaderboard. They are applied in memory at once, and again to the file as it is
//! when it is saved.

use super::competitor::Competitor;
use super::score::Score;
use crate::replay::Header;
use crate::rules::{Dial, Player, Verdict};
use crate::text::Name;

/// One change to the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScoreEdit {
    /// Adding a score that is there already changes nothing.
    Add(Score),
    /// Removes this result, under whatever name it stands.
    Withdraw(Score),
    /// `rounds` is negative to take wins back.
    Tally {
        pair: [Competitor; 2],
        winner: Player,
        rounds: i32,
    },
    SetDial {
        pair: [Competitor; 2],
        dial: Dial,
    },
    EvenMatchOffered {
        pair: [Competitor; 2],
    },
    Rename {
        from: Name,
        to: Name,
    },
    /// Takes a person off the list of people. Their results stay.
    Unlist(Name),
}

impl ScoreEdit {
    /// What a round adds: its scores, and its win.
    pub fn enter(round: &Header) -> Vec<Self> {
        Self::of_round(round, Self::Add, 1)
    }

    /// Takes back what [`ScoreEdit::enter`] added.
    pub fn withdraw(round: &Header) -> Vec<Self> {
        Self::of_round(round, Self::Withdraw, -1)
    }

    fn of_round(round: &Header, edit: fn(Score) -> Self, rounds: i32) -> Vec<Self> {
        let scores = Score::all_of(round);
        let pair = Competitor::pair(&round.identities);
        let tally = match round.outcome.verdict {
            Some(Verdict::Won(winner)) if !pair.iter().all(Competitor::is_cpu) => {
                Some(Self::Tally { pair, winner, rounds })
            }
            _ => None,
        };
        scores.map(edit).chain(tally).collect()
    }
}
