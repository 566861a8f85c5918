//! Who played a well.

use serde::{Deserialize, Serialize};

use super::id::PersonId;
use crate::rules::Rival;
use crate::text::Name;

/// A person's id, and the name that they had when this was written down.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonRef {
    pub name: Name,
    pub id: PersonId,
}

/// Who plays a well: a person, someone who gave no name, or the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// Empty for the computer, and for a person who gave none.
    pub name: Name,
    pub cpu: Option<Rival>,
    /// A file from before ids has only the name, and so has a message from another machine.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub person: Option<PersonId>,
}

impl PersonRef {
    /// Whoever had this name in the files from before ids.
    pub fn of_name(name: Name) -> Self {
        Self { id: PersonId::of_name(&name), name }
    }
}

impl Identity {
    /// Someone of whom only the name is known. It may be empty.
    pub fn named(name: Name) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn computer(level: Rival) -> Self {
        Self { cpu: Some(level), ..Self::default() }
    }

    /// Whether it has no id, and a name that a person can have typed.
    pub fn is_only_a_name(&self) -> bool {
        self.person.is_none() && Name::typed(self.name.as_str()).is_ok()
    }

    pub fn without_id(&self) -> Self {
        Self { person: None, ..self.clone() }
    }
}

impl From<PersonRef> for Identity {
    fn from(person: PersonRef) -> Self {
        Self { name: person.name, cpu: None, person: Some(person.id) }
    }
}
