//! One file for each screen.

mod document;
mod form;
mod key_card;
mod key_guide;
mod key_test;
mod naming;
mod people;
mod play;
mod practice;
mod replays;
mod result;
mod review;
mod scores;
mod title;
mod watch;

use super::Live;
use super::frame::{Align, Frame, Hint};
use crate::app::{App, Screen, Size};
use crate::i18n::{Phrase, say};
use crate::keys::Key;

/// Draws the screen that is up.
pub fn draw(frame: &mut Frame, app: &App, live: &Live) {
    let Some((top, beneath)) = app.screens().split_last() else { return };
    let needed = if top.shows_wells() { frame.context.size_for_wells() } else { Size::SMALLEST };
    if !frame.context.size.holds(needed) {
        too_small(frame, needed);
        return;
    }
    match top {
        Screen::Title(title) => title::draw(frame, title),
        Screen::Form(form) => form::draw(frame, form),
        Screen::Play(play) => play::draw(frame, play, live),
        Screen::Scores(scores) => scores::draw(frame, scores),
        Screen::People(people) => people::draw(frame, people),
        Screen::Replays(replays) => replays::draw(frame, replays),
        Screen::Watch(watch) => watch::draw(frame, watch),
        Screen::Review(review) => review::draw(frame, review),
        Screen::Practice(practice) => practice::draw(frame, practice, live),
        Screen::KeyTest(test) => key_test::draw(frame, test),
        Screen::KeyGuide(guide) => key_guide::draw(frame, guide),
        Screen::Document(document) => document::draw(frame, document),
        Screen::Naming(naming) => {
            // Over a match, the wells show and the end dialog does not.
            if let Some(Screen::Play(play)) = beneath.last()
                && frame.context.fits_wells()
            {
                play::draw_wells(frame, play, live);
            }
            naming::draw(frame, naming);
        }
    }
}

fn too_small(frame: &mut Frame, needed: Size) {
    let by = |size: Size| format!("{}x{}", size.columns, size.rows);
    let whole = frame.whole();
    let message = say!(TOO_SMALL, by(needed), by(frame.context.size));
    let rows = frame.height(&message, whole.width) + 1;
    let mut area = whole.centred(whole.width, rows.min(whole.height));
    frame.write(area.take_bottom(1), Align::Centre, Phrase::HOW_TO_QUIT, frame.palette.faint);
    frame.paragraph(area, Align::Centre, message, frame.palette.text);
}

fn back() -> Hint {
    Hint::new(Key::Escape, Phrase::BACK)
}
