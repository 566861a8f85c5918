//! A mode as replays and saved matches spell it. Reading one validates it.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::schedule::{Flood, SuddenDeath};
use super::spec::{Aids, Contest, Goal, Interaction, Levelling, ModeId, ModeSpec, Ranking};
use crate::rules::Scoring;

#[derive(PartialEq, Serialize, Deserialize)]
struct StoredMode {
    mode: ModeId,
    rules: StoredRules,
}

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
}

impl StoredMode {
    fn of(spec: &ModeSpec) -> Self {
        let goal = match spec.goal {
            Goal::Lines(lines) => Some(lines),
            Goal::None | Goal::Dig { .. } => None,
        };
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
        };
        Self { mode: spec.id, rules }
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
        let is_race = rules.contest == Contest::FirstEnd && goal != Goal::None;
        ModeSpec {
            id: self.mode,
            goal,
            time_limit_secs: rules.time_limit_secs,
            interaction,
            ranking: if is_race { Ranking::Time } else { Ranking::Points },
            scoring: rules.scoring,
            levelling: rules.levelling,
            aids: Aids {
                hold: rules.hold,
                ghost: rules.ghost,
                previews: rules.previews,
                // The format has no field for it. In every mode that it holds, it goes with hold.
                previews_are_adjustable: rules.hold,
            },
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
    use crate::rules::Named;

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
        ] {
            let mut written = serde_json::to_value(id.spec()).unwrap();
            written["rules"][field] = value;
            assert!(serde_json::from_value::<ModeSpec>(written).is_err(), "{id:?} {field}");
        }
    }
}
