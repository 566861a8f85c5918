//! What a match is to be.

use super::RoundOrder;
use crate::replay::Entrant;
use crate::rules::{
    Contestant, CpuLevel, Difficulty, Mode, PerPlayer, Player, RoundSetup, Seat, Seed,
};
use crate::settings::Settings;
use crate::text::Name;

/// What the flags of `twinwell play` ask for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    pub mode: Mode,
    pub seats: PerPlayer<Seat>,
    pub difficulty: Option<Difficulty>,
    pub first_to: Option<u16>,
    pub seed: Option<Seed>,
    pub countdown: bool,
}

impl Wishes {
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
pub struct Plan {
    /// Each round is this one with a new seed.
    pub round: RoundOrder,
    pub first_to: u16,
    pub countdown: bool,
}

impl Plan {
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
            player1: settings.contestant(Player::One),
            player2: (!alone).then(|| settings.contestant(Player::Two)),
        };
        let entrants = settings.players.map(|own| match own.seat {
            Seat::Cpu(level) => Entrant { name: Name::default(), cpu: Some(level) },
            _ => Entrant { name: own.name.clone(), cpu: None },
        });
        let round = RoundOrder { setup, entrants, demonstration: false };
        Self { round, first_to: settings.rounds_to_win(), countdown: true }
    }

    pub fn demonstration() -> Self {
        let contestant = Contestant { difficulty: Difficulty::Hard, ..Contestant::default() };
        let setup = RoundSetup {
            mode: Mode::Versus,
            seed: Seed::default(),
            skills: true,
            player1: contestant,
            player2: Some(contestant),
        };
        let levels = PerPlayer([CpuLevel::Four, CpuLevel::Five]);
        let entrants = levels.map(|&level| Entrant { name: Name::default(), cpu: Some(level) });
        Self {
            round: RoundOrder { setup, entrants, demonstration: true },
            first_to: 1,
            countdown: false,
        }
    }
}
