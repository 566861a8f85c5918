//! Running a benchmark's sections, and holding its figures against their targets.

use std::process::ExitCode;

pub type Section = (&'static str, fn(&mut Report));

#[derive(Default)]
pub struct Report {
    missed: bool,
}

impl Report {
    pub fn check(&mut self, figure: &str, target: &str, met: bool) {
        self.missed |= !met;
        println!("  {figure:<62} target {target:<18} {}", if met { "met" } else { "MISSED" });
    }
}

/// Runs the sections that are named on the command line, or else the usual ones.
pub fn run(usual: &[Section], on_request: &[Section]) -> ExitCode {
    let named: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let all = [usual, on_request].concat();
    if let Some(unknown) = named.iter().find(|&named| all.iter().all(|(name, _)| name != named)) {
        let names: Vec<_> = all.iter().map(|(name, _)| *name).collect();
        eprintln!("no section is called {unknown}; there are: {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    let mut report = Report::default();
    for (name, section) in if named.is_empty() { usual } else { &all } {
        if named.is_empty() || named.iter().any(|named| named == name) {
            print!("\n{name}: ");
            section(&mut report);
        }
    }
    if report.missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
