//! A well: its walls, its stack, the piece and its ghost, and the garbage that waits beside it.

use super::blocks::{self, Face, faced_block};
use super::face::face_of;
use super::layout::{PlayerLayout, SHOWN_ROWS, Scale};
use super::scene::Scene;
use super::{banner, call_outs, effects, help, lessons};
use crate::i18n::{Labelled, Text, say, title_of};
use crate::rules::{Cell, Grid, MOST_RISING, Micros, Piece, Snapshot, Tile, VISIBLE_HEIGHT};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, bold};

const DANGER_PULSE: Micros = Micros::from_millis(500);
/// A piece grows dim for so long before it has faded.
const DIMMING: Micros = Micros::from_millis(400);
/// The most rounds that are shown as dots.
const MOST_DOTS: u16 = 4;
const MOST_DOTS_AT_HALF_SIZE: u16 = 2;

/// The cells of a stack that cannot be seen, and those that are about to follow.
struct Fade {
    gone: Grid,
    dimmed: Grid,
    dimmed_percent: u32,
}

impl Fade {
    const NONE: Self = Self { gone: Grid::EMPTY, dimmed: Grid::EMPTY, dimmed_percent: 0 };

    /// The whole stack shows again once the round is decided.
    fn of(frame: &mut Frame, scene: &Scene, snapshot: &Snapshot) -> Self {
        if scene.verdict.is_some() {
            return Self::NONE;
        }
        let mut fade = Self { gone: snapshot.faded, ..Self::NONE };
        let Some(next) = snapshot.fades_next else { return fade };
        let dims_from = next.at - DIMMING;
        if scene.time >= dims_from {
            let at_rest = if scene.time < next.at { 0 } else { 100 };
            fade.dimmed = next.what;
            fade.dimmed_percent = scene.progress(frame, dims_from, DIMMING).unwrap_or(at_rest);
        } else if scene.is_running {
            frame.wake_in(dims_from - scene.time);
        }
        fade
    }
}

/// With its nameplate, its effects and its words.
pub fn draw(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    // First, since in a short window the piece shares its row.
    nameplate(frame, scene, side);
    walls(frame, scene, side, snapshot);
    if scene.is_hidden {
        return frame.fill(side.shaft(), frame.palette.well);
    }
    let grey_from_row = effects::greyed_from_row(frame, scene, snapshot, side.player);
    let fade = Fade::of(frame, scene, snapshot);
    stack(frame, side, snapshot, grey_from_row, &fade);
    effects::trail(frame, scene, side, snapshot);
    effects::flash(frame, scene, side, snapshot);
    help::sweep(frame, scene, side, snapshot);
    help::slipping_blocks(frame, side, snapshot);
    if scene.verdict.is_none() {
        lessons::draw(frame, scene, side, snapshot);
        call_outs::draw(frame, scene, side, snapshot);
        // Last, so that no effect hides them.
        piece_and_ghost(frame, scene, side, snapshot);
        status_effects(frame, scene, side, snapshot);
        meter(frame, side, snapshot);
        help::head_start(frame, scene, side, snapshot);
    }
    banner::draw(frame, scene, side, snapshot);
}

/// A stack in grey, so that the one piece on it stands out, and the garbage that waits.
pub fn still_well(
    frame: &mut Frame,
    side: &PlayerLayout,
    snapshot: &Snapshot,
    piece: Piece,
    walls: Colour,
) {
    frame.open_box(side.shaft(), walls);
    stack(frame, side, snapshot, 0, &Fade::NONE);
    meter(frame, side, snapshot);
    let colour = frame.palette.piece(piece.kind);
    let places = side.places(piece);
    for &place in &places {
        blocks::block(frame, place, piece.kind, colour);
    }
    // A piece that tops out may lie above all that is shown, so its columns point to it.
    if places.is_empty() {
        let tops = piece.cells().map(|cell| side.place(Cell { y: SHOWN_ROWS as i8 - 1, ..cell }));
        for place in tops.into_iter().flatten() {
            frame.stroke(place.covering_rows(), '^', bold(colour));
        }
    }
}

fn nameplate(frame: &mut Frame, scene: &Scene, side: &PlayerLayout) {
    let player = side.player;
    let rounds = Text::from(rounds_won(scene, side));
    let mut parts = Vec::new();
    if let Some(face) = face_of(frame, scene, player) {
        let ink = bold(face.colour(&frame.palette));
        if side.scale == Scale::HALF {
            // The nameplate is too short for it, and the row above is free.
            frame.write(side.nameplate.row(-1), Align::Centre, face.features, ink);
        } else {
            parts.push((Text::from(face.features + " "), ink));
        }
    }
    let room = side.nameplate.width - frame.width(&rounds) - frame.width_of_all(&parts);
    let name = frame.shortened(&title_of(&scene.identities[player], player), room);
    parts.push((name, bold(frame.palette.players[player])));
    parts.push((rounds, frame.palette.accent.into()));
    frame.write_parts(side.nameplate, Align::Centre, &parts);
}

