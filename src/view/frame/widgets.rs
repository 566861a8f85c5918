//! The parts that screens share: pages, cards and hints.

use super::{Align, Frame, Ink, bold};
use crate::i18n::{Phrase, Text};
use crate::view::colour::Colour;
use crate::view::rect::Rect;

/// A key, and what it does.
pub type Hint = (Text, Phrase);

impl Frame<'_> {
    /// As many of the hints as fit, centred.
    pub fn hints(&mut self, line: Rect, hints: &[Hint]) {
        let (key_ink, what_ink) = (bold(self.palette.text), Ink::from(self.palette.faint));
        let mut parts = Vec::new();
        let mut used = 0;
        for (key, what) in hints {
            let gap = if parts.is_empty() { "" } else { "  " };
            let hint = [
                (gap.into(), what_ink),
                (key.clone(), key_ink),
                (" ".into(), what_ink),
                ((*what).into(), what_ink),
            ];
            used += hint.iter().map(|(text, _)| self.width(text)).sum::<i32>();
            if used <= line.width {
                parts.extend(hint);
            }
        }
        self.write_parts(line, Align::Centre, &parts);
    }

    /// Draws a page's heading and hints, and returns the page.
    pub fn headed_page(&mut self, heading: impl Into<Text>, hints: &[Hint]) -> Rect {
        let page = self.page();
        self.stroke(page.row(0).inset(2, 0), '─', self.palette.line);
        self.caption(page.row(0), heading, bold(self.palette.accent));
        self.hints(page.last_row(), hints);
        page
    }

    /// Text let into the middle of a line.
    pub fn caption(&mut self, line: Rect, text: impl Into<Text>, ink: impl Into<Ink>) {
        let ink = ink.into();
        self.write_parts(
            line,
            Align::Centre,
            &[(" ".into(), ink), (text.into(), ink), (" ".into(), ink)],
        );
    }

    /// Draws a bordered card, and returns its inside.
    pub fn card(&mut self, area: Rect, border: Colour) -> Rect {
        self.fill(area, self.palette.card);
        self.open_box(area.inset(1, 1), border);
        self.stroke(area.row(0), '─', border);
        self.stroke(area.part(0, 0, 1, 1), '╭', border);
        self.stroke(area.part(area.width - 1, 0, 1, 1), '╮', border);
        area.inset(2, 1)
    }

    /// Walls and a floor around `inside`.
    pub fn open_box(&mut self, inside: Rect, colour: Colour) {
        let floor = inside.row(inside.height);
        self.stroke(floor, '─', colour);
        for (x, corner) in [(-1, '╰'), (inside.width, '╯')] {
            self.stroke(inside.columns(x, 1), '│', colour);
            self.stroke(floor.columns(x, 1), corner, colour);
        }
    }
}
