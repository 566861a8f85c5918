//! The graph of a player's danger through a round, with the list's marks below it.

use super::list::ListRow;
use crate::i18n::{Phrase, Text};
use crate::review::{Chance, DIRE, Load, WORRYING};
use crate::view::frame::{Align, Frame, bold};
use crate::view::plot;
use crate::view::rect::Rect;

/// `graph` has one value for each piece. The last row of `area` is for the marks.
pub fn draw(frame: &mut Frame, mut area: Rect, graph: &[Load], rows: &[ListRow]) {
    let palette = frame.palette;
    let label = Text::from(Phrase::DANGER_GRAPH);
    let beside = area.take_left(frame.width(&label) + 1);
    let marks = area.take_bottom(1);
    frame.write(beside.row(area.height - 1), Align::Left, label, palette.faint);

    for x in 0..area.width {
        let Some(&worst) = plot::in_column(graph, x, area.width).iter().max() else { continue };
        let colour = if worst >= DIRE {
            palette.danger
        } else if worst >= WORRYING {
            palette.accent
        } else {
            palette.good
        };
        let share = f64::from(worst.danger().0) / f64::from(Chance::CERTAIN.0);
        plot::bar(frame, area.columns(x, 1), share, colour);
    }

    // Where two marks fall in one column, the one higher in the list shows, or the chosen one.
    let mut in_order: Vec<&ListRow> = rows.iter().rev().collect();
    in_order.sort_by_key(|row| row.is_chosen);
    for row in in_order {
        let Some(piece) = row.piece else { continue };
        let column = (piece as usize - 1) * marks.width as usize / graph.len().max(1);
        let place = marks.columns((column as i32).min(marks.width - 1), 1);
        let ink = if row.is_chosen { frame.choice(place, true) } else { bold(row.colour) };
        frame.stroke(place, row.mark, ink);
    }
}
