//! `progress.jsonl`: a summary of each replay, so that a person's page need not read them all.
//!
//! Each summary has a line of its own, so damage costs only the lines that it touches, and those
//! are made again from the replays. A summary stays when its replay is deleted.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::error::StoreError;
use super::file::Lock;
use super::json_file::{Contents, Damage, JsonFile, Repair};
use super::paths::Paths;
use super::replays;
use super::salvage::DamagedText;
use crate::people::Roster;
use crate::replay::PersonId;
use crate::review::{self, Progress, ROUNDS_FOR_HABITS, RoundFigures, WorkLeft};
use crate::rules::Player;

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
    roster: &Roster,
    person: PersonId,
    go_on: impl Fn() -> bool,
    mut report: impl FnMut(Progress),
    repairs: &mut Vec<Repair>,
) -> Result<(), StoreError> {
    let mut summaries = Summaries::load(paths);
    let mut rounds = OwnRounds { roster, person, by_file: BTreeMap::new() };
    for line in summaries.lines.values() {
        rounds.take_in(line);
    }
    let unread = summaries.unread();
    for (done, file) in unread.iter().enumerate().take_while(|_| go_on()) {
        if done % REPLAYS_PER_REPORT == 0 {
            report(rounds.progress(WorkLeft::Replays(unread.len() - done)));
        }
        if let Some(line) = summaries.read(file) {
            rounds.take_in(line);
        }
        if (done + 1) % REPLAYS_PER_SAVE == 0 {
            // The last save tries again, and says what is wrong.
            summaries.save(repairs).ok();
        }
    }

    for (file, player) in rounds.without_habits().into_iter().take_while(|_| go_on()) {
        report(rounds.progress(WorkLeft::Habits));
        if let Some(line) = summaries.count_habits(&file, player, &go_on) {
            rounds.take_in(line);
        }
    }
    if go_on() {
        report(rounds.progress(WorkLeft::None));
    }
    summaries.save(repairs)
}

/// Makes sure that a replay which is about to be deleted has its summary.
pub fn keep_summary(
    paths: &Paths,
    replay: &Path,
    repairs: &mut Vec<Repair>,
) -> Result<(), StoreError> {
    let Some(file) = replay.file_name().and_then(|name| name.to_str()) else { return Ok(()) };
    let mut summaries = Summaries::load(paths);
    if !summaries.is_current(file) {
        summaries.read(file);
    }
    summaries.save(repairs)
}

/// The lines of one person's rounds, by the names of their replays, with their players as the
/// roster knows them today.
struct OwnRounds<'a> {
    roster: &'a Roster,
    person: PersonId,
    by_file: BTreeMap<String, (Stamp, RoundFigures)>,
}

impl OwnRounds<'_> {
    fn take_in(&mut self, line: &Line) {
        self.by_file.remove(&line.file);
        let Some(mut round) = line.round.clone() else { return };
        let number = replays::number_of(&line.file);
        for (player, figures) in round.players.present_mut() {
            figures.who = self.roster.player_of_replay(&figures.who, player, number).into();
        }
        if round.seat_of(self.person).is_some() {
            self.by_file.insert(line.file.clone(), (line.stamp, round));
        }
    }

    /// Each round once, the oldest first, with the name of its file.
    fn in_order(&self) -> Vec<(&String, &RoundFigures)> {
        let mut copies: Vec<_> = self.by_file.iter().collect();
        // Of copies of one round, the one that was written last has the most of it.
        copies.sort_by_key(|(_, (stamp, round))| (round.key(), Reverse(stamp.modified)));
        copies.dedup_by_key(|(_, (_, round))| round.key());
        let mut rounds: Vec<_> =
            copies.into_iter().map(|(file, (_, round))| (file, round)).collect();
        rounds.sort_by_key(|&(file, round)| (&round.date, file));
        rounds
    }

    fn progress(&self, work_left: WorkLeft) -> Progress {
        let rounds = self.in_order().into_iter().map(|(_, round)| round);
        Progress { work_left, ..Progress::of(self.person, rounds) }
    }

    /// Those of the latest replays in which their habits have not been counted, each with their seat.
    fn without_habits(&self) -> Vec<(String, Player)> {
        let mut files = Vec::new();
        for (file, round) in self.in_order().into_iter().rev().take(ROUNDS_FOR_HABITS) {
            if let Some((player, figures)) = round.seat_of(self.person)
                && figures.habits.is_none()
            {
                files.push((file.clone(), player));
            }
        }
        files
    }
}

