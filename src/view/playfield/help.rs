//! Help as it shows in a well: slipping blocks, hearts, and the wait for a head start.

use super::blocks::{self, faced_block};
use super::layout::{PlayerLayout, SHOWN_ROWS, Scale};
use super::scene::Scene;
use crate::i18n::{Text, say};
use crate::rules::{Micros, SWEEP_TIME, Snapshot};
use crate::view::frame::{Align, Frame, bold};

/// They are brighter than the stack, so that the eye follows them down.
pub fn slipping_blocks(frame: &mut Frame, side: &PlayerLayout, snapshot: &Snapshot) {
    for cell in snapshot.slipping.into_iter().flatten() {
        if let (Some(place), Some(tile)) = (side.place(cell), snapshot.well.tile(cell)) {
            let colour = frame.palette.tile(tile).towards(frame.palette.text, 55);
            faced_block(frame, place, blocks::FLASH, colour, false);
        }
    }
}

/// A heart turns the stack its own colour, and wipes it from the top down.
pub fn sweep(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    let Some(since) = snapshot.recent.heart_spent.filter(|_| !snapshot.sweeping.is_empty()) else {
        return;
    };
    let wiped_percent = scene.progress(frame, since, SWEEP_TIME).unwrap_or(0);
    let rows_left = SHOWN_ROWS as u32 * (100 - wiped_percent) / 100;
    for (cell, place) in side.cells() {
        if !snapshot.sweeping.contains(cell.y as usize) || snapshot.well.tile(cell).is_none() {
            continue;
        }
        if (cell.y as u32) < rows_left {
            faced_block(frame, place, blocks::FLASH, frame.palette.good, false);
        } else {
            frame.fill_pixels(place, frame.palette.well);
        }
    }
}

/// Those that are left, at the start of the floor: on two machines its middle has a label. They
/// are faint while the player is idle. Returns the columns that they take.
pub fn hearts(frame: &mut Frame, side: &PlayerLayout, snapshot: &Snapshot) -> i32 {
    if snapshot.hearts == 0 {
        return 0;
    }
    let gap = if side.scale > Scale::HALF { " " } else { "" };
    let hearts = Text::from(format!("{gap}♥").repeat(snapshot.hearts.into()) + gap);
    let colour = if snapshot.is_idle { frame.palette.faint } else { frame.palette.danger };
    let columns = frame.width(&hearts);
    frame.write(side.floor(), Align::Left, hearts, bold(colour));
    columns + 1
}

/// The seconds until this well's first piece, while the other player has a head start.
pub fn head_start(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    let second = Micros::from_secs(1);
    let seconds_left = (snapshot.setup.handicap.starts_at - scene.time).0.div_ceil(second.0);
    if seconds_left > 0 {
        scene.wake_each(frame, second, Micros::ZERO);
        let line = side.shaft().row(side.scale.rows(3));
        frame.highlight(line, frame.palette.accent);
        frame.write(line, Align::Centre, say!(STARTS_IN, seconds_left), bold(frame.palette.well));
    }
}
