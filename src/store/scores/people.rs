//! `people.json`: a second copy of who was removed, which outlasts any damage to the score file.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::text::Name;

/// What the file holds.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PeopleFile {
    #[serde(default)]
    pub removed: BTreeSet<Name>,
}
