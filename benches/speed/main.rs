//! The release binary beside Debian's vitetris: `cargo bench --bench speed`.
//!
//! Words after `--` pick sections by name. `docs/internals/performance.md` has the method and the
//! figures.

#[cfg(target_os = "linux")]
#[path = "."]
mod linux {
    pub mod cost;
    pub mod inside;
    pub mod limits;
    pub mod link;
    #[cfg(feature = "gamepads")]
    pub mod pads;
    pub mod people;
    pub mod players;
    pub mod programs;
    pub mod replays;
    #[path = "../report/mod.rs"]
    pub mod report;
    pub mod response;
    #[expect(dead_code, unused_imports, reason = "the tests use the rest")]
    #[path = "../../tests/binary/support/mod.rs"]
    pub mod support;
}

#[cfg(target_os = "linux")]
fn main() -> std::process::ExitCode {
    use linux::{cost, inside, limits, link, people, replays, report, response};
    report::run(
        &[
            ("keys", response::keys),
            ("hold", response::hold),
            ("bytes", response::bytes),
            ("start", response::start),
            #[cfg(feature = "gamepads")]
            ("pads", linux::pads::pads),
            ("pause", cost::pause),
            ("play", cost::play),
            ("computer", cost::computer),
            ("rules", inside::rules),
            ("frame", inside::frame),
            ("slow", link::slow),
            ("seek", limits::seek),
            ("undo", limits::undo),
            ("files", limits::large_files),
            ("replays", replays::many_replays),
            ("people", people::many_people),
        ],
        &[("hour", cost::hour)],
    )
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark reads /proc, and so needs Linux.");
}
