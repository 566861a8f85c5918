//! The review of a whole round.

use std::cmp::Reverse;

use super::adviser::profile_of;
use super::best_moment::BestMoment;
use super::danger::{Chance, Load};
use super::finesse::FinesseFault;
use super::flaw::Flaw;
use super::mistakes::{JudgedRound, MOST_TRIALS_IN_ALL, Mistake};
use super::placements::{PlacedPiece, placed_pieces};
use crate::replay::Replay;
use crate::rules::{EndReason, PerPlayer, Player};

/// A trial takes about as long as judging so many pieces.
const WORK_OF_A_TRIAL: u64 = 100;

/// What the computer makes of a round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// Both players', the costliest first.
    pub mistakes: Vec<Mistake>,
    pub players: PerPlayer<Option<PlayerReview>>,
}

/// What a review says of one player, apart from their mistakes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerReview {
    /// As each piece appeared.
    pub danger: Vec<Chance>,
    pub best_moment: Option<BestMoment>,
    pub finesse_faults: Vec<FinesseFault>,
    pub has_topped_out: bool,
}

impl Review {
    /// One player's mistakes as they are shown: the turning point, and then the costliest first.
    pub fn mistakes_of(&self, player: Player) -> Vec<&Mistake> {
        let mut own: Vec<_> = self.mistakes.iter().filter(|it| it.player == player).collect();
        own.sort_by_key(|mistake| !mistake.is_turning_point);
        own
    }
}

/// Reviews each player's round. `go_on` is told the percentage done as it goes. If it
/// returns false, there is no review.
pub fn review(replay: &Replay, mut go_on: impl FnMut(u8) -> bool) -> Option<Review> {
    let stats = &replay.header.outcome.stats;
    let pieces: u64 = stats.present().map(|(_, it)| u64::from(it.pieces)).sum();
    let trials = (stats.present().count() * MOST_TRIALS_IN_ALL) as u64;
    let most_work = pieces + trials * WORK_OF_A_TRIAL;
    let mut done = 0;
    let mut count_work = |work| {
        done += work;
        let percent = 100 * done / most_work.max(done);
        go_on(percent as u8)
    };

    let mut review = Review::default();
    for (player, _) in stats.present() {
        let pieces: Vec<PlacedPiece> = placed_pieces(replay, player).collect();
        review.mistakes.extend(mistakes_in(replay, player, &pieces, &mut count_work)?);
        review.players[player] = Some(PlayerReview {
            danger: pieces.iter().map(|piece| Load::of(&piece.step.before).danger()).collect(),
            best_moment: BestMoment::of(&pieces),
            finesse_faults: pieces.iter().filter_map(FinesseFault::of).collect(),
            has_topped_out: has_topped_out(replay, player),
        });
    }
    review.mistakes.sort_by_key(|mistake| Reverse(mistake.cost.amount()));
    Some(review)
}

/// The mistakes among one player's `pieces`. `go_on` is told of each bit of work, in pieces.
fn mistakes_in(
    replay: &Replay,
    player: Player,
    pieces: &[PlacedPiece],
    mut go_on: impl FnMut(u64) -> bool,
) -> Option<Vec<Mistake>> {
    let duration = replay.header.outcome.duration(player);
    let profile = profile_of(pieces, duration);
    let mut flaws = Vec::new();
    for index in 0..pieces.len() {
        if !go_on(1) {
            return None;
        }
        flaws.push(Flaw::of(&pieces[index..], &profile));
    }
    let round = JudgedRound {
        player,
        pieces,
        flaws: &flaws,
        profile: &profile,
        duration,
        has_topped_out: has_topped_out(replay, player),
    };
    round.mistakes(|| go_on(WORK_OF_A_TRIAL))
}

fn has_topped_out(replay: &Replay, player: Player) -> bool {
    replay.header.outcome.ends[player].is_some_and(|end| end.how == EndReason::ToppedOut)
}
