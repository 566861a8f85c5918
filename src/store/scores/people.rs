//! `people.json`: a second copy of who was removed, which outlasts any damage to the score file,
//! and who was renamed, since replays keep the names that they were played under.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::text::Name;

/// What the file holds.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PeopleFile {
    #[serde(default)]
    pub removed: BTreeSet<Name>,
    /// The earliest first.
    #[serde(default)]
    pub renamed: Vec<Renaming>,
}

/// A person's change of name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Renaming {
    pub from: Name,
    pub to: Name,
    /// In replays with a higher number, the old name is somebody else's.
    pub last_replay: u64,
}
