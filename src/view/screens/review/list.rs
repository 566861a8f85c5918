//! A player's list of mistakes, best moment and finesse faults.

use crate::app::screens::{ReviewScreen, Topic};
use crate::i18n::{Text, minutes, say};
use crate::rules::{Micros, Player};
use crate::view::colour::Colour;
use crate::view::frame::{Frame, bold};
use crate::view::rect::Rect;

/// One row of the list, and its mark on the graph.
pub struct ListRow {
    pub mark: char,
    pub colour: Colour,
    label: Text,
    /// At the right of the row.
    figure: Text,
    /// The number of the piece that it is about. Finesse has one only while it is chosen.
    pub piece: Option<u32>,
    pub is_chosen: bool,
}

/// The rows of one player.
pub fn rows(frame: &Frame, screen: &ReviewScreen, player: Player) -> Vec<ListRow> {
    let palette = frame.palette;
    let time = |at: Micros| Text::from(minutes(at));
    let mut numbers = '1'..='9';
    let mut rows = Vec::new();
    for (index, (whose, topic)) in screen.topics().into_iter().enumerate() {
        if whose != player {
            continue;
        }
        let is_chosen = index == screen.cursor;
        rows.push(match topic {
            Topic::Mistake(it) if it.is_turning_point => ListRow {
                mark: '!',
                colour: palette.danger,
                label: say!(TURNING_POINT),
                figure: time(it.before.now),
                piece: Some(it.piece()),
                is_chosen,
            },
            Topic::Mistake(it) => ListRow {
                mark: numbers.next().unwrap_or('+'),
                colour: palette.text,
                label: say!(PIECE_NUMBER, it.piece()),
                figure: time(it.before.now),
                piece: Some(it.piece()),
                is_chosen,
            },
            Topic::BestMoment(it) => ListRow {
                mark: '★',
                colour: palette.good,
                label: say!(BEST_MOMENT),
                figure: time(it.step.before.now),
                piece: Some(it.step.piece()),
                is_chosen,
            },
            Topic::Finesse(faults) => {
                let mut figure = faults.len().into();
                let mut piece = None;
                if is_chosen {
                    figure = say!(FAULT_NUMBER, screen.step + 1, faults.len());
                    piece = Some(faults[screen.step].step.piece());
                }
                let label = say!(FINESSE);
                ListRow { mark: '•', colour: palette.skill, label, figure, piece, is_chosen }
            }
        });
    }
    rows
}

pub fn draw(frame: &mut Frame, area: Rect, rows: &[ListRow]) {
    for (y, row) in (0..).zip(rows) {
        let line = area.row(y);
        let ink = frame.choice(line, row.is_chosen);
        let mark_ink = if row.is_chosen { ink } else { bold(row.colour) };
        let left = [(format!("{} ", row.mark).into(), mark_ink), (row.label.clone(), ink)];
        frame.write_ends(line.inset(1, 0), &left, &[(row.figure.clone(), ink)]);
    }
}
