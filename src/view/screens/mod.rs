//! One file for each screen.

mod celebration;
mod controls;
mod cup;
mod demonstration;
mod document;
mod far_side;
mod form;
mod key_guide;
mod key_test;
mod ladder;
mod naming;
mod network;
mod pad;
mod pad_guide;
mod pause;
mod people;
mod play;
mod practice;
mod progress;
mod puzzles;
mod replays;
mod result;
mod review;
mod scores;
mod sharing;
mod small_well;
mod title;
mod unfinished;
mod watch;

use super::Live;
use super::frame::{Align, Frame, Hint};
use crate::app::{AnyScreen, App, Size};
use crate::i18n::{Phrase, say};
use crate::keys::Key;

/// Draws the screen that is up.
pub fn draw(frame: &mut Frame, app: &App, live: &Live) {
    let Some(top) = app.screens().next() else { return };
    let needed = if shows_wells(top) { frame.context.size_for_wells() } else { Size::SMALLEST };
    if !frame.context.size.holds(needed) {
        too_small(frame, needed);
        return;
    }
    frame.pad_keys = app.pad_keys().filter(|_| app.context.pads().last_used().is_some());
    match top {
        AnyScreen::Title(title) => title::draw(frame, title),
        AnyScreen::Form(form) => form::draw(frame, form),
        AnyScreen::Ladder(ladder) => ladder::draw(frame, ladder),
        AnyScreen::ControlsPage(controls) => controls::draw(frame, controls),
        AnyScreen::Play(play) => play::draw(frame, play, live),
        AnyScreen::NetworkGame(game) => network::draw(frame, game, live),
        AnyScreen::CupEntry(entry) => cup::entry::draw(frame, entry),
        AnyScreen::CupTable(table) => cup::table::draw(frame, table),
        AnyScreen::Scores(scores) => scores::draw(frame, scores),
        AnyScreen::Unfinished(list) => unfinished::draw(frame, list),
        AnyScreen::Demonstration(it) => demonstration::draw(frame, it, live),
        AnyScreen::PeopleList(people) => people::draw(frame, people),
        AnyScreen::ProgressPage(page) => progress::draw(frame, page),
        AnyScreen::Replays(replays) => replays::draw(frame, replays),
        AnyScreen::Watch(watch) => watch::draw(frame, watch),
        AnyScreen::ReviewScreen(review) => review::draw(frame, review),
        AnyScreen::Practice(practice) => practice::draw(frame, practice, live),
        AnyScreen::PuzzleDuel(duel) => puzzles::duel::draw(frame, duel, live),
        AnyScreen::PuzzleList(list) => puzzles::list::draw(frame, list),
        AnyScreen::Solving(solving) => puzzles::solving::draw(frame, solving, live),
        AnyScreen::Sharing(it) => sharing::draw(frame, it),
        AnyScreen::Celebration(it) => celebration::draw(frame, it, it.listens_from()),
        AnyScreen::KeyTest(test) => key_test::draw(frame, test),
        AnyScreen::KeyGuide(guide) => key_guide::draw(frame, guide),
        AnyScreen::PadGuide(guide) => pad_guide::draw(frame, guide),
        AnyScreen::Document(document) => document::draw(frame, document),
        AnyScreen::Naming(naming) => {
            // Over a match, the wells show and the end dialog does not.
            if let Some(play) = app.screens().nth(1).and_then(AnyScreen::play)
                && frame.context.fits_wells()
            {
                play::draw_wells(frame, play, live);
            }
            naming::draw(frame, naming);
        }
    }
    for screen in app.screens().skip(1) {
        if let AnyScreen::NetworkGame(game) = screen {
            network::draw_over_other_screen(frame, game);
        }
    }
}

fn shows_wells(screen: &AnyScreen) -> bool {
    use AnyScreen::{Demonstration, Practice, PuzzleDuel, ReviewScreen, Solving, Watch};
    screen.play().is_some()
        || matches!(
            screen,
            Demonstration(_)
                | Practice(_)
                | PuzzleDuel(_)
                | ReviewScreen(_)
                | Solving(_)
                | Watch(_)
        )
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
