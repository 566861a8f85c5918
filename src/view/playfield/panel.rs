//! Beside a well: the pieces, the numbers and the skill.

use super::figures::{Figure, figures};
use super::layout::{PlayerLayout, Scale};
use super::queue;
use super::scene::Scene;
use crate::i18n::{Labelled, Phrase, Text, say, stars};
use crate::rules::{Action, Handicap, Player, Seat, Skill, Snapshot, Stars};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, bold};
use crate::view::rect::Rect;

/// The skill's name, and two rows for what it does.
const SKILL_ROWS: i32 = 3;

/// The queue takes the rows that the rest leaves.
pub fn draw(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    let palette = frame.palette;
    let mut free = side.panel;
    // Both panels give up the row, so that the others stay level.
    if scene.snapshots.present().any(|(_, each)| handicap(frame, scene, each).is_some()) {
        let line = free.take_bottom(1);
        if let Some((text, colour)) = handicap(frame, scene, snapshot) {
            frame.write(line, Align::Left, text, colour);
        }
    }

    let figures = figures(frame, scene, side.player, snapshot);
    let has_skills = snapshot.lines_to_skill.is_some();
    let mut rows_below_queue: i32 = figures.iter().map(|it| rows_for(frame, it, free.width)).sum();
    if has_skills {
        rows_below_queue += SKILL_ROWS;
    }
    let queue_rows = (free.height - rows_below_queue).max(least_queue_rows(side.scale));
    let queue_area = free.part(0, 0, free.width, queue_rows);
    let mut shown = *snapshot;
    if scene.is_hidden {
        shown.queue.fill(None);
        shown.held = None;
    }
    free = free.below(queue::draw(frame, side, &shown, queue_area));

    let spacing = if free.height >= 2 * rows_below_queue { 2 } else { 1 };
    let has_gap_above_skill = spacing == 1 && free.height > rows_below_queue;
    for figure in figures {
        let colour = if figure.is_highlighted { palette.accent } else { palette.text };
        let value_row = rows_for(frame, &figure, free.width) - 1;
        frame.write(free.row(0), Align::Left, figure.label, palette.faint);
        frame.write(free.row(value_row), Align::Right, figure.value, bold(colour));
        free = free.below(value_row + spacing);
    }
    if has_gap_above_skill {
        free = free.below(1);
    }
    free = free.below(skill(frame, scene, side, snapshot, free));

    let is_first_panel = side.player == Player::One || scene.snapshots[Player::One].is_none();
    if is_first_panel && free.height > 0 {
        sound_mark(frame, free.last_row(), Align::Left);
    }
}

/// A value that does not fit beside its label goes below it.
fn rows_for(frame: &Frame, figure: &Figure, columns: i32) -> i32 {
    if frame.width(&figure.label.into()) + frame.width(&figure.value) < columns { 1 } else { 2 }
}

/// For the hold box, a heading, one row of letters and, above half size, the first piece.
fn least_queue_rows(scale: Scale) -> i32 {
    let piece = scale.rows(2);
    let first_preview = if scale > Scale::HALF { piece + 1 } else { 0 };
    piece + 4 + first_preview
}

/// Says that the sound is muted or missing, if it is.
pub fn sound_mark(frame: &mut Frame, line: Rect, align: Align) {
    if frame.context.sound.muted {
        frame.write(line, align, Phrase::MUTED, frame.palette.faint);
    } else if frame.context.sound.is_missing {
        frame.write(line, align, Phrase::NO_SOUND, frame.palette.faint);
    }
}

/// The skill that is ready, or how far off the next is. Returns the rows that it takes.
fn skill(
    frame: &mut Frame,
    scene: &Scene,
    side: &PlayerLayout,
    snapshot: &Snapshot,
    area: Rect,
) -> i32 {
    if area.height <= 0 {
        return 0;
    }
    let Some(lines_to_go) = snapshot.lines_to_skill else { return 0 };
    let line = area.row(0);
    let Some(skill) = snapshot.next_skill else {
        frame.write_pair(line, Phrase::SKILL, say!(SKILL_IN, lines_to_go), frame.palette.text);
        return 1;
    };

    let ink = bold(frame.palette.well);
    let mut name = vec![(skill.label(), ink)];
    if snapshot.skills_ready > 1 {
        name.push((format!("+{}", snapshot.skills_ready - 1).into(), ink));
    }
    let room = line.width - frame.width_of_all(&name) - 1;
    let key = skill_key(frame, scene, side.player, room).unwrap_or_default();
    frame.highlight(line, frame.palette.skill);
    frame.write_ends(line, &name, &[(key.into(), ink)]);

    let does = match skill {
        Skill::Sweep => Phrase::SWEEP_DOES,
        Skill::Shield => Phrase::SHIELD_DOES,
        Skill::Fog => Phrase::FOG_DOES,
        Skill::Rush => Phrase::RUSH_DOES,
        Skill::Mirror => Phrase::MIRROR_DOES,
    };
    frame.paragraph(area.below(1), Align::Left, does, frame.palette.skill);
    SKILL_ROWS
}

/// In brackets, if there is room for them. The computer and a replay have none.
fn skill_key(frame: &Frame, scene: &Scene, player: Player, room: i32) -> Option<String> {
    let seats = scene.seats?;
    if seats[player] != Seat::Human {
        return None;
    }
    let cap = frame.action_caps(seats, player, &[Action::Skill]).pop()?;
    let in_brackets = format!("[{cap}]");
    Some(if frame.width(&(&in_brackets).into()) <= room { in_brackets } else { cap })
}

/// Stars show where they do something, and throughout an even match.
fn handicap(frame: &Frame, scene: &Scene, snapshot: &Snapshot) -> Option<(Text, Colour)> {
    let Handicap { help, garbage_percent, young_player, .. } = snapshot.setup.handicap;
    if help.has_effect() || (scene.is_even && help.stars > Stars::NONE) {
        return Some((stars(help.stars), frame.palette.accent));
    }
    let has_garbage = snapshot.setup.mode.has_incoming_garbage();
    let text = match garbage_percent {
        _ if scene.is_even => say!(EVEN_MATCH),
        ..=99 if has_garbage => say!(TAKES_LESS),
        101.. if has_garbage => say!(TAKES_MORE),
        _ if young_player => say!(YOUNG_PLAYER),
        _ => return None,
    };
    Some((text, frame.palette.faint))
}
