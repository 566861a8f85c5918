//! What can be learnt from a recorded round: its mistakes, its best moments and its statistics.
//!
//! `placements` reads a player's pieces from a replay. `flaw` sets each beside the computer's
//! choice, with `hindsight`. `mistakes` prices the flaws by `danger` and keeps the few that matter.

mod adviser;
mod best_moment;
mod danger;
mod finesse;
mod flaw;
mod hindsight;
mod keys;
mod lines;
mod mistakes;
mod placements;
mod progress;
mod reason;
mod round;
mod stats;
mod summary;
mod turning_point;

#[cfg(test)]
mod tests;

pub use adviser::hint;
pub use best_moment::{BestMoment, Feat};
pub use danger::Chance;
pub use finesse::FinesseFault;
pub use mistakes::{Cost, Mistake};
pub use placements::{Step, placed_pieces};
pub use progress::{Plot, Progress, ROUNDS_FOR_HABITS, RivalProgress, WorkLeft};
pub use reason::Reason;
pub use round::{PlayerReview, Review, review};
pub use stats::{PlayerStats, RoundStats, splits};
pub use summary::{Course, Discipline, Habit, RoundFigures, habits};
