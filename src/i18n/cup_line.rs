//! A mode in one short line, as a cup announces it.

use super::numbers::minutes;
use super::{Text, say};
use crate::rules::{FallSpeed, Goal, Interaction, ModeSpec, Width};

/// What this round is, in words for a child. It fits 56 columns.
pub fn cup_line(mode: &ModeSpec) -> Text {
    match most_unusual_rule(mode) {
        Some(rule) => say!(TWO_SENTENCES, rule, aim(mode)),
        None => aim(mode),
    }
}

/// The line has room for only one rule beside the aim.
fn most_unusual_rule(mode: &ModeSpec) -> Option<Text> {
    if mode.stack_fades_secs.is_some() {
        Some(say!(IN_BRIEF_FADE))
    } else if mode.gravity == FallSpeed::Instant {
        Some(say!(IN_BRIEF_INSTANT))
    } else if mode.width != Width::FULL {
        Some(say!(IN_BRIEF_NARROW))
    } else {
        None
    }
}

fn aim(mode: &ModeSpec) -> Text {
    match (mode.interaction, mode.goal, mode.time_limit()) {
        (Interaction::Attacks { .. }, ..) => say!(IN_BRIEF_ATTACKS),
        (_, Goal::Lines(1), _) if mode.is_timed() => say!(IN_BRIEF_ONE_LINE),
        (_, Goal::Lines(lines), _) if mode.is_timed() => say!(IN_BRIEF_RACE, lines),
        (_, Goal::Dig { .. }, _) if mode.is_timed() => say!(IN_BRIEF_DIG),
        (_, _, Some(limit)) => say!(IN_BRIEF_SECONDS, minutes(limit)),
        _ => say!(IN_BRIEF_POINTS),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use unicode_width::UnicodeWidthStr;

    use super::*;
    use crate::rules::{Catalogue, Named};
    use crate::settings::Language;
    use crate::testing::house_rules;

    #[test]
    fn each_round_of_a_cup_has_a_short_line_of_its_own() {
        let mut modes = Catalogue::default().for_cups();
        for goal in ["lines = 10000", "dig_rows = 1000", "lines = 0\nseconds = 3600"] {
            let file = format!("based_on = 'race'\nstack_fades_seconds = 1\n{goal}");
            modes.push(house_rules("mine", &file));
        }
        for &language in Language::ALL {
            let said = |mode| cup_line(mode).render(language).into_owned();
            let lines: BTreeSet<_> = modes.iter().map(said).collect();
            assert_eq!(lines.len(), modes.len());
            assert!(lines.iter().all(|line| line.width() <= 56), "{lines:?}");
        }
    }
}
