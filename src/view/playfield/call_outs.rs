//! The words that appear in a well. They grow with it.

use super::blocks::letters;
use super::effects::confetti;
use super::layout::{PlayerLayout, Scale};
use super::scene::Scene;
use crate::i18n::{Labelled, Text, say, signed_time, wrap};
use crate::rules::{Clear, EndReason, Micros, Scoring, Snapshot, Spin, VISIBLE_HEIGHT, Verdict};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, bold};
use crate::view::lettering::{self, Lettering};
use crate::view::rect::Rect;

const SHOWN: Micros = Micros::from_millis(1_400);
const ANNOUNCED: Micros = Micros::from_secs(3);

struct CallOut {
    at: Micros,
    lasts: Micros,
    text: Text,
    colour: Colour,
}

pub fn draw(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    // They keep off the top of the stack, where the player is looking.
    let from_row = if snapshot.well.grid().height() > VISIBLE_HEIGHT / 2 + 1 { 12 } else { 3 };
    let mut free = side.shaft().below(side.scale.rows(from_row));
    for CallOut { at, lasts, text, colour } in call_outs(frame, scene, side, snapshot) {
        if scene.age(frame, at, lasts).is_none() {
            continue;
        }
        if let Some(line) = large(frame, side, &text).filter(|_| free.height >= 3) {
            let plate = free.part(0, 0, free.width, 3);
            frame.fill(plate.centred(line.width + 2, 3).within(plate), frame.palette.well);
            letters(frame, plate, &line, 1, |_| colour);
            free = free.below(3);
            continue;
        }
        // Text that has no large letters gets a larger plate.
        let rows = if side.scale > Scale::NORMAL { 3 } else { 1 };
        for line in wrap(&text.render(frame.language), free.width).into_iter().map(Text::from) {
            if free.height >= rows {
                let plate = free
                    .part(0, 0, free.width, rows)
                    .centred(frame.width(&line) + 2 * rows, rows)
                    .within(free);
                frame.fill(plate, frame.palette.well);
                if rows > 1 {
                    frame.closed_box(plate.inset(1, 1), colour);
                }
                frame.write(plate.row(rows / 2), Align::Centre, line, bold(colour));
            }
            free = free.below(rows);
        }
    }
}

/// The word on a well whose game is over, and the winner's confetti.
pub fn banner(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    let palette = frame.palette;
    let (word, colour) = match (scene.verdict.map(|it| it.verdict), snapshot.end.map(|end| end.how))
    {
        (Some(Verdict::Won(winner)), _) if winner == side.player => (say!(WIN), palette.good),
        (Some(Verdict::Won(_)), _) => (say!(LOSE), palette.danger),
        (Some(Verdict::Draw), _) => (say!(DRAW_WORD), palette.accent),
        (Some(Verdict::Together(EndReason::ReachedGoal)), _) => (say!(WIN), palette.good),
        (_, Some(EndReason::ReachedGoal)) => (say!(FINISHED), palette.good),
        (_, Some(EndReason::ToppedOut)) => (say!(TOPPED_OUT), palette.danger),
        _ if snapshot.is_knocked_out => (say!(KNOCKED_OUT), palette.accent),
        _ => return,
    };
    if let Some(shown) = scene.verdict.filter(|_| colour == palette.good) {
        confetti(frame, side, frame.now - shown.since);
    }
    if scene.verdict.is_some_and(|it| !it.has_banners) {
        return;
    }
    let top = |rows| side.shaft().part(0, side.scale.0 / 3, side.well.width, rows);
    match large(frame, side, &word) {
        Some(line) => {
            let size = ((side.well.width - 2) / line.width).clamp(1, side.scale.0 / 2);
            let area = top((lettering::HEIGHT * size + 1) / 2 + 2);
            frame.fill(area, colour);
            letters(frame, area, &line, size, |_| palette.well);
        }
        None => plain_banner(frame, top(side.scale.0 | 1), word, colour),
    }
}

fn plain_banner(frame: &mut Frame, area: Rect, word: Text, colour: Colour) {
    frame.highlight(area, colour);
    frame.write(area.centred(area.width, 1), Align::Centre, word, bold(frame.palette.well));
}

/// The text in large letters, where the well is large, the font has them all, and they fit.
fn large(frame: &Frame, side: &PlayerLayout, text: &Text) -> Option<Lettering> {
    let is_large = side.scale > Scale::NORMAL && frame.context.has_half_blocks();
    lettering::spell(&is_large.then(|| text.render(frame.language))?)
        .filter(|it| it.width <= side.well.width)
}

fn call_outs(
    frame: &Frame,
    scene: &Scene,
    side: &PlayerLayout,
    snapshot: &Snapshot,
) -> Vec<CallOut> {
    let (palette, recent) = (&frame.palette, &snapshot.recent);
    let brief = |at, text, colour| CallOut { at, lasts: SHOWN, text, colour };
    let announced = |at, text, colour| CallOut { at, lasts: ANNOUNCED, text, colour };
    let split = recent.split.and_then(|split| {
        let best = scene.best_splits?[side.player].iter().find(|best| best.what == split.what)?;
        let colour = if split.at <= best.at { palette.good } else { palette.danger };
        Some(announced(
            split.at,
            say!(SPLIT_CALL, split.what, signed_time(split.at, best.at)),
            colour,
        ))
    });
    let clear = recent.clear.into_iter().flat_map(|clear| {
        praise(&clear.what, snapshot)
            .into_iter()
            .map(move |text| brief(clear.at, text, palette.accent))
    });
    let single = [
        recent.sudden_death.map(|at| announced(at, say!(SUDDEN_DEATH_CALL), palette.danger)),
        recent.wave.map(|wave| brief(wave.at, say!(WAVE_CALL, wave.what), palette.text)),
        recent.rescued.map(|at| brief(at, say!(RESCUED_CALL), palette.good)),
        split,
        recent
            .skill
            .map(|skill| brief(skill.at, say!(SKILL_CALL, skill.what.label()), palette.skill)),
        recent.blocked.map(|at| brief(at, say!(BLOCKED), palette.good)),
    ];
    let level = recent
        .level_rose
        .map(|at| brief(at, say!(LEVEL_CALL, snapshot.stats.level.number()), palette.text));
    single.into_iter().flatten().chain(clear).chain(level).collect()
}

fn praise(clear: &Clear, snapshot: &Snapshot) -> Vec<Text> {
    let lines = match clear.lines {
        0 => Text::from(""),
        1 => say!(SINGLE),
        2 => say!(DOUBLE),
        3 => say!(TRIPLE),
        _ => say!(QUAD),
    };
    if snapshot.setup.mode.scoring != Scoring::Modern {
        return (clear.lines == 4).then_some(lines).into_iter().collect();
    }
    let kind = match clear.spin {
        Spin::None => (clear.lines == 4).then_some(lines),
        Spin::Mini => Some(say!(MINI_SPIN_CALL, lines)),
        Spin::Full => Some(say!(SPIN_CALL, lines)),
    };
    let back_to_back = clear.back_to_back.then(|| say!(BACK_TO_BACK));
    let combo = (clear.combo > 1).then(|| say!(COMBO_CALL, clear.combo));
    [back_to_back, kind, combo, clear.all_clear.then(|| say!(ALL_CLEAR))]
        .into_iter()
        .flatten()
        .collect()
}
