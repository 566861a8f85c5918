//! A mode as replays and saved matches spell it. Reading one validates it.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fall_speed::FallSpeed;
use super::name::ModeName;
use super::puzzle::Puzzle;
use super::schedule::{Flood, SuddenDeath};
use super::spec::{Aids, Contest, Goal, HouseRules, Interaction, Levelling, ModeSpec, Ranking};
use crate::rules::{Level, LinesSent, Micros, Randomizer, Scoring, Width};

#[derive(PartialEq, Serialize, Deserialize)]
struct StoredMode {
    mode: ModeName,
    #[serde(skip_serializing_if = "Option::is_none")]
    house_rules: Option<HouseRules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    in_cups: Option<bool>,
    rules: StoredRules,
}

/// The fields after `flood` came with rules versions 3 to 5. Each is left out where it says what the
/// earlier versions took for granted.
#[derive(PartialEq, Serialize, Deserialize)]
struct StoredRules {
    scoring: Scoring,
    levelling: Levelling,
    contest: Contest,
    goal: Option<u32>,
    dig_rows: u16,
    time_limit_secs: Option<u32>,
    previews: usize,
    ghost: bool,
    hold: bool,
    attacks: bool,
    sudden_death: Option<SuddenDeath>,
    flood: Option<Flood>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ranking: Option<Ranking>,
    #[serde(skip_serializing_if = "Option::is_none")]
    previews_are_adjustable: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<Randomizer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lock_delay_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines_sent: Option<LinesSent>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hole_changes_percent: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Puzzle>,
    #[serde(skip_serializing_if = "Option::is_none")]
    retries: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clear_delay_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gravity: Option<FallSpeed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start_level: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    width: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stack_fades_secs: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skills: Option<bool>,
}

/// The same for the same rules, in every version of the game: score tables depend on that.
pub fn edition_of(spec: &ModeSpec) -> u32 {
    let rules = serde_json::to_vec(&StoredMode::of(spec).rules).expect("the keys are strings");
    crc32fast::hash(&rules)
}

/// `None` for the usual value.
fn if_unusual<T: PartialEq>(value: T, usual: T) -> Option<T> {
    if value == usual { None } else { Some(value) }
}

fn usual_ranking(contest: Contest, goal: Goal) -> Ranking {
    if contest == Contest::FirstEnd && goal != Goal::None { Ranking::Time } else { Ranking::Points }
}

impl StoredMode {
    fn of(spec: &ModeSpec) -> Self {
        let goal = match spec.goal {
            Goal::Lines(lines) => Some(lines),
            Goal::None | Goal::Dig { .. } => None,
        };
        let plain = ModeSpec::PLAIN;
        let rules = StoredRules {
            scoring: spec.scoring,
            levelling: spec.levelling,
            contest: spec.contest(),
            goal,
            dig_rows: spec.dig_rows().unwrap_or(0),
            time_limit_secs: spec.time_limit_secs,
            previews: spec.aids.previews,
            ghost: spec.aids.ghost,
            hold: spec.aids.hold,
            attacks: spec.has_attacks(),
            sudden_death: spec.sudden_death(),
            flood: spec.flood(),
            ranking: if_unusual(spec.ranking, usual_ranking(spec.contest(), spec.goal)),
            previews_are_adjustable: if_unusual(spec.aids.previews_are_adjustable, spec.aids.hold),
            pieces: if_unusual(spec.pieces, plain.pieces),
            lock_delay_ms: if_unusual(spec.lock_delay, plain.lock_delay)
                .map(|it| it.millis() as u32),
            lines_sent: if_unusual(spec.lines_sent, plain.lines_sent),
            hole_changes_percent: if_unusual(spec.hole_changes_percent, plain.hole_changes_percent),
            puzzle: spec.puzzle,
            retries: if_unusual(spec.has_retries, plain.has_retries),
            clear_delay_ms: if_unusual(spec.clear_delay, plain.clear_delay)
                .map(|it| it.millis() as u32),
            gravity: if_unusual(spec.gravity, plain.gravity),
            start_level: spec.start_level.map(|level| level.number().into()),
            width: if_unusual(spec.width, plain.width).map(Width::count),
            stack_fades_secs: spec.stack_fades_secs,
            skills: spec.skills,
        };
        let in_cups = if_unusual(spec.in_cups, plain.in_cups);
        Self { mode: spec.id, house_rules: spec.house_rules, in_cups, rules }
    }

