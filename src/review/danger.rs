//! How likely a player is to top out from a position.

use std::ops::Add;

use crate::bot::{Eval, StackFeatures};
use crate::rules::{Grid, Snapshot};

/// A load is counted in these parts of a row.
const ROW: i32 = 100;
/// So much of the search's evaluation is worth a row.
const EVAL_OF_A_ROW: Eval = 120;
/// Each row above this one counts twice: pieces have little room left to move.
const CRAMPED_HEIGHT: i32 = 14;

/// The danger at a load of 0, 4, 8 and so on rows, in thousandths. It is smoothed from how often
/// cpu1, cpu2 and cpu3 topped out within 60 pieces of such a load, each against its equal.
const DANGER_BY_LOAD: [i32; 10] = [40, 65, 110, 210, 350, 560, 720, 850, 950, 1000];
const LOAD_STEP: i32 = 4 * ROW;

/// A probability, in thousandths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(pub u32);

impl Chance {
    pub const CERTAIN: Self = Self(1_000);

    /// Rounded up, so that a chance is never shown as none.
    pub fn percent(self) -> u32 {
        self.0.div_ceil(10)
    }
}

/// What a player has to get rid of: the stack's rows, the garbage that waits, and the digging.
/// It is the review's one unit: a flaw's loss is the load that it adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Load(pub i32);

impl Load {
    /// So many tenths of a row.
    pub const fn tenths(tenths: i32) -> Self {
        Self(tenths * ROW / 10)
    }

    pub fn of(snapshot: &Snapshot) -> Self {
        let grid = snapshot.well.grid();
        let stack = StackFeatures::of(grid, true);
        let waiting = snapshot.waiting_garbage as i32;
        let height = (stack.height + stack.middle_height) * ROW / 2 + waiting * ROW;
        let cramped = (height - CRAMPED_HEIGHT * ROW).max(0);
        // A shaft that is covered once is dug out once, however deep it is.
        let digging = roofs(grid).min(stack.holed_rows) * ROW * 3 / 2;
        Self(height + cramped + digging)
    }

    /// What a difference between two of the search's evaluations is worth.
    pub fn of_eval(difference: Eval) -> Self {
        Self(difference * ROW / EVAL_OF_A_ROW)
    }

    /// The chance of topping out soon. It flattens at the top: a lost position has little to lose.
    pub fn danger(self) -> Chance {
        let step = (self.0 / LOAD_STEP) as usize;
        let Some(&[below, above]) = DANGER_BY_LOAD.get(step..step + 2) else {
            return Chance::CERTAIN;
        };
        let danger = below + (above - below) * (self.0 % LOAD_STEP) / LOAD_STEP;
        Chance(danger as u32)
    }
}

impl Add for Load {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// The rows that have a filled cell right above an empty one.
fn roofs(grid: &Grid) -> i32 {
    grid.0.windows(2).filter(|rows| rows[1] & !rows[0] != 0).count() as i32
}
