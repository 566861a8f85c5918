//! What a match is to be.

use serde::{Deserialize, Serialize};

use super::match_setup::{MOST_ROUNDS, MatchSetup};
use super::table::{OwnSetting, Setting, SharedSetting};
use super::whole::Settings;
use crate::replay::Identity;
use crate::rules::{Dial, Handling, PerPlayer, Player, PlayerSetup, RoundSetup, Seat, Seed, Stars};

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
    /// The match that these settings describe. Its players have names, and no ids yet.
    pub fn new(settings: &Settings) -> Self {
        let chosen = &settings.setup;
        let player_setup = |player| {
            let own = settings.personal(player);
            PlayerSetup {
                difficulty: own.difficulty.unwrap_or(chosen.played_difficulty()),
                handling: own.handling,
                handicap: own.handicap_of(chosen.seats[player]),
            }
        };
        let player1 = player_setup(Player::One);
        let player2 = if chosen.is_alone() { None } else { Some(player_setup(Player::Two)) };

        let mut setup = RoundSetup::new(chosen.playable_rules(), Seed::default(), player1, player2);
        setup.skills = chosen.skills;
        if !chosen.sudden_death {
            setup.mode = setup.mode.without_sudden_death();
        }
        if setup.mode.aids.previews_are_adjustable {
            setup.mode.aids.previews = settings.preferences.next_pieces.into();
        }

        let identities = PerPlayer::from_fn(|player| match chosen.seats[player] {
            Seat::Cpu(level) => Identity::computer(level),
            Seat::Human => Identity::named(chosen.names[player].clone()),
            Seat::Empty => Identity::default(),
        });
        let first_to = if chosen.first_to == 0 { setup.mode.first_to() } else { chosen.first_to };
        Self { setup, identities, first_to, is_even: chosen.even_match && setup.mode.has_attacks() }
    }

    /// Makes a set-up describe this match, so that a rematch is like it.
    pub fn describe_in(&self, setup: &mut MatchSetup) {
        setup.choose_mode(self.setup.mode);
        setup.even_match = self.is_even;
        setup.first_to =
            if self.first_to == self.setup.mode.first_to() { 0 } else { self.first_to };
        setup.seats = self.seats();
        for player in Player::BOTH {
            if setup.seats[player] == Seat::Human {
                setup.sit(player, self.identities[player].name.clone());
            }
        }
    }

    /// Handling may be changed in the middle of a match, and counts from the next round.
    pub fn set_handling(&mut self, handling: PerPlayer<Handling>) {
        self.setup.player1.handling = handling[Player::One];
        if let Some(player2) = &mut self.setup.player2 {
            player2.handling = handling[Player::Two];
        }
    }

    /// The players as another machine knows them: with no ids, and without the number that tells
    /// apart two who have one name.
    pub fn given_names(&self) -> PerPlayer<Identity> {
        let mut names = self.identities.map(Identity::without_id);
        for player in Player::BOTH {
            let other = names[player.other()].name.clone();
            if names[player].name == other.numbered(player.number().into()) {
                names[player].name = other;
            }
        }
        names
    }

    /// Whether another machine can have sent it.
    pub fn is_for_two_machines(&self) -> bool {
        self.is_valid()
            && self.setup.player2.is_some()
            && self.identities.0.iter().all(Identity::is_only_a_name)
    }

    /// One round of it.
    pub fn round(&self, seed: Seed) -> RoundSetup {
        let setup = self.setup.dealt(seed);
        if self.is_even { setup.evened() } else { setup }
    }

    /// They count from the next round.
    pub fn set_stars(&mut self, stars: PerPlayer<Stars>) {
        self.setup = self.setup.with_stars(stars);
    }

    /// An even match starts from the stars that it has, or from the pair's dial if that has more.
    pub fn take_dial(&mut self, dial: Dial) {
        if self.is_even {
            let own = self.setup.stars();
            self.set_stars(PerPlayer::from_fn(|player| own[player].max(dial.stars()[player])));
        }
    }

    /// A person brings the stars that they have now to a match that is continued. The computer
    /// has none to bring.
    pub fn bring_stars(&mut self, player: Player, own: Stars) {
        if self.uses_stars() && self.seats()[player] == Seat::Human {
            let mut stars = self.setup.stars();
            stars[player] = own;
            self.set_stars(stars);
        }
    }

    /// A plain match of older rules has no use for stars.
    pub fn uses_stars(&self) -> bool {
        self.is_even || self.setup.has_levels_of_help()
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
        let mode = &self.setup.mode;
        match setting {
            Setting::Shared(FirstTo) => self.is_duel(),
            Setting::Shared(Skills) => mode.has_attacks() && mode.skills.is_none(),
            Setting::Shared(SuddenDeath | EvenMatch) => mode.has_attacks(),
            Setting::Shared(_) => true,
            Setting::Seat(player) => self.seats()[player] != Seat::Empty,
            Setting::Own(player, _) if self.seats()[player] == Seat::Empty => false,
            Setting::Name(player) | Setting::Own(player, OwnSetting::Help) => {
                self.seats()[player] == Seat::Human
            }
            Setting::Own(_, OwnSetting::GarbagePercent) => {
                mode.has_incoming_garbage() && !self.is_even
            }
            Setting::Own(_, OwnSetting::StartingRows) => mode.dig_rows().is_none() && !self.is_even,
            Setting::Own(..) => true,
        }
    }
}
