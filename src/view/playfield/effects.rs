//! What shows that something happened. Each is worked out from a timestamp, so none can delay play.

use super::blocks::{self, faced_block};
use super::layout::{FieldLayout, PlayerLayout, SHOWN_ROWS};
use super::scene::Scene;
use crate::i18n::{Labelled, say};
use crate::rules::{
    EndReason, FLIGHT, Micros, Player, Rng, Seed, Snapshot, Stream, Transfer, Verdict,
};
use crate::view::frame::{Align, Frame, bold};
use crate::view::rect::Rect;

const TRAIL: Micros = Micros::from_millis(150);
/// A trail fades in steps, so that a move made meanwhile does not have to write all of it again.
const TRAIL_STEP: Micros = Micros::from_millis(50);
const GREYING: Micros = Micros::from_millis(700);
const CELEBRATION: Micros = Micros::from_secs(4);

/// The streak that a hard drop leaves, fading from its top.
pub fn trail(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    if !frame.has_animations() || !frame.palette.has_shades() {
        return;
    }
    let Some(drop) = snapshot.recent.hard_drop else { return };
    let Some(age) = scene.age(frame, drop.at, TRAIL) else { return };
    scene.wake_each(frame, TRAIL_STEP, drop.at);

    let stepped_age = age.0 - age.0 % TRAIL_STEP.0;
    let percent_left = 100 - (100 * stepped_age / TRAIL.0) as u32;
    let landed = drop.what.to;
    let colour = frame.palette.piece(landed.kind);
    let rows = drop.what.from.y - landed.y;
    let shaft_top = side.shaft().in_pixels().y;
    for above in (1..rows).rev() {
        let strength = 40 * percent_left * (rows - above) as u32 / rows as u32 / 100;
        let tint = frame.palette.well.towards(colour, strength);
        for cell in landed.moved(0, above).cells() {
            let Some(place) = side.place(cell) else { continue };
            if snapshot.well.tile(cell).is_some() || place.y < shaft_top {
                continue;
            }
            frame.fill_pixels(place, tint);
            if side.scale.is_whole() {
                blocks::mark(frame, place, '.', frame.palette.dots, tint);
            }
        }
    }
}

/// Complete rows turn bright, and open from the middle.
pub fn flash(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    if snapshot.flashing.is_empty() {
        return;
    }
    let Some(clear) = snapshot.recent.clear else { return };
    let mode = &snapshot.setup.mode;
    let opened = scene.progress(frame, clear.at, mode.clear_delay).unwrap_or(0);
    let columns = mode.width.columns();
    let colour = if frame.has_animations() { frame.palette.text } else { frame.palette.line };
    for (cell, place) in side.cells() {
        if !snapshot.flashing.contains(cell.y as usize) || mode.width.is_wall(cell.x) {
            continue;
        }
        let from_middle = (2 * cell.x as usize + 1).abs_diff(columns.start + columns.end) as u32;
        if from_middle * 100 < opened * mode.width.count() {
            frame.fill_pixels(place, frame.palette.well);
        } else {
            faced_block(frame, place, blocks::FLASH, colour, false);
        }
    }
}

/// It flies in an arc from its sender's well to the foot of the other's meter.
pub fn transfer_in_flight(
    frame: &mut Frame,
    scene: &Scene,
    layout: &FieldLayout,
    sender: Player,
    snapshot: &Snapshot,
) {
    if scene.verdict.is_some() {
        return;
    }
    let Some(transfer) = snapshot.recent.sent else { return };
    let (label, colour) = match transfer.what {
        Transfer::Lines(lines) => (format!("+{lines}").into(), frame.palette.players[sender]),
        Transfer::Skill(skill) => (skill.label(), frame.palette.skill),
        Transfer::Help(lines) => (say!(HELP_IN_FLIGHT, lines), frame.palette.good),
        Transfer::Rescue => (say!(RESCUE), frame.palette.good),
        Transfer::KnockOut => return,
    };
    let Some(flown) = scene.progress(frame, transfer.at, FLIGHT) else { return };
    let target = layout.of(sender.other());
    let from = layout.of(sender).well.centred(1, 1);
    let to = target.meter.last_row();
    let at = |percent: i32| {
        let lift = target.well.height * percent * (100 - percent) / 10_000;
        let across = (to.x - from.x) * percent / 100;
        let down = (to.y - from.y) * percent / 100;
        from.part(across, down - lift, 1, 1)
    };
    for behind in (0..flown as i32).rev().step_by(3).take(8) {
        frame.stroke(at(behind), '•', colour);
    }
    let head = at(flown as i32).centred(frame.width(&label) + 2, 1);
    frame.highlight(head, colour);
    frame.write(head, Align::Centre, label, bold(frame.palette.well));
}

/// The lowest row that has turned grey. A beaten well greys from the top down.
pub fn greyed_from_row(
    frame: &mut Frame,
    scene: &Scene,
    snapshot: &Snapshot,
    player: Player,
) -> i8 {
    let Some(since) = beaten_at(scene, snapshot, player) else { return i8::MAX };
    let done = scene.progress(frame, since, GREYING).unwrap_or(100);
    (SHOWN_ROWS as u32 * (100 - done) / 100) as i8
}

/// When the player was knocked out, topped out or lost. A winner is never beaten.
fn beaten_at(scene: &Scene, snapshot: &Snapshot, player: Player) -> Option<Micros> {
    let verdict = scene.verdict.map(|shown| shown.verdict);
    if verdict == Some(Verdict::Won(player)) {
        return None;
    }
    if snapshot.is_knocked_out {
        return snapshot.recent.sent.map(|sent| sent.at);
    }
    if let Some(end) = snapshot.end
        && end.how == EndReason::ToppedOut
    {
        return Some(end.at);
    }
    match verdict {
        Some(Verdict::Won(_)) => Some(snapshot.now),
        _ => None,
    }
}

/// One shower, which began `age` ago in wall time.
pub fn confetti(frame: &mut Frame, area: Rect, seed: Seed, age: Micros) {
    if age >= CELEBRATION || !frame.has_animations() {
        return;
    }
    frame.wake_for_next_frame();
    // The same pieces in every frame, each with its own start and speed.
    let mut rng = Rng::new(seed, Stream::Pieces);
    for number in 0..(area.width * 5) as usize {
        let x = rng.below(area.width as u32) as i32;
        let start = Micros::from_millis(rng.below(2_200).into());
        let fall = Micros::from_millis((900 + rng.below(900)).into());
        let y = ((age - start).0 * area.height as u64 / fall.0) as i32;
        let colour = frame.palette.pieces[number % frame.palette.pieces.len()];
        if age > start && y < area.height {
            frame.stroke(area.part(x, y, 1, 1), ['*', '•', '+'][number % 3], bold(colour));
        }
    }
}
