//! What the flags of `twinwell play` ask for.

use super::context::Context;
use crate::rules::{Difficulty, ModeId, PerPlayer, Player, Seat, Seed};
use crate::text::Name;

/// Settings that hold for one run, and are not saved.
#[derive(Clone, Debug, Default)]
pub struct MatchOverrides {
    pub mode: ModeId,
    pub seats: PerPlayer<Seat>,
    pub names: PerPlayer<Option<Name>>,
    pub difficulty: Option<Difficulty>,
    pub first_to: Option<u16>,
    pub seed: Option<Seed>,
    pub even: bool,
    pub countdown: bool,
}

impl MatchOverrides {
    pub(super) fn apply_to(&self, context: &mut Context) {
        let settings = &mut context.settings;
        // A remembered number of rounds belongs to the remembered mode.
        let remembered = if settings.mode == self.mode { settings.first_to } else { 0 };
        settings.first_to = self.first_to.unwrap_or(remembered);
        settings.mode = self.mode;
        settings.difficulty = self.difficulty.unwrap_or(settings.difficulty);
        settings.even_match |= self.even;
        if !self.countdown {
            settings.countdown = 0;
        }
        for player in Player::BOTH {
            settings.set_seat(player, self.seats[player]);
            if let Some(name) = &self.names[player] {
                settings.sit(player, name.clone());
            }
        }
        context.seed = self.seed.unwrap_or(context.seed);
        context.keep_settings_unsaved();
    }
}
