//! Running a benchmark's sections, and holding its figures against their targets.

use std::process::ExitCode;

/// A name for the command line, and what it measures.
pub type Section = (&'static str, fn(&mut Report));

/// Remembers whether any figure missed its target.
#[derive(Default)]
pub struct Report {
    missed: bool,
}

impl Report {
    /// Prints a figure beside its target.
    pub fn check(&mut self, figure: &str, target: &str, met: bool) {
        if !met {
            self.missed = true;
        }
        let result = if met { "met" } else { "MISSED" };
        println!("  {figure:<62} target {target:<18} {result}");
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
    if report.missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
