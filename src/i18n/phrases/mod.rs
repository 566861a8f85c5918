//! Everything that the game says, by topic, with its languages side by side.

mod celebration;
mod cli;
mod cup;
mod cup_modes;
mod files;
mod help;
mod keys;
mod menus;
mod modes;
mod music;
mod network;
mod pads;
mod play;
mod progress;
mod puzzle_titles;
mod puzzles;
mod result;
mod review;
mod rivals;
mod scores;
mod settings;
mod setup;
mod terminal;
mod title;

pub use puzzle_titles::ALL as PUZZLE_TITLES;

/// Declares constants of [`Phrase`](super::Phrase). One that lacks a language does not compile.
macro_rules! phrases {
    ($($name:ident { $($language:ident: $wording:literal),+ })+) => {
        use crate::i18n::Phrase;

        impl Phrase {
            $(pub const $name: Self = Self { $($language: $wording),+ };)+
        }

        #[cfg(test)]
        pub(super) const ALL: &[Phrase] = &[$(Phrase::$name),+];
    };
}
use phrases;

#[cfg(test)]
pub fn all() -> Vec<super::Phrase> {
    [
        celebration::ALL,
        cli::ALL,
        cup::ALL,
        cup_modes::ALL,
        files::ALL,
        help::ALL,
        keys::ALL,
        menus::ALL,
        modes::ALL,
        music::ALL,
        network::ALL,
        pads::ALL,
        play::ALL,
        progress::ALL,
        puzzle_titles::ALL,
        puzzles::ALL,
        result::ALL,
        review::ALL,
        rivals::ALL,
        scores::ALL,
        settings::ALL,
        setup::ALL,
        terminal::ALL,
        title::ALL,
    ]
    .concat()
}
