//! The first step of a review: whether a placement is flawed, why, and by how much.

use super::danger::Load;
use super::hindsight::{Purpose, purpose_of};
use super::placements::{PlacedPiece, Step};
use super::reason::Reason;
use super::thresholds::{SMALLEST_LOSS, SMALLEST_LOSS_OF_A_TUCK, SMALLEST_LOSS_OF_SHAPE};
use crate::bot::{self, Comparison, Profile};
use crate::moves::Move;

/// What is wrong with a placement.
#[derive(Clone, Copy, Debug)]
pub struct Flaw {
    pub advice: Move,
    /// How much better the search finds the advice.
    pub loss: Load,
    pub reason: Reason,
}

/// Judges the first of `pieces`, by what the player could see when it appeared.
pub fn judge(pieces: &[PlacedPiece], profile: &Profile) -> Option<Flaw> {
    let step = &pieces.first()?.step;
    let purpose = purpose_of(pieces);
    // The search knows nothing of help, so it would blame a piece for holes that were filled.
    if purpose == Some(Purpose::GreatClear) || pieces[0].came_apart {
        return None;
    }

    // A gain that shows at only one of two depths depends on where the search stops, so the
    // smaller loss counts.
    let shallower = Profile { lookahead: profile.lookahead - 1, ..*profile };
    let first_look = Load::of_eval(compare(step, &shallower)?.cost);
    if first_look < SMALLEST_LOSS {
        return None;
    }
    let Comparison { advice, cost, tops_out } = compare(step, profile)?;
    let loss = first_look.min(Load::of_eval(cost));

    // The search only guesses at a next piece that it cannot see.
    let has_topped_out = tops_out && pieces.len() == 1;
    let reason =
        if has_topped_out { Reason::TopsOut } else { Reason::of(step, advice, profile.style)? };
    let smallest = if reason.is_about_shape() {
        SMALLEST_LOSS_OF_SHAPE
    } else if purpose == Some(Purpose::Tuck) {
        SMALLEST_LOSS_OF_A_TUCK
    } else {
        SMALLEST_LOSS
    };
    (loss >= smallest).then_some(Flaw { advice, loss, reason })
}

/// The advice makes no hole, or fewer than the player did. One that makes more may be right, but a
/// player cannot tell that it is.
fn compare(step: &Step, profile: &Profile) -> Option<Comparison> {
    let holes_made = |played| Step { played, ..*step }.new_holes().cell_count();
    let most_holes = holes_made(step.played).saturating_sub(1);
    bot::compare(profile, &step.before, step.played, |advice| holes_made(advice) <= most_holes)
}
