//! Reads the file of a mode. It says only what differs from the mode that it is based on.

use super::fault::{Expected, ModeFault, ModeProblem};
use super::fields::{Fields, four_numbers};
use super::key::ModeKey;
use crate::rules::mode::fall_speed::{FallSpeed, RowsASecond};
use crate::rules::mode::id::ModeId;
use crate::rules::mode::schedule::{Flood, SuddenDeath};
use crate::rules::mode::spec::{Goal, Interaction, Levelling, ModeSpec, QUEUE_LENGTH, Ranking};
use crate::rules::{Level, LinesSent, Micros, Named, Scoring, Width, named_enum};
use crate::text::{ShortText, toml};

const MOST_LINES: u32 = 10_000;
const MOST_SECONDS: u32 = 3_600;
const PUZZLE_ONLY: [ModeKey; 4] = [ModeKey::Goal, ModeKey::Queue, ModeKey::Held, ModeKey::Stack];
const SUDDEN_DEATH_KEYS: [ModeKey; 2] = [ModeKey::SuddenDeathSeconds, ModeKey::SuddenDeathGrowth];
const FLOOD_KEYS: [ModeKey; 5] = [
    ModeKey::Waves,
    ModeKey::WaveSeconds,
    ModeKey::FirstWave,
    ModeKey::LastWave,
    ModeKey::RescueLines,
];

/// As `points`, stands for [`Scoring::Modern`].
pub const MODERN: &str = "modern";
/// As `next_pieces` or `skills`, leaves it to the players' settings.
pub const SETTING: &str = "setting";
/// As `start_level`, leaves it to each player's difficulty.
pub const DIFFICULTY: &str = "difficulty";
/// As `stack_fades_seconds`, keeps the stack in sight.
pub const NEVER: &str = "never";

named_enum! {
    /// The values of `gravity` that are not numbers.
    pub enum GravityWord {
        Levels = "levels",
        None = "none",
        Instant = "instant",
    }
}

named_enum! {
    /// The values of `between_wells`.
    pub enum BetweenWells {
        Nothing = "nothing",
        Attacks = "attacks",
        Flood = "flood",
    }
}

impl From<Interaction> for BetweenWells {
    fn from(interaction: Interaction) -> Self {
        match interaction {
            Interaction::None => Self::Nothing,
            Interaction::Attacks { .. } => Self::Attacks,
            Interaction::Flood(_) => Self::Flood,
        }
    }
}

/// The title, which may be empty, and the rules. They keep the id of their base, which is one of
/// `bases`: the built-in modes, or as many as have been read.
pub fn read_mode(
    bytes: &[u8],
    bases: &[ModeSpec],
) -> Result<(ShortText, ModeSpec), Vec<ModeFault>> {
    let mut known = ModeKey::ALL.to_vec();
    known.retain(|key| !PUZZLE_ONLY.contains(key));
    let mut fields = Fields::parse(bytes, &known);
    let title = fields.title().unwrap_or(ShortText::EMPTY);

    let based_on: ModeId = fields.choice(ModeKey::BasedOn).unwrap_or_default();
    let mut spec = bases.get(based_on as usize).copied().unwrap_or(ModeSpec::PLAIN);
    read_goal(&mut fields, &mut spec);
    read_aids(&mut fields, &mut spec);
    read_pieces(&mut fields, &mut spec);
    read_speed(&mut fields, &mut spec);
    read_well(&mut fields, &mut spec);
    read_worth_of_clears(&mut fields, &mut spec);
    read_levelling(&mut fields, &mut spec);
    read_interaction(&mut fields, &mut spec, bases);
    read_skills(&mut fields, &mut spec);
    spec.in_cups = fields.switch(ModeKey::InCups).unwrap_or(false);
    // After another mistake, such as a misspelt `based_on`, these would only mislead.
    if !fields.has_faults() {
        check_mix(&mut fields, &spec);
    }
    if fields.has_faults() { Err(fields.into_faults()) } else { Ok((title, spec)) }
}

/// A goal takes the place of the base's goal. With none, results are ranked by points.
fn read_goal(fields: &mut Fields, spec: &mut ModeSpec) {
    let lines = fields.number(ModeKey::Lines, 0..=MOST_LINES);
    let rows = fields.number(ModeKey::DigRows, 0..=ModeSpec::MOST_DIG_ROWS.into());
    match (lines, rows, spec.goal) {
        (Some(1..), Some(1..), _) => {
            fields
                .report(ModeKey::DigRows, ModeProblem::Conflict(ModeKey::DigRows, ModeKey::Lines));
        }
        (Some(lines @ 1..), ..) => spec.goal = Goal::Lines(lines),
        (_, Some(rows @ 1..), _) => spec.goal = Goal::Dig { rows },
        (Some(0), _, Goal::Lines(_)) | (_, Some(0), Goal::Dig { .. }) => {
            spec.goal = Goal::None;
            spec.ranking = Ranking::Points;
        }
        _ => {}
    }
    if let Some(ranking) = fields.choice(ModeKey::Ranking) {
        spec.ranking = ranking;
    }
    match fields.number(ModeKey::Seconds, 0..=MOST_SECONDS) {
        Some(0) => spec.time_limit_secs = None,
        Some(seconds) => spec.time_limit_secs = Some(seconds),
        None => {}
    }
}

