//! The high scores, personal bests and head-to-head tallies.

use super::back;
use crate::app::screens::{ScoreFocus, ScoreView, Scores};
use crate::i18n::{
    Labelled, Phrase, Text, holders_of, minutes, mode_of_table, result_of, say, wave_reached,
};
use crate::leaderboard::{Rivalry, Score};
use crate::rules::{Difficulty, Micros, ModeSpec, Named};
use crate::view::frame::{Align, Frame, Hint, Ink, bold};
use crate::view::rect::Rect;

const PLACE_WIDTH: i32 = 4;

pub fn draw(frame: &mut Frame, scores: &Scores) {
    let hints = [Hint::up_down(Phrase::CHOOSE), Hint::sideways(Phrase::CHANGE), back()];
    let mut body = frame.page(Phrase::HIGH_SCORES, &hints);
    if body.height > 18 {
        body = body.below(1);
    }
    let views = [say!(TOP_TEN), say!(PERSONAL_BESTS), say!(HEAD_TO_HEAD)];
    frame.tabs(
        body.row(0),
        &views,
        ScoreView::ALL.iter().position(|&it| it == scores.view),
        scores.focus == ScoreFocus::View,
    );
    let cursor = if let ScoreFocus::Row(row) = scores.focus { Some(row) } else { None };
    if scores.view == ScoreView::HeadToHead {
        return rivalries(frame, body.below(2), cursor);
    }
    let spacing = if body.height > 18 { 2 } else { 1 };
    let tables = scores.tables(frame.context);
    let modes = &frame.context.settings.setup.modes;
    let titles: Vec<_> = tables.iter().map(|table| mode_of_table(table, modes)).collect();
    let chosen = tables.iter().position(|&table| table == scores.table);
    frame.tabs(body.row(spacing), &titles, chosen, scores.focus == ScoreFocus::Mode);
    tabs(
        frame,
        body.row(2 * spacing),
        Difficulty::ALL,
        scores.table.difficulty,
        scores.focus == ScoreFocus::Difficulty,
    );
    table(frame, body.below(2 * spacing + 2), scores, cursor);
}

fn tabs<T: Named + Labelled>(frame: &mut Frame, line: Rect, all: &[T], chosen: T, has_focus: bool) {
    let labels: Vec<_> = all.iter().map(|each| each.label()).collect();
    frame.tabs(line, &labels, all.iter().position(|&each| each == chosen), has_focus);
}

/// One of a table's columns of figures.
struct Column {
    heading: Phrase,
    width: i32,
    value: Box<dyn Fn(&Score) -> Text>,
}

impl Column {
    fn new(heading: Phrase, width: i32, value: impl Fn(&Score) -> Text + 'static) -> Self {
        Self { heading, width, value: Box::new(value) }
    }
}

/// What the mode is about comes first. In a narrow window, the details give way to the name.
fn columns(mode: &ModeSpec, is_narrow: bool) -> Vec<Column> {
    let lasted = |score: &Score| Micros::from_millis(score.millis);
    let mut columns = Vec::new();
    if let Some(flood) = mode.flood() {
        columns.push(Column::new(Phrase::WAVE, 9, move |it| wave_reached(&flood, lasted(it))));
    }
    let ranked_by = if mode.is_timed() { Phrase::TIME } else { Phrase::SCORE };
    columns.push(Column::new(ranked_by, 11, |it| result_of(it).into()));
    if !mode.is_timed() && !is_narrow {
        columns.push(Column::new(Phrase::LINES, 7, |it| it.lines.into()));
        if !mode.is_cooperative() {
            columns.push(Column::new(Phrase::LEVEL, 6, |it| it.level.into()));
            columns.push(Column::new(Phrase::TIME, 8, move |it| minutes(lasted(it)).into()));
        }
    }
    columns.push(Column::new(Phrase::DATE, 12, |it| (&it.date).into()));
    columns
}

fn table(frame: &mut Frame, mut area: Rect, scores: &Scores, cursor: Option<usize>) {
    let palette = frame.palette;
    let mode = scores.table.rules(&frame.context.settings.setup.modes);
    let listed = scores.listed(&frame.context.records.leaderboard);
    if mode.has_attacks()
        && let Some(latest) = frame.context.records.leaderboard.tallies().next()
    {
        tally(frame, area.row(0), latest, false);
        area = area.below(if area.height > 13 { 2 } else { 1 });
    }
    if listed.is_empty() {
        return frame.write(area.row(2), Align::Centre, Phrase::NO_SCORES, palette.faint);
    }
    if listed.iter().any(|score| score.assisted) {
        frame.write(area.take_bottom(1), Align::Centre, Phrase::ASSISTED_MARK, palette.faint);
    }

    let columns = columns(&mode, area.width < 70);
    let name_width = area.width - PLACE_WIDTH - 2 - columns.iter().map(|it| it.width).sum::<i32>();
    let write_row =
        |frame: &mut Frame, line: Rect, name: Text, figure: &dyn Fn(&Column) -> Text, ink: Ink| {
            let mut free = line.columns(PLACE_WIDTH + 1, line.width);
            frame.write(free.take_left(name_width), Align::Left, name, ink);
            for column in &columns {
                frame.write(free.take_left(column.width), Align::Right, figure(column), ink);
            }
        };
    write_row(
        frame,
        area.row(0),
        say!(NAME),
        &|column| column.heading.into(),
        palette.faint.into(),
    );
    for (index, line) in frame.list(area.below(1), listed.len(), cursor.unwrap_or(0)) {
        let score = listed[index];
        let is_chosen = cursor == Some(index);
        let ink = if index == 0 && !is_chosen {
            bold(palette.accent)
        } else {
            frame.choice(line, is_chosen)
        };
        frame.write(line.columns(0, PLACE_WIDTH - 1), Align::Right, index + 1, ink);
        let mark = if score.assisted { "*" } else { "" };
        let name = frame.naming(&holders_of(score), name_width, |name| say!(LABELLED, name, mark));
        write_row(frame, line, name, &|column| (column.value)(score), ink);
    }
}

fn rivalries(frame: &mut Frame, area: Rect, cursor: Option<usize>) {
    let palette = frame.palette;
    let rivalries = frame.context.records.leaderboard.tallies().collect::<Vec<_>>();
    let heading = if rivalries.is_empty() { Phrase::NO_SCORES } else { Phrase::ABOUT_HEAD_TO_HEAD };
    frame.write(area.row(0), Align::Centre, heading, palette.faint);
    for (index, line) in frame.list(area.below(2), rivalries.len(), cursor.unwrap_or(0)) {
        tally(frame, line, rivalries[index], cursor == Some(index));
    }
}

fn tally(frame: &mut Frame, line: Rect, rivalry: &Rivalry, is_chosen: bool) {
    let ink = frame.choice(line, is_chosen);
    let tally_ink = if is_chosen { ink } else { bold(frame.palette.accent) };
    let side = line.width / 2 - 7;
    let [one, other] = rivalry.wins;
    frame.write(line.columns(0, side), Align::Right, &rivalry.names[0], ink);
    frame.write(line, Align::Centre, format!("{one:>4} : {other:<4}"), tally_ink);
    frame.write(line.columns(line.width - side, side), Align::Left, &rivalry.names[1], ink);
}
