//! What can be learnt from a recorded round: its mistakes, its best moments and its statistics.
//!
//! `placements` reads a player's pieces from a replay, and `round` takes them through three steps.
//! `judge` sets each beside the computer's choice, `price` says what each flaw cost, and `choose`
//! keeps the few that matter. They count in rows of `danger::Load`, by the figures in `thresholds`.

mod adviser;
mod best_moment;
mod choose;
mod danger;
mod finesse;
mod hindsight;
mod judge;
mod keys;
mod lines;
mod mistake;
mod placements;
mod price;
mod progress;
mod reason;
mod round;
mod stack;
mod stats;
mod summary;
mod thresholds;

#[cfg(test)]
mod tests;

pub use adviser::{Repertoire, hint};
pub use best_moment::{BestMoment, Feat};
pub use danger::{Chance, Load};
pub use finesse::FinesseFault;
pub use mistake::Mistake;
pub use placements::{PlacedPiece, Step, placed_pieces};
pub use price::Cost;
pub use progress::{Plot, Progress, ROUNDS_FOR_HABITS, RivalProgress, WorkLeft};
pub use reason::Reason;
pub use round::{PlayerReview, Review, review};
pub use stats::{PlayerStats, RoundStats, splits};
pub use summary::{Course, Discipline, Habit, RoundFigures, habits};
pub use thresholds::{DIRE, WORRYING};
