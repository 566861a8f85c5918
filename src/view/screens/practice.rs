//! Practice: one well that a player has taken over.

use super::back;
use super::pad::say_unplugged;
use crate::app::screens::Practice;
use crate::i18n::{Phrase, say};
use crate::view::Live;
use crate::view::frame::{Frame, Hint, bold};
use crate::view::playfield::{self, Scene};

pub fn draw(frame: &mut Frame, practice: &Practice, live: &Live) {
    let palette = frame.palette;
    let scene = Scene {
        seats: Some(practice.seats()),
        hint: practice.hint,
        ..Scene::new(
            &practice.setup,
            &practice.identities,
            &live.snapshots,
            live.game_time,
            !practice.is_waiting,
        )
    };
    let layout = playfield::draw(frame, &scene);
    let mut notes = vec![(say!(PRACTICE), bold(palette.accent))];
    if practice.is_waiting {
        notes.push((say!(ANY_KEY_PLAYS), bold(palette.text)));
    }
    if !practice.is_real_time {
        notes.push((say!(GRAVITY_IS_OFF), palette.faint.into()));
    }
    if practice.hint.is_some_and(|hint| hint.holds) {
        notes.push((say!(HOLD_FIRST), bold(palette.text)));
    }
    if !frame.shows_buttons() {
        notes.push((say!(FUMEN_KEY), palette.faint.into()));
    }
    playfield::headline(frame, &layout, &notes);
    let hints = [
        Hint::letter(Practice::UNDO, Phrase::UNDO).enabled_if(practice.can_undo()),
        Hint::letter(Practice::REDO, Phrase::REDO).enabled_if(practice.can_redo()),
        Hint::letter(Practice::GRAVITY, Phrase::GRAVITY),
        Hint::letter(Practice::HINT, Phrase::SHOW_HINT),
        back(),
    ];
    let footer = frame.whole().row(layout.area.last_row().y);
    frame.first_hints(footer, &hints);
    say_unplugged(frame, footer, practice.seats(), &practice.identities);
}
