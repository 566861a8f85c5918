//! A win: the winner's name in large letters, a picture, and confetti.

mod picture;
mod podium;

use crate::app::screens::{Celebration, Occasion};
use crate::i18n::{Phrase, Text};
use crate::rules::{Micros, Seed};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, Ink};
use crate::view::lettering;
use crate::view::playfield::{confetti, letters};
use crate::view::rect::Rect;

/// From one shower of confetti over a podium to the next.
const SHOWER_INTERVAL: Micros = Micros::from_millis(2_200);

pub fn draw(frame: &mut Frame, celebration: &Celebration) {
    let age = frame.now - celebration.since;
    let mut stage = frame.centred(frame.context.size.page());
    let foot = stage.take_bottom(1);
    match &celebration.occasion {
        Occasion::Cup(places) => {
            for shower in 0..3 {
                confetti(frame, frame.whole(), Seed(shower), age - SHOWER_INTERVAL * shower);
            }
            podium::draw(frame, stage, places, age);
        }
    }
    if frame.now < celebration.listens_from() {
        frame.wake_in(celebration.listens_from() - frame.now);
    } else {
        let prompt = if frame.shows_buttons() { Phrase::ANY_BUTTON } else { Phrase::ANY_KEY };
        line(frame, foot, prompt.into(), frame.palette.faint);
    }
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
