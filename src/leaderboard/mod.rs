//! The score tables, personal bests and head-to-head tallies, as a plain value.

mod competitor;
mod edit;
mod lessons;
mod rivalry;
mod score;
mod table;

#[cfg(test)]
mod tests;

use crate::rules::ModeName;
use std::collections::{BTreeMap, BTreeSet};

pub use competitor::Competitor;
pub use edit::ScoreEdit;
pub use lessons::{Learnt, Lesson};
pub use rivalry::Rivalry;
pub use score::Score;
pub use table::Table;

use crate::text::Name;

/// Every result that is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaderboard {
    /// By table, best first; of equal results, the earlier first. Below a table's last place,
    /// only personal bests.
    scores: Vec<Score>,
    /// The pair that played last comes first.
    rivalries: Vec<Rivalry>,
    unlisted: BTreeSet<Name>,
}

impl Leaderboard {
    /// Of several spellings of one name, that of the latest score is kept.
    pub fn new(scores: Vec<Score>, rivalries: Vec<Rivalry>, unlisted: BTreeSet<Name>) -> Self {
        let mut by_date: Vec<&Score> = scores.iter().collect();
        by_date.sort_by_key(|score| (&score.date, &score.replay));
        let spellings = spellings_of(by_date.into_iter().flat_map(Score::holders));
        let mut leaderboard = Self { scores, rivalries, unlisted };
        leaderboard.respell(&spellings);
        leaderboard.tidy();
        leaderboard
    }

    /// Afterwards the tables are in order, and hold only what is kept.
    pub fn apply(&mut self, edits: &[ScoreEdit]) {
        for edit in edits {
            self.apply_one(edit);
        }
        self.tidy();
    }

    /// Only the tables of one mode, with every edition of its rules. Tallies belong to no one mode.
    pub fn of_mode(mut self, mode: ModeName) -> Self {
        self.scores.retain(|score| score.mode == mode);
        self.rivalries.clear();
        self
    }

    pub fn all(&self) -> &[Score] {
        &self.scores
    }

    /// The places of every table.
    pub fn placed(&self) -> impl Iterator<Item = &Score> {
        self.tables().flat_map(|table| table.iter().take(Table::PLACES))
    }

    /// The personal bests that hold no place in their table.
    pub fn unplaced(&self) -> impl Iterator<Item = &Score> {
        self.tables().flat_map(|table| table.iter().skip(Table::PLACES))
    }

    /// The top ten.
    pub fn places(&self, table: Table) -> impl Iterator<Item = &Score> {
        self.entries(table).take(Table::PLACES)
    }

    /// The high score.
    pub fn best(&self, table: Table) -> Option<&Score> {
        self.entries(table).next()
    }

    /// The highest score of any table, or else a race's time.
    pub fn highest(&self) -> Option<&Score> {
        self.placed().min_by_key(|score| (score.table().is_timed(), score.rank()))
    }

    /// Each person's or pair's best in this table, best first.
    pub fn personal_bests(&self, table: Table) -> impl Iterator<Item = &Score> {
        let mut seen = BTreeSet::new();
        self.entries(table).filter(move |score| seen.insert(score.team()))
    }

    /// Someone's best in each table.
    pub fn bests_of(&self, who: &Competitor) -> impl Iterator<Item = &Score> {
        self.tables()
            .filter_map(move |table| table.iter().find(|score| score.holders().any(|it| it == who)))
    }

    pub fn rivalries(&self) -> &[Rivalry] {
        &self.rivalries
    }

    /// Those in which a round has been counted. Two computers have only a dial.
    pub fn tallies(&self) -> impl Iterator<Item = &Rivalry> {
        self.rivalries.iter().filter(|it| it.has_wins())
    }

    /// Someone's rivalries, each with them first.
    pub fn rivalries_of(&self, who: &Competitor) -> impl Iterator<Item = Rivalry> {
        self.tallies().filter(|it| it.names.contains(who)).map(|it| it.clone().seen_by(who))
    }

    /// With the two in this order. It is blank if they have never met.
    pub fn rivalry(&self, pair: &[Competitor; 2]) -> Rivalry {
        let known = self.rivalries.iter().find(|it| it.is_between(pair));
        known.map_or_else(|| Rivalry::between(pair.clone()), |it| it.clone().seen_by(&pair[0]))
    }

