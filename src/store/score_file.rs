//! The form of `scores.json`, and reading as much as possible of one that was edited or damaged.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::leaderboard::{Competitor, Leaderboard, Rivalry, Score};
use crate::rules::{Difficulty, ModeId, Named};
use crate::text::{Name, decode};

const VERSION: u64 = 2;
/// What `twinwell scores --json` says, whatever the file's version.
const PRINTED_VERSION: u64 = 1;
/// How far to read from each `{` of a damaged file, in search of one whole entry.
const LONGEST_ENTRY: usize = 2 << 10;
const ENTRY_FIELDS: &str = "mode difficulty name partner score lines level millis date assisted replay \
    names wins streak dial even_match_offered";

/// Why not all of a score file could be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    NotUnicode,
    /// In the parser's words, which name an unknown field.
    Unreadable(String),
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

pub fn parse(bytes: &[u8]) -> Result<(Leaderboard, Option<Damage>), NewerScores> {
    let (text, damage) = match decode(bytes) {
        Ok(text) => (text, None),
        Err(error) => (error.partial, Some(Damage::NotUnicode)),
    };
    if stated_version(&text).is_some_and(|version| version > VERSION) {
        return Err(NewerScores);
    }
    let lenient = |_| {
        serde_json::from_str(&text).and_then(|value| serde_json::from_value(cleaned("", value)))
    };
    Ok(match (damage, serde_json::from_str::<Contents>(&text).or_else(lenient)) {
        (None, Ok(it)) => (
            Leaderboard::new([it.scores, it.other_bests].concat(), it.rivalries, it.unlisted),
            None,
        ),
        (None, Err(error)) => (salvaged(&text, false), Some(Damage::Unreadable(error.to_string()))),
        (damage, _) => (salvaged(&text, true), damage),
    })
}

/// The value of `key`, as the game would have written it.
fn cleaned(key: &str, value: Value) -> Value {
    let spelled = |name: Option<&str>| name.map(Value::from);
    match (key, value) {
        (_, Value::Object(fields)) => {
            let mut clean = serde_json::Map::new();
            for (written, value) in fields {
                // Of two spellings of one field, the second stays unknown, and so is not lost.
                let key = Some(written.to_lowercase().replace([' ', '-'], "_"))
                    .filter(|it| !clean.contains_key(it));
                let key = key.unwrap_or(written + " ");
                clean.insert(key.clone(), cleaned(&key, value));
            }
            clean.into()
        }
        (_, Value::Array(items)) => items.into_iter().map(|item| cleaned(key, item)).collect(),
        ("mode", Value::String(text)) => {
            spelled(ModeId::from_name(&text).map(Named::name)).unwrap_or(text.into())
        }
        ("difficulty", Value::String(text)) => {
            spelled(Difficulty::from_name(&text).map(Named::name)).unwrap_or(text.into())
        }
        (
            "version" | "score" | "lines" | "level" | "millis" | "wins" | "assisted",
            Value::String(text),
        ) => serde_json::from_str(&text.to_lowercase())
            .map_or(text.into(), |value| cleaned("", value)),
        (_, Value::Number(number)) if number.is_f64() => {
            let whole = number.to_string().strip_suffix(".0").and_then(|it| it.parse::<u64>().ok());
            whole.map_or(number.into(), Value::from)
        }
        (_, other) => other,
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
    fn entries<T: DeserializeOwned>(text: &str, is_garbled: bool) -> impl Iterator<Item = T> {
        text.match_indices('{').filter_map(move |(start, _)| {
            let window = &text.as_bytes()[start..text.len().min(start + LONGEST_ENTRY)];
            let mut entry =
                cleaned("", serde_json::Deserializer::from_slice(window).into_iter().next()?.ok()?);
            entry
                .as_object_mut()?
                .retain(|key, _| ENTRY_FIELDS.split(' ').any(|known| known == key));
            let has_garbled_name = is_garbled && entry.to_string().contains('\u{fffd}');
            serde_json::from_value(entry).ok().filter(|_| !has_garbled_name)
        })
    }
    let mut seen = BTreeSet::new();
    let scores =
        entries::<Score>(text, is_garbled).filter(|score| seen.insert(score.clone())).collect();
    Leaderboard::new(scores, entries(text, is_garbled).collect(), BTreeSet::new())
}
