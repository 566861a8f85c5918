//! What a match is to be.

use super::RoundSpec;
use crate::replay::Identity;
use crate::rules::{
    CpuLevel, Difficulty, Mode, PerPlayer, Player, PlayerSetup, RoundSetup, Seat, Seed,
};
use crate::settings::Settings;
use crate::text::Name;

/// What the flags of `twinwell play` ask for.
#[derive(Clone, Copy, Debug, Default)]
pub struct MatchOverrides {
    pub mode: Mode,
    pub seats: PerPlayer<Seat>,
    pub difficulty: Option<Difficulty>,
    pub first_to: Option<u16>,
    pub seed: Option<Seed>,
    pub countdown: bool,
}

impl MatchOverrides {
    pub(super) fn apply_to(&self, settings: &mut Settings) {
        // A remembered number of rounds belongs to the remembered mode.
        let remembered = if settings.mode == self.mode { settings.first_to.get() } else { 0 };
        settings.first_to.put(self.first_to.unwrap_or(remembered));
        settings.mode = self.mode;
        settings.difficulty = self.difficulty.unwrap_or(settings.difficulty);
        for player in Player::BOTH {
            settings.players[player].seat = self.seats[player];
        }
    }
}

#[derive(Clone, Debug)]
pub struct MatchPlan {
    /// Each round is this one with a new seed.
    pub round: RoundSpec,
    pub first_to: u16,
    pub countdown: bool,
}

impl MatchPlan {
    pub fn new(settings: &Settings) -> Self {
        let alone = settings.players[Player::Two].seat == Seat::Empty;
        let setup = RoundSetup {
            mode: if alone && settings.mode.rules().attacks {
                Mode::Marathon
            } else {
                settings.mode
            },
            seed: Seed::default(),
            skills: settings.skills,
            player1: settings.player_setup(Player::One),
            player2: (!alone).then(|| settings.player_setup(Player::Two)),
        };
        let entrants = settings.players.map(|own| match own.seat {
            Seat::Cpu(level) => Identity { name: Name::default(), cpu: Some(level) },
            _ => Identity { name: own.name.clone(), cpu: None },
        });
        let round = RoundSpec { setup, entrants, demonstration: false };
        Self { round, first_to: settings.rounds_to_win(), countdown: true }
    }

    pub fn demonstration() -> Self {
        let player_setup = PlayerSetup { difficulty: Difficulty::Hard, ..PlayerSetup::default() };
        let setup = RoundSetup {
            mode: Mode::Versus,
            seed: Seed::default(),
            skills: true,
            player1: player_setup,
            player2: Some(player_setup),
        };
        let levels = PerPlayer([CpuLevel::Four, CpuLevel::Five]);
        let entrants = levels.map(|&level| Identity { name: Name::default(), cpu: Some(level) });
        Self {
            round: RoundSpec { setup, entrants, demonstration: true },
            first_to: 1,
            countdown: false,
        }
    }
}
