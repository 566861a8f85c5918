//! The computer opponent. It knows no clock or thread, and imports only the rules.
//!
//! A [`Bot`] is shown a [`Snapshot`](crate::rules::Snapshot) and answers with one key at a time. For
//! each piece, `route` lists where its keys can take that piece in time, `search` plays the queue
//! on from each of those places, and `weights` says which outcome is best. `docs/opponent.md` is
//! the manual.

mod arena;
mod pace;
mod pilot;
mod placement;
mod plan;
mod position;
mod profile;
mod reach;
mod rehearsal;
mod route;
mod search;
mod shape;
mod skills;
mod tuned;
mod weights;

#[cfg(test)]
mod tests;

pub use arena::{Tally, arena, arena_between, play_alone};
pub use pace::Pace;
pub use pilot::Bot;
pub use profile::Profile;
pub use weights::{Aim, WeightSets, Weights, Worth};
