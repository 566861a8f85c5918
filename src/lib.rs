//! The inside of the `twinwell` binary. `docs/architecture.md` is the map.
//!
//! It is a library only so that tests, benchmarks and fuzzers can reach it: nothing here is a stable
//! API. The modules are private, so that the compiler finds dead code.

mod app;
mod bot;
mod cli;
mod environment;
mod i18n;
mod keys;
mod leaderboard;
mod program;
mod replay;
mod review;
mod rules;
mod runtime;
mod settings;
mod sound;
mod store;
mod text;
mod view;

#[cfg(test)]
mod testing;

pub use program::main;

/// What the tests, benchmarks and fuzzers outside this crate use.
pub mod internals {}
