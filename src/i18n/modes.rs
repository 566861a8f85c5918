//! What a mode is about, in words that take their numbers from it.

use super::numbers::minutes;
use super::{Text, say};
use crate::rules::{Contest, Goal, Interaction, Levelling, ModeSpec, Scoring};

/// How to win, and then what else sets the mode apart.
pub fn about_mode(mode: &ModeSpec) -> Text {
    let mut sentences = vec![how_to_win(mode)];
    if let Scoring::Flat([one, two, three, four]) = mode.scoring
        && !mode.is_timed()
    {
        sentences.push(say!(ABOUT_FLAT_POINTS, one, two, three, four));
    }
    match mode.levelling {
        Levelling::EveryLines(lines) if mode.contest() == Contest::BothDone => {
            sentences.push(say!(FASTER_EVERY_LINES, lines));
        }
        Levelling::EveryPoints(points) => sentences.push(say!(FASTER_EVERY_POINTS, points)),
        Levelling::EveryLines(_) | Levelling::Never => {}
    }
    match (mode.aids.hold, mode.aids.ghost) {
        (true, true) => {}
        (true, false) => sentences.push(say!(NO_GHOST)),
        (false, true) => sentences.push(say!(NO_HOLD)),
        (false, false) => sentences.push(say!(NO_HOLD_OR_GHOST)),
    }
    let joined = sentences.into_iter().reduce(|first, next| say!(TWO_SENTENCES, first, next));
    joined.expect("there is a way to win")
}

/// One sentence, or two.
fn how_to_win(mode: &ModeSpec) -> Text {
    match (mode.interaction, mode.goal, mode.time_limit()) {
        (Interaction::Flood(flood), ..) => say!(WIN_TOGETHER, flood.waves),
        (Interaction::Attacks { .. }, ..) => say!(WIN_BY_SURVIVING),
        (_, Goal::Lines(lines), _) if mode.is_timed() => say!(WIN_RACE, lines),
        (_, Goal::Dig { rows }, _) if mode.is_timed() => say!(WIN_DIG, rows),
        (_, _, Some(limit)) => say!(WIN_IN_TIME, minutes(limit)),
        (_, Goal::Lines(lines), None) => say!(WIN_IN_LINES, lines),
        _ => say!(WIN_ON_POINTS),
    }
}
