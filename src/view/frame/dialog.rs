//! A card that takes its height from its lines.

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

impl Frame<'_> {
    /// In columns.
    pub const DIALOG_TEXT_WIDTH: i32 = 52;

    /// It stands `percent_down` of the way from the top of `area` to its bottom.
    pub fn dialog(
        &mut self,
        area: Rect,
        percent_down: i32,
        heading: Text,
        mut lines: Vec<DialogLine>,
    ) {
        while lines.len() as i32 + 2 > area.height
            && let Some(gap) = lines.iter().rposition(|line| matches!(line, DialogLine::Gap))
        {
            lines.remove(gap);
        }
        let height = lines.len() as i32 + 2;
        let top = (area.height - height) * percent_down / 100;
        let rows = area.part(0, top, area.width, height);
        let card = rows.centred(Self::DIALOG_TEXT_WIDTH + 4, height);
        let inside = self.card(card, self.palette.accent);
        self.caption(card.row(0), heading, bold(self.palette.accent));
        for (y, line) in (0..).zip(lines) {
            match line {
                DialogLine::Centred(spans) => {
                    self.write_parts(inside.row(y), Align::Centre, &spans)
                }
                DialogLine::Ends(left, right) => {
                    self.write_ends(inside.row(y).inset(2, 0), &left, &right)
                }
                DialogLine::Gap => {}
            }
        }
    }
}
