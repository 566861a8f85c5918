use super::{back, choice, hint};
use crate::app::{ScoreView, Scores};
use crate::i18n::{Labelled, Phrase, Text, minutes, say};
use crate::keys::Key;
use crate::leaderboard::{Score, Table};
use crate::rules::{Difficulty, Micros, Mode, Named};
use crate::view::frame::{Align, Frame, Ink, bold};
use crate::view::rect::Rect;

const ROWS: i32 = 13;
/// The left edge, width and alignment of: place, name, result, lines, level, time, date.
const COLUMNS: [(i32, i32, Align); 7] = [
    (0, 3, Align::Right),
    (5, 21, Align::Left),
    (26, 11, Align::Right),
    (38, 6, Align::Right),
    (45, 6, Align::Right),
    (52, 7, Align::Right),
    (61, 10, Align::Right),
];

pub fn draw(frame: &mut Frame, scores: &Scores) {
    let next_view = match scores.view {
        ScoreView::TopTen => Phrase::PersonalBests,
        ScoreView::PersonalBests => Phrase::HeadToHead,
        ScoreView::HeadToHead => Phrase::HighScores,
    };
    let hints = [
        ("←→".into(), Phrase::Mode),
        ("↑↓".into(), Phrase::Difficulty),
        hint(Key::Tab, next_view),
        back(),
    ];
    let leaderboard = &frame.context.leaderboard;
    match scores.view {
        ScoreView::TopTen => {
            let page = frame.headed_page(Phrase::HighScores, &hints);
            table(frame, page, scores.table, leaderboard.places(scores.table).collect());
        }
        ScoreView::PersonalBests => {
            let page = frame.headed_page(Phrase::PersonalBests, &hints);
            table(frame, page, scores.table, leaderboard.personal_bests(scores.table).collect());
        }
        ScoreView::HeadToHead => {
            let page = frame.headed_page(Phrase::HeadToHead, &hints[2..]);
            rivalries(frame, page);
        }
    }
}

fn table(frame: &mut Frame, page: Rect, table: Table, scores: Vec<&Score>) {
    let palette = frame.palette;
    tabs(frame, page.row(2), Mode::ALL, table.mode);
    tabs(frame, page.row(4), Difficulty::ALL, table.difficulty);
    let inside = frame.card(page.part(2, 6, 76, ROWS + 3), palette.line);
    if scores.is_empty() {
        return frame.write(
            inside.centred(inside.width, 1),
            Align::Centre,
            Phrase::NoScores,
            palette.faint,
        );
    }
    let is_timed = table.mode.is_timed();
    let (first, second) =
        if is_timed { (say!(Time), say!(Score)) } else { (say!(Score), say!(Time)) };
    let headings = ["".into(), say!(Name), first, say!(Lines), say!(Level), second, say!(Date)];
    cells(frame, inside.row(0), headings, palette.faint.into());
    for (place, score) in (1..=ROWS).zip(&scores) {
        let other = if is_timed {
            score.score.to_string()
        } else {
            minutes(Micros::from_millis(score.millis))
        };
        let row = [
            Text::of(place),
            (&score.name).into(),
            score.result().into(),
            score.lines.into(),
            score.level.into(),
            other.into(),
            (&score.date).into(),
        ];
        cells(
            frame,
            inside.row(place),
            row,
            if place == 1 { bold(palette.accent) } else { palette.text.into() },
        );
        if score.assisted {
            frame.stroke(inside.part(COLUMNS[2].0 + COLUMNS[2].1, place, 1, 1), '*', palette.good);
            frame.write(page.row(22), Align::Centre, Phrase::AssistedMark, palette.faint);
        }
    }
}

fn cells(frame: &mut Frame, line: Rect, texts: [Text; COLUMNS.len()], ink: Ink) {
    for ((x, width, align), text) in COLUMNS.into_iter().zip(texts) {
        frame.write(line.columns(x, width), align, text, ink);
    }
}

fn tabs<T: Named + Labelled>(frame: &mut Frame, line: Rect, all: &[T], chosen: T) {
    const TAB_WIDTH: i32 = 12;
    let strip = line.centred(TAB_WIDTH * all.len() as i32, 1);
    for (place, &each) in (0..).zip(all) {
        let tab = strip.columns(place * TAB_WIDTH, TAB_WIDTH);
        let ink = choice(frame, tab, each == chosen);
        frame.write(tab, Align::Centre, each.label(), ink);
    }
}

fn rivalries(frame: &mut Frame, page: Rect) {
    let (palette, rivalries) = (frame.palette, frame.context.leaderboard.rivalries());
    frame.write(page.row(2), Align::Centre, Phrase::AboutHeadToHead, palette.faint);
    let inside = frame.card(page.part(2, 4, 76, 18), palette.line);
    if rivalries.is_empty() {
        frame.write(
            inside.centred(inside.width, 1),
            Align::Centre,
            Phrase::NoScores,
            palette.faint,
        );
    }
    for (y, rivalry) in (0..inside.height).zip(rivalries) {
        let (line, [one, other]) = (inside.row(y), rivalry.wins);
        frame.write(line.columns(0, 28), Align::Right, &rivalry.names[0], palette.text);
        frame.write(line, Align::Centre, format!("{one:>4} : {other:<4}"), bold(palette.accent));
        frame.write(line.columns(43, 28), Align::Left, &rivalry.names[1], palette.text);
    }
}
