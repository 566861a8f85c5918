//! What the flags of `twinwell play` ask for.

use super::context::Context;
use crate::rules::{Difficulty, ModeName, PerPlayer, Seat, Seed};
use crate::text::Name;

/// Settings that hold for one run, and are never saved.
#[derive(Clone, Debug, Default)]
pub struct MatchOverrides {
    pub mode: ModeName,
    pub seats: PerPlayer<Seat>,
    pub names: PerPlayer<Option<Name>>,
    pub difficulty: Option<Difficulty>,
    pub first_to: Option<u16>,
    pub seed: Option<Seed>,
    pub even: bool,
}

impl MatchOverrides {
    pub fn apply_to(&self, context: &mut Context) {
        context.settings.override_with(|settings| {
            let setup = &mut settings.setup;
            // A remembered number of rounds belongs to the remembered mode.
            let remembered = if setup.mode == self.mode { setup.first_to } else { 0 };
            setup.first_to = self.first_to.unwrap_or(remembered);
            setup.mode = self.mode;
            setup.difficulty = self.difficulty.unwrap_or(setup.difficulty);
            setup.even_match |= self.even;
            setup.seats = self.seats;
            for (player, name) in self.names.present() {
                setup.sit(player, name.clone());
            }
        });
        if self.difficulty.is_none() {
            context.ease_first_coop();
        }
        if let Some(seed) = self.seed {
            context.history.next_seed = seed;
        }
    }
}
