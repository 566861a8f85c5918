//! What a match is to be.

use serde::{Deserialize, Serialize};

use super::table::{OwnSetting, Setting, SharedSetting};
use super::{MOST_ROUNDS, Settings};
use crate::replay::Identity;
use crate::rules::{Dial, ModeId, PerPlayer, Player, PlayerSetup, RoundSetup, Seat, Seed};

/// A match that can be played: player 1 is there, and so is player 2 if the mode needs two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchConfig {
    /// Each round is this one, with a new seed.
    pub setup: RoundSetup,
    pub identities: PerPlayer<Identity>,
    pub first_to: u16,
    pub is_even: bool,
}

impl MatchConfig {
    /// Alone, a mode that needs two gives way to marathon.
    pub fn new(settings: &Settings) -> Self {
        let is_alone = settings.players[Player::Two].seat == Seat::Empty;
        let mode = if is_alone && settings.mode.spec().needs_two() {
            ModeId::FIRST_ALONE
        } else {
            settings.mode
        };
        let PerPlayer([one, two]) = settings.players.map(|own| PlayerSetup {
            difficulty: own.difficulty.unwrap_or(settings.difficulty),
            handling: own.handling,
            handicap: own.handicap,
        });
        let mut setup = RoundSetup::new(mode, Seed::default(), one, (!is_alone).then_some(two));
        setup.skills = settings.skills;
        if !settings.sudden_death {
            setup.mode = setup.mode.without_sudden_death();
        }
        if setup.mode.aids.previews_are_adjustable {
            setup.mode.aids.previews = settings.next_pieces.into();
        }
        let identities = settings.players.map(|own| Identity {
            name: own.person().cloned().unwrap_or_default(),
            cpu: if let Seat::Cpu(level) = own.seat { Some(level) } else { None },
        });
        let first_to =
            if settings.first_to == 0 { mode.spec().first_to() } else { settings.first_to };
        Self {
            setup,
            identities,
            first_to,
            is_even: settings.even_match && setup.mode.has_attacks(),
        }
    }

    pub fn round(&self, seed: Seed, dial: Dial) -> RoundSetup {
        let setup = self.setup.dealt(seed);
        if self.is_even { setup.evened(dial) } else { setup }
    }

    pub fn seats(&self) -> PerPlayer<Seat> {
        PerPlayer::from_fn(|player| match self.setup.players()[player] {
            Some(_) => self.identities[player].cpu.map_or(Seat::Human, Seat::Cpu),
            None => Seat::Empty,
        })
    }

    /// Whether two play against each other.
    pub fn is_duel(&self) -> bool {
        self.setup.player2.is_some() && !self.setup.mode.is_cooperative()
    }

    /// Whether it can be played. One from a file may hold anything.
    pub fn is_valid(&self) -> bool {
        self.setup.is_valid() && (1..=MOST_ROUNDS).contains(&self.first_to)
    }

    /// Whether a setting makes any difference to this match.
    pub fn depends_on(&self, setting: Setting) -> bool {
        use SharedSetting::{EvenMatch, FirstTo, Skills, SuddenDeath};
        let rules = &self.setup.mode;
        match setting {
            Setting::Shared(FirstTo) => self.is_duel(),
            Setting::Shared(Skills | SuddenDeath | EvenMatch) => rules.has_attacks(),
            Setting::Shared(_) | Setting::Own(_, OwnSetting::Seat) => true,
            Setting::Own(player, _) if self.seats()[player] == Seat::Empty => false,
            Setting::Own(player, OwnSetting::Name) => self.seats()[player] == Seat::Human,
            Setting::Own(_, OwnSetting::GarbagePercent) => {
                rules.has_incoming_garbage() && !self.is_even
            }
            Setting::Own(_, OwnSetting::StartingRows) => {
                rules.dig_rows().is_none() && !self.is_even
            }
            Setting::Own(..) => true,
        }
    }
}
