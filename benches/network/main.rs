//! Two machines: `cargo bench --bench network`.
//!
//! Words after `--` pick sections by name. Four run only if they are named: `evenings`, `agree` and
//! `fair` take minutes, and `join` needs root and `ip`. `docs/internals/performance.md` has the
//! figures.

#[cfg(target_os = "linux")]
#[path = "."]
mod linux {
    pub mod live;
    #[path = "../report/mod.rs"]
    pub mod report;
    pub mod simulated;
    #[expect(dead_code, unused_imports, reason = "the tests use the rest")]
    #[path = "../../tests/binary/support/mod.rs"]
    pub mod support;
}

#[cfg(target_os = "linux")]
fn main() -> std::process::ExitCode {
    use linux::{live, report, simulated};
    report::run(
        &[("keys", live::keys), ("traffic", live::traffic)],
        &[
            ("evenings", simulated::evenings),
            ("agree", simulated::agree),
            ("fair", simulated::fair),
            ("join", live::join),
        ],
    )
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark needs Linux.");
}
