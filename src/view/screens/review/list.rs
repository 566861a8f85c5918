//! A player's list of mistakes, best moment and finesse faults.

use crate::app::screens::{ReviewScreen, Topic};
use crate::i18n::{Text, minutes, say};
use crate::rules::{Micros, Player};
use crate::view::colour::Colour;
use crate::view::frame::{Frame, bold};
use crate::view::rect::Rect;

/// One row of the list, and its mark on the graph.
pub struct Entry {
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
pub fn entries(frame: &Frame, screen: &ReviewScreen, player: Player) -> Vec<Entry> {
    let palette = frame.palette;
    let time = |at: Micros| Text::from(minutes(at));
    let mut numbers = '1'..='9';
    let mut entries = Vec::new();
    for (index, (whose, topic)) in screen.topics().into_iter().enumerate() {
        if whose != player {
            continue;
        }
        let is_chosen = index == screen.cursor;
        entries.push(match topic {
            Topic::Mistake(it) if it.is_turning_point => Entry {
                mark: '!',
                colour: palette.danger,
                label: say!(TURNING_POINT),
                figure: time(it.before.now),
                piece: Some(it.piece()),
                is_chosen,
            },
            Topic::Mistake(it) => Entry {
                mark: numbers.next().unwrap_or('+'),
                colour: palette.text,
                label: say!(PIECE_NUMBER, it.piece()),
                figure: time(it.before.now),
                piece: Some(it.piece()),
                is_chosen,
            },
            Topic::BestMoment(it) => Entry {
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
                Entry { mark: '•', colour: palette.skill, label, figure, piece, is_chosen }
            }
        });
    }
    entries
}

pub fn draw(frame: &mut Frame, area: Rect, entries: &[Entry]) {
    for (y, entry) in (0..).zip(entries) {
        let line = area.row(y);
        let ink = frame.choice(line, entry.is_chosen);
        let mark_ink = if entry.is_chosen { ink } else { bold(entry.colour) };
        let left = [(format!("{} ", entry.mark).into(), mark_ink), (entry.label.clone(), ink)];
        frame.write_ends(line.inset(1, 0), &left, &[(entry.figure.clone(), ink)]);
    }
}
