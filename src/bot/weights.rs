//! What stacks and clears are worth. Integers, so that every platform makes the same choice.

use serde::{Deserialize, Serialize};

use super::features::StackFeatures;
use super::position::SearchPosition;
use crate::moves::Gravity;
use crate::rules::{Clear, Micros, ModeSpec, PieceKind, Scoring, Spin};

/// An evaluation: more is better. Only ratios matter: a line sent is worth one or two hundred.
pub type Eval = i32;

/// Above these heights a stack is penalised as high, and then as dangerous.
const HIGH: i32 = 8;
const DANGEROUS: i32 = 13;

/// What a player stacks for, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlayStyle {
    /// Any line, as soon as it can be had.
    Lines,
    Fours,
    /// T-spins and four-line clears, back to back.
    Spins,
}

impl PlayStyle {
    /// The most advanced style that this mode pays for.
    pub fn rewarded_by(mode: &ModeSpec) -> Self {
        if mode.is_timed() {
            return Self::Lines;
        }
        match mode.scoring {
            Scoring::Modern => Self::Spins,
            Scoring::Flat([one, .., four]) if four > 4 * one => Self::Fours,
            Scoring::Flat(_) => Self::Lines,
        }
    }
}

/// What each feature of a stack or a clear is worth. The fields up to `shaft_inset` multiply the
/// counts of the same name in [`StackFeatures`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weights {
    pub height: Eval,
    pub holes: Eval,
    pub holed_rows: Eval,
    pub overhangs: Eval,
    pub covered_cells: Eval,
    pub row_transitions: Eval,
    pub bumpiness: Eval,
    pub bumpiness_squared: Eval,
    pub pits: Eval,
    pub outward_climb: Eval,
    pub ready_rows: Eval,
    /// By the columns between the shaft and the wall.
    pub shaft_inset: [Eval; 5],
    /// For the square of the rows by which the stack is high, and its middle dangerous.
    pub high: Eval,
    pub dangerous: Eval,
    /// By the rows that the slot would clear. All zero for a player who does not look for slots.
    pub t_slot: [Eval; 3],
    pub back_to_back: Eval,
    pub held_t: Eval,
    pub held_i: Eval,
    pub line_sent: Eval,
    /// A clear without a spin, by its lines.
    pub plain_clear: [Eval; 4],
    pub spin_line: Eval,
    /// A clear that follows another at once.
    pub combo: Eval,
    /// A T that clears nothing by a full spin.
    pub wasted_t: Eval,
    /// Each tenth of a second that the keys take.
    pub delay: Eval,
}

impl Weights {
    pub(super) fn of_position(&self, position: &SearchPosition) -> Eval {
        let sees_slots = self.t_slot != [0; 3];
        let features = StackFeatures::of(&position.grid, sees_slots);
        let garbage = (position.risen + position.waiting_garbage) as i32;
        let squared_excess = |height: i32, limit: i32| (height + garbage - limit).max(0).pow(2);
        let held = match position.held {
            Some(PieceKind::T) => self.held_t,
            Some(PieceKind::I) => self.held_i,
            _ => 0,
        };
        let back_to_back = if position.streak.back_to_back { self.back_to_back } else { 0 };
        self.height * (features.height + garbage)
            + self.high * squared_excess(features.height, HIGH)
            + self.dangerous * squared_excess(features.middle_height, DANGEROUS)
            + self.holes * features.holes
            + self.holed_rows * features.holed_rows
            + self.overhangs * features.overhangs
            + self.covered_cells * features.covered_cells
            + self.row_transitions * features.row_transitions
            + self.bumpiness * features.bumpiness
            + self.bumpiness_squared * features.bumpiness_squared
            + self.pits * features.pits
            + self.outward_climb * features.outward_climb
            + self.ready_rows * features.ready_rows
            + self.shaft_inset[features.shaft_inset as usize]
            + features.slot_rows.map_or(0, |rows| self.t_slot[usize::from(rows)])
            + back_to_back
            + held
    }

    pub(super) fn of_clear(&self, clear: &Clear, kind: PieceKind) -> Eval {
        let spun = clear.spin == Spin::Full && clear.lines > 0;
        let lines = match clear.lines {
            0 => 0,
            lines if spun => self.spin_line * Eval::from(lines),
            lines => self.plain_clear[usize::from(lines) - 1],
        };
        let sent = if clear.lines == 0 { 0 } else { clear.attack() };
        let wasted_t = if kind == PieceKind::T && !spun { self.wasted_t } else { 0 };
        let combo = if clear.combo > 1 { self.combo } else { 0 };
        lines + self.line_sent * Eval::from(sent) + wasted_t + combo
    }

    pub(super) fn of_delay(&self, delay: Micros) -> Eval {
        self.delay * delay.millis() as Eval / 100
    }
}

/// A set of weights for each way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeightSets {
    pub lines: Weights,
    pub fours: Weights,
    pub spins: Weights,
    /// For when pieces must be walked over the stack.
    pub heavy: Weights,
}

impl WeightSets {
    pub(super) fn weights(&self, style: PlayStyle, gravity: Gravity) -> &Weights {
        match (style, gravity) {
            (PlayStyle::Lines, _) => &self.lines,
            (_, Gravity::Heavy) => &self.heavy,
            (PlayStyle::Fours, Gravity::Light) => &self.fours,
            (PlayStyle::Spins, Gravity::Light) => &self.spins,
        }
    }
}
