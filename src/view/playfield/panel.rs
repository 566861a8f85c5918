//! Beside a well: the pieces, the numbers and the skill.

use super::layout::{PlayerLayout, Scale};
use super::queue;
use super::scene::Scene;
use crate::i18n::{Labelled, Phrase, Text, attack_a_minute, pieces_a_second, say};
use crate::rules::{Action, Goal, Micros, Player, Seat, Skill, Snapshot, score_to_reach};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, bold};
use crate::view::rect::Rect;

/// The skill's name, and two rows for what it does.
const SKILL_ROWS: i32 = 3;

struct Figure(Phrase, Text, Colour);

pub fn draw(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    let mut free = side.panel;
    if let Some(handicap) = handicap(scene, snapshot) {
        frame.write(free.take_bottom(1), Align::Left, handicap, frame.palette.faint);
    }
    let figures = figures(frame, scene, side, snapshot);
    let below_queue =
        figures.len() as i32 + if snapshot.lines_to_skill.is_some() { SKILL_ROWS } else { 0 };
    let least =
        side.scale.rows(2) + 4 + i32::from(side.scale > Scale::HALF) * (side.scale.rows(2) + 1);
    free = free.below(queue::draw(
        frame,
        side,
        snapshot,
        free.part(0, 0, free.width, (free.height - below_queue).max(least)),
    ));
    let spacing = if free.height >= 2 * below_queue { 2 } else { 1 };
    let has_gap = spacing == 1 && free.height > below_queue;
    for Figure(label, value, colour) in figures {
        frame.write_pair(free.row(0), label, value, bold(colour));
        free = free.below(spacing);
    }
    free = free.below(has_gap.into());
    skill(frame, scene, side, snapshot, free);
    let skill_rows = snapshot
        .lines_to_skill
        .map_or(0, |_| if snapshot.next_skill.is_some() { SKILL_ROWS } else { 1 });
    if free.height > skill_rows
        && (side.player == Player::One || scene.snapshots[Player::One].is_none())
    {
        sound_mark(frame, free.last_row(), Align::Left);
    }
}

pub fn sound_mark(frame: &mut Frame, line: Rect, align: Align) {
    let mark = match (frame.context.muted, frame.context.sound_missing) {
        (true, _) => say!(MUTED),
        (_, true) => say!(NO_SOUND),
        _ => return,
    };
    frame.write(line, align, mark, frame.palette.faint);
}

fn figures(
    frame: &mut Frame,
    scene: &Scene,
    side: &PlayerLayout,
    snapshot: &Snapshot,
) -> Vec<Figure> {
    let (palette, stats, mode) = (frame.palette, &snapshot.stats, &snapshot.setup.mode);
    let plain = |label, value: Text| Figure(label, value, palette.text);
    let marked = |label, value: Text| Figure(label, value, palette.accent);
    let mut figures = match (mode.flood(), mode.goal) {
        (Some(flood), _) => {
            let next = snapshot.next_flood.map(|next| {
                scene.wake_each(frame, Micros::from_secs(1), Micros::ZERO);
                say!(
                    LINES_IN_SECONDS,
                    next.what,
                    (next.at.secs() + 1).saturating_sub(scene.clock(frame).secs())
                )
            });
            vec![
                plain(
                    Phrase::SCORE,
                    scene.snapshots.present().map(|(_, it)| it.stats.score).sum::<u64>().into(),
                ),
                plain(
                    Phrase::WAVE,
                    format!("{}/{}", flood.wave_at(scene.clock(frame)), flood.waves).into(),
                ),
                plain(Phrase::FLOOD, next.unwrap_or("-".into())),
            ]
        }
        (None, goal) => vec![
            plain(Phrase::SCORE, stats.score.into()),
            plain(Phrase::LEVEL, stats.level.number().into()),
            match goal {
                Goal::Lines(goal) => plain(Phrase::LINES, format!("{}/{goal}", stats.lines).into()),
                Goal::Dig { .. } => {
                    marked(Phrase::ROWS_LEFT, snapshot.well.garbage_rows().count().into())
                }
                Goal::None => plain(Phrase::LINES, stats.lines.into()),
            },
        ],
    };
    figures.extend(snapshot.lines_to_rescue.map(|lines| marked(Phrase::RESCUE, lines.into())));
    figures.extend(
        scene
            .setup
            .compares_plain_scores()
            .then(|| marked(Phrase::PLAIN_SCORE, stats.plain_score.into())),
    );
    let other = scene.snapshots[side.player.other()].filter(|_| snapshot.end.is_none());
    figures.extend(
        other
            .and_then(|it| score_to_reach(mode, &it.stats, it.end))
            .map(|it| marked(Phrase::TO_REACH, it.into())),
    );
    if frame.context.settings.live_rates {
        let time = snapshot.end.map_or(scene.clock(frame), |end| end.at);
        figures
            .push(plain(Phrase::PIECES_A_SECOND_BRIEF, pieces_a_second(stats.pieces, time).into()));
        figures.extend(mode.has_attacks().then(|| {
            plain(Phrase::ATTACK_A_MINUTE_BRIEF, attack_a_minute(stats.attack, time).into())
        }));
    }
    figures
}

fn skill(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot, area: Rect) {
    let Some(lines_to_go) = snapshot.lines_to_skill.filter(|_| area.height > 0) else { return };
    let Some(skill) = snapshot.next_skill else {
        return frame.write_pair(
            area.row(0),
            Phrase::SKILL,
            say!(SKILL_IN, lines_to_go),
            frame.palette.text,
        );
    };
    let key = scene.seats.filter(|seats| seats[side.player] == Seat::Human).and_then(|seats| {
        let keymap = frame.context.settings.keymap_for(seats);
        frame
            .context
            .caps(&keymap, keymap.binding_of(side.player, Action::Skill))
            .into_iter()
            .next()
    });
    let more =
        Some(snapshot.skills_ready - 1).filter(|&more| more > 0).map(|more| format!("+{more}"));
    let (tag, ink) = (area.row(0), bold(frame.palette.well));
    frame.highlight(tag, frame.palette.skill);
    let name = [(skill.label(), ink), (more.unwrap_or_default().into(), ink)];
    frame.write_ends(
        tag,
        &name,
        &[(key.map(|key| format!("[{key}]")).unwrap_or_default().into(), ink)],
    );
    let does = match skill {
        Skill::Sweep => Phrase::SWEEP_DOES,
        Skill::Shield => Phrase::SHIELD_DOES,
        Skill::Fog => Phrase::FOG_DOES,
        Skill::Rush => Phrase::RUSH_DOES,
        Skill::Mirror => Phrase::MIRROR_DOES,
    };
    frame.paragraph(area.below(1), Align::Left, does, frame.palette.skill);
}

fn handicap(scene: &Scene, snapshot: &Snapshot) -> Option<Text> {
    let handicap = snapshot.setup.handicap;
    match handicap.garbage_percent {
        percent if percent != 100 && snapshot.setup.mode.has_incoming_garbage() => {
            Some(say!(GARBAGE_SHARE, percent))
        }
        _ if scene.is_even => Some(say!(EVEN_MATCH)),
        _ => handicap.young_player.then(|| say!(YOUNG_PLAYER)),
    }
}
