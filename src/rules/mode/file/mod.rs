//! Modes and puzzles as TOML files. `docs/modes.md` and `docs/puzzles.md` describe them.

mod fault;
mod fields;
mod key;
mod puzzle;
mod rules;
mod values;

#[cfg(test)]
mod tests;

pub use fault::{Expected, ModeFault, ModeProblem};
pub use key::ModeKey;
pub use puzzle::PuzzleFile;
pub(super) use rules::read_mode;

/// In bytes, of a mode or a puzzle.
pub const LARGEST_MODE_FILE: u64 = 16 << 10;
