//! What a host chooses for a match on two machines, and what each player brings to it.

use serde::{Deserialize, Serialize};

use super::match_config::MatchConfig;
use super::match_setup::{MOST_ROUNDS, MatchSetup};
use super::whole::Settings;
use crate::replay::Identity;
use crate::rules::{
    Difficulty, Handicap, Handling, ModeSpec, PerPlayer, Player, PlayerSetup, RoundSetup, Seed,
};

/// A match without its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRules {
    pub mode: ModeSpec,
    /// For a player who has none of their own.
    pub difficulty: Difficulty,
    pub first_to: u16,
    pub skills: bool,
    pub is_even: bool,
}

/// A player, with all that they bring to a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub identity: Identity,
    pub handling: Handling,
    pub handicap: Handicap,
    /// `None` is the match's.
    pub difficulty: Option<Difficulty>,
}

impl MatchRules {
    /// Those of the match that these settings describe.
    pub fn new(settings: &Settings) -> Self {
        Self {
            difficulty: settings.setup.played_difficulty(),
            ..Self::of(&MatchConfig::new(settings))
        }
    }

    /// Where its players' difficulties differ, it has the easier.
    pub fn of(config: &MatchConfig) -> Self {
        let players = config.setup.players();
        let difficulties = players.present().map(|(_, player)| player.difficulty);
        Self {
            mode: config.setup.mode,
            difficulty: difficulties.min().unwrap_or_default(),
            first_to: config.first_to,
            skills: config.setup.skills,
            is_even: config.is_even,
        }
    }

    /// The match between these two.
    pub fn between(&self, entrants: PerPlayer<&Entrant>) -> MatchConfig {
        let [player1, player2] = entrants.0.map(|entrant| PlayerSetup {
            difficulty: entrant.difficulty.unwrap_or(self.difficulty),
            handling: entrant.handling,
            handicap: entrant.handicap,
        });
        let setup = RoundSetup::new(self.mode, Seed::default(), player1, Some(player2));
        MatchConfig {
            setup: RoundSetup { skills: self.skills, ..setup },
            identities: PerPlayer::from_fn(|player: Player| entrants[player].identity.clone()),
            first_to: self.first_to,
            is_even: self.is_even,
        }
    }

    /// Makes a set-up describe them.
    pub fn describe_in(&self, setup: &mut MatchSetup) {
        setup.choose_mode(self.mode);
        setup.set_played_difficulty(self.difficulty);
        setup.first_to = if self.first_to == self.mode.first_to() { 0 } else { self.first_to };
        if self.mode.has_attacks() {
            setup.skills = self.skills;
            setup.even_match = self.is_even;
            setup.sudden_death = self.mode != self.mode.without_sudden_death();
        }
    }

    /// Whether they can be played. Those from another machine may hold anything.
    pub fn is_valid(&self) -> bool {
        (1..=MOST_ROUNDS).contains(&self.first_to) && self.mode.puzzle.is_none()
    }
}
