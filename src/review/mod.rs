//! What can be learnt from a recorded round: its costliest placements, and its statistics.

mod finesse;
mod mistakes;
mod placements;
mod reason;
mod stats;

#[cfg(test)]
mod tests;

pub use mistakes::{Mistake, Review, hint, review};
pub use reason::Reason;
pub use stats::{PlayerStats, RoundStats, splits};
