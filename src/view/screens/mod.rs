//! One file for each screen.

mod ending;
mod form;
mod help;
mod key_test;
mod naming;
mod notices;
pub mod play;
mod replays;
mod scores;
mod stats;
mod title;

use super::Live;
use super::frame::{Align, Frame, Hint, Ink, bold};
use super::rect::Rect;
use crate::app::{App, Screen, Size};
use crate::i18n::{Labelled, Phrase, Text, say, wrap};
use crate::keys::{Binding, Key, Keymap};
use crate::rules::Player;

/// Draws the screen that is up, afresh.
pub fn draw(frame: &mut Frame, app: &App, live: &Live) {
    frame.clear();
    if app.context.size.fits_the_game() {
        draw_screens(frame, app.screens(), live);
    } else {
        too_small(frame, app.context.size);
    }
}

fn draw_screens(frame: &mut Frame, stack: &[Screen], live: &Live) {
    let Some((top, beneath)) = stack.split_last() else { return };
    match top {
        Screen::Title(title) => title::draw(frame, title),
        Screen::Form(form) => form::draw(frame, form),
        Screen::Play(play) => play::draw(frame, play, live),
        Screen::Figures(figures) => stats::draw(frame, figures),
        Screen::Scores(scores) => scores::draw(frame, scores),
        Screen::Replays(replays) => replays::list(frame, replays),
        Screen::Watch(watch) => replays::watch(frame, watch),
        Screen::KeyTest(test) => key_test::draw(frame, test),
        Screen::Help(pages) => help::draw(frame, pages),
        Screen::Notices(pages) => notices::draw(frame, pages),
        Screen::Naming(naming) => {
            draw_screens(frame, beneath, live);
            naming::draw(frame, naming);
        }
    }
}

fn too_small(frame: &mut Frame, size: Size) {
    let by = |size: Size| format!("{}x{}", size.columns, size.rows);
    let whole = frame.whole();
    let message = say!(TooSmall, by(Size::SMALLEST), by(size));
    let lines = wrap(&message.render(frame.language), whole.width);
    let area = whole.centred(whole.width, whole.height.min(lines.len() as i32));
    for (row, line) in (0..).zip(lines) {
        frame.write(area.row(row), Align::Centre, line, frame.palette.text);
    }
}

fn hint(key: Key, what: Phrase) -> Hint {
    (key.label(), what)
}

fn back() -> Hint {
    hint(Key::Escape, Phrase::Back)
}

/// Draws the bar behind a row if it is the chosen one, and returns the ink for the row.
fn choice(frame: &mut Frame, line: Rect, is_chosen: bool) -> Ink {
    if is_chosen {
        frame.highlight(line, frame.palette.accent);
        bold(frame.palette.well)
    } else {
        frame.palette.text.into()
    }
}

/// All the keys of one action.
fn key_list(keymap: &Keymap, binding: Binding) -> Text {
    match keymap.keys(binding) {
        [] => Phrase::NoKey.into(),
        keys => keys.iter().map(|key| key.cap()).collect::<Vec<_>>().join(" ").into(),
    }
}

/// Draws a player's card on their side of a page, and returns its inside.
fn player_card(frame: &mut Frame, rows: Rect, player: Player) -> Rect {
    let area = rows.columns(2 + 39 * player as i32, 37);
    let colour = frame.palette.players[player];
    let inside = frame.card(area, colour.towards(frame.palette.card, 35));
    frame.caption(area.row(0), player.label(), bold(colour));
    inside
}
