//! A well: its walls, its stack, the piece and its ghost, and the garbage that waits beside it.

use super::blocks::{self, faced_block};
use super::layout::{PlayerLayout, SHOWN_ROWS, Scale};
use super::scene::Scene;
use super::{call_outs, effects};
use crate::i18n::{Labelled, Text, say, title_of};
use crate::rules::{Cell, MOST_RISING, Micros, Piece, Snapshot, Tile, VISIBLE_HEIGHT};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, bold};
use crate::view::rect::Rect;

const DANGER_PULSE: Micros = Micros::from_millis(500);
/// The most rounds that are shown as dots.
const MOST_DOTS: u16 = 4;

pub fn draw(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    // First, since in a short window the piece shares its row.
    nameplate(frame, scene, side);
    walls(frame, scene, side, snapshot);
    let grey_from_row = effects::greyed_from_row(frame, scene, snapshot, side.player);
    stack(frame, side, snapshot, grey_from_row);
    effects::trail(frame, scene, side, snapshot);
    effects::flash(frame, scene, side, snapshot);
    if scene.verdict.is_none() {
        call_outs::draw(frame, scene, side, snapshot);
        // Last, so that no effect hides them.
        piece_and_ghost(frame, scene, side, snapshot);
        status_effects(frame, scene, side, snapshot);
        meter(frame, side, snapshot);
    }
    call_outs::banner(frame, scene, side, snapshot);
}

/// A stack in grey, so that the one piece on it stands out.
pub fn still_well(
    frame: &mut Frame,
    side: &PlayerLayout,
    snapshot: &Snapshot,
    piece: Piece,
    walls: Colour,
) {
    frame.open_box(side.shaft(), walls);
    stack(frame, side, snapshot, 0);
    let colour = frame.palette.piece(piece.kind);
    places(side, piece).for_each(|place| blocks::block(frame, place, colour));
    // A piece that tops out may lie above all that is shown, so its columns point to it.
    if places(side, piece).next().is_none() {
        let tops = piece.cells().map(|cell| side.place(Cell { y: SHOWN_ROWS as i8 - 1, ..cell }));
        for place in tops.into_iter().flatten() {
            frame.stroke(place.covering_rows(), '^', bold(colour));
        }
    }
}

fn places(side: &PlayerLayout, piece: Piece) -> impl Iterator<Item = Rect> {
    piece.cells().into_iter().filter_map(|cell| side.place(cell))
}

fn nameplate(frame: &mut Frame, scene: &Scene, side: &PlayerLayout) {
    let (player, line) = (side.player, side.nameplate);
    let is_duel = scene.setup.player2.is_some() && !scene.setup.mode.is_cooperative();
    let rounds = scene.match_score.filter(|_| is_duel).map(|score| {
        match (score.wins[player], score.first_to) {
            (won, needed @ ..=MOST_DOTS) if needed <= 2 || side.scale > Scale::HALF => {
                (0..needed).map(|round| if round < won { " ●" } else { " ○" }).collect()
            }
            (won, needed) => format!(" {won}/{needed}"),
        }
    });
    let rounds = Text::from(rounds.unwrap_or_default());
    let name = frame.naming(
        &title_of(&scene.identities[player], player),
        line.width - frame.width(&rounds),
        |name| name,
    );
    frame.write_parts(
        line,
        Align::Centre,
        &[(name, bold(frame.palette.players[player])), (rounds, frame.palette.accent.into())],
    );
}

fn walls(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    let palette = frame.palette;
    let shaft = side.shaft();
    let mut colour = palette.players[side.player].towards(palette.backdrop, 35);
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

fn stack(frame: &mut Frame, side: &PlayerLayout, snapshot: &Snapshot, grey_from_row: i8) {
    let palette = frame.palette;
    let tinted = |tint: Colour| (palette.well.towards(tint, 14), palette.dots.towards(tint, 35));
    let (mark, (background, marks)) = match (snapshot.status.fog, snapshot.status.rush) {
        (Some(_), _) => ('~', tinted(palette.text)),
        (_, Some(_)) => ('|', tinted(palette.skill)),
        _ => ('.', (palette.well, palette.dots)),
    };
    frame.fill(side.shaft(), background);
    for (cell, place) in side.cells() {
        match snapshot.well.tile(cell) {
            Some(tile) => {
                let tile = if cell.y >= grey_from_row { Tile::Garbage } else { tile };
                let face =
                    if matches!(tile, Tile::Piece(_)) { blocks::SOLID } else { blocks::RUBBLE };
                faced_block(frame, place, face, palette.tile(tile), (cell.x + cell.y) % 2 == 1);
            }
            None if cell.y >= VISIBLE_HEIGHT as i8 => {}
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
    for place in scene.hint.iter().flat_map(|hint| places(side, hint.placement.piece())) {
        faced_block(frame, place, blocks::FLASH, frame.palette.text, false);
    }
    snapshot
        .ghost
        .iter()
        .flat_map(|&ghost| places(side, ghost))
        .for_each(|place| blocks::ghost(frame, place, colour));
    places(side, piece).for_each(|place| blocks::block(frame, place, colour));
}

/// The skills that last, each with its seconds left, let into the floor. One that does not fit
/// still shows in the well itself.
fn status_effects(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    let (line, ink, second) =
        (side.floor().inset(-1, 0), bold(frame.palette.skill), Micros::from_secs(1));
    let mut parts = Vec::new();
    for (skill, until) in snapshot.status.active() {
        scene.wake_each(frame, second, Micros(until.0 % second.0));
        parts.push((
            say!(SECONDS_LEFT, skill.label(), (until - scene.time).0.div_ceil(second.0)),
            ink,
        ));
        if frame.width_of_all(&parts) > line.width {
            parts.pop();
        }
    }
    frame.write_parts(line, Align::Centre, &parts);
}

/// What will rise after this piece is in the colour of danger; the rest waits above it.
fn meter(frame: &mut Frame, side: &PlayerLayout, snapshot: &Snapshot) {
    let (meter, size) = (side.meter.in_pixels(), side.scale.0);
    for row in 0..snapshot.waiting_garbage.min(VISIBLE_HEIGHT as u32) {
        let place = meter.part(0, meter.height - (row as i32 + 1) * size, meter.width, size);
        let colour = if row < MOST_RISING { frame.palette.danger } else { frame.palette.accent };
        match frame.palette.lettered_blocks {
            true => frame.stroke(place.covering_rows(), '#', colour),
            false => frame.fill_pixels(place, colour),
        }
    }
}
