//! The modes that a player can choose from.

use std::sync::Arc;

use super::built_in::built_in_modes;
use super::name::ModeName;
use super::spec::ModeSpec;

/// The built-in modes, and then the house rules in the order of their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Catalogue {
    added: Arc<Vec<ModeSpec>>,
}

impl Catalogue {
    /// What menus offer. A duel's puzzle and the cup's own modes are not among them.
    pub fn all(&self) -> impl Iterator<Item = &ModeSpec> {
        let all = built_in_modes().iter().chain(self.added.iter());
        all.filter(|mode| mode.puzzle.is_none() && !is_cups_own(mode))
    }

    /// What a cup draws from: its own modes, and then the house rules that ask for it and in which
    /// two play against each other.
    pub fn for_cups(&self) -> Vec<ModeSpec> {
        let own = built_in_modes().iter().filter(|mode| is_cups_own(mode));
        let house_rules = self.added.iter().filter(|mode| mode.in_cups && !mode.is_cooperative());
        own.chain(house_rules).copied().collect()
    }

    pub fn get(&self, id: ModeName) -> Option<&ModeSpec> {
        built_in_modes().iter().chain(self.added.iter()).find(|mode| mode.id == id)
    }

    /// The ids, as flags and files spell them.
    pub fn names(&self) -> Vec<String> {
        self.all().map(|mode| mode.id.name().to_owned()).collect()
    }

    /// Adds a mode, in place of any other with its id. A built-in mode stays as it is today.
    pub fn add(&mut self, mode: ModeSpec) {
        if let ModeName::BuiltIn(_) = mode.id {
            return;
        }
        let modes = Arc::make_mut(&mut self.added);
        match modes.binary_search_by_key(&mode.id, |other| other.id) {
            Ok(place) => modes[place] = mode,
            Err(place) => modes.insert(place, mode),
        }
    }
}

fn is_cups_own(mode: &ModeSpec) -> bool {
    matches!(mode.id, ModeName::BuiltIn(id) if id.is_for_cups())
}
