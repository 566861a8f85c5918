//! A player's own mode, from its file.

use super::built_in::built_in_modes;
use super::file::{ModeFault, read_mode};
use super::name::ModeName;
use super::spec::{HouseRules, ModeSpec};
use super::stored::edition_of;
use crate::text::ShortText;

impl ModeSpec {
    /// Reads a file of `modes/`. With no title, the mode is called by its id.
    pub fn read_house_rules(id: ShortText, bytes: &[u8]) -> Result<Self, Vec<ModeFault>> {
        let (title, spec) = read_mode(bytes, built_in_modes())?;
        let title = if title.is_empty() { id } else { title };
        let house_rules = Some(HouseRules { title, edition: edition_of(&spec) });
        Ok(Self { id: ModeName::House(id), house_rules, ..spec })
    }
}
