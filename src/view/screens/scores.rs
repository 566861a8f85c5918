//! The high scores, personal bests and head-to-head tallies.

use super::back;
use crate::app::screens::{ScoreFocus, ScoreView, Scores};
use crate::i18n::{Labelled, Phrase, Text, holders_of, minutes, result_of, say};
use crate::rules::{Difficulty, Micros, ModeId, Named};
use crate::view::frame::{Align, Frame, Hint, Ink, bold};
use crate::view::rect::Rect;

/// The widths of: result, the mark of an aid, lines, level, time or score, and date.
const WIDTHS: [i32; 6] = [9, 1, 6, 6, 8, 12];
/// In a narrow window, level and time give way to the name.
const NARROW_WIDTHS: [i32; 6] = [9, 1, 6, 0, 0, 12];
const PLACE_WIDTH: i32 = 4;

pub fn draw(frame: &mut Frame, scores: &Scores) {
    let hints = [Hint::up_down(Phrase::CHOOSE), Hint::sideways(Phrase::CHANGE), back()];
    let mut body = frame.page(frame.context.size.page(), Phrase::HIGH_SCORES, &hints);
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
    tabs(
        frame,
        body.row(spacing),
        ModeId::ALL,
        scores.table.mode,
        scores.focus == ScoreFocus::Mode,
    );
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

fn table(frame: &mut Frame, mut area: Rect, scores: &Scores, cursor: Option<usize>) {
    let palette = frame.palette;
    let listed = scores.listed(&frame.context.leaderboard);
    if listed.is_empty() {
        return frame.write(area.row(2), Align::Centre, Phrase::NO_SCORES, palette.faint);
    }
    if listed.iter().any(|score| score.assisted) {
        frame.write(area.take_bottom(1), Align::Centre, Phrase::ASSISTED_MARK, palette.faint);
    }
    let is_timed = scores.table.mode.spec().is_timed();
    let (first, second) =
        if is_timed { (say!(TIME), say!(SCORE)) } else { (say!(SCORE), say!(TIME)) };
    let headings = [first, "".into(), say!(LINES), say!(LEVEL), second, say!(DATE)];
    row(frame, area.row(0), say!(NAME), headings, palette.faint.into());
    for (index, line) in frame.list(area.below(1), listed.len(), cursor.unwrap_or(0)) {
        let score = listed[index];
        let is_chosen = cursor == Some(index);
        let ink = if index == 0 && !is_chosen {
            bold(palette.accent)
        } else {
            frame.choice(line, is_chosen)
        };
        let other = if is_timed {
            score.score.into()
        } else {
            minutes(Micros::from_millis(score.millis)).into()
        };
        let mark = if score.assisted { "*" } else { "" };
        frame.write(line.columns(0, PLACE_WIDTH - 1), Align::Right, index + 1, ink);
        let figures = [
            result_of(score).into(),
            mark.into(),
            score.lines.into(),
            score.level.into(),
            other,
            (&score.date).into(),
        ];
        row(frame, line, holders_of(score), figures, ink);
    }
}

fn row(frame: &mut Frame, line: Rect, name: Text, figures: [Text; WIDTHS.len()], ink: Ink) {
    let widths = if line.width < 70 { NARROW_WIDTHS } else { WIDTHS };
    let mut x = line.width - 1 - widths.iter().sum::<i32>();
    frame.write(line.columns(PLACE_WIDTH + 1, x - PLACE_WIDTH - 1), Align::Left, name, ink);
    for (width, figure) in widths.into_iter().zip(figures) {
        frame.write(line.columns(x, width), Align::Right, figure, ink);
        x += width;
    }
}

fn rivalries(frame: &mut Frame, area: Rect, cursor: Option<usize>) {
    let palette = frame.palette;
    let rivalries = frame.context.leaderboard.tallies().collect::<Vec<_>>();
    let heading = if rivalries.is_empty() { Phrase::NO_SCORES } else { Phrase::ABOUT_HEAD_TO_HEAD };
    frame.write(area.row(0), Align::Centre, heading, palette.faint);
    for (index, line) in frame.list(area.below(2), rivalries.len(), cursor.unwrap_or(0)) {
        let rivalry = rivalries[index];
        let ink = frame.choice(line, cursor == Some(index));
        let side = line.width / 2 - 7;
        let [one, other] = rivalry.wins;
        frame.write(line.columns(0, side), Align::Right, &rivalry.names[0], ink);
        let tally_ink = if cursor == Some(index) { ink } else { bold(palette.accent) };
        frame.write(line, Align::Centre, format!("{one:>4} : {other:<4}"), tally_ink);
        frame.write(line.columns(line.width - side, side), Align::Left, &rivalry.names[1], ink);
    }
}
