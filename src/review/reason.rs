//! Why one placement is worse than another. Each reason can be seen in the two wells.

use super::placements::Step;
use super::stack::{deep_gaps, has_clean_place, holes};
use super::thresholds::NOTICEABLE_BUMPS;
use crate::bot::{PlayStyle, StackFeatures};
use crate::moves::Move;
use crate::rules::{Cell, Grid, Snapshot, Spin};

/// What is wrong with a placement, beside the advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    TopsOut,
    /// So many empty cells that were open to the sky.
    CoversHoles(u8),
    BlocksFourLines,
    MissesSpin,
    SpoilsSpin,
    /// So many fewer than the advice clears.
    MissesLines(u8),
    /// It makes no hole, but lies above one.
    BuriesHoles,
    LeavesDeepGap,
    RaisesStack,
    LeavesBumps,
    /// Wherever the next piece is dropped, it makes a hole.
    SuitsQueueLess,
}

/// What a move does to the stack.
struct Effect {
    stack: StackFeatures,
    lines: u8,
    clears_by_spin: bool,
    /// The piece's cells that stay, above a hole that was there.
    cells_over_holes: usize,
    slot_rows: Option<u8>,
    deep_gaps: usize,
    suits_next_piece: bool,
}

impl Effect {
    fn of(before: &Snapshot, played: Move) -> Self {
        let piece = played.placement.piece();
        let mut settled = *before.well.grid();
        let old_holes = holes(&settled);
        let rows = settled.settle(piece);
        let is_over_a_hole = |&Cell { x, y }: &Cell| {
            !rows.contains(y as usize) && (0..y).any(|y| old_holes.is_filled(Cell { x, y }))
        };
        // The first hold takes a piece from the queue.
        let next = before.queue[usize::from(played.holds && before.held.is_none())];
        let grid = Step { before: *before, played }.grid_after();
        Self {
            stack: StackFeatures::of(&grid, false),
            lines: rows.count(),
            clears_by_spin: played.placement.spin == Spin::Full && !rows.is_empty(),
            cells_over_holes: piece.cells().into_iter().filter(is_over_a_hole).count(),
            slot_rows: slot_rows(&grid),
            deep_gaps: deep_gaps(&grid),
            suits_next_piece: next.is_none_or(|kind| has_clean_place(&grid, kind)),
        }
    }

    fn blocks_four_lines(&self) -> bool {
        self.lines == 0 && self.stack.ready_rows == 0
    }
}

fn slot_rows(grid: &Grid) -> Option<u8> {
    StackFeatures::of(grid, true).slot_rows
}

impl Reason {
    /// The most serious way in which the move that was played is worse than the advice, which
    /// makes fewer holes or none. `None` if a player could not see why the advice is better.
    pub fn of(step: &Step, advice: Move, style: PlayStyle) -> Option<Self> {
        let grid = step.before.well.grid();
        let before = StackFeatures::of(grid, false);
        let actual = Effect::of(&step.before, step.played);
        let best = Effect::of(&step.before, advice);
        let new_holes = step.new_holes().cell_count();
        let was_ready = style >= PlayStyle::Fours && before.ready_rows >= 3;
        let spins = style == PlayStyle::Spins;
        let slot = slot_rows(grid);
        let loses_slot = |it: &Effect| !it.clears_by_spin && it.slot_rows < slot;
        let tolerable_bumps = before.bumpiness.max(best.stack.bumpiness + NOTICEABLE_BUMPS);

        Some(if was_ready && actual.blocks_four_lines() && !best.blocks_four_lines() {
            Self::BlocksFourLines
        } else if new_holes > 0 {
            Self::CoversHoles(new_holes as u8)
        } else if spins && best.clears_by_spin && !actual.clears_by_spin {
            Self::MissesSpin
        } else if spins && loses_slot(&actual) && !loses_slot(&best) {
            Self::SpoilsSpin
        } else if best.lines > actual.lines {
            Self::MissesLines(best.lines - actual.lines)
        } else if actual.cells_over_holes > best.cells_over_holes {
            Self::BuriesHoles
        } else if actual.deep_gaps > best.deep_gaps.max(deep_gaps(grid)) {
            Self::LeavesDeepGap
        } else if actual.stack.height > before.height.max(best.stack.height + 1) {
            Self::RaisesStack
        } else if actual.stack.bumpiness > tolerable_bumps {
            Self::LeavesBumps
        } else if best.suits_next_piece && !actual.suits_next_piece {
            Self::SuitsQueueLess
        } else {
            return None;
        })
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
