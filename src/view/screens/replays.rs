//! The list of replays.

use super::back;
use crate::app::screens::Replays;
use crate::i18n::{Labelled, Phrase, Text, minutes, say, title_of};
use crate::keys::Key;
use crate::replay::Header;
use crate::rules::{Player, Verdict};
use crate::store::Listing;
use crate::view::frame::{Align, Frame, Hint, Ink};
use crate::view::rect::Rect;

pub fn draw(frame: &mut Frame, replays: &Replays) {
    let palette = frame.palette;
    let hints = [
        Hint::new(Key::Enter, Phrase::WATCH),
        Hint::sideways(Phrase::TURN_PAGE),
        Hint::new(Key::Delete, Phrase::DELETE),
        back(),
    ];
    let mut body = frame.page(frame.context.size.page(), Phrase::REPLAYS, &hints);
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
    if frame
        .context
        .leaderboard
        .placed()
        .any(|score| listing.path.file_name() == Some(score.replay.as_ref()))
    {
        frame.write(line, Align::Left, "★", ink);
    }
    // In a narrow window the year gives way to the names.
    let date = header.date.get(if line.width < 70 { 5.. } else { 0.. }).unwrap_or_default();
    let x = 3 + date.len().min(16) as i32;
    frame.write(line.columns(2, x - 3), Align::Left, date, ink);
    frame.write(line.columns(x + 1, 8), Align::Left, header.setup.mode.id.label(), ink);
    let names = line.columns(x + 10, line.width - x - 17);
    frame.write(names, Align::Left, summary(frame, header, names.width), ink);
    frame.write(line.inset(1, 0), Align::Right, minutes(header.outcome.at), ink);
}

fn summary(frame: &Frame, header: &Header, columns: i32) -> Text {
    let title = |player| title_of(&header.identities[player], player);
    let of_two = |first: Player, sentence: fn(Text, Text) -> Text| {
        frame.naming_both(&[title(first), title(first.other())], columns, sentence)
    };
    match (header.outcome.verdict, header.outcome.stats.0) {
        (Some(Verdict::Won(winner)), _) => of_two(winner, |one, other| say!(BEAT, one, other)),
        (_, [Some(stats), None]) => {
            frame.naming(&title(Player::One), columns, |it| say!(SCORED, it, stats.score))
        }
        _ => of_two(Player::One, |one, other| say!(PAIR, one, other)),
    }
}
