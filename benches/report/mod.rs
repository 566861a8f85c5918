//! Running a benchmark's sections, and holding its figures against their limits.
//!
//! A limit lies a fair margin from what the game does today. `docs/internals/performance.md` says
//! how wide the margins are.

use std::process::ExitCode;
use std::time::Duration;

/// A name for the command line, and what it measures.
pub type Section = (&'static str, fn(&mut Report));

/// Remembers whether any figure was outside its limit.
#[derive(Default)]
pub struct Report {
    has_failed: bool,
}

impl Report {
    /// Prints a figure beside its limit.
    pub fn check(&mut self, figure: &str, limit: &str, is_within: bool) {
        if !is_within {
            self.has_failed = true;
        }
        let result = if is_within { "ok" } else { "FAILED" };
        println!("  {figure:<62} limit {limit:<18} {result}");
    }

    /// The same for a time, which may be as long as its limit.
    pub fn check_time(&mut self, figure: &str, time: Duration, limit: Duration) {
        self.check(figure, &format!("at most {limit:?}"), time <= limit);
    }
}

/// Runs the sections that are named on the command line, or else the usual ones.
pub fn run(usual: &[Section], on_request: &[Section]) -> ExitCode {
    let named: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let all = [usual, on_request].concat();
    let names: Vec<&str> = all.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = named.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("no section is called {unknown}; there are: {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    let chosen: Vec<Section> = if named.is_empty() {
        usual.to_vec()
    } else {
        all.into_iter().filter(|(name, _)| named.iter().any(|named| named == name)).collect()
    };

    let mut report = Report::default();
    for (name, section) in chosen {
        print!("\n{name}: ");
        section(&mut report);
    }
    if report.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
