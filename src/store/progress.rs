//! `progress.jsonl`: a summary of each replay, so that a person's page need not read them all.
//!
//! Each summary has a line of its own, so damage costs only the lines that it touches, and those
//! are made again from the replays. A summary stays when its replay is deleted.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::error::{FileProblem, StoreError};
use super::file::{self, Lock};
use super::paths::Paths;
use super::scores::{PeopleFile, Renaming};
use super::{replays, small_json};
use crate::review::{self, Progress, ROUNDS_FOR_HABITS, RoundFigures, WorkLeft};
use crate::rules::Player;
use crate::text::Name;

const VERSION: u64 = 1;
const LARGEST_FILE: u64 = 64 << 20;
/// While replays are read, the page hears of them and the file is saved after so many.
const REPLAYS_PER_REPORT: usize = 100;
const REPLAYS_PER_SAVE: usize = 1_000;

/// The file's first line.
#[derive(Serialize, Deserialize)]
struct FirstLine {
    version: u64,
}

/// Each other line.
#[derive(Clone, Serialize, Deserialize)]
struct Line {
    /// The name in `replays/`.
    file: String,
    stamp: Stamp,
    /// `None` if the round does not count.
    round: Option<RoundFigures>,
}

/// What shows that a file has changed, as it does when its players give their names.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Stamp {
    bytes: u64,
    /// Microseconds since 1970.
    modified: u64,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let found = std::fs::metadata(path).ok()?;
        let age = found.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Some(Self { bytes: found.len(), modified: age.as_micros() as u64 })
    }
}

/// Tells `report` what is known of a person at once, and again as the replays are read. It stops
/// early if `go_on` returns false. If the summaries cannot be saved, the reports are still whole.
pub fn follow_progress(
    paths: &Paths,
    name: &Name,
    go_on: impl Fn() -> bool,
    mut report: impl FnMut(Progress),
) -> Result<(), StoreError> {
    let mut summaries = Summaries::load(paths);
    let unread = summaries.unread();
    for (done, file) in unread.iter().enumerate().take_while(|_| go_on()) {
        if done % REPLAYS_PER_REPORT == 0 {
            report(summaries.progress(name, WorkLeft::Replays(unread.len() - done)));
        }
        summaries.read(file);
        if (done + 1) % REPLAYS_PER_SAVE == 0 {
            // The last save tries again, and says what is wrong.
            summaries.save().ok();
        }
    }

    for (file, player) in summaries.without_habits(name).into_iter().take_while(|_| go_on()) {
        report(summaries.progress(name, WorkLeft::Habits));
        summaries.count_habits(&file, player, &go_on);
    }
    if go_on() {
        report(summaries.progress(name, WorkLeft::None));
    }
    summaries.save()
}

/// Makes sure that a replay which is about to be deleted has its summary.
pub fn keep_summary(paths: &Paths, replay: &Path) -> Result<(), StoreError> {
    let Some(file) = replay.file_name().and_then(|name| name.to_str()) else { return Ok(()) };
    let mut summaries = Summaries::load(paths);
    if !summaries.is_current(file) {
        summaries.read(file);
    }
    summaries.save()
}

/// The file's lines, by the names of their replays.
struct Summaries<'a> {
    paths: &'a Paths,
    lines: BTreeMap<String, Line>,
    unsaved: BTreeSet<String>,
    renamings: Vec<Renaming>,
}

impl<'a> Summaries<'a> {
    /// A file that cannot be read counts as empty.
    fn load(paths: &'a Paths) -> Self {
        let lines = Stored::read(&paths.progress).map(|it| it.lines).unwrap_or_default();
        let people: PeopleFile = small_json::load(&paths.people).unwrap_or_default();
        Self { paths, lines, unsaved: BTreeSet::new(), renamings: people.renamed }
    }

    /// The replays that are new or have changed, the latest first.
    fn unread(&self) -> Vec<String> {
        let mut files = replays::sorted_names(self.paths);
        files.retain(|file| !self.is_current(file));
        files
    }

    fn is_current(&self, file: &str) -> bool {
        let stamp = Stamp::of(&self.paths.replays.join(file));
        stamp.is_none() || self.lines.get(file).map(|line| line.stamp) == stamp
    }

