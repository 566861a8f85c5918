//! Why one placement is worse than another, in terms that a player can act on.

use crate::bot::{Move, PlayStyle, StackFeatures};
use crate::rules::{Grid, Spin};

/// What is wrong with a placement, beside the advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    TopsOut,
    CoversHoles(u8),
    BlocksFourLines,
    MissesSpin,
    SpoilsSpin,
    MissesLines(u8),
    BuriesHoles,
    LeavesDeepGap,
    RaisesStack,
    LeavesBumps,
    /// The stack is no worse now, but the next pieces fit it less well.
    SuitsQueueLess,
}

/// The stack after a move, and the lines that the move cleared.
struct After {
    stack: StackFeatures,
    lines: u8,
}

impl After {
    fn of(mut grid: Grid, played: Move, style: PlayStyle) -> Self {
        let rows = grid.settle(played.placement.piece());
        grid.remove(rows);
        Self { stack: StackFeatures::of(&grid, style == PlayStyle::Spins), lines: rows.count() }
    }
}

impl Reason {
    /// The first difference that applies, the most serious first.
    pub fn of(grid: &Grid, played: Move, advice: Move, style: PlayStyle) -> Self {
        let before = StackFeatures::of(grid, style == PlayStyle::Spins);
        let [ours, theirs] = [played, advice].map(|each| After::of(*grid, each, style));
        let (left, best) = (ours.stack, theirs.stack);
        let spins = |it: Move, after: &After| it.placement.spin == Spin::Full && after.lines > 0;
        let new_holes = left.holes - before.holes;
        let was_ready = style >= PlayStyle::Fours && before.ready_rows >= 3;
        if was_ready && ours.lines == 0 && left.ready_rows == 0 {
            Self::BlocksFourLines
        } else if new_holes > 0 && left.holes > best.holes {
            Self::CoversHoles(new_holes as u8)
        } else if style == PlayStyle::Spins && spins(advice, &theirs) && !spins(played, &ours) {
            Self::MissesSpin
        } else if before.slot_rows.is_some() && ours.lines == 0 && left.slot_rows < best.slot_rows {
            Self::SpoilsSpin
        } else if theirs.lines > ours.lines {
            Self::MissesLines(theirs.lines)
        } else if left.covered_cells > best.covered_cells.max(before.covered_cells) {
            Self::BuriesHoles
        } else if left.pits > best.pits + 1 {
            Self::LeavesDeepGap
        } else if left.height > best.height + 1 {
            Self::RaisesStack
        } else if left.bumpiness > best.bumpiness {
            Self::LeavesBumps
        } else {
            Self::SuitsQueueLess
        }
    }

    /// Its `kind` in `twinwell review --json`.
    pub fn name(self) -> &'static str {
        match self {
            Self::TopsOut => "tops_out",
            Self::CoversHoles(_) => "covers_holes",
            Self::BlocksFourLines => "blocks_four_lines",
            Self::MissesSpin => "misses_spin",
            Self::SpoilsSpin => "spoils_spin",
            Self::MissesLines(_) => "misses_lines",
            Self::BuriesHoles => "buries_holes",
            Self::LeavesDeepGap => "leaves_deep_gap",
            Self::RaisesStack => "raises_stack",
            Self::LeavesBumps => "leaves_bumps",
            Self::SuitsQueueLess => "suits_queue_less",
        }
    }
}
