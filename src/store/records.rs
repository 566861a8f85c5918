//! The people, the scores and the matches, read together so that all three agree on who is who.

use std::sync::Arc;

use super::before_ids::FilesBeforeIds;
use super::error::StoreError;
use super::file::Lock;
use super::json_file::{JsonFile, Repair};
use super::matches::{self, MatchRecord};
use super::paths::Paths;
use super::people::PeopleFile;
use super::scores::ScoreFile;
use super::settings;
use crate::leaderboard::{Competitor, Leaderboard, ScoreEdit};
use crate::matches::MatchSummary;
use crate::people::{Roster, RosterEdit};
use crate::replay::{MatchId, PersonRef};
use crate::rules::Catalogue;
use crate::text::Name;

/// What the screens show of the files. Everyone in it has the roster's id and name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub roster: Arc<Roster>,
    pub leaderboard: Arc<Leaderboard>,
    /// The latest first.
    pub unfinished: Arc<Vec<MatchSummary>>,
    /// Those that are finished or deleted, and that another machine may lack. The latest first.
    pub owed: Arc<Vec<MatchSummary>>,
}

impl From<Leaderboard> for Records {
    fn from(leaderboard: Leaderboard) -> Self {
        let mut records = Self { leaderboard: leaderboard.into(), ..Self::default() };
        records.add_everyone();
        records
    }
}

impl Records {
    /// Every match that has a file which is to stay.
    pub fn matches(&self) -> impl DoubleEndedIterator<Item = &MatchSummary> {
        self.unfinished.iter().chain(self.owed.iter())
    }

    pub(super) fn put_match(&mut self, summary: &MatchSummary) {
        let is_owed = !summary.is_kept && summary.is_owed_to_other_machine();
        for (list, belongs) in [(&mut self.unfinished, summary.is_kept), (&mut self.owed, is_owed)]
        {
            let list = Arc::make_mut(list);
            list.retain(|other| other.id != summary.id);
            if belongs {
                let place = list.partition_point(|other| other.date > summary.date);
                list.insert(place, summary.clone());
            }
        }
    }

    pub fn edit_scores(&mut self, edits: impl IntoIterator<Item = ScoreEdit>) {
        let mut edits: Vec<_> = edits.into_iter().collect();
        for edit in &mut edits {
            edit.update_people(|who| self.roster.update(who));
        }
        Arc::make_mut(&mut self.leaderboard).apply(&edits);
    }

    /// Puts everyone who has a result or a match on the roster, and gives them its ids and names.
    pub fn add_everyone(&mut self) {
        let roster = Arc::make_mut(&mut self.roster);
        for who in self.leaderboard.people() {
            roster.add(who);
        }
        Arc::make_mut(&mut self.leaderboard).update_people(|who| roster.update(who));
        for summary in Arc::make_mut(&mut self.unfinished) {
            let identities = &mut summary.config.identities;
            for who in Competitor::pair(identities).iter().filter_map(Competitor::person) {
                roster.add(who);
            }
            roster.update_players(identities);
            if let Some(cup) = &mut summary.cup {
                cup.update_people(|who| roster.update_identity(who));
            }
        }
    }
}

/// The records, with the files that they were read from.
pub struct RecordFiles {
    /// With the rounds of the pending matches entered.
    pub records: Records,
    pub pending: Vec<MatchRecord>,
    /// The matches whose files can go.
    pub finished: Vec<MatchSummary>,
    /// Why any other matches cannot be read.
    pub match_problems: Vec<(MatchId, StoreError)>,
    people: Result<JsonFile<PeopleFile>, StoreError>,
    scores: Result<JsonFile<ScoreFile>, StoreError>,
    before_ids: Option<FilesBeforeIds>,
}

impl RecordFiles {
    /// Changes no file. What cannot be read is left out.
    pub fn read(paths: &Paths) -> Self {
        // The roster is read last, so that it knows of every rename that the others have seen.
        let (settings, _) = settings::load(&paths.settings, Catalogue::default());
        let (summaries, match_problems) = matches::list(paths);
        let (unfinished, others): (_, Vec<_>) = summaries.into_iter().partition(|it| it.is_kept);
        let (owed, finished) = others.into_iter().partition(MatchSummary::is_owed_to_other_machine);
        let mut files = Self {
            records: Records {
                unfinished: Arc::new(unfinished),
                owed: Arc::new(owed),
                ..Records::default()
            },
            pending: Vec::new(),
            finished,
            match_problems,
            scores: JsonFile::read(&paths.scores),
            people: JsonFile::read(&paths.people),
            before_ids: None,
        };
        if let Ok(people) = &files.people {
            files.records.roster = people.contents.roster.clone().into();
        }
        if let Ok(scores) = &files.scores {
            let leaderboard = scores.contents.leaderboard_for(&files.records.roster);
            files.records.leaderboard = leaderboard.into();
        }
        files.records.add_everyone();
        files.enter_matches(paths);
        let names: Vec<&Name> = settings.people.named.keys().collect();
        Arc::make_mut(&mut files.records.roster).add_names(names.iter().copied());
        if let Err(error) = files.add_people_before_ids(paths, &names) {
            files.people = Err(error);
        }
        files
    }

