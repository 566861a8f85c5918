//! The second step of a review: what a flaw cost the player.

use super::danger::{Chance, Load};
use super::judge::Flaw;
use super::lines::{happened, played_on};
use super::placements::{PlacedPiece, Step};
use super::reason::Reason;
use super::stack::holes;
use crate::bot::{Profile, StackFeatures};
use crate::rules::Micros;

/// What a mistake cost the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// So much more danger of topping out.
    Chance(Chance),
    /// Against the clock: the pieces that it added, and their time at the player's pace.
    Delay { pieces: u32, time: Micros },
}

impl Cost {
    /// Thousandths of a chance, or milliseconds. The costs of one round are all of one kind.
    pub fn amount(self) -> u64 {
        match self {
            Self::Chance(chance) => chance.0.into(),
            Self::Delay { time, .. } => time.millis(),
        }
    }
}

/// Turns the rows that the first of `pieces` lost into what its mode goes by. `None` if it lost
/// nothing of that. The player takes `piece_time` for each piece.
pub fn price(
    pieces: &[PlacedPiece],
    flaw: Flaw,
    profile: &Profile,
    piece_time: Micros,
) -> Option<Cost> {
    let before = &pieces[0].step.before;
    let cost = if before.setup.mode.is_timed() {
        let cells = rows_wasted(pieces, flaw, profile)? * before.setup.mode.width.count();
        let pieces = cells.div_ceil(4);
        Cost::Delay { pieces, time: piece_time * pieces.into() }
    } else {
        let load = Load::of(before);
        let tops_out = flaw.reason == Reason::TopsOut;
        let after = if tops_out { Chance::CERTAIN } else { (load + flaw.loss).danger() };
        Cost::Chance(Chance(after.0 - load.danger().0))
    };
    (cost.amount() > 0).then_some(cost)
}

/// How many more rows are in the way, a few pieces on, than after the advice. What the player did
/// next counts, or what the computer would have done if that is better.
fn rows_wasted(pieces: &[PlacedPiece], flaw: Flaw, profile: &Profile) -> Option<u32> {
    let first = &pieces[0];
    let is_dig = first.step.before.setup.mode.dig_rows().is_some();
    let at_end = |line: &[Step]| line.last().map(if is_dig { rows_to_dig } else { holed_rows });
    let happened = happened(pieces);
    let after = |played| at_end(&played_on(&first.board, played, profile, happened.len()));

    let actual = at_end(&happened)?;
    let repaired = after(first.step.played).unwrap_or(actual);
    actual.min(repaired).checked_sub(after(flaw.advice)?)
}

/// In a race, these rows have taken pieces and do not clear.
fn holed_rows(step: &Step) -> u32 {
    StackFeatures::of(&step.grid_after(), false).holed_rows as u32
}

/// The rows that have a hole or cover one, and those still below the well. In a dig, all of them
/// have to go.
fn rows_to_dig(step: &Step) -> u32 {
    let grid = step.grid_after();
    let holes = holes(&grid);
    let mut holes_below = 0;
    let mut rows = step.before.rows_below.into();
    for (filled, holes) in grid.0.into_iter().zip(holes.0) {
        if holes != 0 || filled & holes_below != 0 {
            rows += 1;
        }
        holes_below |= holes;
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::moves::{Move, Placement};
    use crate::rules::{ModeId, Player, Snapshot, Spin};
    use crate::testing::round_setup;

    #[test]
    fn the_rows_below_the_well_count_as_rows_to_dig() {
        let before = round_setup(ModeId::Dig, 1).boards()[Player::One].take().unwrap().snapshot();
        let placement = Placement::new(before.ghost.unwrap(), Spin::None);
        let short = Step { before, played: Move { placement, holds: false } };
        let long = Step { before: Snapshot { rows_below: 90, ..before }, ..short };
        assert_eq!(rows_to_dig(&long), rows_to_dig(&short) + 90);
    }
}