    /// Everyone with a result, on the list of people or not.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        let rivals = self.rivalries.iter().flat_map(|rivalry| &rivalry.names);
        let holders = self.scores.iter().flat_map(Score::holders);
        holders.chain(rivals).filter_map(Competitor::name)
    }

    /// Everyone with a result who has not been taken off the list of people.
    pub fn listed_names(&self) -> impl Iterator<Item = &Name> {
        self.names().filter(|name| !self.unlisted.contains(name))
    }

    /// Those who were taken off the list of people.
    pub fn unlisted(&self) -> &BTreeSet<Name> {
        &self.unlisted
    }

    fn apply_one(&mut self, edit: &ScoreEdit) {
        match edit {
            ScoreEdit::Add(score) => self.add(score),
            ScoreEdit::Withdraw(score) => self.scores.retain(|other| !other.is_same_game(score)),
            ScoreEdit::Tally { pair, winner, rounds } => {
                self.rivalry_mut(pair).count(*winner, *rounds)
            }
            ScoreEdit::SetDial { pair, dial } => self.rivalry_mut(pair).dial = *dial,
            ScoreEdit::EvenMatchOffered { pair } => {
                self.rivalry_mut(pair).even_match_offered = true
            }
            ScoreEdit::Rename { from, to } => {
                self.unlisted.remove(to);
                let new = Competitor::from(to.clone());
                let spellings = [(from.clone().into(), new.clone()), (new.clone(), new)];
                self.respell(&spellings.into());
            }
            ScoreEdit::Unlist(name) => {
                self.unlisted.insert(name.clone());
            }
        }
    }

    fn add(&mut self, score: &Score) {
        self.respell(&spellings_of(score.holders()));
        let is_this_one =
            |known: &&mut Score| known.is_same_game(score) && known.team() == score.team();
        match self.scores.iter_mut().find(is_this_one) {
            Some(known) if known.replay.is_empty() => known.replay.clone_from(&score.replay),
            Some(_) => {}
            None => self.scores.push(score.clone()),
        }
    }

    fn rivalry_mut(&mut self, pair: &[Competitor; 2]) -> &mut Rivalry {
        let rivalry = self.rivalry(pair);
        self.rivalries.retain(|other| !other.is_between(pair));
        self.rivalries.insert(0, rivalry);
        &mut self.rivalries[0]
    }

    /// Replaces names, and joins the rivalries that become one.
    fn respell(&mut self, spellings: &BTreeMap<Competitor, Competitor>) {
        let respell = |who: &mut Competitor| {
            if let Some(spelling) = spellings.get(who) {
                who.clone_from(spelling);
            }
        };
        for score in &mut self.scores {
            respell(&mut score.name);
            if let Some(partner) = &mut score.partner {
                respell(partner);
            }
        }
        let mut places = BTreeMap::new();
        for mut rivalry in std::mem::take(&mut self.rivalries) {
            for who in &mut rivalry.names {
                respell(who);
            }
            let pair = BTreeSet::from(rivalry.names.clone());
            let place = *places.entry(pair).or_insert(self.rivalries.len());
            match self.rivalries.get_mut(place) {
                Some(kept) => kept.add_wins_of(rivalry),
                None => self.rivalries.push(rivalry),
            }
        }
    }

    /// Sorts the tables, and drops what is neither placed nor someone's best.
    fn tidy(&mut self) {
        self.rivalries.retain(Rivalry::is_worth_keeping);
        self.scores.sort_by_key(|score| (score.table(), score.rank()));
        let mut kept = Vec::new();
        for table in self.tables() {
            let mut teams = BTreeSet::new();
            for (place, score) in table.iter().enumerate() {
                let is_personal_best = teams.insert(score.team());
                if is_personal_best || place < Table::PLACES {
                    kept.push(score.clone());
                }
            }
        }
        self.scores = kept;
    }

    fn entries(&self, table: Table) -> impl Iterator<Item = &Score> {
        let first = self.scores.partition_point(|score| score.table() < table);
        self.scores[first..].iter().take_while(move |score| score.table() == table)
    }

    fn tables(&self) -> impl Iterator<Item = &[Score]> {
        self.scores.chunk_by(|one, other| one.table() == other.table())
    }
}

/// Each name, however it is spelt, with the last of its spellings here.
fn spellings_of<'a>(all: impl Iterator<Item = &'a Competitor>) -> BTreeMap<Competitor, Competitor> {
    all.map(|who| (who.clone(), who.clone())).collect()
}
