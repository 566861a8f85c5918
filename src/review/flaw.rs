//! Judging one placement.

use super::hindsight;
use super::placements::{PlacedPiece, Step};
use super::reason::{Reason, advice_adds_holes};
use crate::bot::{self, Comparison, Eval, Move, Profile};

/// Good players differ by less.
const SMALLEST_LOSS: Eval = 80;
/// Up to this loss, the stack's shape is a matter of taste.
const SMALLEST_LOSS_OF_SHAPE: Eval = 300;

/// What the search has against a placement, once hindsight has had its say.
#[derive(Clone, Copy, Debug)]
pub struct Flaw {
    pub advice: Move,
    /// How much better the advice turns out.
    pub loss: Eval,
    pub reason: Reason,
}

impl Flaw {
    /// Whether it is worth a player's attention by itself.
    pub fn is_serious(self) -> bool {
        !self.reason.is_about_shape() || self.loss >= SMALLEST_LOSS_OF_SHAPE
    }

    /// Judges the first of `pieces`, by what the player could see when it appeared.
    pub fn of(pieces: &[PlacedPiece], profile: &Profile) -> Option<Self> {
        let Step { before, played } = &pieces.first()?.step;
        let line = hindsight::line_played(pieces);

        // A gain that shows at only one of two depths depends on where the search stops, so the
        // smaller loss counts.
        let shallower = Profile { lookahead: profile.lookahead - 1, ..*profile };
        let first_look = bot::compare(&shallower, before, &line)?;
        if first_look.cost < SMALLEST_LOSS {
            return None;
        }
        let Comparison { advice, cost, tops_out } = bot::compare(profile, before, &line)?;
        let loss = cost.min(first_look.cost);
        if tops_out {
            return Some(Self { advice, loss, reason: Reason::TopsOut });
        }

        // Advice that makes a hole may be right, but a player cannot tell that it is.
        let grid = before.well.grid();
        if loss < SMALLEST_LOSS || advice_adds_holes(grid, *played, advice, profile.style) {
            return None;
        }
        let reason = Reason::of(grid, *played, advice, profile.style);
        if hindsight::was_planned(pieces, reason, loss) {
            return None;
        }
        Some(Self { advice, loss, reason })
    }
}
