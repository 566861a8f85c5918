//! Which ends of a match are celebrated.

use super::match_state::MatchState;
use crate::app::screens::celebration::{Occasion, Victory};
use crate::replay::Header;
use crate::rules::{EndReason, Seat, Verdict};

/// `None` unless a person at this machine has won the match with this round. A round that the
/// other gave up is left out, since the dialog has to say so at once.
pub(super) fn occasion(round: &Header, state: &MatchState) -> Option<Occasion> {
    if !state.is_over || round.conceded_by.is_some() {
        return None;
    }
    let seats = state.local_seats();
    let identities = &state.config.identities;
    match round.outcome.verdict? {
        Verdict::Won(winner) if seats[winner] == Seat::Human => {
            let wins = [winner, winner.other()].map(|player| state.score.wins[player]);
            let victory = Victory {
                winner,
                identity: identities[winner].clone(),
                rounds_won: (state.config.first_to > 1).then_some(wins),
            };
            Some(match identities[winner.other()].cpu {
                Some(rival) => Occasion::Rival(victory, rival),
                None => Occasion::Match(victory),
            })
        }
        Verdict::Together(EndReason::ReachedGoal) if seats.0.contains(&Seat::Human) => {
            Some(Occasion::Together(identities.clone()))
        }
        _ => None,
    }
}
