//! A win: the winner's name in large letters, a picture, and confetti.

mod chapter;
mod picture;
mod podium;
mod victory;

use crate::app::screens::{Celebration, Occasion};
use crate::i18n::{Phrase, Text};
use crate::rules::{Micros, Seed};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, Ink, bold};
use crate::view::lettering;
use crate::view::playfield::{confetti, letters};
use crate::view::rect::Rect;

/// From one shower of confetti over a podium to the next.
const SHOWER_INTERVAL: Micros = Micros::from_millis(2_200);

/// It asks for a key from `listens_from` on.
pub fn draw(frame: &mut Frame, celebration: &Celebration, listens_from: Micros) {
    let age = frame.now - celebration.since;
    let mut stage = frame.centred(frame.context.size.page());
    let foot = stage.take_bottom(1);
    let showers = if matches!(celebration.occasion, Occasion::Cup(_)) { 3 } else { 1 };
    for shower in 0..showers {
        confetti(frame, frame.whole(), Seed(shower), age - SHOWER_INTERVAL * shower);
    }
    match &celebration.occasion {
        Occasion::Match(won) => victory::over_a_person(frame, stage, won, age),
        Occasion::Rival(won, rival) => victory::over_a_rival(frame, stage, won, *rival, age),
        Occasion::Together(players) => victory::together(frame, stage, players, age),
        Occasion::Chapter { chapter, finished } => {
            chapter::draw(frame, stage, *chapter, finished, age);
        }
        Occasion::Cup(places) => podium::draw(frame, stage, places, age),
    }
    if frame.now < listens_from {
        frame.wake_in(listens_from - frame.now);
    } else {
        let prompt = if frame.shows_buttons() { Phrase::ANY_BUTTON } else { Phrase::ANY_KEY };
        line(frame, foot, prompt.into(), frame.palette.faint);
    }
}

/// Draws a word in large letters and two lines about it. Returns the room between, for a picture.
fn titles(
    frame: &mut Frame,
    mut stage: Rect,
    word: &Text,
    colour: Colour,
    [sentence, detail]: [Text; 2],
) -> Rect {
    let spacing = frame.row_spacing();
    let gap = i32::from(stage.height > 20);
    let lines = stage.take_bottom(2 + 3 * gap).below(gap);
    line(frame, lines.row(0), sentence, bold(colour));
    line(frame, lines.row(1 + gap), detail, frame.palette.text);
    let spare_rows = stage.height - picture::TALLEST - 1;
    headline(frame, &mut stage, spare_rows.min(5 * spacing + 2), word, colour);
    let rows = (stage.height - 1).min(picture::TALLEST * 3 / 2 + spacing);
    stage.centred(stage.width, rows)
}

/// Writes in the middle of a row, and keeps the confetti away from the words.
fn line(frame: &mut Frame, row: Rect, text: Text, ink: impl Into<Ink>) {
    let width = (frame.width(&text) + 4).min(row.width);
    frame.fill(row.centred(width, 1), frame.palette.backdrop);
    frame.write(row, Align::Centre, text, ink);
}

/// Takes up to `most_rows` off the top of `area` for a word in large letters, with a free row on
/// each side. It takes none if the word does not fit, or the font lacks one of its letters.
fn headline(frame: &mut Frame, area: &mut Rect, most_rows: i32, word: &Text, colour: Colour) {
    let Some(word) = lettering::spell(&word.render(frame.language)) else { return };
    let room = area.part(0, 0, area.width - 2, most_rows - 2);
    let Some(size) = block_size(frame, word.width, lettering::HEIGHT, room) else { return };
    let rows = (lettering::HEIGHT * size + 1) / 2;
    let place = area.part(0, 1, area.width, rows);
    frame.fill(place.centred(word.width * size + 2, rows), frame.palette.backdrop);
    letters(frame, place, &word, size, |_| colour);
    *area = area.below(rows + 2);
}

/// The largest size, in pixels, at which so many blocks fit in `room`.
fn block_size(frame: &Frame, wide: i32, high: i32, room: Rect) -> Option<i32> {
    let can_be_drawn = |size: &i32| size % 2 == 0 || frame.context.has_half_blocks();
    let fits = |size: &i32| wide * size <= room.width && high * size <= 2 * room.height;
    (1..=4).rev().filter(can_be_drawn).find(fits)
}
