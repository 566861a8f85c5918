//! Beside a well: the queue, the held piece, the figures and the skill.

use super::well::skill_colour;
use super::{Half, Scene, block};
use crate::i18n::{Labelled, Phrase, Text, minutes, say};
use crate::keys::Binding;
use crate::rules::{Action, Micros, Piece, PieceKind, Snapshot, score_to_reach};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, bold};
use crate::view::rect::Rect;

pub fn draw(frame: &mut Frame, scene: &Scene, half: &Half, snapshot: &Snapshot) {
    let (palette, rules) = (frame.palette, &snapshot.setup.rules);
    let slot = 2 * half.scale.height() + 1;
    let mut line = half.panel.row(0);

    frame.write(line, Align::Left, Phrase::Next, palette.faint);
    for &kind in &snapshot.queue[..rules.previews] {
        match kind {
            Some(kind) => preview(frame, half, line.row(1), kind, palette.piece(kind)),
            None => frame.write(line.row(1), Align::Left, " ? ? ?", palette.faint),
        }
        line = line.row(slot);
    }
    line = line.row(1);
    if rules.hold {
        frame.write(line, Align::Left, Phrase::Hold, palette.faint);
        if let Some(kind) = snapshot.held {
            let colour = if snapshot.can_hold { palette.piece(kind) } else { palette.garbage };
            preview(frame, half, line.row(1), kind, colour);
        }
        line = line.row(slot + 1);
    }
    for (label, value, colour) in figures(frame, scene, half, snapshot) {
        frame.write_pair(line, label, value, bold(colour));
        line = line.row(half.scale.height());
    }
    skill(frame, scene, half, snapshot, line.row(1));
    frame.write(half.panel.last_row(), Align::Left, handicap(snapshot), palette.faint);
}

fn preview(frame: &mut Frame, half: &Half, corner: Rect, kind: PieceKind, colour: Colour) {
    let piece = Piece::appearing(kind);
    let (width, height) = (half.scale.width(), half.scale.height());
    let left = Piece::appearing(PieceKind::I).x;
    for cell in piece.cells() {
        let (x, y) = (i32::from(cell.x - left), 1 - i32::from(cell.y - piece.bottom()));
        block(frame, corner.part(x * width, y * height, width, height), colour);
    }
}

fn figures(
    frame: &mut Frame,
    scene: &Scene,
    half: &Half,
    snapshot: &Snapshot,
) -> Vec<(Phrase, String, Colour)> {
    let (palette, stats) = (frame.palette, &snapshot.stats);
    let lines = match snapshot.setup.rules.goal {
        Some(goal) => format!("{}/{goal}", stats.lines),
        None => stats.lines.to_string(),
    };
    let mut figures = vec![
        (Phrase::Score, stats.score.to_string(), palette.text),
        (Phrase::Level, stats.level.number().to_string(), palette.text),
        (Phrase::Lines, lines, palette.text),
    ];
    if scene.setup.mode.is_timed() {
        let is_stopped = snapshot.end.is_some() || scene.verdict.is_some();
        scene.wake_each(frame, Micros::from_secs(1), Micros::ZERO);
        figures.push((
            Phrase::Time,
            minutes(if is_stopped { snapshot.now } else { scene.time }),
            palette.accent,
        ));
    }
    if scene.setup.compares_plain_scores() {
        figures.push((Phrase::PlainScore, stats.plain_score.to_string(), palette.accent));
    }
    if let Some(other) =
        scene.snapshots[half.player.other()].as_ref().filter(|_| snapshot.end.is_none())
        && let Some(target) = score_to_reach(scene.setup.mode, &other.stats, other.end)
    {
        figures.push((Phrase::ToReach, target.to_string(), palette.accent));
    }
    figures
}

fn skill(frame: &mut Frame, scene: &Scene, half: &Half, snapshot: &Snapshot, line: Rect) {
    let Some(lines_to_go) = snapshot.lines_to_skill else { return };
    let more = snapshot.skills_ready.saturating_sub(1);
    let waiting = if more > 0 { format!("+{more}") } else { String::new() };
    frame.write_pair(line, Phrase::Skill, waiting, frame.palette.text);
    let Some(skill) = snapshot.next_skill else {
        let wait = if lines_to_go == 1 { say!(SkillInOne) } else { say!(SkillIn, lines_to_go) };
        return frame.write(line.row(1), Align::Left, wait, frame.palette.text);
    };
    let keys =
        frame.context.settings.keymap.keys(Binding { player: half.player, action: Action::Skill });
    let key = keys.first().filter(|_| scene.is_live && scene.entrants[half.player].cpu.is_none());
    let (tag, ink) = (line.row(1), bold(frame.palette.well));
    frame.highlight(tag, skill_colour(frame, skill));
    frame.write(tag.inset(1, 0), Align::Left, skill.label(), ink);
    frame.write(tag.inset(1, 0), Align::Right, key.map_or("".into(), |key| key.label()), ink);
}

fn handicap(snapshot: &Snapshot) -> Text {
    let handicap = snapshot.setup.handicap;
    match handicap.garbage_percent {
        _ if handicap.young_player => say!(YoungPlayer),
        percent @ ..100 if snapshot.setup.rules.attacks => say!(GarbageShare, percent),
        _ => "".into(),
    }
}