fn read_aids(fields: &mut Fields, spec: &mut ModeSpec) {
    let aids = &mut spec.aids;
    aids.hold = fields.switch(ModeKey::Hold).unwrap_or(aids.hold);
    aids.ghost = fields.switch(ModeKey::Ghost).unwrap_or(aids.ghost);

    if let Some(fixed) = fields.number_or(ModeKey::NextPieces, 0..=QUEUE_LENGTH as u32, SETTING) {
        aids.previews = fixed.unwrap_or(ModeSpec::PLAIN.aids.previews);
        aids.previews_are_adjustable = fixed.is_none();
    }
}

fn read_pieces(fields: &mut Fields, spec: &mut ModeSpec) {
    spec.pieces = fields.choice(ModeKey::Pieces).unwrap_or(spec.pieces);
    if let Some(millis) = fields.number(ModeKey::LockDelay, ModeSpec::LOCK_DELAYS_MS) {
        spec.lock_delay = Micros::from_millis(millis);
    }
}

fn read_speed(fields: &mut Fields, spec: &mut ModeSpec) {
    let gravity = fields.read(ModeKey::Gravity, Expected::Gravity, fall_speed);
    spec.gravity = gravity.unwrap_or(spec.gravity);
    let levels = Level::FIRST.number().into()..=Level::LAST.number().into();
    if let Some(number) = fields.number_or::<u32>(ModeKey::StartLevel, levels, DIFFICULTY) {
        spec.start_level = number.map(Level::from);
    }
    if let Some(millis) = fields.number(ModeKey::ClearDelay, ModeSpec::CLEAR_DELAYS_MS) {
        spec.clear_delay = Micros::from_millis(millis);
    }
}

/// `0` and `off` are other ways to write `none`.
fn fall_speed(text: &str) -> Option<FallSpeed> {
    match (GravityWord::from_name(text), text.parse()) {
        (Some(GravityWord::Levels), _) => Some(FallSpeed::Levels),
        (Some(GravityWord::Instant), _) => Some(FallSpeed::Instant),
        (Some(GravityWord::None), _) | (_, Ok(0.0)) => Some(FallSpeed::None),
        (None, Ok(rows)) => RowsASecond::new(rows).map(FallSpeed::Steady),
        (None, Err(_)) => (toml::switch(text) == Some(false)).then_some(FallSpeed::None),
    }
}

fn read_well(fields: &mut Fields, spec: &mut ModeSpec) {
    let columns = fields.number(ModeKey::Width, Width::COUNTS);
    spec.width = columns.and_then(Width::new).unwrap_or(spec.width);
    let fades = fields.number_or(ModeKey::StackFades, ModeSpec::FADE_DELAYS_SECS, NEVER);
    spec.stack_fades_secs = fades.unwrap_or(spec.stack_fades_secs);
}

/// With no attacks there are no skills, so only a file that asks for them has a mistake.
fn read_skills(fields: &mut Fields, spec: &mut ModeSpec) {
    let key = ModeKey::Skills;
    let skills = fields.read(key, Expected::OneOf(vec!["true", "false", SETTING]), |text| {
        if text.eq_ignore_ascii_case(SETTING) { Some(None) } else { toml::switch(text).map(Some) }
    });
    if spec.has_attacks() {
        spec.skills = skills.unwrap_or(spec.skills);
        return;
    }
    spec.skills = None;
    if skills == Some(Some(true)) && !fields.has_faults() {
        let value = BetweenWells::Attacks.name();
        fields.report(key, ModeProblem::Needs { key, other: ModeKey::BetweenWells, value });
    }
}

fn read_worth_of_clears(fields: &mut Fields, spec: &mut ModeSpec) {
    let most = Scoring::MOST_FLAT_POINTS;
    let expected = Expected::WordOr(MODERN, Expected::FourNumbers(most).into());
    let scoring = fields.read(ModeKey::Points, expected, |text| {
        if text.eq_ignore_ascii_case(MODERN) {
            Some(Scoring::Modern)
        } else {
            four_numbers(text, most).map(Scoring::Flat)
        }
    });
    spec.scoring = scoring.unwrap_or(spec.scoring);
    if let Some(lines) = fields.four(ModeKey::LinesSent, LinesSent::MOST.into()) {
        spec.lines_sent = LinesSent(lines);
    }
    if let Some(percent) = fields.number(ModeKey::HoleChanges, 0..=100) {
        spec.hole_changes_percent = percent;
    }
}

