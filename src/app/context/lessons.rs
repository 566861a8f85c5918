//! What each player still has to be shown.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Context;
use crate::app::message::Request;
use crate::leaderboard::{Competitor, Lesson};
use crate::store::SaveJob;

impl Context {
    /// Someone who has results, and was never seen to learn, played before that was noted.
    pub fn lessons_learnt(&self, who: &Competitor) -> BTreeSet<Lesson> {
        match self.learnt.of(who) {
            Some(lessons) => lessons.clone(),
            None if self.leaderboard.bests_of(who).next().is_some() => Lesson::FIRST.into(),
            None => BTreeSet::new(),
        }
    }

    /// Saves only if any of them is new.
    pub(in crate::app) fn learn(&mut self, who: Competitor, lessons: BTreeSet<Lesson>) {
        let known = self.lessons_learnt(&who);
        if !lessons.is_subset(&known) {
            Arc::make_mut(&mut self.learnt).add(who, &known | &lessons);
            self.request(Request::Save(SaveJob::Learnt((*self.learnt).clone())));
        }
    }

    /// A player takes what they have learnt along to a new name.
    pub(in crate::app) fn pass_on_lessons(&mut self, from: &Competitor, to: Competitor) {
        self.learn(to, self.lessons_learnt(from));
    }
}
