//! What stacks and clears are worth. Integers, so that every platform makes the same choice.

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::reach::Gravity;
use super::shape::Shape;
use crate::rules::{Clear, Micros, ModeRules, PieceKind, Scoring, Spin};

/// More is better. Only ratios matter: a line sent is worth one or two hundred.
pub type Worth = i32;

/// Above these heights a stack begins to be a worry, and then a danger.
const HIGH: i32 = 8;
const PERILOUS: i32 = 13;

/// What a player stacks for, humblest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aim {
    /// Any line, as soon as it can be had.
    Lines,
    Fours,
    /// T-spins and four-line clears, back to back.
    Spins,
}

impl Aim {
    /// The highest aim that these rules pay for.
    pub fn rewarded_by(rules: &ModeRules) -> Self {
        match rules.scoring {
            _ if rules.is_race() => Self::Lines,
            Scoring::Modern => Self::Spins,
            Scoring::Flat([one, .., four]) if four > 4 * one => Self::Fours,
            Scoring::Flat(_) => Self::Lines,
        }
    }
}

/// The worth of one of each. Those up to `shaft_inset` are for the like-named counts of a `Shape`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weights {
    pub height: Worth,
    pub holes: Worth,
    pub holed_rows: Worth,
    pub overhangs: Worth,
    pub burying: Worth,
    pub row_breaks: Worth,
    pub steps: Worth,
    pub squared_steps: Worth,
    pub pits: Worth,
    pub outward_climb: Worth,
    pub ready_rows: Worth,
    /// By the columns between the shaft and the wall.
    pub shaft_inset: [Worth; 5],
    /// For the square of the rows by which the stack is high, and its middle perilous.
    pub high: Worth,
    pub perilous: Worth,
    /// By the rows that the slot would clear. All zero for a player who does not look for slots.
    pub t_slot: [Worth; 3],
    pub back_to_back: Worth,
    pub held_t: Worth,
    pub held_i: Worth,
    pub line_sent: Worth,
    /// A clear without a spin, by its lines.
    pub plain_clear: [Worth; 4],
    pub spin_line: Worth,
    /// A T that clears nothing by a full spin.
    pub spent_t: Worth,
    /// Each tenth of a second that the keys take.
    pub delay: Worth,
}

impl Weights {
    pub(super) fn of_position(&self, position: &Position) -> Worth {
        let shape = Shape::of(&position.grid, self.t_slot != [0; 3]);
        let garbage = (position.risen + position.waiting_garbage) as i32;
        let squared_excess = |height: i32, limit: i32| (height + garbage - limit).max(0).pow(2);
        let held = match position.held {
            Some(PieceKind::T) => self.held_t,
            Some(PieceKind::I) => self.held_i,
            _ => 0,
        };
        self.height * (shape.height + garbage)
            + self.high * squared_excess(shape.height, HIGH)
            + self.perilous * squared_excess(shape.middle_height, PERILOUS)
            + self.holes * shape.holes
            + self.holed_rows * shape.holed_rows
            + self.overhangs * shape.overhangs
            + self.burying * shape.burying
            + self.row_breaks * shape.row_breaks
            + self.steps * shape.steps
            + self.squared_steps * shape.squared_steps
            + self.pits * shape.pits
            + self.outward_climb * shape.outward_climb
            + self.ready_rows * shape.ready_rows
            + self.shaft_inset[shape.shaft_inset as usize]
            + shape.slot_rows.map_or(0, |rows| self.t_slot[usize::from(rows)])
            + self.back_to_back * Worth::from(position.streak.back_to_back)
            + held
    }

    pub(super) fn of_clear(&self, clear: &Clear, kind: PieceKind) -> Worth {
        let spun = clear.spin == Spin::Full && clear.lines > 0;
        let lines = match clear.lines {
            0 => 0,
            lines if spun => self.spin_line * Worth::from(lines),
            lines => self.plain_clear[usize::from(lines) - 1],
        };
        let sent = if clear.lines == 0 { 0 } else { clear.attack() };
        lines
            + self.line_sent * Worth::from(sent)
            + self.spent_t * Worth::from(kind == PieceKind::T && !spun)
    }

    pub(super) fn of_delay(&self, delay: Micros) -> Worth {
        self.delay * delay.millis() as Worth / 100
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
    pub(super) fn weights(&self, aim: Aim, gravity: Gravity) -> &Weights {
        match (aim, gravity) {
            (Aim::Lines, _) => &self.lines,
            (_, Gravity::Heavy) => &self.heavy,
            (Aim::Fours, Gravity::Light) => &self.fours,
            (Aim::Spins, Gravity::Light) => &self.spins,
        }
    }
}
