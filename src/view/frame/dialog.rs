//! Cards that take their height from what is on them. In a large window their rows stand apart.

use super::Frame;
use super::writing::{Align, Span, bold};
use crate::i18n::Text;
use crate::view::rect::Rect;

/// One row of a dialog.
pub enum DialogLine {
    Centred(Vec<Span>),
    /// At the left and at the right.
    Ends(Vec<Span>, Vec<Span>),
    /// It is left out where there is no room for it.
    Gap,
}

/// One choice in a menu, and its key.
pub struct MenuRow {
    pub label: Text,
    pub key: Text,
}

impl Frame<'_> {
    /// In columns.
    pub const DIALOG_TEXT_WIDTH: i32 = 54;

    /// From one row of a menu or a dialog to the next.
    pub fn row_spacing(&self) -> i32 {
        if self.context.size.is_large() { 2 } else { 1 }
    }

    /// It stands `percent_down` of the way from the top of `area` to its bottom.
    pub fn dialog(
        &mut self,
        area: Rect,
        percent_down: i32,
        heading: Text,
        mut lines: Vec<DialogLine>,
    ) {
        let is_gap = |line: &DialogLine| matches!(line, DialogLine::Gap);
        let spacing = self.row_spacing();
        while (spacing > 1 || lines.len() as i32 + 2 > area.height)
            && let Some(gap) = lines.iter().rposition(is_gap)
        {
            lines.remove(gap);
        }
        let height = spacing * (lines.len() as i32 + 1) + 1;
        let top = (area.height - height) * percent_down / 100;
        let margin = 8 * spacing - 6;
        let card = area
            .part(0, top, area.width, height)
            .centred(Self::DIALOG_TEXT_WIDTH + 2 * margin, height);
        self.card(card, self.palette.accent);
        self.caption(card.row(0), heading, bold(self.palette.accent));
        for (index, line) in (1..).zip(lines) {
            let row = card.row(spacing * index).inset(margin, 0);
            match line {
                DialogLine::Centred(spans) => self.write_parts(row, Align::Centre, &spans),
                DialogLine::Ends(left, right) => self.write_ends(row.inset(2, 0), &left, &right),
                DialogLine::Gap => {}
            }
        }
    }

    /// A card of choices in the middle of `area`, with the cursor on one of them.
    pub fn menu(&mut self, area: Rect, width: i32, heading: Text, rows: &[MenuRow], cursor: usize) {
        let spacing = self.row_spacing();
        let card = area.centred(width, spacing * (rows.len() as i32 - 1) + 5);
        self.card(card, self.palette.accent);
        self.caption(card.row(0), heading, bold(self.palette.accent));
        for (index, row) in rows.iter().enumerate() {
            let line = card.row(2 + spacing * index as i32).inset(2 * spacing - 1, 0);
            let ink = self.choice(line, index == cursor);
            self.write_ends(
                line.inset(1, 0),
                &[(row.label.clone(), ink)],
                &[(row.key.clone(), ink)],
            );
        }
    }
}
