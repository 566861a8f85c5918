//! The title screen.

use super::unfinished::{kind, standing};
use crate::app::screens::{Title, TitleItem};
use crate::i18n::{Phrase, holders_of, result_of, say};
use crate::keys::Key;
use crate::rules::{Named, PieceKind, Player};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, Hint, bold};
use crate::view::lettering;
use crate::view::playfield::{block, letters, sound_mark};
use crate::view::rect::Rect;

const LOGO: &str = "TWINWELL";
/// Besides the column and the hints: the small logo, two lines below it, the row and a notice.
const OTHER_ROWS: i32 = 8;

/// The two little wells beside the menu, in piece letters.
const WELLS: [[&str; 8]; 2] = [
    ["..TTT..", "...T...", ".......", ".......", "I......", "IZZ...L", "IJZZ.LL", "IJJJ.OO"],
    ["......I", "......I", "......I", "......I", ".SS....", "SSTTTL.", "OOJTLL.", "OOJJJL."],
];

pub fn draw(frame: &mut Frame, title: &Title) {
    let context = frame.context;
    let palette = frame.palette;
    let mut free = frame.centred(context.size.page());
    let first_row = if frame.outline(free) { 1 } else { 0 };
    let spacing = frame.row_spacing();
    let is_roomy = free.width >= 72 && free.height >= 23;
    let gap = if is_roomy { 1 } else { 0 };
    sound_mark(frame, free.row(first_row).inset(1, 0), Align::Right);
    let hints = [
        Hint::of_caps(vec!["↑↓←→".into()], Phrase::CHOOSE),
        Hint::new(Key::Enter, Phrase::OPEN),
        Hint::letter(Key::MUTE, Phrase::MUTE),
        Hint::new(Key::Escape, Phrase::QUIT),
    ];
    frame.hints_below(&mut free, &hints);
    let chosen = title.chosen(context);
    let column = Title::column(context);
    let described_rows = if context.records.unfinished.is_empty() { 0 } else { 2 + gap };
    // In a short window, the rows that are kept for a notice go first, and then the large logo.
    let is_crowded = free.height < column.len() as i32 + described_rows + OTHER_ROWS;
    let has_notice = !context.notices.all.is_empty();
    let notice = free.take_bottom(if is_crowded && !has_notice { 0 } else { 2 }).inset(1, 0);
    if let Some(text) = context.notices.all.last() {
        frame.paragraph(notice, Align::Centre, text.brief(), palette.danger);
    }
    let row = Title::row(context);
    let labels: Vec<_> = row.iter().map(|&item| item.label(context)).collect();
    frame.tabs(free.take_bottom(1), &labels, row.iter().position(|&item| item == chosen), true);

    let mut logo_rows = if is_roomy { lettering::HEIGHT } else { 3 };
    if is_crowded && has_notice {
        logo_rows = 1;
    }
    free = free.below(gap * spacing);
    logo(frame, free.part(0, 0, free.width, logo_rows), if is_roomy { 2 } else { 1 });
    free = free.below(logo_rows + gap);
    frame.write(free.row(0), Align::Centre, Phrase::TAGLINE, palette.faint);
    high_score(frame, free.row(1).inset(1, 0));
    free = free.below(2);
    let spaced_rows = spacing * (column.len() as i32 - 1) + 1 + described_rows;
    let step = if spaced_rows <= free.height { spacing } else { 1 };
    let menu = free.centred(26, step * (column.len() as i32 - 1) + 1 + described_rows);
    let mut rows = menu;
    for item in column {
        let ink = frame.choice(rows.row(0), item == chosen);
        frame.write(rows.row(0), Align::Centre, item.label(context), ink);
        if item == TitleItem::Continue {
            describe_latest(frame, rows.below(1).inset(if is_roomy { -4 } else { -15 }, 0));
            rows = rows.below(described_rows);
        }
        rows = rows.below(step);
    }
    if is_roomy {
        for (player, left) in [(Player::One, -13 - 6 * spacing), (Player::Two, 25 + 6 * spacing)] {
            let well = Rect { x: menu.x + left, ..free.centred(14, 9).part(0, 0, 14, 8) };
            let wall = palette.players[player].towards(palette.backdrop, 35);
            ornament(frame, well, &WELLS[player as usize], wall);
        }
    }
}

/// Whose the latest unfinished match is and how it stands, and then its mode and its day.
fn describe_latest(frame: &mut Frame, area: Rect) {
    let Some((latest, others)) = frame.context.records.unfinished.split_first() else { return };
    let mut details = say!(MODE_AND_DAY, kind(latest), latest.day());
    if !others.is_empty() {
        details = say!(AND_MORE, details, others.len());
    }
    frame.write(
        area.row(0),
        Align::Centre,
        standing(frame, latest, area.width),
        frame.palette.faint,
    );
    frame.write(area.row(1), Align::Centre, details, frame.palette.faint);
}

/// The first half of the name is in player 1's colour, and the second in player 2's.
fn logo(frame: &mut Frame, rows: Rect, size: i32) {
    let palette = frame.palette;
    let can_be_large = size % 2 == 0 || frame.context.has_half_blocks();
    if !can_be_large || rows.height == 1 {
        frame.write(rows.centred(rows.width, 1), Align::Centre, LOGO, bold(palette.accent));
        return;
    }
    let Some(name) = lettering::spell(LOGO) else { return };
    letters(frame, rows, &name, size, |dot| {
        let tint = if palette.has_fine_shades() { 14 * dot.y as u32 } else { 0 };
        palette.players.0[2 * dot.letter / LOGO.len()].towards(palette.piece(PieceKind::T), tint)
    });
}

fn high_score(frame: &mut Frame, line: Rect) {
    let faint = frame.palette.faint.into();
    let accent = bold(frame.palette.accent);
    let best = frame.context.records.leaderboard.highest();
    let label = if best.is_some_and(|it| it.table().is_timed()) {
        Phrase::BEST_TIME
    } else {
        Phrase::HIGH_SCORE
    };
    let mut parts = vec![
        (say!(LABELLED, label, ""), faint),
        (best.map_or("0".into(), result_of).into(), accent),
    ];
    let room = line.width - frame.width_of_all(&parts);
    if let Some(best) = best {
        let holders =
            frame.naming(&holders_of(best), room, |names| say!(HELD_BY, names, best.table()));
        parts.push((holders, faint));
    }
    frame.write_parts(line, Align::Centre, &parts);
}

fn ornament(frame: &mut Frame, well: Rect, rows: &[&str], wall: Colour) {
    frame.open_box(well, wall);
    frame.fill(well, frame.palette.well);
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row.split_inclusive(|_| true)) {
            if let Some(kind) = PieceKind::from_name(letter) {
                block(
                    frame,
                    well.part(2 * x, y, 2, 1).in_pixels(),
                    kind,
                    frame.palette.piece(kind),
                );
            }
        }
    }
}
