//! The round that two computers play on an idle title screen.

use crate::app::screens::Demonstration;
use crate::i18n::{Phrase, say};
use crate::view::Live;
use crate::view::frame::{Align, Frame};
use crate::view::playfield::{self, Scene};

pub fn draw(frame: &mut Frame, demonstration: &Demonstration, live: &Live) {
    let Demonstration { config, setup, finished } = demonstration;
    let mut scene = Scene::new(setup, &config.identities, &live.snapshots, live.game_time, true);
    scene.seats = Some(config.seats());
    if let Some(finished) = finished {
        scene.show_end(&finished.what, finished.at, frame.now);
    }
    let layout = playfield::draw(frame, &scene);
    let parts =
        [playfield::clock(frame, &scene), (say!(DEMONSTRATION), frame.palette.accent.into())];
    playfield::headline(frame, &layout, &parts);
    frame.write(layout.area.last_row(), Align::Centre, Phrase::PRESS_ANY_KEY, frame.palette.faint);
}
