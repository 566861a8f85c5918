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
    pub fn page(&mut self, size: Size, heading: impl Into<Text>, hints: &[Hint]) -> Rect {
        let mut page = self.centred(size);
        self.stroke(page.row(0).inset(2, 0), '─', self.palette.line);
        self.caption(page.row(0).inset(3, 0), heading, bold(self.palette.accent));
        self.hints_below(&mut page, hints);
        page.below(1).inset(2, 0)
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
        let width = |range: &Range<usize>| widths[range.clone()].iter().sum::<i32>();
        let mut shown = 0..labels.len();
        while width(&shown) > line.width - if shown.len() < labels.len() { 4 } else { 0 }
            && shown.len() > 1
        {
            let place = chosen.unwrap_or(0);
            if place - shown.start > shown.end - 1 - place {
                shown.start += 1
            } else {
                shown.end -= 1
            }
        }
        let strip = line.centred(width(&shown), 1);
        for (is_cut, x, arrow) in
            [(shown.start > 0, -2, '◂'), (shown.end < labels.len(), strip.width + 1, '▸')]
        {
            self.stroke(strip.columns(x, is_cut.into()), arrow, self.palette.accent);
        }
        for place in shown.clone() {
            let tab = strip.columns(width(&(shown.start..place)), widths[place]);
            let ink = match (chosen == Some(place), has_focus) {
                (true, false) => {
                    self.write(
                        tab,
                        Align::Left,
                        format!("[{}]", " ".repeat(tab.width as usize - 2)),
                        self.palette.accent,
                    );
                    bold(self.palette.accent)
                }
                (is_chosen, _) => self.choice(tab, is_chosen),
            };
            self.write(tab.inset(1, 0), Align::Centre, labels[place].clone(), ink);
        }
    }

    /// Which of `length` rows show in `area` with the cursor on one of them, each with its line.
    pub fn list(&mut self, area: Rect, length: usize, cursor: usize) -> Vec<(usize, Rect)> {
        let height = area.height.max(1) as usize;
        self.scrolled(
            area,
            length,
            cursor.saturating_sub(height / 2).min(length.saturating_sub(height)),
        )
    }

    /// The same, from a first row. Arrows beside the area show that there is more.
    pub fn scrolled(&mut self, area: Rect, length: usize, first: usize) -> Vec<(usize, Rect)> {
        let (bar, height) = (area.columns(area.width, 1), area.height.max(1) as usize);
        if length > height {
            self.stroke(bar, '│', self.palette.line);
            for (is_cut, end, arrow) in
                [(first > 0, bar.row(0), '↑'), (first + height < length, bar.last_row(), '↓')]
            {
                self.stroke(end.columns(0, is_cut.into()), arrow, bold(self.palette.accent));
            }
        }
        (first..length).zip((0..area.height).map(|y| area.row(y))).collect()
    }
}