fn read_levelling(fields: &mut Fields, spec: &mut ModeSpec) {
    let by_lines = ModeKey::LevelEveryLines;
    let by_points = ModeKey::LevelEveryPoints;
    let lines = fields.number(by_lines, 0..=MOST_LINES);
    let points = fields.number(by_points, 0..=Scoring::MOST_FLAT_POINTS);
    match (lines, points, spec.levelling) {
        (Some(1..), Some(1..), _) => {
            fields.report(by_points, ModeProblem::Conflict(by_points, by_lines));
        }
        (Some(lines @ 1..), ..) => spec.levelling = Levelling::EveryLines(lines),
        (_, Some(points @ 1..), _) => spec.levelling = Levelling::EveryPoints(points),
        (Some(0), _, Levelling::EveryLines(_)) | (_, Some(0), Levelling::EveryPoints(_)) => {
            spec.levelling = Levelling::Never;
        }
        _ => {}
    }
}

/// A file that changes what passes between the wells starts from the first built-in mode that has it.
fn read_interaction(fields: &mut Fields, spec: &mut ModeSpec, bases: &[ModeSpec]) {
    let kind = fields.choice(ModeKey::BetweenWells).unwrap_or(spec.interaction.into());
    let base = [&*spec].into_iter().chain(bases).find(|it| kind == it.interaction.into());
    let base = base.copied().unwrap_or(ModeSpec::PLAIN);
    spec.interaction = match kind {
        BetweenWells::Nothing => Interaction::None,
        BetweenWells::Attacks => {
            let sudden_death = read_sudden_death(fields, base.sudden_death().unwrap_or_default());
            Interaction::Attacks { sudden_death }
        }
        BetweenWells::Flood => {
            Interaction::Flood(read_flood(fields, base.flood().unwrap_or_default()))
        }
    };
}

fn read_sudden_death(fields: &mut Fields, base: SuddenDeath) -> Option<SuddenDeath> {
    let from_secs = fields.number(ModeKey::SuddenDeathSeconds, 0..=MOST_SECONDS);
    let growth = fields.number(ModeKey::SuddenDeathGrowth, SuddenDeath::GROWTHS);
    match from_secs.unwrap_or(base.from_secs) {
        0 => None,
        from_secs => Some(SuddenDeath { from_secs, growth: growth.unwrap_or(base.growth) }),
    }
}

fn read_flood(fields: &mut Fields, base: Flood) -> Flood {
    Flood {
        waves: fields.number(ModeKey::Waves, Flood::WAVES).unwrap_or(base.waves),
        wave_secs: fields.number(ModeKey::WaveSeconds, 1..=120).unwrap_or(base.wave_secs),
        first_wave: fields.four(ModeKey::FirstWave, 200).unwrap_or(base.first_wave),
        last_wave: fields.four(ModeKey::LastWave, 200).unwrap_or(base.last_wave),
        rescue_lines: fields.number(ModeKey::RescueLines, 1..=100).unwrap_or(base.rescue_lines),
    }
}

/// Reports values that are each allowed, and do not go together.
fn check_mix(fields: &mut Fields, spec: &ModeSpec) {
    let other = ModeKey::BetweenWells;
    for (kind, keys) in
        [(BetweenWells::Attacks, &SUDDEN_DEATH_KEYS[..]), (BetweenWells::Flood, &FLOOD_KEYS[..])]
    {
        for &key in keys {
            if fields.has(key) && kind != spec.interaction.into() {
                fields.report(key, ModeProblem::Needs { key, other, value: kind.name() });
            }
        }
    }
    if spec.is_timed() && spec.goal == Goal::None {
        fields.report(ModeKey::Ranking, ModeProblem::TimeWithoutGoal);
    }
    if !spec.leaves_time_to_steer() {
        fields.report(ModeKey::LockDelay, ModeProblem::NoTimeToSteer);
    }
    if spec.is_cooperative() {
        let endings = [
            (ModeKey::Lines, matches!(spec.goal, Goal::Lines(_))),
            (ModeKey::DigRows, spec.dig_rows().is_some()),
            (ModeKey::Seconds, spec.time_limit_secs.is_some()),
        ];
        for (key, is_set) in endings {
            if is_set {
                let blamed = if fields.has(key) { key } else { ModeKey::BetweenWells };
                fields.report(blamed, ModeProblem::NotWithFlood(key));
            }
        }
    }
}
