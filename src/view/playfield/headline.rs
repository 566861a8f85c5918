//! What belongs to neither player: the clock, and a few words beside it.

use super::blocks::letters;
use super::layout::FieldLayout;
use super::scene::Scene;
use crate::i18n::{minutes, tenths};
use crate::rules::Micros;
use crate::view::frame::{Align, Frame, Span, bold};
use crate::view::lettering;
use crate::view::rect::Rect;

const TENTH: Micros = Micros::from_millis(100);

/// On one row between two wells, or one below the other beside one.
pub fn headline(frame: &mut Frame, layout: &FieldLayout, parts: &[Span]) {
    let middle = layout.middle();
    if layout.is_for_two {
        let mut spaced = Vec::new();
        for (text, ink) in parts {
            if !spaced.is_empty() {
                spaced.push(("  ".into(), *ink));
            }
            spaced.push((text.clone(), *ink));
        }
        frame.write_parts(middle.row(0), Align::Centre, &spaced);
    } else {
        let mut free = middle.below(1 + layout.clock_rows).inset(1, 0);
        for (text, ink) in parts {
            frame.paragraph(free, Align::Right, text.clone(), *ink);
            free = free.below(frame.height(text, free.width) + 1);
        }
    }
}

/// It counts down in a mode with a time limit, and is red in sudden death.
pub fn clock(frame: &mut Frame, scene: &Scene) -> Span {
    let time = scene.clock(frame);
    let mode = &scene.setup.mode;
    let shown = mode.time_limit().map_or(time, |limit| limit - Micros::from_secs(time.secs()));
    let is_sudden_death = mode.sudden_death().is_some_and(|it| time >= it.start());
    let colour = if is_sudden_death { frame.palette.danger } else { frame.palette.text };
    (minutes(shown).into(), bold(colour))
}

/// The clock of a race, in the rows that the layout has kept for it. A slow link gets no tenths.
pub fn large_clock(frame: &mut Frame, scene: &Scene, layout: &FieldLayout) {
    let time = scene.clock(frame);
    let text = if frame.is_link_slow {
        minutes(time)
    } else {
        scene.wake_each(frame, TENTH, Micros::ZERO);
        tenths(time)
    };
    let middle = layout.middle();
    let area = middle.part(0, 1, middle.width, layout.clock_rows - 1);
    let colour = frame.palette.text;
    let size = layout.clock_size();
    let Some(digits) = lettering::spell(&text).filter(|it| it.width * size <= area.width) else {
        return frame.write(area.centred(area.width, 1), Align::Centre, text, bold(colour));
    };
    let width = digits.width * size;
    let place = if layout.is_for_two {
        area.centred(width, area.height)
    } else {
        Rect { x: area.x.max(area.right() - 1 - width), width, ..area }
    };
    if size % 2 == 0 || frame.context.has_half_blocks() {
        letters(frame, place, &digits, size, |_| colour);
    } else {
        for dot in &digits.dots {
            frame.stroke(place.part(dot.x * size, dot.y, size, 1), '█', colour);
        }
    }
}
