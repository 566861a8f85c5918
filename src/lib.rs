//! The inside of the `twinwell` binary. It is a library only so that tests, benchmarks and
//! fuzzers can reach it: nothing here is a stable API. `docs/architecture.md` is the map.

pub mod app;
pub mod bot;
pub mod cli;
pub mod environment;
pub mod i18n;
pub mod keys;
pub mod leaderboard;
pub mod replay;
pub mod rules;
pub mod runtime;
pub mod settings;
pub mod sound;
pub mod store;
pub mod text;
pub mod view;

#[cfg(test)]
mod testing;
