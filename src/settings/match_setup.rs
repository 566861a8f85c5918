//! What the next match is to be, and who sits where.

use super::value::neighbour;
use crate::rules::{
    Catalogue, Difficulty, ModeId, ModeName, ModeSpec, PerPlayer, Player, Seat, Side,
};
use crate::text::Name;

pub const MOST_ROUNDS: u16 = 99;

/// The choices of the set-up screen, apart from what each person brings along.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchSetup {
    pub mode: ModeName,
    /// What `mode` is chosen from. It is never saved.
    pub modes: Catalogue,
    pub difficulty: Difficulty,
    /// While a pair has no co-op result, this takes the place of `difficulty` in co-op. It is
    /// never saved.
    pub first_coop_difficulty: Option<Difficulty>,
    /// Zero is the mode's own number.
    pub first_to: u16,
    pub skills: bool,
    pub sudden_death: bool,
    pub even_match: bool,
    pub seats: PerPlayer<Seat>,
    /// A name stays with its side while the computer plays there.
    pub names: PerPlayer<Name>,
}

impl Default for MatchSetup {
    fn default() -> Self {
        Self {
            mode: ModeName::default(),
            modes: Catalogue::default(),
            difficulty: Difficulty::default(),
            first_coop_difficulty: None,
            first_to: 0,
            skills: true,
            sudden_death: true,
            even_match: false,
            seats: PerPlayer::default(),
            names: PerPlayer::default(),
        }
    }
}

impl MatchSetup {
    pub fn is_alone(&self) -> bool {
        self.seats[Player::Two] == Seat::Empty
    }

    /// The mode that is chosen, or the usual one if its file is gone.
    pub fn chosen_mode(&self) -> ModeSpec {
        self.modes.get(self.mode).copied().unwrap_or(ModeId::default().spec())
    }

    /// Alone, a mode that needs two gives way to one that does not.
    pub fn playable_rules(&self) -> ModeSpec {
        let chosen = self.chosen_mode();
        if self.is_alone() && chosen.needs_two() { ModeId::FIRST_ALONE.spec() } else { chosen }
    }

    /// The id of [`Self::playable_rules`].
    pub fn playable_mode(&self) -> ModeName {
        self.playable_rules().id
    }

    /// Chooses a mode, whether or not it has a file.
    pub fn choose_mode(&mut self, mode: ModeSpec) {
        self.mode = mode.id;
        self.modes.add(mode);
    }

    pub(super) fn step_mode(&mut self, side: Side) {
        let ids: Vec<_> = self.modes.all().map(|mode| mode.id).collect();
        self.mode = neighbour(&ids, &self.mode, side);
    }

    /// The difficulty of the match, for a player who has none of their own.
    pub fn played_difficulty(&self) -> Difficulty {
        match self.first_coop_difficulty {
            Some(difficulty) if self.playable_rules().is_cooperative() => difficulty,
            _ => self.difficulty,
        }
    }

    /// Changes the difficulty that [`Self::played_difficulty`] gives.
    pub fn set_played_difficulty(&mut self, difficulty: Difficulty) {
        if self.first_coop_difficulty.is_some() && self.playable_rules().is_cooperative() {
            self.first_coop_difficulty = Some(difficulty);
        } else {
            self.difficulty = difficulty;
        }
    }

    /// The named person who plays this well, if one does.
    pub fn person(&self, player: Player) -> Option<&Name> {
        let name = &self.names[player];
        (self.seats[player] == Seat::Human && !name.is_empty()).then_some(name)
    }

    /// A person takes a side. If they were on the other, that one loses its name.
    pub fn sit(&mut self, player: Player, name: Name) {
        if self.names[player.other()] == name {
            self.names[player.other()] = Name::default();
        }
        self.names[player] = name;
    }
}
