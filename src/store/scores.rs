//! The form of `scores.json`, and reading as much as possible of one that was edited or damaged.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::json_file::{Contents, Damage, pretty};
use super::salvage::{DamagedText, known_fields};
use crate::leaderboard::{Competitor, Leaderboard, Rivalry, Score};
use crate::people::Roster;
use crate::replay::PersonRef;
use crate::rules::{Difficulty, ModeName, Named, Rival, Seed};
use crate::text::Name;

const FIRST_VERSION_WITH_IDS: u64 = 4;
/// What `twinwell scores --json` says, whatever the file's version.
const PRINTED_VERSION: u64 = 1;
const ENTRY_FIELDS: &str = "mode house_rules difficulty name partner score lines level millis date \
    assisted replay origin names wins streak dial even_match_offered rounds_won \
    won_without_help id";

/// What the file holds.
#[derive(Debug, Default)]
pub struct ScoreFile {
    pub leaderboard: Leaderboard,
    /// Whom its names stand for. `None` in a file from before ids.
    people: Option<Vec<PersonRef>>,
    /// Those whom a game from before ids has taken off the list of people.
    pub unlisted: BTreeSet<Name>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    version: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    people: Vec<PersonRef>,
    scores: Vec<Score>,
    #[serde(default)]
    other_bests: Vec<Score>,
    #[serde(default)]
    rivalries: Vec<Rivalry>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    unlisted: BTreeSet<Name>,
}

impl From<Fields> for ScoreFile {
    fn from(fields: Fields) -> Self {
        let has_ids = fields.version >= FIRST_VERSION_WITH_IDS || !fields.people.is_empty();
        let scores = [fields.scores, fields.other_bests].concat();
        Self {
            leaderboard: Leaderboard::new(scores, fields.rivalries),
            people: has_ids.then_some(fields.people),
            unlisted: fields.unlisted,
        }
    }
}

impl Contents for ScoreFile {
    const VERSION: u64 = 4;

    fn read(text: &str) -> Result<Self, Damage> {
        let fields: Fields = serde_json::from_value(cleaned("", serde_json::from_str(text)?))?;
        let mut scores = fields.scores.iter().chain(&fields.other_bests);
        if let Some(score) = scores.find(|score| !score.has_known_mode()) {
            return Err(Damage::UnknownMode(score.mode.name().to_owned()));
        }
        Ok(fields.into())
    }

    fn salvage(text: &DamagedText) -> Self {
        let mut fields = Fields {
            version: text.version().unwrap_or_default(),
            unlisted: text.field("unlisted").unwrap_or_default(),
            ..Fields::default()
        };
        let mut seen = BTreeSet::new();
        for object in text.objects() {
            let entry = known_fields(cleaned("", object), ENTRY_FIELDS);
            if let Ok(score) = Score::deserialize(&entry) {
                if score.has_known_mode() && seen.insert(score.clone()) {
                    fields.scores.push(score);
                }
            } else if let Ok(rivalry) = Rivalry::deserialize(&entry) {
                fields.rivalries.push(rivalry);
            } else {
                fields.people.extend(PersonRef::deserialize(&entry));
            }
        }
        fields.into()
    }

    fn entries(&self) -> usize {
        self.leaderboard.all().len()
    }
}

impl ScoreFile {
    /// With the ids that the file lists. A name that it does not list was typed into it, and
    /// stands for whoever has that name on the roster.
    pub fn leaderboard_for(&self, roster: &Roster) -> Leaderboard {
        let mut leaderboard = self.leaderboard.clone();
        if let Some(people) = &self.people {
            let ids: BTreeMap<_, _> = people.iter().map(|who| (&who.name, who.id)).collect();
            leaderboard.update_people(|who| match ids.get(&who.name) {
                Some(&id) => who.id = id,
                None => *who = roster.person_called(&who.name, Seed::default()),
            });
        }
        leaderboard
    }

    pub fn to_json(&self) -> String {
        let leaderboard = &self.leaderboard;
        pretty(&Fields {
            version: Self::VERSION,
            people: leaderboard.people().into_iter().cloned().collect(),
            scores: leaderboard.placed().cloned().collect(),
            other_bests: leaderboard.unplaced().cloned().collect(),
            rivalries: leaderboard.rivalries().to_vec(),
            unlisted: self.unlisted.clone(),
        })
    }
}

/// In the form of version 1, which has no ids, and where every name is a string: rounds against the
/// computer are left out.
pub fn printed_json(leaderboard: &Leaderboard) -> String {
    // Without their origins, an unnamed player keeps only one best, as a person does.
    let scores = leaderboard.all().iter().map(|score| Score { origin: None, ..score.clone() });
    let tables = Leaderboard::new(scores.collect(), Vec::new());
    let of_people = leaderboard.tallies().filter(|it| !it.names.iter().any(Competitor::is_cpu));
    let only_wins = |it: &Rivalry| Rivalry { wins: it.wins, ..Rivalry::between(it.names.clone()) };
    pretty(&Fields {
        version: PRINTED_VERSION,
        scores: tables.placed().cloned().collect(),
        other_bests: tables.unplaced().cloned().collect(),
        rivalries: of_people.map(only_wins).collect(),
        ..Fields::default()
    })
}

/// The value of `key`, as the game would have written it.
fn cleaned(key: &str, value: Value) -> Value {
    match value {
        Value::Object(fields) => {
            let mut clean = serde_json::Map::new();
            for (written, value) in fields {
                let mut key = written.to_lowercase().replace([' ', '-'], "_");
                // Of two spellings of one field, the second stays unknown, and so is not lost.
                if clean.contains_key(&key) {
                    key = written + " ";
                }
                clean.insert(key.clone(), cleaned(&key, value));
            }
            clean.into()
        }
        Value::Array(items) => items.into_iter().map(|item| cleaned(key, item)).collect(),
        Value::String(text) => cleaned_text(key, &text).unwrap_or(text.into()),
        Value::Number(number) => {
            let whole = number.to_string().strip_suffix(".0").and_then(|it| it.parse::<i64>().ok());
            whole.map_or(number.into(), Value::from)
        }
        other => other,
    }
}

/// What a string stands for in this field, if that is not the string itself.
fn cleaned_text(key: &str, text: &str) -> Option<Value> {
    match key {
        "mode" => Some(ModeName::new(text)?.name().into()),
        "difficulty" => Some(Difficulty::from_name(text)?.name().into()),
        "cpu" => Some(Rival::from_name(text)?.name().into()),
        "name" | "partner" | "names" | "unlisted" | "date" | "replay" | "title" => None,
        "id" | "round" | "rounds_won" | "won_without_help" => None,
        // Every other field is a number or a switch.
        _ => Some(cleaned("", serde_json::from_str(&text.to_lowercase()).ok()?)),
    }
}
