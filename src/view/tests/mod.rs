//! What the view draws is read back through an independent terminal emulator.

mod screens;
mod wells;

use super::*;
use crate::app::Wishes;
use crate::app::rig::Rig;
use crate::settings::Settings;

/// A terminal, and the canvas that was last painted on it.
struct Glass {
    terminal: vt100::Parser,
    shown: Canvas,
    depth: Depth,
}

impl Glass {
    fn new(size: Size, depth: Depth) -> Self {
        let [rows, columns] = [size.rows, size.columns].map(|cells| cells.try_into().unwrap());
        let terminal = vt100::Parser::new(rows, columns, 0);
        Self { terminal, shown: Canvas::default(), depth }
    }

    /// Returns how many bytes it took.
    fn show(&mut self, rig: &Rig, live: &Live) -> usize {
        let (mut wanted, mut bytes) = (Canvas::default(), Vec::new());
        draw(&rig.app, live, self.depth, &mut wanted);
        paint(&self.shown, &wanted, &mut bytes).unwrap();
        self.terminal.process(&bytes);
        self.shown = wanted;
        bytes.len()
    }

    fn cell(&self, row: u16, column: u16) -> &vt100::Cell {
        self.terminal.screen().cell(row, column).unwrap()
    }
}

fn in_versus(settings: Settings) -> Rig {
    Rig::in_match(settings, &Wishes::default())
}
