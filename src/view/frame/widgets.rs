//! The parts that screens share: pages, cards, tabs and lists.

use std::ops::Range;

use super::Frame;
use super::hints::Hint;
use super::writing::{Align, Ink, bold};
use crate::app::Size;
use crate::i18n::Text;
use crate::view::colour::Colour;
use crate::view::rect::Rect;

impl Frame<'_> {
    /// Draws a page's heading and hints, and returns what lies between them.
    pub fn page(&mut self, heading: impl Into<Text>, hints: &[Hint]) -> Rect {
        self.page_of(self.context.size.page(), heading.into(), hints)
    }

    /// A page that grows with the window, and leaves room only for its outline.
    pub fn full_page(&mut self, heading: impl Into<Text>, hints: &[Hint]) -> Rect {
        let window = self.context.size;
        let columns = window.page().columns.max(window.columns.saturating_sub(4));
        let rows = window.page().rows.max(window.rows.saturating_sub(3));
        self.page_of(Size { columns, rows }, heading.into(), hints)
    }

    fn page_of(&mut self, size: Size, heading: Text, hints: &[Hint]) -> Rect {
        let mut page = self.centred(size);
        if !self.outline(page) {
            self.stroke(page.row(0).inset(2, 0), '─', self.palette.line);
        }
        self.caption(page.row(0).inset(3, 0), heading, bold(self.palette.accent));
        self.hints_below(&mut page, hints);
        page.below(1).inset(2, 0)
    }

    /// Frames a page, through its top row, if the window has room around it. Returns whether it has.
    pub fn outline(&mut self, page: Rect) -> bool {
        let whole = self.whole();
        let has_room = whole.width >= page.width + 4 && whole.height >= page.height + 3;
        if has_room {
            self.closed_box(page.part(-1, 1, page.width + 2, page.height), self.palette.line);
        }
        has_room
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
        self.canvas.erase_words_across(area);
        self.fill(area, self.palette.card);
        self.closed_box(area.inset(1, 1), border);
        area.inset(2, 1)
    }

    /// A border around `inside`.
    pub fn closed_box(&mut self, inside: Rect, colour: Colour) {
        let top = inside.row(-1);
        self.open_box(inside, colour);
        self.stroke(top, '─', colour);
        self.stroke(top.columns(-1, 1), '╭', colour);
        self.stroke(top.columns(inside.width, 1), '╮', colour);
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

    /// Draws the bar behind a row if it is the chosen one, and returns the ink for the row.
    pub fn choice(&mut self, line: Rect, is_chosen: bool) -> Ink {
        if is_chosen {
            self.highlight(line, self.palette.accent);
            bold(self.palette.well)
        } else {
            self.palette.text.into()
        }
    }

    /// A row of tabs. If they do not all fit, those around the chosen one show, with arrows.
    pub fn tabs(&mut self, line: Rect, labels: &[Text], chosen: Option<usize>, has_focus: bool) {
        let widths: Vec<_> = labels.iter().map(|label| self.width(label) + 2).collect();
        let shown = tabs_that_fit(&widths, chosen.unwrap_or(0), line.width);
        let strip = line.centred(widths[shown.clone()].iter().sum(), 1);
        let accent = self.palette.accent;
        if shown.start > 0 {
            self.stroke(strip.columns(-2, 1), '◂', accent);
        }
        if shown.end < labels.len() {
            self.stroke(strip.columns(strip.width + 1, 1), '▸', accent);
        }

        let mut x = 0;
        for index in shown {
            let tab = strip.columns(x, widths[index]);
            let is_chosen = chosen == Some(index);
            let ink = if is_chosen && !has_focus {
                self.stroke(tab.columns(0, 1), '[', accent);
                self.stroke(tab.columns(tab.width - 1, 1), ']', accent);
                bold(accent)
            } else {
                self.choice(tab, is_chosen)
            };
            self.write(tab.inset(1, 0), Align::Centre, labels[index].clone(), ink);
            x += tab.width;
        }
    }

    /// Which of `length` rows show in `area` with the cursor on one of them, each with its line.
    pub fn list(&mut self, area: Rect, length: usize, cursor: usize) -> Vec<(usize, Rect)> {
        let height = area.height.max(1) as usize;
        let around_cursor = cursor.saturating_sub(height / 2);
        let last_page = length.saturating_sub(height);
        self.scrolled(area, length, around_cursor.min(last_page))
    }

    /// Like [`Self::list`], from a first row. Arrows beside the area show that there is more.
    pub fn scrolled(&mut self, area: Rect, length: usize, first: usize) -> Vec<(usize, Rect)> {
        let bar = area.columns(area.width, 1);
        let height = area.height.max(1) as usize;
        if length > height {
            self.stroke(bar, '│', self.palette.line);
            let ink = bold(self.palette.accent);
            if first > 0 {
                self.stroke(bar.row(0), '↑', ink);
            }
            if first + height < length {
                self.stroke(bar.last_row(), '↓', ink);
            }
        }
        (first..length).zip((0..area.height).map(|y| area.row(y))).collect()
    }
}

/// Drops the tabs farthest from the chosen one until the rest fit, with their arrows.
fn tabs_that_fit(widths: &[i32], chosen: usize, columns: i32) -> Range<usize> {
    const ARROWS_WIDTH: i32 = 4;
    let mut shown = 0..widths.len();
    let mut room = columns;
    while shown.len() > 1 && widths[shown.clone()].iter().sum::<i32>() > room {
        let before = chosen - shown.start;
        let after = shown.end - 1 - chosen;
        if before > after {
            shown.start += 1;
        } else {
            shown.end -= 1;
        }
        room = columns - ARROWS_WIDTH;
    }
    shown
}
