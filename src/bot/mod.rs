//! The computer opponent. It knows no clock or thread, and imports only `rules` and `moves`.
//!
//! A [`Bot`] is shown a [`Snapshot`](crate::rules::Snapshot) and answers with one key at a time. For
//! each piece, `key_path` lists where its keys can take that piece in time, `search` plays the queue
//! on from each of those places, and `weights` says which outcome is best. The manual is
//! `docs/internals/opponent.md`.

mod advice;
mod arena;
mod controller;
mod features;
mod key_path;
mod pace;
mod plan;
mod position;
mod profile;
mod search;
mod simulation;
mod skills;
mod styles;
mod tuned;
mod weights;

#[cfg(test)]
mod tests;

pub use advice::{Comparison, advise, compare};
pub use arena::{Arena, ArenaResult, Contestant, play_alone};
pub use controller::Bot;
pub use features::StackFeatures;
pub use pace::Pace;
pub use profile::Profile;
pub use weights::{Eval, PlayStyle, WeightSets, Weights};
