//! A level of help, as stars and in words.

use super::{Text, say};
use crate::rules::{Help, ModeSpec, Stars};

pub fn stars(stars: Stars) -> Text {
    if stars == Stars::NONE { say!(NO_STARS) } else { "★".repeat(stars.count().into()).into() }
}

/// What so many stars do in this mode, beside a player who has `other`.
pub fn about_help(stars: Stars, other: Stars, mode: &ModeSpec) -> Text {
    let fewest = Stars::fewest_that_help_in(mode);
    let effects = effects_of(&Help::new(stars, other, mode)).into_iter();
    match effects.reduce(|list, effect| say!(AND_EFFECT, list, effect)) {
        Some(list) => say!(HELP_EFFECTS, list),
        None if stars == Stars::NONE => say!(ABOUT_STARS),
        None if stars < fewest => say!(HELP_BEGINS_AT, fewest.count()),
        None => say!(HELP_IS_MATCHED),
    }
}

/// What a player notices most comes first, and begins the sentence.
fn effects_of(help: &Help) -> Vec<Text> {
    let mut effects = Vec::new();
    match help.rolls {
        None => {}
        Some(0) => effects.push(say!(BLOCKS_FALL)),
        Some(1..=2) => effects.push(say!(BLOCKS_SLIP)),
        Some(_) => effects.push(say!(BLOCKS_ROLL)),
    }
    if help.top_speed.is_some() {
        effects.push(say!(PIECES_STAY_SLOW));
    }
    match help.hearts {
        0 => {}
        1 => effects.push(say!(ONE_HEART)),
        hearts => effects.push(say!(SEVERAL_HEARTS, hearts)),
    }
    match (help.bonus_percent, effects.is_empty()) {
        (0, _) => {}
        (..25, true) => effects.push(say!(SLIGHTLY_LESS_GARBAGE)),
        (_, true) => effects.push(say!(MUCH_LESS_GARBAGE)),
        (..100, false) => effects.push(say!(LESS_GARBAGE)),
        (..400, false) => effects.push(say!(STRONG_ATTACKS)),
        (_, false) => effects.push(say!(HUGE_ATTACKS)),
    }
    effects
}