    /// A replay that cannot be read keeps the summary that it had.
    fn read(&mut self, file: &str) {
        let path = self.paths.replays.join(file);
        let Some(stamp) = Stamp::of(&path) else { return };
        let round = match replays::open_replay(&path) {
            Ok(replay) => RoundFigures::of(&replay),
            // It gets no line, since it may open another time or in a later release.
            Err(_) => return,
        };
        self.lines.insert(file.to_owned(), Line { file: file.to_owned(), stamp, round });
        self.unsaved.insert(file.to_owned());
    }

    /// Each round once, the oldest first, with the names that its players have today.
    fn rounds(&self) -> Vec<(&str, RoundFigures)> {
        let mut rounds: Vec<(&Line, &RoundFigures)> = Vec::new();
        for line in self.lines.values() {
            if let Some(round) = &line.round {
                rounds.push((line, round));
            }
        }
        // Of copies of one round, the one that was written last has the right names.
        rounds.sort_by_key(|(line, round)| (round.key(), Reverse(line.stamp.modified)));
        rounds.dedup_by_key(|(_, round)| round.key());
        rounds.sort_by_key(|(line, round)| (&round.date, &line.file));
        rounds
            .into_iter()
            .map(|(line, round)| (&line.file[..], self.renamed(line, round)))
            .collect()
    }

    fn renamed(&self, line: &Line, round: &RoundFigures) -> RoundFigures {
        let number = replays::number_of(&line.file).unwrap_or(0);
        let mut round = round.clone();
        for renaming in self.renamings.iter().filter(|it| number <= it.last_replay) {
            for (_, player) in round.players.present_mut() {
                if player.who.name == renaming.from {
                    player.who.name = renaming.to.clone();
                }
            }
        }
        round
    }

    fn progress(&self, name: &Name, work_left: WorkLeft) -> Progress {
        let rounds = self.rounds();
        Progress { work_left, ..Progress::of(name, rounds.iter().map(|(_, round)| round)) }
    }

    /// Those of a person's latest replays in which their habits have not been counted, each with
    /// their seat.
    fn without_habits(&self, name: &Name) -> Vec<(String, Player)> {
        let rounds = self.rounds();
        let own =
            rounds.iter().rev().filter_map(|(file, round)| Some((file, round.seat_of(name)?)));
        let mut files = Vec::new();
        for (file, (player, summary)) in own.take(ROUNDS_FOR_HABITS) {
            if summary.habits.is_none() {
                files.push((file.to_string(), player));
            }
        }
        files
    }

    fn count_habits(&mut self, file: &str, player: Player, go_on: impl Fn() -> bool) {
        let Ok(replay) = replays::open_replay(&self.paths.replays.join(file)) else { return };
        if let Some(Line { round: Some(round), .. }) = self.lines.get_mut(file)
            && let Some(summary) = &mut round.players[player]
        {
            summary.habits = review::habits(&replay, player, go_on);
            self.unsaved.insert(file.to_owned());
        }
    }

    /// Adds what is new to the file as it is now. A damaged one is set aside first.
    fn save(&mut self) -> Result<(), StoreError> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        let path = &self.paths.progress;
        let lock = Lock::beside(path)?;
        let Stored { mut lines, damaged } = Stored::read(path)?;
        if let Some(bytes) = damaged {
            lock.set_aside(path, &bytes)?;
        }
        for file in &self.unsaved {
            lines.insert(file.clone(), self.lines[file].clone());
        }

        let mut text = json_line(&FirstLine { version: VERSION });
        for line in lines.values() {
            text += &json_line(line);
        }
        lock.replace(path, text.as_bytes(), LARGEST_FILE)?;
        self.unsaved.clear();
        Ok(())
    }
}

/// What the file holds.
struct Stored {
    lines: BTreeMap<String, Line>,
    /// All of its bytes, if a line could not be read.
    damaged: Option<Vec<u8>>,
}

impl Stored {
    fn read(path: &Path) -> Result<Self, StoreError> {
        let bytes = file::read(path, LARGEST_FILE)?.unwrap_or_default();
        let mut lines = BTreeMap::new();
        let mut is_damaged = false;
        for text in bytes.split(|&byte| byte == b'\n').filter(|text| !text.is_empty()) {
            if let Ok(line) = serde_json::from_slice::<Line>(text) {
                lines.insert(line.file.clone(), line);
            } else if let Ok(FirstLine { version }) = serde_json::from_slice(text) {
                if version > VERSION {
                    return Err(FileProblem::Newer.of(path));
                }
            } else {
                is_damaged = true;
            }
        }
        Ok(Self { lines, damaged: if is_damaged { Some(bytes) } else { None } })
    }
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has only string keys") + "\n"
}
