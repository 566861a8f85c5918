//! What a mode is about, in words that take their numbers from it.

use super::numbers::minutes;
use super::{Text, say};
use crate::rules::{
    CLEAR_FLASH, Contest, FallSpeed, Goal, Interaction, Levelling, Micros, ModeKey, ModeSpec,
    Randomizer, Scoring, Width,
};

/// How to win, and then what else sets the mode apart.
pub fn about_mode(mode: &ModeSpec) -> Text {
    let mut sentences = vec![how_to_win(mode)];
    sentences.extend(other_endings(mode));
    sentences.extend(about_well(mode));
    sentences.extend(about_gravity(mode));
    sentences.extend(mode.start_level.map(|level| say!(STARTS_AT_LEVEL, level.number())));
    if let Scoring::Flat([one, two, three, four]) = mode.scoring
        && !mode.is_timed()
    {
        sentences.push(say!(ABOUT_FLAT_POINTS, one, two, three, four));
    }
    match mode.levelling {
        _ if mode.gravity != FallSpeed::Levels => {}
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
    if mode.aids.previews == 0 {
        sentences.push(say!(NO_NEXT_PIECES));
    }
    if mode.pieces == Randomizer::Random {
        sentences.push(say!(RANDOM_PIECES));
    }
    match mode.skills {
        Some(true) => sentences.push(say!(ALWAYS_SKILLS)),
        Some(false) => sentences.push(say!(NEVER_SKILLS)),
        None => {}
    }
    match mode.clear_delay {
        CLEAR_FLASH => {}
        Micros::ZERO => sentences.push(say!(CLEARS_AT_ONCE)),
        delay => sentences.push(say!(CLEAR_TAKES, delay.millis())),
    }
    let joined = sentences.into_iter().reduce(|first, next| say!(TWO_SENTENCES, first, next));
    joined.expect("there is a way to win")
}

/// `None` where the speed goes by the level, as usual.
pub(super) fn about_gravity(mode: &ModeSpec) -> Option<Text> {
    match mode.gravity {
        FallSpeed::Levels => None,
        FallSpeed::None if mode.has_incoming_garbage() => Some(say!(GRAVITY_UNDER_GARBAGE)),
        FallSpeed::None => Some(say!(NO_GRAVITY)),
        FallSpeed::Instant => Some(say!(LANDS_AT_ONCE)),
        FallSpeed::Steady(speed) => Some(say!(STEADY_SPEED, speed.to_string())),
    }
}

fn about_well(mode: &ModeSpec) -> Vec<Text> {
    let mut sentences = Vec::new();
    if mode.width != Width::FULL {
        sentences.push(say!(COLUMNS_WIDE, mode.width.count()));
    }
    match mode.stack_fades_secs {
        Some(0) => sentences.push(say!(FADES_AT_ONCE)),
        Some(secs) => sentences.push(say!(FADES_AFTER, secs)),
        None => {}
    }
    sentences
}

/// One sentence, or two.
fn how_to_win(mode: &ModeSpec) -> Text {
    match (mode.interaction, mode.goal, mode.time_limit()) {
        (Interaction::Flood(flood), ..) if mode.needs_two() => say!(WIN_TOGETHER, flood.waves),
        (Interaction::Flood(flood), ..) => say!(WIN_FLOOD, flood.waves),
        (Interaction::Attacks { .. }, ..) => say!(WIN_BY_SURVIVING),
        (_, Goal::Lines(lines), _) if mode.is_timed() => say!(WIN_RACE, lines),
        (_, Goal::Dig { rows }, _) if mode.is_timed() => say!(WIN_DIG, rows),
        (_, _, Some(limit)) => say!(WIN_IN_TIME, minutes(limit)),
        (_, Goal::Dig { rows }, None) => say!(WIN_AFTER_DIGGING, rows),
        (_, Goal::Lines(lines), None) => say!(WIN_IN_LINES, lines),
        _ => say!(WIN_ON_POINTS),
    }
}

/// The ways to end a round that [`how_to_win`] leaves out.
fn other_endings(mode: &ModeSpec) -> Vec<Text> {
    let mut sentences = Vec::new();
    let limit = if mode.is_cooperative() { None } else { mode.time_limit() };
    if mode.has_attacks() {
        match mode.goal {
            Goal::Lines(lines) => sentences.push(say!(WIN_RACE, lines)),
            Goal::Dig { rows } => sentences.push(say!(WIN_DIG, rows)),
            Goal::None => {}
        }
    } else if limit.is_some() && !mode.is_timed() {
        match mode.goal {
            Goal::Lines(lines) => sentences.push(say!(ENDS_AFTER_LINES, lines)),
            Goal::Dig { rows } => sentences.push(say!(ENDS_AFTER_DIGGING, rows)),
            Goal::None => {}
        }
    }
    if let Some(limit) = limit
        && mode.contest() == Contest::FirstEnd
    {
        sentences.push(say!(LEADER_WINS_AFTER, minutes(limit)));
    }
    sentences
}

/// What a rule in a mode's file means. `None` for the keys that are not rules.
pub fn about_mode_key(key: ModeKey) -> Option<Text> {
    Some(match key {
        ModeKey::Lines => say!(RULE_LINES),
        ModeKey::Seconds => say!(RULE_SECONDS),
        ModeKey::DigRows => say!(RULE_DIG_ROWS),
        ModeKey::Ranking => say!(RULE_RANKING),
        ModeKey::Hold => say!(RULE_HOLD),
        ModeKey::Ghost => say!(RULE_GHOST),
        ModeKey::NextPieces => say!(RULE_NEXT_PIECES),
        ModeKey::Pieces => say!(RULE_PIECES),
        ModeKey::LockDelay => say!(RULE_LOCK_DELAY),
        ModeKey::ClearDelay => say!(RULE_CLEAR_DELAY),
        ModeKey::Gravity => say!(RULE_GRAVITY),
        ModeKey::StartLevel => say!(RULE_START_LEVEL),
        ModeKey::Width => say!(RULE_WIDTH),
        ModeKey::StackFades => say!(RULE_STACK_FADES),
        ModeKey::Skills => say!(RULE_SKILLS),
        ModeKey::InCups => say!(RULE_IN_CUPS),
        ModeKey::Points => say!(RULE_POINTS),
        ModeKey::LevelEveryLines => say!(RULE_LEVEL_EVERY_LINES),
        ModeKey::LevelEveryPoints => say!(RULE_LEVEL_EVERY_POINTS),
        ModeKey::BetweenWells => say!(RULE_BETWEEN_WELLS),
        ModeKey::LinesSent => say!(RULE_LINES_SENT),
        ModeKey::HoleChanges => say!(RULE_HOLE_CHANGES),
        ModeKey::SuddenDeathSeconds => say!(RULE_SUDDEN_DEATH_SECONDS),
        ModeKey::SuddenDeathGrowth => say!(RULE_SUDDEN_DEATH_GROWTH),
        ModeKey::Waves => say!(RULE_WAVES),
        ModeKey::WaveSeconds => say!(RULE_WAVE_SECONDS),
        ModeKey::FirstWave => say!(RULE_FIRST_WAVE),
        ModeKey::LastWave => say!(RULE_LAST_WAVE),
        ModeKey::RescueLines => say!(RULE_RESCUE_LINES),
        ModeKey::Version
        | ModeKey::Title
        | ModeKey::BasedOn
        | ModeKey::Goal
        | ModeKey::Queue
        | ModeKey::Held
        | ModeKey::Stack => return None,
    })
}
