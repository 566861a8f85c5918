use super::{choice, hint};
use crate::app::{Title, TitleItem};
use crate::i18n::{Labelled, Phrase, Text, say};
use crate::keys::Key;
use crate::rules::{Named, PieceKind};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, bold};
use crate::view::lettering;
use crate::view::playfield::{block, sound_mark};
use crate::view::rect::Rect;

const LOGO: &str = "TWINWELL";
/// The two little wells beside the menu, in piece letters.
const WELLS: [[&str; 8]; 2] = [
    ["..TTT..", "...T...", ".......", ".......", "I......", "IZZ...L", "IJZZ.LL", "IJJJ.OO"],
    ["......I", "......I", "......I", "......I", ".SS....", "SSTTTL.", "OOJTLL.", "OOJJJL."],
];

pub fn draw(frame: &mut Frame, title: &Title) {
    let (page, palette) = (frame.page(), frame.palette);
    logo(frame, page.part(0, 1, page.width, lettering::HEIGHT));
    frame.write(page.row(7), Align::Centre, Phrase::Tagline, palette.faint);
    high_score(frame, page.row(9));
    for (row, item) in (11..).zip(Title::items(frame.context)) {
        let line = page.row(row).centred(22, 1);
        let ink = choice(frame, line, item == title.chosen);
        frame.write(line, Align::Centre, label(frame, item), ink);
    }
    for ((rows, left), colour) in WELLS.iter().zip([8, 58]).zip(palette.players.0) {
        let well = page.part(left, 11, 14, 8);
        ornament(frame, well, rows, colour.towards(palette.backdrop, 35));
    }
    if let Some(notice) = frame.context.notices.last() {
        frame.paragraph(page.part(2, 20, 76, 3), Align::Centre, notice.brief(), palette.danger);
    }
    let hints = [
        ("↑↓".into(), Phrase::Choose),
        hint(Key::Enter, Phrase::Open),
        hint(Key::Char(Key::MUTE), Phrase::Mute),
        hint(Key::Escape, Phrase::Quit),
    ];
    frame.hints(page.last_row(), &hints);
    sound_mark(frame, page.last_row().inset(1, 0));
}

fn label(frame: &Frame, item: TitleItem) -> Text {
    match item {
        TitleItem::Play => say!(Play),
        TitleItem::Scores => say!(HighScores),
        TitleItem::Replays => say!(Replays),
        TitleItem::Settings => say!(Settings),
        TitleItem::Help => say!(Help),
        TitleItem::Notices => say!(NoticesCount, frame.context.notices.len()),
        TitleItem::Quit => say!(Quit),
    }
}

/// The first half of the name is in player 1's colour, and the second in player 2's.
fn logo(frame: &mut Frame, rows: Rect) {
    let (dots, width) = lettering::spell(LOGO);
    let area = rows.centred(2 * width, rows.height);
    let palette = frame.palette;
    for dot in dots {
        let colour = palette.players.0[2 * dot.letter / LOGO.len()];
        let tinted = colour.towards(palette.piece(PieceKind::T), 14 * dot.y as u32);
        block(
            frame,
            area.part(2 * dot.x, dot.y, 2, 1),
            if palette.has_fine_shades() { tinted } else { colour },
        );
    }
}

fn high_score(frame: &mut Frame, line: Rect) {
    let (faint, accent) = (frame.palette.faint.into(), bold(frame.palette.accent));
    let label = (say!(HighScoreIs, ""), faint);
    let parts = match frame.context.leaderboard.highest() {
        None => vec![label, ("0".into(), accent)],
        Some(best) => {
            let holder = say!(HeldBy, &best.name, best.mode.label(), best.difficulty.label());
            vec![label, (best.result().into(), accent), (holder, faint)]
        }
    };
    frame.write_parts(line, Align::Centre, &parts);
}

fn ornament(frame: &mut Frame, well: Rect, rows: &[&str], wall: Colour) {
    frame.open_box(well, wall);
    frame.fill(well, frame.palette.well);
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row.split_inclusive(|_| true)) {
            if let Some(kind) = PieceKind::from_name(letter) {
                block(frame, well.part(2 * x, y, 2, 1), frame.palette.piece(kind));
            }
        }
    }
}
