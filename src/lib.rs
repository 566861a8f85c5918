//! The inside of the `twinwell` binary. It is a library only so that tests, benchmarks and
//! fuzzers can reach it: nothing here is a stable API. `docs/architecture.md` is the map.

pub mod bot;
pub mod rules;
pub mod runtime;
pub mod sound;
