//! `twinwell solve` on two positions whose counts solution-finder publishes.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::report::Report;

const TIME_LIMIT: Duration = Duration::from_millis(600);

/// One run of the real program.
struct Run {
    solved: u64,
    queues: u64,
    time: Duration,
    /// `None` on a system with no `/proc`.
    peak_megabytes: Option<f64>,
}

pub fn solve(report: &mut Report) {
    println!("queues that allow an all clear, with hold and without the 180° turn");
    let first = run("v115@9gE8DeG8CeH8BeG8CeA8JeAgH", "*p4");
    let figure = format!("the first position: {} of {}", first.solved, first.queues);
    report.check(&figure, "514 of 840", first.solved == 514 && first.queues == 840);

    let second = run("v115@GhA8DeA8CeB8DeF8DeF8JeAgH", "*p7");
    let figure = format!("the second position: {} of {}", second.solved, second.queues);
    report.check(&figure, "5028 of 5040", second.solved == 5_028 && second.queues == 5_040);
    let figure = format!("the second takes {:.2?}", second.time);
    report.check_time(&figure, second.time, TIME_LIMIT);
    match second.peak_megabytes {
        Some(peak) => report.check(&format!("and {peak:.0} MB"), "at most 16 MB", peak <= 16.0),
        None => println!("  its memory is measured only on Linux"),
    }
}

fn run(fumen: &str, queue: &str) -> Run {
    let home = tempfile::tempdir().expect("a folder can be made");
    let started = Instant::now();
    let mut child = Command::new(env!("CARGO_BIN_EXE_twinwell"))
        .args(["solve", fumen, "--queue", queue, "--no-180", "--json"])
        .env("TWINWELL_HOME", home.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("the game starts");
    let mut peak_megabytes = None;
    while child.try_wait().expect("it can be waited for").is_none() {
        peak_megabytes = peak_megabytes_of(child.id()).or(peak_megabytes);
        std::thread::sleep(Duration::from_millis(2));
    }
    let time = started.elapsed();
    let output = child.wait_with_output().expect("it has ended");
    let json: Value = serde_json::from_slice(&output.stdout).expect("it prints JSON");
    let number = |key: &str| json[key].as_u64().expect("a count");
    Run { solved: number("solved"), queues: number("queues"), time, peak_megabytes }
}

/// The most that the process has had resident so far.
fn peak_megabytes_of(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kilobytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1_000.0)
}
