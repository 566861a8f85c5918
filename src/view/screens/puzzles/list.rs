//! The chapters as tabs, the chosen one's puzzles, and a picture of the chosen puzzle.

use crate::app::screens::{ListedPuzzle, PuzzleDuel, PuzzleList, PuzzleSection};
use crate::i18n::{Phrase, Text, aim_of, say};
use crate::keys::Key;
use crate::puzzle::Chapter;
use crate::rules::{Named, Puzzle, WIDTH};
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::playfield::{Scale, stack_picture};
use crate::view::rect::Rect;
use crate::view::screens::back;

const LARGE: Scale = Scale(4);
const WIDEST_MARGIN: i32 = 6;
const LIST_WIDTH: i32 = 26;
/// The rows that a picture shows of a well, at least. Most stacks are lower.
const PICTURE_ROWS: i32 = 7;

pub fn draw(frame: &mut Frame, list: &PuzzleList) {
    let palette = frame.palette;
    let rows = list.rows_of(list.section, frame.context);
    let chosen = rows.get(list.cursor);
    let can_play = chosen.is_some_and(|row| row.puzzle.is_ok());
    let mut hints = vec![
        Hint::new(Key::Enter, Phrase::PUZZLE_PLAY).enabled_if(can_play),
        Hint::sideways(Phrase::PUZZLE_CHAPTER),
        Hint::new(Key::Tab, Phrase::PUZZLE_PLAYER)
            .enabled_if(frame.context.puzzle_players().len() > 1),
        back(),
    ];
    if list.section == PuzzleSection::Games && chosen.is_some() {
        hints.insert(3, Hint::new(Key::Delete, Phrase::DROP_KEY));
    } else {
        hints.insert(1, Hint::letter(PuzzleDuel::KEY, Phrase::DUEL).enabled_if(can_play));
    }
    let mut body = frame.page(Phrase::PUZZLES, &hints);
    let gap = if body.height >= 20 { 1 } else { 0 };
    body = body.inset(0, gap);
    foot(frame, list, &mut body);

    tabs(frame, list, &mut body);
    frame.write(body.row(gap), Align::Centre, list.section.idea(), bold(palette.text));
    body = body.below(2 + gap);
    let Some(chosen) = chosen else {
        let text = match list.section {
            PuzzleSection::Files => say!(NO_PUZZLE_FILES, list.folder.path.as_path()),
            _ => say!(NO_PUZZLES_FROM_GAMES),
        };
        let area = body.centred(body.width, frame.height(&text, body.width).min(body.height));
        return frame.paragraph(area, Align::Centre, text, palette.faint);
    };

    let margin = ((body.width - 56) / 4).min(WIDEST_MARGIN);
    body = body.inset(margin, 0);
    let titles = body.take_left(LIST_WIDTH + margin / 2);
    puzzles(frame, titles, &rows, list.cursor);
    body.take_left(2 + margin / 2);
    match &chosen.puzzle {
        Ok(puzzle) => preview(frame, body, puzzle),
        Err(problem) => frame.paragraph(body, Align::Left, problem.brief(), palette.danger),
    }
}

/// Takes the first rows for the tabs: as many as show them all, or else one that scrolls.
fn tabs(frame: &mut Frame, list: &PuzzleList, body: &mut Rect) {
    let sections = PuzzleSection::all();
    let labels: Vec<_> = sections.iter().map(|&it| tab_label(frame, list, it)).collect();
    let chosen = sections.iter().position(|&it| it == list.section);
    let fits = |row: &[Text]| row.iter().map(|it| frame.width(it) + 2).sum::<i32>() <= body.width;
    let most_rows = if body.height >= 16 { 3 } else { 2 };
    let mut lengths = (1..=most_rows).map(|rows| labels.len().div_ceil(rows));
    let length = lengths.find(|&length| labels.chunks(length).all(fits)).unwrap_or(labels.len());
    for (index, row) in labels.chunks(length).enumerate() {
        let chosen = chosen.filter(|it| it / length == index).map(|it| it % length);
        frame.tabs(body.row(0), row, chosen, false);
        *body = body.below(1);
    }
}

