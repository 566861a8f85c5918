//! Where the trouble began, in a round that ended with a top-out.

use super::danger::{Chance, Load};
use super::flaw::Flaw;
use super::placements::PlacedPiece;
use crate::bot::{Eval, StackFeatures};

/// A stack this low is as good as any.
const COMFORTABLE: Load = Load::rows(8);
/// A stretch of play is going badly if its placements lose more than this on average.
const USUAL_LOSS: Eval = 90;
/// One placement counts for no more than this, so that a run of bad ones outweighs it.
const GREATEST_LOSS: Eval = 400;

/// Indices into `pieces`, the likeliest first. Each is a flawed placement from which the round
/// could be saved, and which the player never made good. The likeliest starts the worst stretch of
/// play that lasts to the end.
pub fn candidates(pieces: &[PlacedPiece], flaws: &[Option<Flaw>]) -> Vec<usize> {
    let states: Vec<State> = pieces.iter().map(State::before).collect();
    let mut found = Vec::new();
    let mut excess_loss: i64 = 0;
    for (index, flaw) in flaws.iter().enumerate().rev() {
        let loss = flaw.map_or(0, |flaw| flaw.loss.min(GREATEST_LOSS));
        excess_loss += i64::from(loss - USUAL_LOSS);

        let state = states[index];
        let mut later = states.iter().skip(index + 2);
        if flaw.is_some()
            && state.load.danger() <= Chance::LAST_HOPE
            && !later.any(|later| later.is_as_good_as(state))
        {
            found.push((excess_loss, index));
        }
    }
    found.sort_unstable();
    found.into_iter().rev().map(|(_, index)| index).collect()
}

/// How a player stood when a piece appeared.
#[derive(Clone, Copy)]
struct State {
    load: Load,
    holed_rows: i32,
}

impl State {
    fn before(piece: &PlacedPiece) -> Self {
        let before = &piece.step.before;
        let holed_rows = StackFeatures::of(before.well.grid(), true).holed_rows;
        Self { load: Load::of(before), holed_rows }
    }

    fn is_as_good_as(self, other: Self) -> bool {
        self.holed_rows <= other.holed_rows && self.load <= other.load.max(COMFORTABLE)
    }
}
