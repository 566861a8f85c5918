//! The score tables, personal bests and head-to-head tallies, as a plain value.

mod competitor;
mod edit;
mod ladder;
mod rivalry;
mod score;
mod table;

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

pub use competitor::Competitor;
pub use edit::{RoundResults, ScoreEdit};
pub use ladder::{Beaten, LadderRecord};
pub use rivalry::Rivalry;
pub use score::Score;
pub use table::Table;

use crate::replay::{PersonRef, RoundId};
use crate::rules::ModeName;

/// Every result that is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaderboard {
    /// By table, best first; of equal results, the earlier first. Below a table's last place,
    /// only what [`Leaderboard::tidy`] keeps.
    scores: Vec<Score>,
    /// The pair that played last comes first.
    rivalries: Vec<Rivalry>,
}

impl Leaderboard {
    pub fn new(scores: Vec<Score>, rivalries: Vec<Rivalry>) -> Self {
        let mut leaderboard = Self { scores, rivalries };
        leaderboard.join_rivalries();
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

    /// Gives `update` each mention of a person. Two who become one share their results.
    pub fn update_people(&mut self, update: impl Fn(&mut PersonRef)) {
        let holders = self.scores.iter_mut().flat_map(Score::holders_mut);
        let rivals = self.rivalries.iter_mut().flat_map(|rivalry| &mut rivalry.names);
        holders.chain(rivals).filter_map(Competitor::person_mut).for_each(update);
        self.join_rivalries();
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

    /// The scores that are kept, and hold no place in their table.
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

    /// The high score, were it not for what this round has entered so far.
    pub fn best_apart_from(&self, table: Table, round: Option<RoundId>) -> Option<&Score> {
        self.entries(table).find(|score| round.is_none() || score.round() != round)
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

    /// How someone has done against the rivals.
    pub fn ladder_record(&self, who: &Competitor) -> LadderRecord {
        LadderRecord::new(self.rivalries_of(who))
    }

    /// Everyone with a result.
    pub fn people(&self) -> BTreeSet<&PersonRef> {
        let rivals = self.rivalries.iter().flat_map(|rivalry| &rivalry.names);
        let holders = self.scores.iter().flat_map(Score::holders);
        holders.chain(rivals).filter_map(Competitor::person).collect()
    }

    fn apply_one(&mut self, edit: &ScoreEdit) {
        match edit {
            ScoreEdit::Enter(round) => {
                for score in &round.scores {
                    self.enter_score(score);
                }
                self.enter_win(round);
            }
            ScoreEdit::Identify(round) => {
                for score in &round.scores {
                    self.identify_score(score);
                }
                self.identify_win(round);
            }
            ScoreEdit::Withdraw(round) => {
                self.scores.retain(|score| score.round() != Some(*round));
                self.take_back_win(*round);
            }
            ScoreEdit::SetDial { pair, dial } => self.rivalry_mut(pair).dial = *dial,
            ScoreEdit::EvenMatchOffered { pair } => {
                self.rivalry_mut(pair).even_match_offered = true
            }
        }
    }

    /// An earlier state of a round, as a restored file may hold it, never lowers its score.
    fn enter_score(&mut self, score: &Score) {
        match self.scores.iter_mut().find(|known| known.origin == score.origin) {
            Some(known) if known.beats(score) => {}
            Some(known) => known.clone_from(score),
            None => self.scores.push(score.clone()),
        }
    }

    fn enter_win(&mut self, round: &RoundResults) {
        let Some(winner) = round.winner else { return };
        let mut theirs = self.rivalries.iter().filter(|it| it.is_between(&round.pair));
        if theirs.any(|it| it.winner_of(round.id) == Some(&round.pair[winner as usize])) {
            return;
        }
        self.take_back_win(round.id);
        let rivalry = self.rivalry_mut(&round.pair);
        rivalry.count(round.id, winner);
        if round.is_won_without_help {
            rivalry.won_without_help.push(round.id);
        }
    }

    fn take_back_win(&mut self, round: RoundId) {
        for rivalry in &mut self.rivalries {
            rivalry.take_back(round);
        }
    }

    fn identify_score(&mut self, score: &Score) {
        if self.scores.iter().any(|known| known.origin == score.origin) {
            return;
        }
        let is_this_one = |known: &&mut Score| {
            known.origin.is_none() && known.has_figures_of(score) && known.team() == score.team()
        };
        if let Some(known) = self.scores.iter_mut().find(is_this_one) {
            known.origin = score.origin;
        }
    }

    fn identify_win(&mut self, round: &RoundResults) {
        let is_known = self.rivalries.iter().any(|it| it.winner_of(round.id).is_some());
        if let Some(winner) = round.winner
            && !is_known
            && let Some(theirs) = self.rivalries.iter_mut().find(|it| it.is_between(&round.pair))
        {
            theirs.identify(round.id, &round.pair[winner as usize]);
        }
    }

    fn rivalry_mut(&mut self, pair: &[Competitor; 2]) -> &mut Rivalry {
        let rivalry = self.rivalry(pair);
        self.rivalries.retain(|other| !other.is_between(pair));
        self.rivalries.insert(0, rivalry);
        &mut self.rivalries[0]
    }

    /// Adds up those that are between the same two.
    fn join_rivalries(&mut self) {
        let mut places = BTreeMap::new();
        for rivalry in std::mem::take(&mut self.rivalries) {
            let pair = BTreeSet::from(rivalry.names.clone());
            let place = *places.entry(pair).or_insert(self.rivalries.len());
            match self.rivalries.get_mut(place) {
                Some(kept) => kept.add_wins_of(rivalry),
                None => self.rivalries.push(rivalry),
            }
        }
    }

    /// Sorts the tables, and drops what is neither placed nor someone's best. An unnamed player
    /// keeps the best of several matches, since any of those may still be given to a name.
    fn tidy(&mut self) {
        self.rivalries.retain(Rivalry::is_worth_keeping);
        self.scores.sort_by_key(|score| (score.table(), score.rank()));
        let mut kept = Vec::new();
        for table in self.tables() {
            let mut matches_of_teams: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
            for (place, score) in table.iter().enumerate() {
                let is_unnamed = score.holders().any(Competitor::is_unnamed);
                let most_matches = if is_unnamed { Table::PLACES } else { 1 };
                let matches = matches_of_teams.entry(score.team()).or_default();
                let is_best_of_match = matches.insert(score.round().map(|it| it.of_match));
                if place < Table::PLACES || (is_best_of_match && matches.len() <= most_matches) {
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
