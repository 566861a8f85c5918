//! Where a piece can go, and by which keys, with time left out. The bot, the review and the solver
//! all rest on it.

mod keys;
mod locations;
mod placement;
mod reach;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use keys::{fewest_keys, keys_for, kind_from_hold, steer};
pub use locations::LocationSet;
pub use placement::{Move, Placement};
pub use reach::{ALL_TURNS, Gravity, QUARTER_TURNS, ReachOptions, placements};
