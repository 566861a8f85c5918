//! The list of people.

use super::Destination;
use super::naming::NameFor;
use crate::app::nav::{Nav, deletes};
use crate::app::{Context, Go, Screen};
use crate::keys::Press;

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
            (Some(Nav::Confirm), Some(person)) => {
                return Go::Open(Destination::Progress(person));
            }
            (Some(nav), _) => self.cursor = nav.moved(self.cursor, people.len() + 1),
            (None, Some(person)) if press.shortcut() == Some(Self::RENAME) => {
                return Go::Open(Destination::Naming(NameFor::Person(person)));
            }
            (None, Some(person)) if removes && was_removing => context.remove_person(person),
            (None, chosen) => self.is_removing = removes && chosen.is_some(),
        }
        Go::Stay
    }
}
