//! Handicaps and handling, which stay with the person and not with the seat.

use std::collections::BTreeMap;

use crate::rules::{Difficulty, Handicap, Handling, Help, PerPlayer, Player, Seat, Stars};
use crate::text::Name;

/// What one player brings along when they sit down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Personal {
    /// `None` is the match's difficulty.
    pub difficulty: Option<Difficulty>,
    pub handicap: Handicap,
    pub handling: Handling,
}

impl Personal {
    /// The computer shares its side's settings with whoever has no name, but never their help.
    pub fn handicap_of(&self, seat: Seat) -> Handicap {
        match seat {
            Seat::Cpu(_) => Handicap { help: Help::NONE, ..self.handicap },
            Seat::Human | Seat::Empty => self.handicap,
        }
    }
}

/// Everyone's own settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People {
    pub named: BTreeMap<Name, Personal>,
    /// For whoever plays on each side without a name, the computer included.
    pub unnamed: PerPlayer<Personal>,
}

impl People {
    /// Here and below, the seat counts only if the name is empty.
    pub fn stars(&self, name: &Name, seat: Player) -> Stars {
        let own = if name.is_empty() { Some(&self.unnamed[seat]) } else { self.named.get(name) };
        own.map_or(Stars::NONE, |own| own.handicap.help.stars)
    }

    pub fn set_stars(&mut self, name: &Name, seat: Player, stars: Stars) {
        let own = if name.is_empty() {
            &mut self.unnamed[seat]
        } else {
            self.named.entry(name.clone()).or_default()
        };
        own.handicap.help = Help::only(stars);
    }

    /// Someone who is known already keeps their settings, and takes this spelling.
    pub fn add(&mut self, name: Name) {
        let known = self.named.remove(&name).unwrap_or_default();
        self.named.insert(name, known);
    }
}
