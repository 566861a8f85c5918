//! What the view draws is read back through an independent terminal emulator.
//!
//! A test with a snapshot has a name that starts with `each_screen`. CONTRIBUTING.md's command for
//! accepting snapshots runs only those.

mod celebrations;
mod coach;
mod cup;
mod forms;
mod ladder;
mod modes;
mod network;
mod pads;
mod puzzles;
mod screens;
mod wells;

use super::*;
use crate::app::testing::{Rig, TO_SETTINGS};
use crate::app::{App, MatchOverrides, Size};
use crate::environment::ColourDepth;
use crate::settings::{Language, Preferences, Settings};

/// A terminal, and the renderer that writes to it.
struct Emulator {
    terminal: vt100::Parser,
    renderer: DiffRenderer,
}

impl Emulator {
    fn new(size: Size) -> Self {
        let [rows, columns] = [size.rows, size.columns].map(|cells| cells.try_into().unwrap());
        Self { terminal: vt100::Parser::new(rows, columns, 0), renderer: DiffRenderer::default() }
    }

    /// Returns how many bytes it took.
    fn show(&mut self, app: &App, live: &Live) -> usize {
        let mut bytes = Vec::new();
        self.renderer.update(app, live, &mut bytes);
        self.terminal.process(&bytes);
        bytes.len()
    }

    fn text(&self) -> String {
        self.terminal
            .screen()
            .rows(0, u16::MAX)
            .map(|row| row.trim_end().to_owned() + "\n")
            .collect()
    }

    fn cell(&self, row: u16, column: u16) -> &vt100::Cell {
        self.terminal.screen().cell(row, column).unwrap()
    }

    #[track_caller]
    fn assert_looks_like(&self, other: &Self, case: impl std::fmt::Debug) {
        for (row, column) in self.positions() {
            let own = look(self.cell(row, column));
            assert_eq!(own, look(other.cell(row, column)), "{case:?} at {row}, {column}");
        }
    }

    /// The row and column of every cell.
    fn positions(&self) -> impl Iterator<Item = (u16, u16)> {
        let (rows, columns) = self.terminal.screen().size();
        (0..rows.get()).flat_map(move |row| (0..columns.get()).map(move |column| (row, column)))
    }
}

/// What shows of a cell. A blank's foreground does not, and the left half of a wide one says all.
fn look(cell: &vt100::Cell) -> Option<impl PartialEq + std::fmt::Debug> {
    if cell.is_wide_continuation() {
        return None;
    }
    let ink = if cell.contents() == " " {
        None
    } else {
        Some((cell.contents(), cell.fgcolor(), cell.bold()))
    };
    Some((ink, cell.bgcolor(), cell.inverse()))
}

fn in_versus(preferences: Preferences) -> Rig {
    Rig::in_match(Settings { preferences, ..Settings::default() }, &MatchOverrides::default())
}

fn shown_at(rig: &Rig, size: Size, depth: ColourDepth) -> App {
    let mut app = rig.app.clone();
    app.context.size = size;
    app.context.environment.depth = depth;
    app
}
