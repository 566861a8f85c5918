//! All that decides how a round goes, apart from the players' commands.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Board, BoardSetup, Contest, Dial, Difficulty, Handicap, Handling, ModeSpec, PerPlayer, Player,
    Puzzle, Seed, StartingStack, Tile, Well,
};

/// Goes up with any change that a mode's data cannot express. A set-up keeps the version that it
/// was played under.
pub const RULES_VERSION: u32 = 3;

/// What is one player's own in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerSetup {
    pub difficulty: Difficulty,
    pub handling: Handling,
    pub handicap: Handicap,
}

/// A round's mode, players and starting position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundSetup {
    pub version: u32,
    #[serde(flatten)]
    pub mode: ModeSpec,
    pub seed: Seed,
    pub skills: bool,
    pub player1: PlayerSetup,
    pub player2: Option<PlayerSetup>,
    pub stacks: PerPlayer<StartingStack>,
}

impl RoundSetup {
    /// A round of a mode, with skills on.
    pub fn new(
        mode: impl Into<ModeSpec>,
        seed: Seed,
        player1: PlayerSetup,
        player2: Option<PlayerSetup>,
    ) -> Self {
        let setup = Self {
            version: RULES_VERSION,
            mode: mode.into(),
            seed,
            skills: true,
            player1,
            player2,
            stacks: PerPlayer::default(),
        };
        setup.dealt(seed)
    }

    /// One player alone at a puzzle.
    pub fn of_puzzle(puzzle: Puzzle, player: PlayerSetup) -> Self {
        Self {
            version: RULES_VERSION,
            mode: ModeSpec::of_puzzle(puzzle),
            seed: Seed::default(),
            skills: false,
            player1: player,
            player2: None,
            stacks: PerPlayer::default(),
        }
    }

    /// The same round with the pieces and starting stacks of another seed.
    pub fn dealt(self, seed: Seed) -> Self {
        let stacks = self.players().map(|player| {
            let handicap_rows = player.map_or(0, |it| it.handicap.starting_rows);
            StartingStack::new(seed, self.mode.dig_rows().unwrap_or(handicap_rows))
        });
        Self { seed, stacks, ..self }
    }

    /// The same round as an even match.
    pub fn evened(self, dial: Dial) -> Self {
        let evened = |player, own: PlayerSetup| PlayerSetup {
            handicap: dial.handicap(player, own.handicap),
            ..own
        };
        let player1 = evened(Player::One, self.player1);
        let player2 = self.player2.map(|own| evened(Player::Two, own));
        Self { player1, player2, ..self }.dealt(self.seed)
    }

    pub fn players(&self) -> PerPlayer<Option<PlayerSetup>> {
        PerPlayer([Some(self.player1), self.player2])
    }

    /// What the board of this player plays by.
    pub fn board_setup(&self, player: &PlayerSetup) -> BoardSetup {
        BoardSetup {
            mode: self.mode,
            starting_level: player.difficulty.starting_level(),
            difficulty: player.difficulty,
            skills: self.skills,
            handling: player.handling,
            handicap: player.handicap,
        }
    }

    /// The boards at time zero. One seed gives both the same pieces, holes and skills.
    pub fn boards(&self) -> PerPlayer<Option<Board>> {
        PerPlayer::from_fn(|player| {
            let setup = self.board_setup(&self.players()[player]?);
            let mut board = Board::arranged(setup, self.seed, self.starting_well(player), &[]);
            board.set_version_3_rules(self.version >= 3);
            Some(board)
        })
    }

    pub fn starting_well(&self, player: Player) -> Well {
        if let Some(puzzle) = &self.mode.puzzle {
            return puzzle.stack;
        }
        let tile = if self.mode.dig_rows().is_some() { Tile::Garbage } else { Tile::Handicap };
        self.stacks[player].well(tile)
    }

    /// Whether the level multiplier is left out when the two scores are compared.
    pub fn compares_plain_scores(&self) -> bool {
        let ends_on_points = self.mode.time_limit_secs.is_some() && !self.mode.is_timed();
        (ends_on_points || self.mode.contest() == Contest::BothDone)
            && self.player2.is_some_and(|two| two.difficulty != self.player1.difficulty)
    }

    /// Whether it can be played. One from a file may hold anything.
    pub fn is_valid(&self) -> bool {
        let players = self.players();
        (1..=RULES_VERSION).contains(&self.version)
            && (self.player2.is_some() || !self.mode.needs_two())
            && players.present().all(|(_, it)| it.handling.is_valid() && it.handicap.is_valid())
            && self.stacks.0.iter().all(StartingStack::is_valid)
    }
}
