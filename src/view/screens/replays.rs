//! The list of replays.

use super::back;
use crate::app::screens::Replays;
use crate::i18n::{Labelled, Phrase, RoundSummary, Text, minutes, say};
use crate::keys::Key;
use crate::leaderboard::Score;
use crate::store::Listing;
use crate::view::frame::{Align, Frame, Hint, Ink};
use crate::view::rect::Rect;

/// Each with the gap beside it.
const NUMBER_WIDTH: i32 = 6;
const MODE_WIDTH: i32 = 10;
const LENGTH_WIDTH: i32 = 8;

pub fn draw(frame: &mut Frame, replays: &Replays) {
    let palette = frame.palette;
    let hints = [
        Hint::new(Key::Enter, Phrase::WATCH),
        Hint::sideways(Phrase::TURN_PAGE),
        Hint::new(Key::Delete, Phrase::DELETE),
        back(),
    ];
    let mut body = frame.page(Phrase::REPLAYS, &hints);
    let Some(page) = &replays.page else { return };
    if page.total == 0 {
        return frame.paragraph(
            body.centred(body.width, 2),
            Align::Centre,
            Phrase::NO_REPLAYS,
            palette.faint,
        );
    }
    let (note, colour) = match &replays.error {
        Some(error) => (Text::from(error).brief(), palette.danger),
        None if replays.is_deleting => (say!(DELETE_REPLAY), palette.danger),
        None => (say!(ABOUT_REPLAYS), palette.faint),
    };
    frame.paragraph(body.take_bottom(2), Align::Centre, note, colour);
    for (place, line) in frame.list(body.below(1), page.total, replays.cursor) {
        let ink = frame.choice(line, place == replays.cursor);
        if let Some(listing) = page.get(place) {
            row(frame, line, listing, ink);
        }
    }
}

fn row(frame: &mut Frame, line: Rect, listing: &Listing, ink: Ink) {
    let header = match &listing.header {
        Ok(header) => header,
        Err(error) => {
            return frame.write(line.inset(2, 0), Align::Left, Text::from(error).brief(), ink);
        }
    };
    let file_name = listing.path.file_name();
    let is_placed = |score: &Score| file_name == Some(score.replay.as_ref());
    let has_high_score = frame.context.records.leaderboard.placed().any(is_placed);
    let mut free = line;
    frame.write(free.take_left(2), Align::Left, if has_high_score { "★" } else { "" }, ink);

    // In a narrow window only the month and the day are left of the date, and nothing of the rest.
    let is_narrow = line.width < 70;
    if !is_narrow {
        let number = listing.number.map_or("".into(), Text::from);
        frame.write(free.take_left(NUMBER_WIDTH), Align::Left, number, ink);
    }
    let date = match line.width {
        ..70 => header.day().get(5..).unwrap_or_default(),
        70..90 => header.day(),
        _ => &header.date,
    };
    frame.write(free.take_left(date.len().min(16) as i32 + 2), Align::Left, date, ink);
    frame.write(free.take_left(MODE_WIDTH), Align::Left, header.setup.mode.label(), ink);
    if !is_narrow {
        frame.write(free.inset(1, 0), Align::Right, minutes(header.outcome.at), ink);
        free.width -= LENGTH_WIDTH;
    }
    let summary = RoundSummary::of(header);
    let text = frame
        .naming_both(&summary.names, free.width, |first, second| summary.with_names(first, second));
    frame.write(free, Align::Left, text, ink);
}
