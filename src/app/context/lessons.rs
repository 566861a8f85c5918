//! What each player still has to be shown.

use std::collections::BTreeSet;

use super::Context;
use crate::leaderboard::Competitor;
use crate::people::{Lesson, RosterEdit};
use crate::store::SaveJob;

impl Context {
    /// Someone who has results, and was never seen to learn, played before that was noted.
    pub fn lessons_learnt(&self, who: &Competitor) -> BTreeSet<Lesson> {
        match self.records.roster.lessons_of(who) {
            Some(lessons) if !lessons.is_empty() => lessons.clone(),
            _ if self.records.leaderboard.bests_of(who).next().is_some() => Lesson::FIRST.into(),
            _ => BTreeSet::new(),
        }
    }

    /// Saves only if any of them is new.
    pub(in crate::app) fn learn(&mut self, who: Competitor, lessons: BTreeSet<Lesson>) {
        let known = self.lessons_learnt(&who);
        if !lessons.is_subset(&known) {
            self.save(SaveJob::People(RosterEdit::Learn(who, &known | &lessons)));
        }
    }
}
