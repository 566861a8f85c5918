//! The one list of people, and finding someone on it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::person::{Person, Unnamed};
use crate::leaderboard::Competitor;
use crate::puzzle::PuzzleRecord;
use crate::replay::{Identity, MachineId, PersonId, PersonRef};
use crate::rules::{PerPlayer, Player, Seed};
use crate::text::Name;

/// Everyone who has given a name. No two have the same name, or the same id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// In the order of their names.
    people: Vec<Person>,
    pub unnamed: Unnamed,
    /// How other machines know this one again. `None` until it has first hosted or joined.
    pub machine: Option<MachineId>,
    /// This machine's well when it last played with each of those.
    pub wells: BTreeMap<MachineId, Player>,
    /// Who was last chosen on the puzzle screen.
    pub at_puzzles: Option<PuzzlePlayer>,
    /// The earliest first.
    pub renamed_before_ids: Vec<RenamingBeforeIds>,
    /// Those who were renamed, under the names that the settings file may still have for them.
    pub old_names_in_settings: Vec<PersonRef>,
}

/// Whom a solved puzzle counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzlePlayer {
    Unnamed,
    Person(PersonId),
}

/// A change of name in a game from before ids, whose replays have only names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RenamingBeforeIds {
    pub from: Name,
    pub to: Name,
    /// In replays with a higher number, the old name is somebody else's.
    pub last_replay: u64,
}

impl Roster {
    /// In the order of their names, with those who were removed.
    pub fn people(&self) -> &[Person] {
        &self.people
    }

    /// Those who have not been removed, in the order of their names.
    pub fn listed(&self) -> impl Iterator<Item = PersonRef> {
        self.people.iter().filter(|person| !person.removed).map(Person::to_ref)
    }

    pub fn with_id(&self, id: PersonId) -> Option<&Person> {
        self.people.iter().find(|person| person.has_id(id))
    }

    pub fn with_name(&self, name: &Name) -> Option<&Person> {
        Some(&self.people[self.place_of_name(name).ok()?])
    }

    /// Whoever has this name, or else someone who had it.
    pub fn now_or_once_called(&self, name: &Name) -> Option<&Person> {
        self.with_name(name)
            .or_else(|| self.people.iter().find(|it| it.former_names.contains(name)))
    }

    /// The person with that id. An id that is not known stands for whoever has its name, since two
    /// games may each have added that name, and another computer has ids of its own.
    pub fn find(&self, who: &PersonRef) -> Option<&Person> {
        Some(&self.people[self.place_of(who)?])
    }

    /// Whoever has this name, or else a newcomer who is not on the roster yet. `salt` keeps apart
    /// the ids that different games give out.
    pub fn person_called(&self, name: &Name, salt: Seed) -> PersonRef {
        if let Some(person) = self.with_name(name) {
            return person.to_ref();
        }
        let mut id = PersonId(PersonId::of_name(name).0 ^ salt.0);
        while self.with_id(id).is_some() {
            id.0 = id.0.wrapping_add(1);
        }
        PersonRef { id, name: name.clone() }
    }

    /// Gives a mention of a person the id and the name that they have today.
    pub fn update(&self, who: &mut PersonRef) {
        if let Some(person) = self.find(who) {
            *who = person.to_ref();
        }
    }

    /// The same for the players of a match.
    pub fn update_players(&self, identities: &mut PerPlayer<Identity>) {
        for identity in &mut identities.0 {
            self.update_identity(identity);
        }
    }

    /// The computer, and someone with no name, stay as they are.
    pub fn update_identity(&self, identity: &mut Identity) {
        if let Competitor::Named(mut who) = Competitor::of(identity, Player::One) {
            self.update(&mut who);
            *identity = who.into();
        }
    }