    fn spec(&self) -> ModeSpec {
        let rules = &self.rules;
        let goal = match (rules.goal, rules.dig_rows) {
            (Some(lines), _) => Goal::Lines(lines),
            (None, 0) => Goal::None,
            (None, rows) => Goal::Dig { rows },
        };
        let interaction = match rules.flood {
            Some(flood) => Interaction::Flood(flood),
            None if rules.attacks => Interaction::Attacks { sudden_death: rules.sudden_death },
            None => Interaction::None,
        };
        let plain = ModeSpec::PLAIN;
        let span = |millis: u32| Micros::from_millis(millis.into());
        ModeSpec {
            id: self.mode,
            house_rules: self.house_rules,
            goal,
            time_limit_secs: rules.time_limit_secs,
            interaction,
            ranking: rules.ranking.unwrap_or(usual_ranking(rules.contest, goal)),
            scoring: rules.scoring,
            levelling: rules.levelling,
            aids: Aids {
                hold: rules.hold,
                ghost: rules.ghost,
                previews: rules.previews,
                previews_are_adjustable: rules.previews_are_adjustable.unwrap_or(rules.hold),
            },
            pieces: rules.pieces.unwrap_or(plain.pieces),
            lock_delay: rules.lock_delay_ms.map_or(plain.lock_delay, span),
            clear_delay: rules.clear_delay_ms.map_or(plain.clear_delay, span),
            gravity: rules.gravity.unwrap_or(plain.gravity),
            start_level: rules.start_level.map(Level::from),
            width: rules.width.and_then(Width::new).unwrap_or(plain.width),
            stack_fades_secs: rules.stack_fades_secs,
            skills: rules.skills,
            lines_sent: rules.lines_sent.unwrap_or(plain.lines_sent),
            hole_changes_percent: rules.hole_changes_percent.unwrap_or(plain.hole_changes_percent),
            puzzle: rules.puzzle,
            has_retries: rules.retries.unwrap_or(plain.has_retries),
            in_cups: self.in_cups.unwrap_or(plain.in_cups),
        }
    }
}

impl Serialize for ModeSpec {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        StoredMode::of(self).serialize(output)
    }
}

impl<'de> Deserialize<'de> for ModeSpec {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let stored = StoredMode::deserialize(input)?;
        let spec = stored.spec();
        // A mix that a spec cannot hold, such as a flood with sudden death, comes back different.
        if spec.is_valid() && StoredMode::of(&spec) == stored {
            Ok(spec)
        } else {
            Err(D::Error::custom("the mode cannot be played"))
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::rules::{ModeId, Named};

    #[test]
    fn every_built_in_mode_is_valid_and_reads_back_the_same() {
        for id in ModeId::ALL {
            let written = serde_json::to_value(id.spec()).unwrap();
            assert_eq!(serde_json::from_value::<ModeSpec>(written).unwrap(), id.spec());
        }
    }

    #[test]
    fn a_mix_that_makes_no_sense_is_refused() {
        for (id, field, value) in [
            (ModeId::Coop, "sudden_death", json!({ "from_secs": 120, "growth": 30 })),
            (ModeId::Coop, "attacks", json!(true)),
            (ModeId::Race, "dig_rows", json!(5)),
            (ModeId::Marathon, "contest", json!("together")),
            (ModeId::Dig, "dig_rows", json!(1_001)),
            (ModeId::CupInstant, "lock_delay_ms", json!(0)),
            (ModeId::Race, "skills", json!(true)),
            (ModeId::Race, "width", json!(3)),
            (ModeId::Race, "width", json!(11)),
            (ModeId::Race, "start_level", json!(0)),
            (ModeId::Race, "start_level", json!(21)),
            (ModeId::Race, "gravity", json!({ "steady": { "hundredths": 0 } })),
            (ModeId::Race, "clear_delay_ms", json!(1_001)),
            (ModeId::Race, "stack_fades_secs", json!(61)),
        ] {
            let mut written = serde_json::to_value(id.spec()).unwrap();
            written["rules"][field] = value;
            assert!(serde_json::from_value::<ModeSpec>(written).is_err(), "{id:?} {field}");
        }
    }
}
