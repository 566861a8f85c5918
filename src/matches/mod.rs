//! A match across its rounds, as a plain value. It is the same on one keyboard and on two machines.

mod cup;
mod merge;
mod saved;
mod summary;

pub use cup::{Cup, CupPlan, CupRow, Fixture, RoundMark};
pub use saved::{PlayedRound, SavedMatch};
pub use summary::{MatchStanding, MatchSummary, OtherMachine};