/// The file's lines, by the names of their replays.
struct Summaries<'a> {
    paths: &'a Paths,
    lines: BTreeMap<String, Line>,
    unsaved: BTreeSet<String>,
    is_damaged: bool,
}

impl<'a> Summaries<'a> {
    /// A file that cannot be read counts as empty.
    fn load(paths: &'a Paths) -> Self {
        let file = JsonFile::<Lines>::read(&paths.progress).ok();
        let is_damaged = file.as_ref().is_some_and(JsonFile::is_damaged);
        let lines = file.map(|file| file.contents.0).unwrap_or_default();
        Self { paths, lines, unsaved: BTreeSet::new(), is_damaged }
    }

    /// The replays that are new or have changed, the latest first.
    fn unread(&self) -> Vec<String> {
        let mut files = replays::sorted_names(self.paths);
        files.retain(|file| !self.is_current(file));
        files
    }

    fn is_current(&self, file: &str) -> bool {
        let stamp = Stamp::of(&self.paths.replays.join(file));
        let is_complete = |line: &&Line| line.round.as_ref().is_none_or(RoundFigures::is_complete);
        stamp.is_none() || self.lines.get(file).filter(is_complete).map(|line| line.stamp) == stamp
    }

    /// A replay that cannot be read keeps the line that it had, since it may open another time or
    /// in a later release.
    fn read(&mut self, file: &str) -> Option<&Line> {
        let path = self.paths.replays.join(file);
        let stamp = Stamp::of(&path)?;
        let round = RoundFigures::of(&replays::open_replay(&path).ok()?);
        self.lines.insert(file.to_owned(), Line { file: file.to_owned(), stamp, round });
        self.unsaved.insert(file.to_owned());
        self.lines.get(file)
    }

    fn count_habits(
        &mut self,
        file: &str,
        player: Player,
        go_on: impl Fn() -> bool,
    ) -> Option<&Line> {
        let replay = replays::open_replay(&self.paths.replays.join(file)).ok()?;
        let line = self.lines.get_mut(file)?;
        let figures = line.round.as_mut()?.players[player].as_mut()?;
        figures.habits = review::habits(&replay, player, go_on);
        self.unsaved.insert(file.to_owned());
        Some(line)
    }

    /// Adds what is new to the file as it is now.
    fn save(&mut self, repairs: &mut Vec<Repair>) -> Result<(), StoreError> {
        if self.unsaved.is_empty() && !self.is_damaged {
            return Ok(());
        }
        let lock = Lock::beside(&self.paths.progress)?;
        let mut file = JsonFile::<Lines>::read(&self.paths.progress)?;
        for name in &self.unsaved {
            file.contents.0.insert(name.clone(), self.lines[name].clone());
        }
        let mut text = json_line(&FirstLine { version: Lines::VERSION });
        for line in file.contents.0.values() {
            text += &json_line(line);
        }
        file.save(text, &lock, repairs)?;
        self.unsaved.clear();
        self.is_damaged = false;
        Ok(())
    }
}

/// What the file holds, by the names of the replays.
#[derive(Default)]
struct Lines(BTreeMap<String, Line>);

impl FromIterator<Line> for Lines {
    fn from_iter<I: IntoIterator<Item = Line>>(lines: I) -> Self {
        Self(lines.into_iter().map(|line| (line.file.clone(), line)).collect())
    }
}

impl Contents for Lines {
    const VERSION: u64 = 2;
    const LARGEST_FILE: u64 = 64 << 20;

    fn read(text: &str) -> Result<Self, Damage> {
        let mut values = serde_json::Deserializer::from_str(text);
        FirstLine::deserialize(&mut values)?;
        Ok(values.into_iter::<Line>().collect::<Result<_, _>>()?)
    }

    fn salvage(text: &DamagedText) -> Self {
        text.objects().filter_map(|object| serde_json::from_value(object).ok()).collect()
    }

    fn entries(&self) -> usize {
        self.0.len()
    }
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has only string keys") + "\n"
}
