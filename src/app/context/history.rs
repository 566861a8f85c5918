//! What carries over from one match to the next within a run.

use crate::replay::{MatchId, PersonId};
use crate::rules::Seed;

/// The matches of this run, as far as later ones depend on them.
#[derive(Clone, Debug)]
pub struct RunHistory {
    /// Deals the next round. A flag or a continued match may set it.
    pub next_seed: Seed,
    /// Always random, so that two games never name a match alike.
    next_id: Seed,
    /// Always random too. It goes into the id of each new person.
    pub id_salt: Seed,
    /// Those who have played, the latest last.
    pub played_lately: Vec<PersonId>,
    pub last_left: Option<MatchId>,
    /// The positions that were given out, to be printed at the end.
    pub fumens: Vec<String>,
}

impl RunHistory {
    pub fn new(random: Seed) -> Self {
        Self {
            next_seed: random,
            next_id: random,
            id_salt: random,
            played_lately: Vec::new(),
            last_left: None,
            fumens: Vec::new(),
        }
    }

    pub fn take_seed(&mut self) -> Seed {
        let seed = self.next_seed;
        self.next_seed = seed.next();
        seed
    }

    pub fn take_match_id(&mut self) -> MatchId {
        self.next_id = self.next_id.next();
        MatchId(self.next_id.0)
    }

    /// A random number that is far from every other that this gives out.
    pub fn take_random(&mut self) -> Seed {
        Seed(!self.take_match_id().0).next()
    }

    pub fn note_playing(&mut self, person: PersonId) {
        self.played_lately.retain(|&earlier| earlier != person);
        self.played_lately.push(person);
    }
}
