//! Giving a person a new name, and joining two who are one.

use super::roster::Roster;
use crate::replay::{PersonId, PersonRef};
use crate::text::Name;

/// A new name for a person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Renaming {
    pub who: PersonRef,
    pub to: Name,
    /// The player has said that this person, who has that name, is the same one.
    pub same_as: Option<PersonId>,
}

/// This other person has the name, whether or not they were removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameInUse(pub PersonRef);

impl Renaming {
    /// If it is refused, nothing has changed.
    pub fn apply_to(&self, roster: &mut Roster) -> Result<(), NameInUse> {
        let own_id = roster.find(&self.who).map(|person| person.id);
        let holder = roster.with_name(&self.to).filter(|holder| Some(holder.id) != own_id);
        if let Some(holder) = holder
            && !self.same_as.is_some_and(|id| holder.has_id(id))
        {
            return Err(NameInUse(holder.to_ref()));
        }
        let holder = holder.map(|holder| holder.to_ref());

        let mut person = roster.take(&self.who);
        roster.old_names_in_settings.push(person.to_ref());
        let old_name = std::mem::replace(&mut person.name, self.to.clone());
        person.former_names.insert(old_name);
        if let Some(holder) = holder {
            person.join(roster.take(&holder));
        }
        person.former_names.remove(&self.to);
        roster.insert(person);
        Ok(())
    }
}
