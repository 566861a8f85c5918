//! Skills: how they are earned, and the ones that last.

use std::collections::VecDeque;

use crate::rules::random::Bag;
use crate::rules::{Micros, Rng, Seed, Stream, named_enum};

/// How long Shield, Fog and Rush last.
pub const SKILL_DURATION: Micros = Micros::from_secs(8);

named_enum! {
    /// What a player earns by clearing lines in versus.
    pub enum Skill {
        Sweep = "sweep",
        Shield = "shield",
        Fog = "fog",
        Rush = "rush",
        Mirror = "mirror",
    }
}

impl Skill {
    pub fn targets_opponent(self) -> bool {
        matches!(self, Self::Fog | Self::Rush | Self::Mirror)
    }
}

/// The skills that a player has earned and not used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkillInventory {
    bag: Bag<Skill>,
    pub ready: VecDeque<Skill>,
    /// The lines that earn one skill.
    pub price: u32,
    /// Lines cleared toward the next skill.
    pub saved: u32,
}

impl SkillInventory {
    pub fn new(seed: Seed, young_player: bool) -> Self {
        Self {
            bag: Bag::new(Rng::new(seed, Stream::Skills)),
            ready: VecDeque::new(),
            price: if young_player { 4 } else { 8 },
            saved: 0,
        }
    }

    /// Returns whether these lines earned a skill. No clear is big enough for two.
    pub fn save(&mut self, lines: u32) -> bool {
        self.saved += lines;
        let earned = self.saved >= self.price;
        if earned {
            self.saved -= self.price;
            self.ready.push_back(self.bag.deal());
        }
        earned
    }
}

/// When each lasting skill on a well runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatusEffects {
    pub shield: Option<Micros>,
    pub fog: Option<Micros>,
    pub rush: Option<Micros>,
}

impl StatusEffects {
    /// The skills in effect, each with its end.
    pub fn active(&self) -> impl Iterator<Item = (Skill, Micros)> {
        [(Skill::Shield, self.shield), (Skill::Fog, self.fog), (Skill::Rush, self.rush)]
            .into_iter()
            .filter_map(|(skill, until)| Some((skill, until?)))
    }

    pub(super) fn next_expiry(&self) -> Option<Micros> {
        Micros::earliest([self.shield, self.fog, self.rush])
    }

    pub(super) fn expire(&mut self, now: Micros) {
        for effect in [&mut self.shield, &mut self.fog, &mut self.rush] {
            effect.take_if(|until| *until <= now);
        }
    }
}
