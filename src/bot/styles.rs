//! The weights of rivals with a style of their own. They are set by hand so that the style shows
//! in the well, and are not the strongest that could be found.

use super::tuned::TUNED_WEIGHTS;
use super::weights::{WeightSets, Weights};

const LINES: Weights = TUNED_WEIGHTS.lines;
const FOURS: Weights = TUNED_WEIGHTS.fours;
const SPINS: Weights = TUNED_WEIGHTS.spins;

/// Keeps every hole uncovered, and the stack as low as it can be.
pub const DIGGING: WeightSets = WeightSets {
    lines: Weights { height: -45, holed_rows: -220, covered_cells: -40, ..LINES },
    ..TUNED_WEIGHTS
};

/// Skills are earned by lines, so it takes each line at once.
pub const SINGLES: WeightSets =
    WeightSets { lines: Weights { plain_clear: [120, 160, 200, 240], ..LINES }, ..TUNED_WEIGHTS };

/// Puts off a clear until another can follow it.
pub const COMBOS: WeightSets = WeightSets {
    fours: Weights {
        height: -5,
        ready_rows: 0,
        shaft_inset: [0; 5],
        back_to_back: 0,
        held_i: 0,
        plain_clear: [-420, -560, -700, -700],
        combo: 620,
        ..FOURS
    },
    ..TUNED_WEIGHTS
};

/// Waits for two lines, and not for four.
pub const DOUBLES: WeightSets = WeightSets {
    fours: Weights { height: -30, ready_rows: 10, plain_clear: [-160, 120, 60, 0], ..FOURS },
    ..TUNED_WEIGHTS
};

/// Spins as the best do, and follows each clear with another if it can.
pub const SPINS_AND_COMBOS: WeightSets =
    WeightSets { spins: Weights { combo: 300, ..SPINS }, ..TUNED_WEIGHTS };
