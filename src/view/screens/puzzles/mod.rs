//! The list of puzzles, and solving one.

pub mod list;
pub mod solving;
