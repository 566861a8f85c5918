//! The modes that the game comes with, read from the files in this folder.

use std::sync::LazyLock;

use super::file::read_mode;
use super::id::ModeId;
use super::spec::ModeSpec;
use crate::rules::Named;

/// In the order of [`ModeId`]. A mode can be based on any that comes before it.
static SPECS: LazyLock<Vec<ModeSpec>> = LazyLock::new(|| {
    let mut specs = Vec::new();
    for &id in ModeId::ALL {
        let read = read_mode(id.file().as_bytes(), &specs);
        let (_, spec) = read.expect("a built-in mode's file has no mistake");
        specs.push(ModeSpec { id: id.into(), ..spec });
    }
    specs
});

impl ModeId {
    /// The mode as it is today. A recorded round has its own copy.
    pub fn spec(self) -> ModeSpec {
        built_in_modes()[self as usize]
    }
}

impl From<ModeId> for ModeSpec {
    fn from(id: ModeId) -> Self {
        id.spec()
    }
}

/// Every one, in the order of the menus.
pub fn built_in_modes() -> &'static [ModeSpec] {
    &SPECS
}
