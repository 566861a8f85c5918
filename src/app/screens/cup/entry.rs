//! Choosing who plays in a cup, before it or between two of its rounds.

use crate::app::nav::Nav;
use crate::app::screens::{Destination, NameFor};
use crate::app::{Context, Go, Reply, Screen};
use crate::keys::{Key, Press};
use crate::matches::{Cup, CupPlan};
use crate::people::Roster;
use crate::replay::{Identity, PersonRef};
use crate::rules::{Named, Rival, Side};

/// A line of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryRow {
    Rounds,
    Entrant(Identity),
    AddPerson,
}

/// The people and the rivals, each picked or not.
#[derive(Clone, Debug)]
pub struct CupEntry {
    pub plan: CupPlan,
    pub cursor: usize,
    /// `None` for a new cup.
    pub under_way: Option<Box<Cup>>,
    /// Who was on the list of people when it was last looked at.
    known: Vec<PersonRef>,
}

impl CupEntry {
    pub const PICK: char = ' ';

    /// If the plan has nobody, everyone is picked, provided that a cup has room for them.
    pub(in crate::app::screens) fn new(mut plan: CupPlan, context: &Context) -> Self {
        let people = context.people();
        if plan.entrants.is_empty() && people.len() <= *CupPlan::ENTRANTS.end() {
            plan.entrants = people.into_iter().map(Into::into).collect();
        }
        Self::of(plan, None, context)
    }

    pub(in crate::app::screens) fn changing(cup: Box<Cup>, context: &Context) -> Self {
        Self::of(cup.plan(), Some(cup), context)
    }

    fn of(plan: CupPlan, under_way: Option<Box<Cup>>, context: &Context) -> Self {
        Self { plan, cursor: 1, under_way, known: context.people() }
    }

    /// Someone who was removed from the people still has a line, if they are picked or in the cup.
    pub fn rows(&self, context: &Context) -> Vec<EntryRow> {
        let mut people: Vec<Identity> = context.people().into_iter().map(Into::into).collect();
        let earlier = self.under_way.iter().flat_map(|cup| cup.places());
        for who in earlier.chain(self.plan.entrants.iter().cloned()) {
            if who.cpu.is_none() && !people.contains(&who) {
                people.push(who);
            }
        }
        let rivals = Rival::ALL.iter().map(|&rival| Identity::computer(rival));
        let mut rows = vec![EntryRow::Rounds];
        rows.extend(people.into_iter().map(EntryRow::Entrant));
        rows.push(EntryRow::AddPerson);
        rows.extend(rivals.map(EntryRow::Entrant));
        rows
    }

    pub fn row(&self, context: &Context) -> EntryRow {
        let mut rows = self.rows(context);
        rows.swap_remove(self.cursor.min(rows.len() - 1))
    }

    pub fn can_start(&self) -> bool {
        let has_enough = CupPlan::ENTRANTS.contains(&self.plan.entrants.len());
        has_enough && self.has_room() && !self.needs_a_person()
    }

    /// Rivals alone would decide the rest of the cup by lot, with no way back.
    pub fn needs_a_person(&self) -> bool {
        self.under_way.is_some() && self.plan.entrants.iter().all(|who| who.cpu.is_some())
    }

    pub fn has_room(&self) -> bool {
        self.under_way.as_ref().is_none_or(|cup| cup.has_room_for(&self.plan))
    }

    fn toggle(&mut self, who: Identity) {
        match self.plan.entrants.iter().position(|picked| *picked == who) {
            Some(place) => drop(self.plan.entrants.remove(place)),
            None => self.plan.entrants.push(who),
        }
    }

    fn step_rounds(&mut self, side: Side) {
        let rounds = (self.plan.round_count() as u8).saturating_add_signed(side.step());
        self.plan.rounds = Some(rounds.clamp(*CupPlan::ROUNDS.start(), *CupPlan::ROUNDS.end()));
    }

    fn start(&self) -> Go {
        let plan = self.plan.clone();
        match self.under_way {
            Some(_) => Go::Answer(Reply::CupChanged(plan)),
            None => Go::Home(Some(Destination::NewCup(plan))),
        }
    }
}

impl Screen for CupEntry {
    fn key(&mut self, press: Press, context: &mut Context) -> Go {
        let Some(nav) = context.nav(press) else { return Go::Stay };
        match (nav, self.row(context)) {
            (Nav::Back, _) => return Go::Back,
            (Nav::Confirm, EntryRow::AddPerson) => {
                return Go::Open(Destination::Naming(NameFor::NewPerson));
            }
            (Nav::Confirm, _) if press.key == Key::Enter && self.can_start() => {
                return self.start();
            }
            (Nav::Confirm | Nav::Sideways(_), EntryRow::Entrant(who)) if !press.repeat => {
                self.toggle(who)
            }
            (Nav::Sideways(side), EntryRow::Rounds) => self.step_rounds(side),
            (nav, _) => self.cursor = nav.moved(self.cursor, self.rows(context).len()),
        }
        Go::Stay
    }

    /// Someone who has just been added is picked, and the cursor goes to them.
    fn uncover(&mut self, context: &mut Context) {
        let known = std::mem::replace(&mut self.known, context.people());
        let is_new = |person: &&PersonRef| known.iter().all(|it| it.id != person.id);
        let Some(added) = self.known.iter().find(is_new).cloned().map(Identity::from) else {
            return;
        };
        let row = EntryRow::Entrant(added.clone());
        self.cursor = self.rows(context).iter().position(|it| *it == row).unwrap_or(self.cursor);
        if !self.plan.entrants.contains(&added) {
            self.plan.entrants.push(added);
        }
    }

    fn update_people(&mut self, roster: &Roster) {
        let mut entrants = Vec::new();
        for mut who in std::mem::take(&mut self.plan.entrants) {
            roster.update_identity(&mut who);
            if !entrants.contains(&who) {
                entrants.push(who);
            }
        }
        self.plan.entrants = entrants;
        if let Some(cup) = &mut self.under_way {
            cup.update_people(|who| roster.update_identity(who));
        }
    }
}
