//! The list of people, and each one's page.

use super::Destination;
use super::document::{Block, Document, Page};
use super::naming::NameFor;
use crate::app::nav::{Nav, deletes};
use crate::app::{Context, Go, Screen};
use crate::i18n::{result_of, say};
use crate::keys::Press;
use crate::leaderboard::{Competitor, Rivalry, Score, ScoreEdit};
use crate::text::Name;

/// The list of people. Its last row adds one.
#[derive(Clone, Debug, Default)]
pub struct PeopleList {
    pub cursor: usize,
    /// A second press removes the chosen person.
    pub is_removing: bool,
}

impl PeopleList {
    pub const RENAME: char = 'n';
}

impl Screen for PeopleList {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        let people = context.people();
        let was_removing = std::mem::take(&mut self.is_removing);
        let removes = deletes(press);
        match (context.nav(press), people.get(self.cursor).cloned()) {
            (Some(Nav::Back), _) if !was_removing => return Go::Back,
            (Some(Nav::Confirm), None) => return Go::Open(Destination::Naming(NameFor::NewPerson)),
            (Some(Nav::Confirm), Some(name)) => {
                return Go::Open(Destination::Document(page_of(name, context)));
            }
            (Some(nav), _) => self.cursor = nav.moved(self.cursor, people.len() + 1),
            (None, Some(name)) if press.shortcut() == Some(Self::RENAME) => {
                return Go::Open(Destination::Naming(NameFor::Person(name)));
            }
            (None, Some(name)) if removes && was_removing => {
                context.settings.remove_person(&name);
                context.edit_scores(vec![ScoreEdit::Unlist(name)]);
            }
            (None, chosen) => self.is_removing = removes && chosen.is_some(),
        }
        Go::Stay
    }
}

fn page_of(name: Name, context: &Context) -> Document {
    let who = Competitor::from(name.clone());
    let best_row = |best: &Score| {
        Block::Row(best.table().into(), [result_of(best).into(), (&best.date).into()])
    };
    let bests = context.leaderboard.bests_of(&who).map(best_row);
    let rivalry_row = |it: Rivalry| Block::Row((&it.names[1]).into(), it.wins.map(Into::into));
    let rivalries = context.leaderboard.rivalries_of(&who).map(rivalry_row);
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
    Document::new((&name).into(), pages)
}
