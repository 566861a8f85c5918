//! What each rival is called, and the line on how it plays.

use super::Phrase;
use crate::rules::Rival;

/// How a rival is introduced.
pub(super) struct Introduction {
    pub name: Phrase,
    pub about: Phrase,
}

pub(super) fn introduction(rival: Rival) -> Introduction {
    let (name, about) = match rival {
        Rival::Dozy => (Phrase::DOZY, Phrase::ABOUT_DOZY),
        Rival::Sprout => (Phrase::SPROUT, Phrase::ABOUT_SPROUT),
        Rival::Wobble => (Phrase::WOBBLE, Phrase::ABOUT_WOBBLE),
        Rival::Fizz => (Phrase::FIZZ, Phrase::ABOUT_FIZZ),
        Rival::Button => (Phrase::BUTTON, Phrase::ABOUT_BUTTON),
        Rival::Mole => (Phrase::MOLE, Phrase::ABOUT_MOLE),
        Rival::Jinx => (Phrase::JINX, Phrase::ABOUT_JINX),
        Rival::Domino => (Phrase::DOMINO, Phrase::ABOUT_DOMINO),
        Rival::Tower => (Phrase::TOWER, Phrase::ABOUT_TOWER),
        Rival::Twirl => (Phrase::TWIRL, Phrase::ABOUT_TWIRL),
        Rival::Hornet => (Phrase::HORNET, Phrase::ABOUT_HORNET),
        Rival::Anvil => (Phrase::ANVIL, Phrase::ABOUT_ANVIL),
        Rival::Vortex => (Phrase::VORTEX, Phrase::ABOUT_VORTEX),
        Rival::Ripple => (Phrase::RIPPLE, Phrase::ABOUT_RIPPLE),
        Rival::Comet => (Phrase::COMET, Phrase::ABOUT_COMET),
        Rival::Zenith => (Phrase::ZENITH, Phrase::ABOUT_ZENITH),
    };
    Introduction { name, about }
}