    /// Who it was that played this well of a replay, which may be from before ids or from another
    /// computer. `number` is that of its file.
    pub fn player_of_replay(
        &self,
        identity: &Identity,
        player: Player,
        number: Option<u64>,
    ) -> Competitor {
        let mut identity = identity.clone();
        if identity.person.is_none() {
            for renaming in &self.renamed_before_ids {
                if number <= Some(renaming.last_replay) && identity.name == renaming.from {
                    identity.name = renaming.to.clone();
                }
            }
        }
        let mut competitor = Competitor::of(&identity, player);
        if let Some(who) = competitor.person_mut()
            && let Some(person) =
                self.with_id(who.id).or_else(|| self.now_or_once_called(&who.name))
        {
            *who = person.to_ref();
        }
        competitor
    }

    /// Today's name of whoever had this one when `earlier` was the roster.
    pub fn name_since(&self, earlier: &Self, name: &Name) -> Name {
        let today = earlier.with_name(name).and_then(|person| self.with_id(person.id));
        today.map_or(name, |person| &person.name).clone()
    }

    /// Today's name of whoever has this one in the settings file.
    pub fn name_in_settings(&self, name: &Name) -> Name {
        let renamed = || {
            let old = self.old_names_in_settings.iter().find(|old| old.name == *name)?;
            self.with_id(old.id)
        };
        self.with_name(name).or_else(renamed).map_or(name, |person| &person.name).clone()
    }

    /// `None` for the computer, and for someone who is not on the roster.
    pub fn lessons_of(&self, who: &Competitor) -> Option<&BTreeSet<Lesson>> {
        match who {
            Competitor::Named(who) => Some(&self.find(who)?.learnt),
            Competitor::Unnamed(player) => Some(&self.unnamed.learnt[*player]),
            Competitor::Cpu(_) => None,
        }
    }

    /// With no person, those of whoever gave no name.
    pub fn puzzles_of(&self, who: Option<&PersonRef>) -> &PuzzleRecord {
        match who {
            Some(who) => self.find(who).map_or(const { &PuzzleRecord::EMPTY }, |it| &it.puzzles),
            None => &self.unnamed.puzzles,
        }
    }

    /// Takes in someone from a file, which may hold anything. An id that is here already is left
    /// out, and a name that is here already gets a number.
    pub fn insert(&mut self, mut person: Person) {
        if self.with_id(person.id).is_some() {
            return;
        }
        let name = person.name.clone();
        for number in 2.. {
            match self.place_of_name(&person.name) {
                Err(place) => return self.people.insert(place, person),
                Ok(_) => person.name = name.numbered(number),
            }
        }
    }

    /// The person that [`Self::find`] gives, or else a new one. From now on their id finds them,
    /// whatever they are called.
    pub fn add(&mut self, who: &PersonRef) -> &mut Person {
        let place = match (self.place_of(who), self.place_of_name(&who.name)) {
            (Some(place), _) | (None, Ok(place)) => place,
            (None, Err(place)) => {
                self.people.insert(place, Person::new(who.clone()));
                place
            }
        };
        let person = &mut self.people[place];
        if person.id != who.id {
            person.other_ids.insert(who.id);
        }
        person
    }

    /// Adds the people whom the settings name.
    pub fn add_names<'a>(&mut self, names: impl IntoIterator<Item = &'a Name>) {
        for name in names.into_iter().filter(|name| !Competitor::is_reserved(name)) {
            let who = self.person_called(&self.name_in_settings(name), Seed::default());
            self.add(&who);
        }
    }

    /// Takes someone out, to be changed and then inserted again.
    pub(super) fn take(&mut self, who: &PersonRef) -> Person {
        let place = self.place_of(who);
        place.map_or_else(|| Person::new(who.clone()), |place| self.people.remove(place))
    }

    fn place_of(&self, who: &PersonRef) -> Option<usize> {
        let by_name = self.place_of_name(&who.name).ok();
        // Nearly every mention has today's name, which spares a look at everyone.
        let by_both = by_name.filter(|&place| self.people[place].has_id(who.id));
        by_both.or_else(|| self.people.iter().position(|person| person.has_id(who.id))).or(by_name)
    }

    /// The error is the place where that name would go.
    fn place_of_name(&self, name: &Name) -> Result<usize, usize> {
        self.people.binary_search_by(|person| person.name.cmp(name))
    }
}
