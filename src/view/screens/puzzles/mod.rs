//! The list of puzzles, and solving one.

pub mod duel;
pub mod list;
pub mod solving;
