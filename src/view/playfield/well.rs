//! A well: its walls, its stack, the piece and its ghost, and the garbage that waits beside it.

use super::blocks::{self, faced_block, stamp};
use super::layout::SHOWN_ROWS;
use super::{Half, Scale, Scene, effects};
use crate::i18n::{Labelled, Text, say};
use crate::rules::{Cell, MOST_RISING, Micros, Skill, Snapshot, Tile, VISIBLE_HEIGHT, WIDTH};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, bold};
use crate::view::rect::Rect;

const DANGER_PULSE: Micros = Micros::from_millis(500);

pub fn draw(frame: &mut Frame, scene: &Scene, half: &Half, snapshot: &Snapshot) {
    walls(frame, scene, half, snapshot);
    stack(frame, scene, half, snapshot);
    effects::trail(frame, scene, half, snapshot);
    effects::flash(frame, scene, half, snapshot);
    if scene.verdict.is_none() {
        effects::call_outs(frame, scene, half, snapshot);
        // Last, so that no effect hides them.
        piece_and_ghost(frame, half, snapshot);
        status(frame, scene, half, snapshot);
        meter(frame, half, snapshot);
    }
    effects::verdict(frame, scene, half, snapshot);
}

/// Every cell in the rows that `area` touches, with its place.
pub fn cells(half: &Half, area: Rect) -> impl Iterator<Item = (Cell, Rect)> {
    let is_touched = move |&y: &i8| {
        half.place(Cell { x: 0, y })
            .is_some_and(|first| area.overlaps(first.columns(0, half.well.width)))
    };
    let row = |y| (0..WIDTH as i8).map(move |x| Cell { x, y });
    let rows = (0..SHOWN_ROWS as i8).filter(is_touched);
    rows.flat_map(row).filter_map(|cell| Some((cell, half.place(cell)?)))
}

pub fn skill_colour(frame: &Frame, skill: Skill) -> Colour {
    if skill.targets_opponent() { frame.palette.danger } else { frame.palette.good }
}

fn walls(frame: &mut Frame, scene: &Scene, half: &Half, snapshot: &Snapshot) {
    let palette = frame.palette;
    let shaft = half.shaft();
    let mut colour = palette.players[half.player].towards(palette.backdrop, 35);
    if snapshot.in_danger() && scene.verdict.is_none() {
        colour = palette.danger;
        if frame.has_animations() {
            scene.wake_each(frame, DANGER_PULSE, Micros::ZERO);
            colour =
                colour.towards(palette.backdrop, 40 * (scene.time.0 / DANGER_PULSE.0 % 2) as u32);
        }
        for x in [-1, shaft.width] {
            frame.stroke(shaft.part(x, -1, 1, 1), '!', bold(palette.danger));
        }
    } else if snapshot.status.shield.is_some() {
        colour = palette.good;
    }
    frame.open_box(shaft, colour);
}

fn stack(frame: &mut Frame, scene: &Scene, half: &Half, snapshot: &Snapshot) {
    let palette = frame.palette;
    let grey_from_row = effects::greyed_from_row(frame, scene, snapshot, half.player);
    let weather = |tint: Colour| (palette.well.towards(tint, 14), palette.dots.towards(tint, 35));
    let (air, (floor, marks)) = match (snapshot.status.fog, snapshot.status.rush) {
        (Some(_), _) => (blocks::MIST, weather(palette.text)),
        (_, Some(_)) => (blocks::RAIN, weather(palette.danger)),
        _ => (blocks::EMPTY, (palette.well, palette.dots)),
    };
    frame.fill(half.shaft(), floor);
    for (cell, place) in cells(half, frame.clip()) {
        match snapshot.well.tile(cell) {
            Some(tile) => {
                let is_grey = cell.y >= grey_from_row;
                let colour = if is_grey {
                    palette.garbage.towards(palette.well, 30)
                } else {
                    palette.tile(tile)
                };
                // Small blocks have no room for an edge, so a faint check tells them apart.
                let is_dark = half.scale == Scale::Single && (cell.x + cell.y) % 2 == 1;
                let face = if is_grey || !matches!(tile, Tile::Piece(_)) {
                    blocks::RUBBLE
                } else {
                    blocks::SOLID
                };
                faced_block(
                    frame,
                    place,
                    &face,
                    palette.shaded(colour, if is_dark { 16 } else { 7 }),
                );
            }
            None if cell.y < VISIBLE_HEIGHT as i8 => stamp(frame, place, &air, marks, floor),
            None => {}
        }
    }
}

fn piece_and_ghost(frame: &mut Frame, half: &Half, snapshot: &Snapshot) {
    let Some(piece) = snapshot.piece() else { return };
    let colour = frame.palette.piece(piece.kind);
    let face = if frame.palette.lettered_blocks { blocks::FAINT_GHOST } else { blocks::GHOST };
    for place in
        snapshot.ghost.iter().flat_map(|ghost| ghost.cells()).filter_map(|cell| half.place(cell))
    {
        let behind =
            if place.y < half.shaft().y { frame.palette.backdrop } else { frame.palette.well };
        stamp(frame, place, &face, colour, behind);
    }
    for place in piece.cells().into_iter().filter_map(|cell| half.place(cell)) {
        blocks::block(frame, place, colour);
    }
}

/// The skills that last, each with its seconds left, let into the floor.
fn status(frame: &mut Frame, scene: &Scene, half: &Half, snapshot: &Snapshot) {
    let count = snapshot.status.active().count();
    let mut parts = Vec::new();
    for (skill, until) in snapshot.status.active() {
        let second = Micros::from_secs(1);
        scene.wake_each(frame, second, Micros(until.0 % second.0));
        let left = (until - scene.time).0.div_ceil(second.0);
        let label = if count == 1 {
            say!(AuraAlone, skill.label(), left)
        } else {
            say!(AuraBrief, skill.label(), left)
        };
        parts.push((label, bold(skill_colour(frame, skill))));
    }
    parts.extend(parts.last().map(|&(_, ink)| (Text::from(" "), ink)));
    frame.write_parts(half.floor().inset(-2, 0), Align::Centre, &parts);
}

/// What will rise after this piece is in the colour of danger; the rest waits above it.
fn meter(frame: &mut Frame, half: &Half, snapshot: &Snapshot) {
    let (meter, row_height) = (half.meter(), half.scale.height());
    for row in 0..snapshot.waiting_garbage.min(VISIBLE_HEIGHT as u32) {
        let place =
            meter.part(0, meter.height - (row as i32 + 1) * row_height, meter.width, row_height);
        let colour = if row < MOST_RISING { frame.palette.danger } else { frame.palette.accent };
        if frame.palette.lettered_blocks {
            frame.stroke(place, '#', colour)
        } else {
            frame.fill(place, colour)
        }
    }
}
