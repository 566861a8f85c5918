//! Measures the solver: `cargo bench --bench puzzles`.
//!
//! Words after `--` pick sections by name. Everything but the times and the memory is the same on
//! every run. `docs/internals/performance.md` has the figures.

mod hints;
#[path = "../report/mod.rs"]
mod report;
mod rounds;
mod solve;

use std::process::ExitCode;

fn main() -> ExitCode {
    report::run(
        &[
            ("solve", solve::solve),
            ("hints", hints::hints),
            ("long", hints::long_hints),
            ("rounds", rounds::rounds),
        ],
        &[],
    )
}
