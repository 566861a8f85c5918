//! Changes to the leaderboard. Making one a second time changes nothing.

use super::competitor::Competitor;
use super::score::Score;
use crate::replay::{Header, PersonRef, RoundId};
use crate::rules::{Dial, Player, RoundSetup};

/// One change to the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScoreEdit {
    /// Takes the place of whatever this round has entered before, under any names.
    Enter(RoundResults),
    /// Gives this round's id to what a game from before ids has entered for it.
    Identify(RoundResults),
    /// Takes back all that this round has entered.
    Withdraw(RoundId),
    SetDial {
        pair: [Competitor; 2],
        dial: Dial,
    },
    EvenMatchOffered {
        pair: [Competitor; 2],
    },
}

/// What one round enters: its scores, and its win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundResults {
    pub id: RoundId,
    pub pair: [Competitor; 2],
    /// `None` if the round counts in no tally.
    pub winner: Option<Player>,
    /// A person has beaten the computer without help.
    pub is_won_without_help: bool,
    pub scores: Vec<Score>,
}

impl RoundResults {
    /// `far` is the well that another machine played, whose own score stays on that machine.
    /// `None` if the round has no id.
    pub fn of(round: &Header, far: Option<Player>) -> Option<Self> {
        let pair = Competitor::pair(&round.identities);
        let winner = round.outcome.winner().filter(|_| !pair.iter().all(Competitor::is_cpu));
        let scores = Score::all_of(round, far).map(|(_, score)| score).collect();
        let is_won_without_help = winner.is_some_and(|winner| {
            pair[winner.other() as usize].is_cpu() && !is_favoured(&round.setup, winner)
        });
        Some(Self { id: round.id?, pair, winner, is_won_without_help, scores })
    }
}

/// Whether this player had help, or the other had a harder game.
fn is_favoured(setup: &RoundSetup, player: Player) -> bool {
    let players = setup.players();
    let (Some(own), Some(other)) = (players[player], players[player.other()]) else { return false };
    let takes_less = own.handicap.garbage_percent < other.handicap.garbage_percent;
    own.handicap.assists_in(&setup.mode)
        || (takes_less && setup.mode.has_incoming_garbage())
        || own.handicap.starting_rows < other.handicap.starting_rows
        || own.handicap.starts_at < other.handicap.starts_at
        || own.difficulty < other.difficulty
}

impl ScoreEdit {
    /// Gives `update` each person that it mentions.
    pub fn update_people(&mut self, update: impl Fn(&mut PersonRef)) {
        let (pair, scores) = match self {
            Self::Enter(round) | Self::Identify(round) => (&mut round.pair, &mut round.scores[..]),
            Self::Withdraw(_) => return,
            Self::SetDial { pair, .. } | Self::EvenMatchOffered { pair } => (pair, &mut [][..]),
        };
        let holders = scores.iter_mut().flat_map(Score::holders_mut);
        pair.iter_mut().chain(holders).filter_map(Competitor::person_mut).for_each(update);
    }
}