/// A chapter's says how many of its puzzles are solved.
fn tab_label(frame: &Frame, list: &PuzzleList, section: PuzzleSection) -> Text {
    let PuzzleSection::Chapter(_) = section else { return section.label() };
    let rows = list.rows_of(section, frame.context);
    let solved = rows.iter().filter(|row| row.is_solved).count();
    say!(CHAPTER_WITH_COUNT, section.label(), solved, rows.len())
}

/// Takes the last rows for a warning, or else for whose progress this is.
fn foot(frame: &mut Frame, list: &PuzzleList, body: &mut Rect) {
    let mut warning = list.paste.fault.clone();
    if list.is_discarding {
        warning = Some(say!(PUZZLE_DISCARD));
    }
    if let Some(warning) = warning {
        let area = body.take_bottom(frame.height(&warning, body.width));
        return frame.paragraph(area, Align::Centre, warning, frame.palette.danger);
    }

    let chapters = Chapter::ALL.into_iter().map(PuzzleSection::Chapter);
    let rows: Vec<_> = chapters.flat_map(|it| list.rows_of(it, frame.context)).collect();
    let solved = rows.iter().filter(|row| row.is_solved).count();
    let person = frame.context.puzzle_player();
    let name = person.map_or(say!(PUZZLE_NO_NAME), |person| Text::from(&person.name));
    let line = body.take_bottom(1);
    let text =
        frame.naming(&name, line.width, |name| say!(PUZZLES_SOLVED, name, solved, rows.len()));
    frame.write(line, Align::Centre, text, frame.palette.faint);
}

fn puzzles(frame: &mut Frame, area: Rect, rows: &[ListedPuzzle], cursor: usize) {
    let palette = frame.palette;
    let spacing = if 2 * rows.len() as i32 <= area.height { frame.row_spacing() } else { 1 };
    for (index, line) in frame.list(area, rows.len(), cursor) {
        let row = &rows[index];
        let line = area.row((line.y - area.y) * spacing);
        let ink = frame.choice(line, index == cursor);
        let (mark, colour) = match (&row.puzzle, row.is_solved) {
            (Err(_), _) => ("! ", palette.danger),
            (Ok(_), true) => ("● ", palette.good),
            (Ok(_), false) => ("○ ", palette.faint),
        };
        let mark_ink = if index == cursor { ink } else { colour.into() };
        let parts = [(mark.into(), mark_ink), (row.title.clone(), ink)];
        frame.write_parts(line.inset(1, 0), Align::Left, &parts);
    }
}

/// The pieces above the stack, and the goal below it.
fn preview(frame: &mut Frame, area: Rect, puzzle: &Puzzle) {
    let palette = frame.palette;
    let aim = aim_of(puzzle.goal);
    let aim_rows = frame.height(&aim, area.width);
    let room = area.height - aim_rows - 2;
    let blocks = PICTURE_ROWS.max(puzzle.stack.grid().height() as i32);
    let fits_large = LARGE.rows(blocks) <= room && WIDTH as i32 * LARGE.0 + 2 <= area.width;
    let scale = if fits_large { LARGE } else { Scale::NORMAL };
    let width = WIDTH as i32 * scale.0;
    let shaft = area.part((area.width - width) / 2, 1, width, scale.rows(blocks).min(room));
    stack_picture(frame, shaft, &puzzle.stack, scale);

    let mut letters = Vec::new();
    for &kind in puzzle.held.iter().chain(puzzle.queue.pieces()) {
        letters.push((format!(" {}", kind.name()).into(), bold(palette.piece(kind))));
    }
    frame.write_parts(area.row(0), Align::Centre, &letters);
    frame.paragraph(area.below(shaft.height + 2), Align::Centre, aim, palette.text);
}
