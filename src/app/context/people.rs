//! Who a name stands for, and what follows when one is typed, changed or removed.

use super::Context;
use crate::leaderboard::Competitor;
use crate::people::RosterEdit;
use crate::replay::{Identity, PersonRef};
use crate::rules::{PerPlayer, Player, Seat};
use crate::settings::{MatchConfig, Settings};
use crate::store::{Records, SaveJob};
use crate::text::Name;

impl Context {
    /// Everyone on the list of people.
    pub fn people(&self) -> Vec<PersonRef> {
        self.records.roster.listed().collect()
    }

    /// `None` if it is no person's name. A newcomer is on the roster once they have done something.
    pub fn person_called(&self, name: &Name) -> Option<PersonRef> {
        let is_personal = !name.is_empty() && !Competitor::is_reserved(name);
        is_personal.then(|| self.records.roster.person_called(name, self.history.id_salt))
    }

    /// Gives each player the id that goes with their name.
    pub(in crate::app) fn identify(&self, identities: &mut PerPlayer<Identity>) {
        for identity in &mut identities.0 {
            *identity = match self.person_called(&identity.name) {
                Some(person) => person.into(),
                None => Identity { cpu: identity.cpu, ..Identity::default() },
            };
        }
    }

    /// The match that these settings describe, with its players' ids.
    pub(in crate::app) fn match_of(&self, settings: &Settings) -> MatchConfig {
        let mut config = MatchConfig::new(settings);
        self.identify(&mut config.identities);
        config
    }

    /// Puts whoever has this typed name on the list of people, with its spelling.
    pub(in crate::app) fn list_person(&mut self, name: &Name) -> Option<PersonRef> {
        let person = PersonRef { name: name.clone(), ..self.person_called(name)? };
        self.save(SaveJob::People(RosterEdit::List(person.clone())));
        Some(person)
    }

    /// Seats whoever has this typed name. A newcomer who names an unnamed seat keeps its handling.
    /// If it is the first such seat, they also keep the puzzles that were solved with no name.
    pub fn seat_person(&mut self, player: Player, name: Name) -> Option<PersonRef> {
        let is_newcomer = self.records.roster.with_name(&name).is_none();
        let setup = &self.settings.setup;
        let is_unnamed =
            |&it: &Player| setup.seats[it] == Seat::Human && setup.names[it].is_empty();
        let first_unnamed = Player::BOTH.into_iter().find(is_unnamed);
        let person = self.list_person(&name);
        if let Some(person) = &person
            && is_newcomer
            && first_unnamed == Some(player)
        {
            self.save(SaveJob::People(RosterEdit::TakeUnnamedPuzzles(person.clone())));
        }
        self.settings.change(|settings| settings.name_seat(player, name));
        person
    }

    /// They keep all that they have, for the day that their name is typed again.
    pub(in crate::app) fn remove_person(&mut self, person: PersonRef) {
        self.settings.unseat(&person.name);
        self.save(SaveJob::People(RosterEdit::Remove(person)));
    }

    /// The settings follow anyone who has been renamed, in this game or another.
    pub(super) fn take_records(&mut self, records: Records) {
        let earlier = std::mem::replace(&mut self.records, records).roster;
        self.settings.rename_people(|name| self.records.roster.name_since(&earlier, name));
    }
}
