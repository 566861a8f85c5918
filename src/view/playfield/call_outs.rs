//! The words that appear in a well. They grow with it.

use super::blocks::letters;
use super::layout::{PlayerLayout, Scale};
use super::scene::Scene;
use crate::i18n::{Labelled, Text, say, signed_time, wrap};
use crate::rules::{Clear, Micros, Scoring, Snapshot, Spin, VISIBLE_HEIGHT};
use crate::view::colour::Colour;
use crate::view::frame::{Align, Frame, bold};
use crate::view::lettering::{self, Lettering};
use crate::view::rect::Rect;

const SHOWN: Micros = Micros::from_millis(1_400);
const ANNOUNCED: Micros = Micros::from_secs(3);

/// A word about something that happened, shown for a while.
struct CallOut {
    at: Micros,
    lasts: Micros,
    text: Text,
    colour: Colour,
}

/// Those that are recent enough, one below the other, as far as they fit.
pub fn draw(frame: &mut Frame, scene: &Scene, side: &PlayerLayout, snapshot: &Snapshot) {
    // They keep off the top of the stack, where the player is looking.
    let is_stack_high = snapshot.well.grid().height() > VISIBLE_HEIGHT / 2 + 1;
    let from_row = if is_stack_high { 12 } else { 3 };
    let mut free = side.shaft().below(side.scale.rows(from_row));
    for CallOut { at, lasts, text, colour } in call_outs(frame, scene, side, snapshot) {
        if scene.age(frame, at, lasts).is_none() {
            continue;
        }
        if free.height >= 3
            && let Some(line) = large(frame, side, &text)
        {
            let plate = free.part(0, 0, free.width, 3);
            frame.fill(plate.centred(line.width + 2, 3).within(plate), frame.palette.well);
            letters(frame, plate, &line, 1, |_| colour);
            free = free.below(3);
            continue;
        }
        // In a large well, text that has no large letters gets a border.
        let rows = if side.scale > Scale::NORMAL { 3 } else { 1 };
        for line in wrap(&text.render(frame.language), free.width) {
            if free.height >= rows {
                plain_call_out(frame, free.part(0, 0, free.width, rows), line.into(), colour);
            }
            free = free.below(rows);
        }
    }
}

fn plain_call_out(frame: &mut Frame, area: Rect, line: Text, colour: Colour) {
    let width = frame.width(&line) + 2 * area.height;
    let plate = area.centred(width, area.height).within(area);
    frame.fill(plate, frame.palette.well);
    if plate.height > 1 {
        frame.closed_box(plate.inset(1, 1), colour);
    }
    frame.write(plate.row(plate.height / 2), Align::Centre, line, bold(colour));
}

/// The text in large letters, where the well is large, the font has them all, and they fit.
pub fn large(frame: &Frame, side: &PlayerLayout, text: &Text) -> Option<Lettering> {
    let is_large = side.scale > Scale::NORMAL && frame.context.has_half_blocks();
    if !is_large {
        return None;
    }
    lettering::spell(&text.render(frame.language)).filter(|line| line.width <= side.well.width)
}

/// The latest of each kind, however old, with the most important first.
fn call_outs(
    frame: &Frame,
    scene: &Scene,
    side: &PlayerLayout,
    snapshot: &Snapshot,
) -> Vec<CallOut> {
    let palette = &frame.palette;
    let recent = &snapshot.recent;
    let brief = |at, text, colour| CallOut { at, lasts: SHOWN, text, colour };
    let announced = |at, text, colour| CallOut { at, lasts: ANNOUNCED, text, colour };

    let mut all = Vec::new();
    if let Some(at) = recent.sudden_death {
        all.push(announced(at, say!(SUDDEN_DEATH_CALL), palette.danger));
    }
    if let Some(wave) = recent.wave {
        all.push(brief(wave.at, say!(WAVE_CALL, wave.what), palette.text));
    }
    if let Some(at) = recent.rescued {
        all.push(brief(at, say!(RESCUED_CALL), palette.good));
    }
    if let Some(at) = recent.heart_spent {
        all.push(announced(at, say!(HEART_CALL), palette.good));
    }
    if let Some(split) = recent.split
        && let Some(bests) = scene.best_splits
        && let Some(best) = bests[side.player].iter().find(|best| best.what == split.what)
    {
        let text = say!(SPLIT_CALL, split.what, signed_time(split.at, best.at));
        let colour = if split.at <= best.at { palette.good } else { palette.danger };
        all.push(announced(split.at, text, colour));
    }
    if let Some(skill) = recent.skill {
        all.push(brief(skill.at, say!(SKILL_CALL, skill.what.label()), palette.skill));
    }
    if let Some(at) = recent.blocked {
        all.push(brief(at, say!(BLOCKED), palette.good));
    }
    if let Some(clear) = recent.clear {
        for text in words_for_clear(&clear.what, snapshot) {
            all.push(brief(clear.at, text, palette.accent));
        }
    }
    if let Some(at) = recent.level_rose {
        all.push(brief(at, say!(LEVEL_CALL, snapshot.stats.level.number()), palette.text));
    }
    all
}

fn words_for_clear(clear: &Clear, snapshot: &Snapshot) -> Vec<Text> {
    let lines = match clear.lines {
        0 => Text::from(""),
        1 => say!(SINGLE),
        2 => say!(DOUBLE),
        3 => say!(TRIPLE),
        _ => say!(QUAD),
    };
    if snapshot.setup.mode.scoring != Scoring::Modern {
        return if clear.lines == 4 { vec![lines] } else { Vec::new() };
    }
    let mut words = Vec::new();
    if clear.back_to_back {
        words.push(say!(BACK_TO_BACK));
    }
    match clear.spin {
        Spin::None if clear.lines == 4 => words.push(lines),
        Spin::None => {}
        Spin::Mini => words.push(say!(MINI_SPIN_CALL, lines)),
        Spin::Full => words.push(say!(SPIN_CALL, lines)),
    }
    if clear.combo > 1 {
        words.push(say!(COMBO_CALL, clear.combo));
    }
    if clear.all_clear {
        words.push(say!(ALL_CLEAR));
    }
    words
}