/// As dots where they fit, or else as numbers. It is empty outside a duel.
fn rounds_won(scene: &Scene, side: &PlayerLayout) -> String {
    let Some(score) = scene.match_score else { return String::new() };
    if scene.setup.player2.is_none() || scene.setup.mode.is_cooperative() {
        return String::new();
    }
    let won = score.wins[side.player];
    let needed = score.first_to;
    let most_dots = if side.scale == Scale::HALF { MOST_DOTS_AT_HALF_SIZE } else { MOST_DOTS };
    if needed > most_dots {
        return format!(" {won}/{needed}");
    }
    (0..needed).map(|round| if round < won { " ●" } else { " ○" }).collect()
}

fn walls(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    let palette = frame.palette;
    let shaft = side.shaft();
    let mut colour = palette.players[side.player].towards(palette.backdrop, 35);
    if snapshot.in_danger() && scene.verdict.is_none() {
        colour = palette.danger;
        if frame.has_animations() {
            scene.wake_each(frame, DANGER_PULSE, Micros::ZERO);
            let is_dim = scene.time.0 / DANGER_PULSE.0 % 2 == 1;
            if is_dim {
                colour = colour.towards(palette.backdrop, 40);
            }
        }
        for x in [-1, shaft.width] {
            frame.stroke(shaft.part(x, -1, 1, 1), '!', bold(palette.danger));
        }
    } else if snapshot.status.shield.is_some() {
        colour = palette.good;
    }
    frame.open_box(shaft, colour);
}

fn stack(
    frame: &mut Frame,
    side: &PlayerLayout,
    snapshot: &Snapshot,
    grey_from_row: i8,
    fade: &Fade,
) {
    let palette = frame.palette;
    let mut mark = '.';
    let mut background = palette.well;
    let mut marks = palette.dots;
    if snapshot.status.fog.is_some() || snapshot.status.rush.is_some() {
        let is_foggy = snapshot.status.fog.is_some();
        let tint = if is_foggy { palette.text } else { palette.skill };
        mark = if is_foggy { '~' } else { '|' };
        background = background.towards(tint, 14);
        marks = marks.towards(tint, 35);
    }
    frame.fill(side.shaft(), background);
    for (cell, place) in side.cells() {
        match snapshot.well.tile(cell).filter(|_| !fade.gone.is_filled(cell)) {
            Some(tile) => {
                let tile = if cell.y >= grey_from_row { Tile::Garbage } else { tile };
                let face = Face::of(tile, &palette);
                let is_second = (cell.x + cell.y) % 2 == 1;
                let mut colour = palette.tile(tile);
                if palette.has_shades() && fade.dimmed.is_filled(cell) {
                    colour = colour.towards(background, fade.dimmed_percent);
                }
                faced_block(frame, place, face, colour, is_second);
            }
            None if cell.y >= VISIBLE_HEIGHT as i8 => {}
            None if snapshot.setup.mode.width.is_wall(cell.x) => blocks::wall(frame, place),
            None if side.scale.is_whole() => blocks::mark(frame, place, mark, marks, background),
            // Cells that share a row of the terminal have no room for a mark, so columns alternate.
            None if cell.x % 2 == 1 => frame.fill_pixels(place, background.towards(marks, 28)),
            None => frame.fill_pixels(place, background),
        }
    }
}

fn piece_and_ghost(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    let Some(piece) = snapshot.piece() else { return };
    let colour = frame.palette.piece(piece.kind);
    if let Some(hint) = scene.hint {
        for place in side.places(hint.placement.piece()) {
            faced_block(frame, place, blocks::FLASH, frame.palette.text, false);
        }
    }
    if let Some(ghost) = snapshot.ghost {
        for place in side.places(ghost) {
            blocks::ghost(frame, place, colour);
        }
    }
    for place in side.places(piece) {
        blocks::block(frame, place, piece.kind, colour);
    }
}

/// The skills that last, each with its seconds left, let into the floor beside the hearts. One that
/// does not fit still shows in the well itself.
fn status_effects(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    let mut line = side.floor().inset(-1, 0);
    line.take_left(help::hearts(frame, side, snapshot));
    let ink = bold(frame.palette.skill);
    let second = Micros::from_secs(1);
    let mut parts = Vec::new();
    for (skill, until) in snapshot.status.active() {
        scene.wake_each(frame, second, Micros(until.0 % second.0));
        let seconds_left = (until - scene.time).0.div_ceil(second.0);
        parts.push((say!(SECONDS_LEFT, skill.label(), seconds_left), ink));
        if frame.width_of_all(&parts) > line.width {
            parts.pop();
        }
    }
    frame.write_parts(line, Align::Centre, &parts);
}

/// What will rise after this piece is in the colour of danger; the rest waits above it.
fn meter(frame: &mut Frame, side: &PlayerLayout, snapshot: &Snapshot) {
    let meter = side.meter.in_pixels();
    let size = side.scale.0;
    for row in 0..snapshot.waiting_garbage.min(VISIBLE_HEIGHT as u32) {
        let place = meter.part(0, meter.height - (row as i32 + 1) * size, meter.width, size);
        let colour = if row < MOST_RISING { frame.palette.danger } else { frame.palette.accent };
        if frame.palette.lettered_blocks {
            frame.stroke(place.covering_rows(), '#', colour);
        } else {
            frame.fill_pixels(place, colour);
        }
    }
}
