//! The list of people, and each one's page.

use super::context::Context;
use super::document::{Block, Document, Page};
use super::naming::NameFor;
use super::nav::Nav;
use super::{Destination, Go};
use crate::i18n::{result_of, say};
use crate::keys::{Key, Press};
use crate::leaderboard::{Competitor, ScoreEdit};
use crate::text::Name;

/// The list of people. Its last row adds one.
#[derive(Clone, Debug, Default)]
pub struct People {
    pub cursor: usize,
    /// A second press removes the chosen person.
    pub is_removing: bool,
}

impl People {
    pub const RENAME: char = 'n';

    pub(super) fn key(&mut self, press: Press, context: &mut Context) -> Go {
        let (people, was_removing) = (context.people(), std::mem::take(&mut self.is_removing));
        let removes = matches!(press.key, Key::Delete | Key::Backspace) && !press.repeat;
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
    let bests = context
        .leaderboard
        .bests_of(&who)
        .map(|best| Block::Row(best.table().into(), [result_of(best).into(), (&best.date).into()]));
    let rivalries = context
        .leaderboard
        .rivalries_of(&who)
        .map(|it| Block::Row((&it.names[1]).into(), it.wins.map(Into::into)));
    let page = |tab, heading: Option<Block>, rows: Vec<Block>| match rows.is_empty() {
        true => Page { tab, blocks: vec![Block::Paragraph(say!(NO_SCORES))] },
        false => Page { tab, blocks: heading.into_iter().chain(rows).collect() },
    };
    let columns = Block::Players([say!(ROUNDS_WON), say!(ROUNDS_LOST)]);
    let pages = vec![
        page(say!(PERSONAL_BESTS), None, bests.collect()),
        page(say!(HEAD_TO_HEAD), Some(columns), rivalries.collect()),
    ];
    Document::new((&name).into(), pages)
}
