//! State in, cells out. [`draw`] fills a [`Canvas`], and [`paint`] turns the difference between
//! two canvases into the bytes that a terminal needs.

mod arena;
mod canvas;
mod colour;
mod frame;
mod lettering;
mod paint;
mod palette;
mod screens;
mod wrap;

#[cfg(test)]
mod tests;

pub use canvas::Canvas;
pub use colour::detect_depth;
pub use paint::paint;

use crate::app::{App, Screen, Size};
use crate::rules::{Micros, PerPlayer, Sight};
use crate::settings::Depth;
use crate::text::say;
use frame::{Align, Frame};

/// What changes without the app's knowing: the wells, and the time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Live {
    pub sights: PerPlayer<Option<Sight>>,
    pub game_time: Micros,
    pub wall_time: Micros,
}

/// Draws the screen that is up. Returns how soon it must be drawn again if nothing else changes.
pub fn draw(app: &App, live: &Live, terminal_depth: Depth, canvas: &mut Canvas) -> Option<Micros> {
    let mut frame = Frame::new(canvas, &app.context, terminal_depth, live.wall_time);
    if app.context.size.fits_the_game() {
        draw_screens(&mut frame, app.screens(), live);
    } else {
        too_small(&mut frame, app.context.size);
    }
    frame.wake()
}

fn draw_screens(frame: &mut Frame, stack: &[Screen], live: &Live) {
    let Some((top, beneath)) = stack.split_last() else { return };
    match top {
        Screen::Title(title) => screens::title::draw(frame, title),
        Screen::Form(form) => screens::form::draw(frame, form),
        Screen::Play(play) => screens::play::draw(frame, play, live),
        Screen::Figures(figures) => screens::figures::draw(frame, figures),
        Screen::Scores(scores) => screens::scores::draw(frame, scores),
        Screen::Replays(replays) => screens::replays::list(frame, replays),
        Screen::Watch(watch) => screens::replays::watch(frame, watch),
        Screen::KeyTest(test) => screens::key_test::draw(frame, test),
        Screen::Help(pages) => screens::help::draw(frame, pages),
        Screen::Notices(pages) => screens::notices::draw(frame, pages),
        Screen::Naming(naming) => {
            draw_screens(frame, beneath, live);
            screens::naming::draw(frame, naming);
        }
    }
}

fn too_small(frame: &mut Frame, size: Size) {
    let by = |size: Size| format!("{}x{}", size.columns, size.rows);
    let whole = frame.whole();
    let message = say!(TooSmall, by(Size::SMALLEST), by(size));
    let lines = wrap::wrap(&message.render(frame.language), whole.width);
    let area = whole.centred(whole.width, whole.height.min(lines.len() as i32));
    for (row, line) in (0..).zip(lines) {
        frame.write(area.row(row), Align::Centre, line, frame.palette.text);
    }
}
