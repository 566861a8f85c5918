//! A mistake, as it is shown.

use super::choose::PricedFlaw;
use super::lines::{LINE_LENGTH, happened, played_on};
use super::placements::{PlacedPiece, Step};
use super::price::Cost;
use super::reason::Reason;
use crate::bot::Profile;
use crate::moves::Move;
use crate::rules::{Player, Snapshot};

/// A placement that cost the player much.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub player: Player,
    /// The board when the piece appeared.
    pub before: Snapshot,
    pub played: Move,
    pub advice: Move,
    pub cost: Cost,
    pub reason: Reason,
    /// The trouble that ended the round began here.
    pub is_turning_point: bool,
    /// The player's next few moves, and the computer's after its advice.
    after_played: Vec<Step>,
    after_advice: Vec<Step>,
}

impl Mistake {
    /// Of the flaw among this player's `pieces`. `profile` plays on from its advice.
    pub(super) fn new(
        player: Player,
        pieces: &[PlacedPiece],
        PricedFlaw { index, flaw, cost }: PricedFlaw,
        profile: &Profile,
    ) -> Self {
        let piece = &pieces[index];
        let better = played_on(&piece.board, flaw.advice, profile, LINE_LENGTH);
        Self {
            player,
            before: piece.step.before,
            played: piece.step.played,
            advice: flaw.advice,
            cost,
            reason: flaw.reason,
            is_turning_point: false,
            after_played: happened(&pieces[index..]).into_iter().skip(1).collect(),
            after_advice: better.into_iter().skip(1).collect(),
        }
    }

    /// The piece's number, counted from 1.
    pub fn piece(&self) -> u32 {
        self.before.stats.pieces + 1
    }

    /// The move that was played, and the player's next few.
    pub fn played_line(&self) -> Vec<Step> {
        [&[Step { before: self.before, played: self.played }], &self.after_played[..]].concat()
    }

    /// The advice, and the computer's next few moves.
    pub fn better_line(&self) -> Vec<Step> {
        [&[Step { before: self.before, played: self.advice }], &self.after_advice[..]].concat()
    }
}
