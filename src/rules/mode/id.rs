//! What modes are called in flags and files.

use crate::rules::{Named, named_enum};

/// Declares the built-in modes. Each has its file in `built_in/`.
macro_rules! built_in {
    ($($(#[$meta:meta])* $variant:ident = $name:tt),+ $(,)?) => {
        named_enum! {
            /// One of the modes that the game comes with. Its title on screen is in `i18n`.
            #[derive(Default)]
            pub enum ModeId {
                $($(#[$meta])* $variant = $name),+
            }
        }

        impl ModeId {
            pub(super) fn file(self) -> &'static str {
                match self {
                    $(Self::$variant => include_str!(concat!("built_in/", $name, ".toml"))),+
                }
            }
        }
    };
}

built_in! {
    #[default]
    Versus = "versus",
    Classic = "classic",
    Marathon = "marathon",
    Race = "race",
    Retro = "retro",
    Dig = "dig",
    Blitz = "blitz",
    /// The last in the menus, so that it is one step left of Versus.
    Coop = "coop",
    CupVersus = "cup-versus",
    CupRace = "cup-race",
    CupDig = "cup-dig",
    CupBlitz = "cup-blitz",
    CupFade = "cup-fade",
    CupNarrow = "cup-narrow",
    CupInstant = "cup-instant",
}

impl ModeId {
    /// What one person plays unless they choose.
    pub const FIRST_ALONE: Self = Self::Marathon;
    /// What a pair plays together unless they choose.
    pub const FIRST_TOGETHER: Self = Self::Coop;
    /// What the best two of a cup play.
    pub const CUP_FINAL: Self = Self::CupVersus;

    /// Those that menus offer: all but the cup's own.
    pub fn listed() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|id| !id.is_for_cups())
    }

    pub(super) fn is_for_cups(self) -> bool {
        self.name().starts_with("cup-")
    }
}
