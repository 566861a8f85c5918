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
    cleared_by_spin: bool,
}

impl After {
    fn of(mut grid: Grid, played: Move, style: PlayStyle) -> Self {
        let rows = grid.settle(played.placement.piece());
        grid.remove(rows);
        Self {
            stack: StackFeatures::of(&grid, style == PlayStyle::Spins),
            lines: rows.count(),
            cleared_by_spin: played.placement.spin == Spin::Full && !rows.is_empty(),
        }
    }
}

/// Whether the advice leaves more holes than there were, and than the played move does.
pub fn advice_adds_holes(grid: &Grid, played: Move, advice: Move, style: PlayStyle) -> bool {
    let before = StackFeatures::of(grid, style == PlayStyle::Spins).holes;
    let actual = After::of(*grid, played, style).stack.holes;
    After::of(*grid, advice, style).stack.holes > before.max(actual)
}

impl Reason {
    /// The first difference that applies, the most serious first.
    pub fn of(grid: &Grid, played: Move, advice: Move, style: PlayStyle) -> Self {
        let before = StackFeatures::of(grid, style == PlayStyle::Spins);
        let actual = After::of(*grid, played, style);
        let best = After::of(*grid, advice, style);
        let new_holes = actual.stack.holes - before.holes;
        let was_ready = style >= PlayStyle::Fours && before.ready_rows >= 3;
        let had_slot = before.slot_rows.is_some();
        if was_ready && actual.lines == 0 && actual.stack.ready_rows == 0 {
            Self::BlocksFourLines
        } else if new_holes > 0 && actual.stack.holes > best.stack.holes {
            Self::CoversHoles(new_holes as u8)
        } else if style == PlayStyle::Spins && best.cleared_by_spin && !actual.cleared_by_spin {
            Self::MissesSpin
        } else if had_slot && actual.lines == 0 && actual.stack.slot_rows < best.stack.slot_rows {
            Self::SpoilsSpin
        } else if best.lines > actual.lines {
            Self::MissesLines(best.lines)
        } else if actual.stack.covered_cells > best.stack.covered_cells.max(before.covered_cells) {
            Self::BuriesHoles
        } else if actual.stack.pits > best.stack.pits + 1 {
            Self::LeavesDeepGap
        } else if actual.stack.height > best.stack.height + 1 {
            Self::RaisesStack
        } else if actual.stack.bumpiness > best.stack.bumpiness {
            Self::LeavesBumps
        } else {
            Self::SuitsQueueLess
        }
    }

    /// Whether it is about the stack's shape, and not about a hole or a top-out.
    pub(super) fn is_about_shape(self) -> bool {
        !matches!(self, Self::TopsOut | Self::CoversHoles(_) | Self::BlocksFourLines)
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
