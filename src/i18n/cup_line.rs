//! A mode in one short line, as a cup announces it.

use super::numbers::minutes;
use super::{Text, say};
use crate::rules::{Goal, Interaction, ModeSpec};

/// What this round is, in words for a child. It fits 56 columns.
pub fn cup_line(mode: &ModeSpec) -> Text {
    match (mode.interaction, mode.goal, mode.time_limit()) {
        (Interaction::Flood(flood), ..) => say!(IN_BRIEF_FLOOD, flood.waves),
        (Interaction::Attacks { .. }, ..) => say!(IN_BRIEF_ATTACKS),
        (_, Goal::Lines(1), _) if mode.is_timed() => say!(IN_BRIEF_ONE_LINE),
        (_, Goal::Lines(lines), _) if mode.is_timed() => say!(IN_BRIEF_RACE, lines),
        (_, Goal::Dig { .. }, _) if mode.is_timed() => say!(IN_BRIEF_DIG),
        (_, _, Some(limit)) => say!(IN_BRIEF_SECONDS, minutes(limit)),
        _ => say!(IN_BRIEF_POINTS),
    }
}
