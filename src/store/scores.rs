//! `scores.json`.

use std::collections::BTreeSet;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::file::{self, Lock, about};
use super::{Leaderboard, Rivalry, Score, Store, Update};
use crate::i18n::{Text, say};
use crate::text::Encoding;

const VERSION: u64 = 1;
const LARGEST_FILE: u64 = 8 << 20;
/// How far to read from each `{` of a damaged file, in search of one whole entry.
const LONGEST_ENTRY: usize = 1 << 10;

#[derive(Serialize, Deserialize)]
struct Contents {
    version: u64,
    scores: Vec<Score>,
    #[serde(default)]
    other_bests: Vec<Score>,
    #[serde(default)]
    rivalries: Vec<Rivalry>,
}

/// The scores, and what the player should be told about their file.
#[derive(Debug, Default)]
pub struct Loaded {
    pub leaderboard: Leaderboard,
    pub notice: Option<Text>,
}

impl Leaderboard {
    pub fn to_json(&self) -> String {
        let contents = Contents {
            version: VERSION,
            scores: self.placed().cloned().collect(),
            other_bests: self.unplaced().cloned().collect(),
            rivalries: self.rivalries().to_vec(),
        };
        serde_json::to_string_pretty(&contents).expect("the tables have only string keys") + "\n"
    }
}

impl Store {
    /// Reads the scores, and repairs their file if it is damaged.
    pub fn load_scores(&self) -> Result<Loaded, Text> {
        let Some(paths) = &self.paths else { return Ok(Loaded::default()) };
        match read(&paths.scores)? {
            (leaderboard, None) => Ok(Loaded { leaderboard, notice: None }),
            (leaderboard, Some(_)) => Ok(rewrite(&paths.scores, &[]).unwrap_or_else(|trouble| {
                Loaded { leaderboard, notice: Some(say!(ScoresDamagedStill, trouble)) }
            })),
        }
    }

    /// Returns the scores as saved, with those that other games have added.
    pub fn save_scores(&mut self, updates: &[Update]) -> Result<Loaded, Text> {
        self.unsaved.extend_from_slice(updates);
        let loaded = rewrite(&self.paths()?.scores, &self.unsaved)?;
        self.unsaved.clear();
        Ok(loaded)
    }

    /// The scores in the file, if it is whole and lacks none of this game's.
    pub(super) fn saved_scores(&self) -> Option<Leaderboard> {
        let (leaderboard, damaged) = read(&self.paths.as_ref()?.scores).ok()?;
        (damaged.is_none() && !self.has_unsaved_scores()).then_some(leaderboard)
    }

    pub fn has_unsaved_scores(&self) -> bool {
        !self.unsaved.is_empty()
    }
}

fn rewrite(path: &Path, updates: &[Update]) -> Result<Loaded, Text> {
    let lock = Lock::beside(path)?;
    let (mut leaderboard, damaged) = read(path)?;
    let mut notice = None;
    if let Some(bytes) = damaged {
        let aside = file::name_for_damaged(path);
        lock.replace(&aside, &bytes)?;
        notice = Some(say!(ScoresDamaged, leaderboard.placed().count(), aside.as_path()));
    }
    leaderboard.apply(updates);
    lock.replace(path, leaderboard.to_json().as_bytes())?;
    Ok(Loaded { leaderboard, notice })
}

/// What can be read of the file, and its bytes if that was not all of it.
fn read(path: &Path) -> Result<(Leaderboard, Option<Vec<u8>>), Text> {
    let Some(bytes) = file::read(path, LARGEST_FILE)? else {
        return Ok((Leaderboard::default(), None));
    };
    let (text, _) = Encoding::decode(&bytes);
    if stated_version(&text).is_some_and(|version| version > VERSION) {
        return Err(about(path, say!(FromNewerVersion)));
    }
    Ok(match serde_json::from_str::<Contents>(&text) {
        Ok(contents) => (
            Leaderboard::new([contents.scores, contents.other_bests].concat(), contents.rivalries),
            None,
        ),
        Err(_) => {
            let mut seen = BTreeSet::new();
            let scores =
                salvage::<Score>(&text).filter(|score| seen.insert(score.clone())).collect();
            (Leaderboard::new(scores, salvage(&text).collect()), Some(bytes))
        }
    })
}

/// Works on a cut file too, so that a newer game's damaged file is not taken for ours.
fn stated_version(text: &str) -> Option<u64> {
    text.split("\"version\"").skip(1).find_map(|after| {
        let value = after.trim_start().strip_prefix(':')?.trim_start().trim_start_matches('"');
        value.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    })
}

fn salvage<T: DeserializeOwned>(text: &str) -> impl Iterator<Item = T> {
    text.match_indices('{').filter_map(|(start, _)| {
        let entry = &text.as_bytes()[start..text.len().min(start + LONGEST_ENTRY)];
        serde_json::Deserializer::from_slice(entry).into_iter().next()?.ok()
    })
}
