//! The form of `scores.json`, and reading as much as possible of one that was edited or damaged.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::leaderboard::{Competitor, Leaderboard, Rivalry, Score};
use crate::rules::{CpuLevel, Difficulty, ModeName, Named};
use crate::text::{Name, decode};

const VERSION: u64 = 3;
/// What `twinwell scores --json` says, whatever the file's version.
const PRINTED_VERSION: u64 = 1;
/// How far to read from each `{` of a damaged file, in search of one whole entry.
const LONGEST_ENTRY: usize = 2 << 10;
const ENTRY_FIELDS: &str = "mode house_rules difficulty name partner score lines level millis date assisted \
    replay names wins streak dial even_match_offered";

/// Why not all of a score file could be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NotUnicode,
    /// In the parser's words, which name an unknown field.
    Unreadable(String),
    /// A score names a mode that is not built in, and does not give its rules.
    UnknownMode(String),
}

/// The file is of a version that this game does not know.
pub struct NewerScores;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    version: u64,
    scores: Vec<Score>,
    #[serde(default)]
    other_bests: Vec<Score>,
    #[serde(default)]
    rivalries: Vec<Rivalry>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    unlisted: BTreeSet<Name>,
}

impl Contents {
    fn of(leaderboard: &Leaderboard) -> Self {
        Self {
            version: VERSION,
            scores: leaderboard.placed().cloned().collect(),
            other_bests: leaderboard.unplaced().cloned().collect(),
            rivalries: leaderboard.rivalries().to_vec(),
            unlisted: leaderboard.unlisted().clone(),
        }
    }

    fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("the tables have only string keys") + "\n"
    }
}

/// The whole file.
pub fn to_json(leaderboard: &Leaderboard) -> String {
    Contents::of(leaderboard).to_json()
}

/// In the form of version 1, where every name is a string: rounds against the computer are left out.
pub fn printed_json(leaderboard: &Leaderboard) -> String {
    let of_people = leaderboard.tallies().filter(|it| !it.names.iter().any(Competitor::is_cpu));
    let rivalries = of_people
        .map(|it| Rivalry { wins: it.wins, ..Rivalry::between(it.names.clone()) })
        .collect();
    Contents {
        version: PRINTED_VERSION,
        rivalries,
        unlisted: BTreeSet::new(),
        ..Contents::of(leaderboard)
    }
    .to_json()
}

/// As much as can be read, and why that is not all of it.
pub fn parse(bytes: &[u8]) -> Result<(Leaderboard, Option<Damage>), NewerScores> {
    let decoded = decode(bytes);
    let is_garbled = decoded.is_err();
    let text = decoded.unwrap_or_else(|error| error.partial);
    if stated_version(&text).is_some_and(|version| version > VERSION) {
        return Err(NewerScores);
    }
    if is_garbled {
        return Ok((salvaged(&text, true), Some(Damage::NotUnicode)));
    }
    let contents = serde_json::from_str(&text)
        .and_then(|value| serde_json::from_value::<Contents>(cleaned("", value)));
    Ok(match contents {
        Ok(Contents { mut scores, other_bests, rivalries, unlisted, .. }) => {
            scores.extend(other_bests);
            match scores.iter().find(|score| !score.has_known_mode()) {
                Some(score) => (
                    salvaged(&text, false),
                    Some(Damage::UnknownMode(score.mode.name().to_owned())),
                ),
                None => (Leaderboard::new(scores, rivalries, unlisted), None),
            }
        }
        Err(error) => (salvaged(&text, false), Some(Damage::Unreadable(error.to_string()))),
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
        "cpu" => Some(CpuLevel::from_name(text)?.name().into()),
        "name" | "partner" | "names" | "unlisted" | "date" | "replay" | "title" => None,
        // Every other field is a number or a switch.
        _ => Some(cleaned("", serde_json::from_str(&text.to_lowercase()).ok()?)),
    }
}

/// Works on a cut file too, so that a newer game's damaged file is not taken for ours.
fn stated_version(text: &str) -> Option<u64> {
    text.split("\"version\"").skip(1).find_map(|after| {
        let value = after.trim_start().strip_prefix(':')?.trim_start().trim_start_matches('"');
        value.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    })
}

/// Every entry that is whole, without the fields that the game does not know.
fn salvaged(text: &str, is_garbled: bool) -> Leaderboard {
    let mut scores = Vec::new();
    let mut seen = BTreeSet::new();
    let mut rivalries = Vec::new();
    for (start, _) in text.match_indices('{') {
        let Some(entry) = entry_at(text, start) else { continue };
        if is_garbled && entry.to_string().contains(char::REPLACEMENT_CHARACTER) {
            continue;
        }
        if let Ok(score) = Score::deserialize(&entry) {
            if score.has_known_mode() && seen.insert(score.clone()) {
                scores.push(score);
            }
        } else if let Ok(rivalry) = Rivalry::deserialize(&entry) {
            rivalries.push(rivalry);
        }
    }
    Leaderboard::new(scores, rivalries, salvaged_unlisted(text).unwrap_or_default())
}

fn entry_at(text: &str, start: usize) -> Option<Value> {
    let end = text.len().min(start + LONGEST_ENTRY);
    let mut entry = cleaned("", first_value(&text.as_bytes()[start..end])?);
    entry.as_object_mut()?.retain(|key, _| ENTRY_FIELDS.split(' ').any(|known| known == key));
    Some(entry)
}

fn salvaged_unlisted(text: &str) -> Option<BTreeSet<Name>> {
    let (_, after_key) = text.rsplit_once("\"unlisted\"")?;
    first_value(after_key.trim_start().strip_prefix(':')?.as_bytes())
}

/// Whatever follows it is ignored.
fn first_value<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    serde_json::Deserializer::from_slice(bytes).into_iter().next()?.ok()
}
