//! A person's page: how they are getting on. Their bests and tallies are one key further.

use std::sync::Arc;

use super::Destination;
use super::document::{Block, Document, Page};
use crate::app::nav::Nav;
use crate::app::{Context, Go, Question, Reply, Request, Screen};
use crate::i18n::{result_of, say};
use crate::keys::Press;
use crate::leaderboard::{Competitor, Rivalry, Score};
use crate::people::Roster;
use crate::replay::PersonRef;
use crate::review::Progress;
use crate::store::StoreError;

/// The plots of one person's rounds.
#[derive(Clone, Debug)]
pub struct ProgressPage {
    pub person: PersonRef,
    /// `None` until the first report.
    pub progress: Option<Arc<Progress>>,
    /// Why what was found could not be saved.
    pub error: Option<StoreError>,
    /// The chosen plot.
    pub cursor: usize,
}

impl ProgressPage {
    pub(super) fn new(person: PersonRef, context: &mut Context) -> Self {
        context.ask(Question::Progress(person.id, Arc::clone(&context.records.roster)));
        Self { person, progress: None, error: None, cursor: 0 }
    }
}

impl Screen for ProgressPage {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        match context.nav(press) {
            Some(Nav::Back) => return Go::Back,
            Some(Nav::Confirm | Nav::Tab) => {
                return Go::Open(Destination::Document(bests_and_tallies(&self.person, context)));
            }
            Some(nav) => {
                let plots = self.progress.as_ref().map_or(0, |it| it.plots().len());
                self.cursor = nav.moved(self.cursor, plots);
            }
            None => {}
        }
        Go::Stay
    }

    fn reply(&mut self, reply: Reply, _: &mut Context) -> Go {
        match reply {
            Reply::Progress(Ok(progress)) => self.progress = Some(progress),
            Reply::Progress(Err(error)) => self.error = Some(error),
            _ => {}
        }
        Go::Stay
    }

    fn update_people(&mut self, roster: &Roster) {
        roster.update(&mut self.person);
    }

    fn close(&mut self, context: &mut Context) {
        context.request(Request::StopReview);
    }
}

fn bests_and_tallies(person: &PersonRef, context: &Context) -> Document {
    let who = Competitor::Named(person.clone());
    let best_row = |best: &Score| {
        Block::Row(best.table().into(), [result_of(best).into(), (&best.date).into()])
    };
    let bests = context.records.leaderboard.bests_of(&who).map(best_row);
    let rivalry_row = |it: Rivalry| Block::Row((&it.names[1]).into(), it.wins.map(Into::into));
    let rivalries = context.records.leaderboard.rivalries_of(&who).map(rivalry_row);
    let page = |tab, heading: Option<Block>, rows: Vec<Block>| {
        if rows.is_empty() {
            return Page { tab, blocks: vec![Block::Paragraph(say!(NO_SCORES))] };
        }
        Page { tab, blocks: heading.into_iter().chain(rows).collect() }
    };
    let columns = Block::Players([say!(ROUNDS_WON), say!(ROUNDS_LOST)]);
    let pages = vec![
        page(say!(PERSONAL_BESTS), None, bests.collect()),
        page(say!(HEAD_TO_HEAD), Some(columns), rivalries.collect()),
    ];
    Document::new((&person.name).into(), pages)
}