    /// Why the people or the scores cannot be read.
    pub fn problems(&self) -> impl Iterator<Item = &StoreError> {
        self.scores.as_ref().err().into_iter().chain(self.people.as_ref().err())
    }

    pub fn into_leaderboard(self) -> Result<Leaderboard, StoreError> {
        self.scores.map(|_| Arc::unwrap_or_clone(self.records.leaderboard))
    }

    /// Whether a file is damaged, or a match is pending.
    pub fn need_saving(&self) -> bool {
        let has_work = !self.pending.is_empty() || self.damaged_matches().next().is_some();
        has_work || self.are_people_damaged() || self.are_scores_damaged()
    }

    pub fn damaged_matches(&self) -> impl Iterator<Item = MatchId> {
        self.match_problems.iter().filter(|(_, error)| error.is_damaged_match()).map(|&(id, _)| id)
    }

    pub fn are_people_damaged(&self) -> bool {
        self.people.as_ref().is_ok_and(JsonFile::is_damaged)
            || self.before_ids.as_ref().is_some_and(FilesBeforeIds::is_damaged)
    }

    pub fn are_scores_damaged(&self) -> bool {
        self.scores.as_ref().is_ok_and(JsonFile::is_damaged)
    }

    /// What the player is told of the damaged files, if this stands in the way of their repair.
    pub fn failed_repairs(&self, error: &StoreError) -> impl Iterator<Item = Repair> {
        let people = self.people.as_ref().ok().and_then(|file| file.failed_repair(error));
        let scores = self.scores.as_ref().ok().and_then(|file| file.failed_repair(error));
        people.into_iter().chain(scores)
    }

    pub fn save_people(
        &mut self,
        paths: &Paths,
        lock: &Lock,
        repairs: &mut Vec<Repair>,
    ) -> Result<(), StoreError> {
        let file = self.people.as_mut().map_err(|error| error.clone())?;
        file.contents.roster = (*self.records.roster).clone();
        file.save(file.contents.to_json(), lock, repairs)?;
        file.contents.has_ids = true;
        let Some(before_ids) = self.before_ids.take() else { return Ok(()) };
        before_ids.set_damaged_aside(paths, lock, repairs)
    }

    /// It waits for the roster, which alone knows whose an old file's names are.
    pub fn save_scores(
        &mut self,
        lock: &Lock,
        repairs: &mut Vec<Repair>,
    ) -> Result<(), StoreError> {
        let file = self.scores.as_mut().map_err(|error| error.clone())?;
        let people = self.people.as_ref().map_err(StoreError::clone)?;
        file.contents.leaderboard = (*self.records.leaderboard).clone();
        if people.contents.has_ids {
            file.contents.unlisted.clear();
        }
        file.save(file.contents.to_json(), lock, repairs)
    }

    fn enter_matches(&mut self, paths: &Paths) {
        let pending = matches::pending(paths);
        let summaries = self.records.matches().chain(&self.finished);
        let mut to_read: Vec<_> = summaries.rev().collect();
        to_read.retain(|summary| summary.is_from_before_ids || pending.contains(&summary.id));
        // The oldest first, as they were played.
        to_read.sort_by_key(|summary| &summary.date);

        let mut edits = Vec::new();
        for summary in to_read {
            match matches::read(paths, summary.id) {
                Ok(Some(record)) => {
                    edits.extend(record.identifying_edits());
                    if pending.contains(&summary.id) {
                        edits.extend(record.entering_edits());
                        self.pending.push(record);
                    }
                }
                Ok(None) => {}
                Err(error) => self.match_problems.push((summary.id, error)),
            }
        }
        if !edits.is_empty() {
            self.records.edit_scores(edits);
            self.records.add_everyone();
        }
    }

    /// Before ids, a removed person who had a table in the settings was on the list all the same.
    fn add_people_before_ids(
        &mut self,
        paths: &Paths,
        in_settings: &[&Name],
    ) -> Result<(), StoreError> {
        let Ok(JsonFile { contents: people @ PeopleFile { has_ids: false, .. }, .. }) =
            &self.people
        else {
            return Ok(());
        };
        let roster = Arc::make_mut(&mut self.records.roster);
        let unlisted = match &self.scores {
            Ok(scores) => scores.contents.unlisted.iter().collect(),
            Err(error) if error.may_pass() => return Err(error.clone()),
            Err(_) => Vec::new(),
        };
        for name in people.removed.iter().chain(unlisted) {
            RosterEdit::Remove(PersonRef::of_name(name.clone())).apply_to(roster);
        }
        for &name in in_settings.iter().filter(|name| !Competitor::is_reserved(name)) {
            RosterEdit::List(PersonRef::of_name(name.clone())).apply_to(roster);
        }
        let files = FilesBeforeIds::read(paths)?;
        files.add_to(roster);
        self.before_ids = Some(files);
        Ok(())
    }
}
