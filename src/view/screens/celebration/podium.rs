//! The first three of a cup on their steps, and the others below.

use super::picture::TROPHY;
use super::{headline, line};
use crate::i18n::{Text, say, title_of};
use crate::replay::Identity;
use crate::rules::{Micros, PieceKind, Player};
use crate::view::frame::{Align, Frame, bold};
use crate::view::rect::Rect;

const STEPS: usize = 3;
const OTHERS_IN_A_ROW: usize = 3;

pub fn draw(frame: &mut Frame, mut stage: Rect, places: &[Identity], age: Micros) {
    let names: Vec<_> = places.iter().map(|it| title_of(it, Player::One)).collect();
    let Some(winner) = names.first() else { return };
    let accent = frame.palette.accent;
    let step_width = stage.width * 3 / 10;
    let rise = frame.row_spacing();
    others(frame, &mut stage, &names, step_width);

    // Above the highest step are a name, the trophy and a sentence.
    let highest = rise * STEPS as i32;
    let spare_rows = stage.height - highest - TROPHY.height() - 2;
    headline(frame, &mut stage, spare_rows.min(7 * rise), winner, accent);
    let sentence = frame.naming(winner, stage.width, |name| say!(WINS_THE_CUP, name));
    line(frame, stage.row(0), sentence, bold(accent));

    let middle = stage.below(1).centred(step_width, stage.height - 1);
    for (index, name) in names.iter().take(STEPS).enumerate() {
        let mut column = middle.columns([0, -step_width, step_width][index], step_width);
        step(frame, column.take_bottom(highest - rise * index as i32), index);
        line(frame, column.take_bottom(1).inset(1, 0), name.clone(), bold(frame.palette.text));
        if index == 0 {
            TROPHY.draw(frame, column, age);
        }
    }
}

/// In gold, silver or bronze, with the number of its place.
fn step(frame: &mut Frame, area: Rect, index: usize) {
    let palette = frame.palette;
    let colour = [palette.piece(PieceKind::O), palette.faint, palette.piece(PieceKind::L)][index];
    frame.highlight(area, colour);
    frame.write(area.centred(area.width, 1), Align::Centre, index + 1, bold(palette.well));
}

/// Takes rows off the bottom for those who have no step.
fn others(frame: &mut Frame, stage: &mut Rect, names: &[Text], width: i32) {
    let others: Vec<_> = (1_usize..).zip(names).skip(STEPS).collect();
    let rows = others.chunks(OTHERS_IN_A_ROW);
    let gap = i32::from(stage.height > 20);
    let area = stage.take_bottom(rows.len() as i32 + 2 * gap).below(gap);
    for (y, row) in (0..).zip(rows) {
        let mut free = area.row(y).centred(width * row.len() as i32, 1);
        for &(place, name) in row {
            let text = frame.naming(name, width - 2, |name| say!(IN_PLACE, place, name));
            line(frame, free.take_left(width), text, frame.palette.text);
        }
    }
}
