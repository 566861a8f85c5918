//! All that decides how a round goes, apart from the players' commands.

use serde::{Deserialize, Serialize};

use crate::rules::help::head_start;
use crate::rules::{
    Board, BoardSetup, Contest, Dial, Difficulty, ExtraGarbage, Handicap, Handling, Help, ModeSpec,
    PerPlayer, Player, Puzzle, Seed, Stars, StartingStack, Tile, Well,
};

/// Goes up with any change that a mode's data cannot express. A set-up keeps the version that it
/// was played under.
pub const RULES_VERSION: u32 = 5;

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

    /// The same round with the pieces and starting stacks of another seed, and with the help that
    /// the players' stars give them.
    pub fn dealt(mut self, seed: Seed) -> Self {
        self.seed = seed;
        self.stacks = self.players().map(|player| {
            let handicap_rows = player.map_or(0, |it| it.handicap.starting_rows);
            let rows = self.mode.dig_rows().unwrap_or(handicap_rows);
            StartingStack::new(seed, rows, self.mode.width)
        });
        if self.has_levels_of_help() {
            let (stars, mode) = (self.stars(), self.mode);
            for (player, handicap) in self.handicaps_mut() {
                let (own, other) = (stars[player], stars[player.other()]);
                handicap.help = Help::new(own, other, &mode);
                handicap.extra_garbage = ExtraGarbage::new(own, other, &mode);
                handicap.starts_at = head_start(other.above(own), &mode);
            }
        }
        self
    }

    /// The same round as an even match, in which the stars take the place of the garbage handicaps.
    pub fn evened(mut self) -> Self {
        let older_dial = (!self.has_levels_of_help()).then(|| Dial::of(self.stars()));
        for (player, handicap) in self.handicaps_mut() {
            *handicap = Handicap { starting_rows: 0, garbage_percent: 100, ..*handicap };
            if let Some(dial) = older_dial {
                *handicap = dial.older_handicap(player, *handicap);
            }
        }
        self.dealt(self.seed)
    }

    /// Before rules version 4, stars are only an even match's dial.
    pub fn has_levels_of_help(&self) -> bool {
        self.version >= 4
    }

    /// An empty seat has none.
    pub fn stars(&self) -> PerPlayer<Stars> {
        self.players().map(|player| player.map_or(Stars::NONE, |it| it.handicap.help.stars))
    }

    /// The same round with other stars.
    pub fn with_stars(mut self, stars: PerPlayer<Stars>) -> Self {
        for (player, handicap) in self.handicaps_mut() {
            handicap.help = Help::only(stars[player]);
        }
        self.dealt(self.seed)
    }

    fn handicaps_mut(&mut self) -> impl Iterator<Item = (Player, &mut Handicap)> {
        let players = std::iter::once(&mut self.player1).chain(&mut self.player2);
        Player::BOTH.into_iter().zip(players.map(|player| &mut player.handicap))
    }

    pub fn players(&self) -> PerPlayer<Option<PlayerSetup>> {
        PerPlayer([Some(self.player1), self.player2])
    }

    /// The players' choice counts only where the mode leaves it to them.
    pub fn has_skills(&self) -> bool {
        self.mode.skills.unwrap_or(self.skills)
    }

    /// Whether two play, and win or lose as a pair.
    pub fn is_for_a_pair(&self) -> bool {
        self.mode.is_cooperative() && self.player2.is_some()
    }

    /// What the board of this player plays by.
    pub fn board_setup(&self, player: &PlayerSetup) -> BoardSetup {
        BoardSetup {
            mode: self.mode,
            starting_level: self.mode.starting_level(player.difficulty),
            difficulty: player.difficulty,
            skills: self.has_skills(),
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
            board.set_alone(self.player2.is_none());
            Some(board)
        })
    }

    pub fn starting_well(&self, player: Player) -> Well {
        if let Some(puzzle) = &self.mode.puzzle {
            return puzzle.stack;
        }
        let tile = if self.mode.dig_rows().is_some() { Tile::Garbage } else { Tile::Handicap };
        self.stacks[player].well(tile, self.mode.width)
    }

    /// Whether the level multiplier is left out when the two scores are compared.
    pub fn compares_plain_scores(&self) -> bool {
        let ends_on_points = self.mode.time_limit_secs.is_some() && !self.mode.is_timed();
        (ends_on_points || self.mode.contest() == Contest::BothDone)
            && self.mode.start_level.is_none()
            && self.player2.is_some_and(|two| two.difficulty != self.player1.difficulty)
    }

    /// Whether it can be played. One from a file may hold anything.
    pub fn is_valid(&self) -> bool {
        let players = self.players();
        (1..=RULES_VERSION).contains(&self.version)
            && (self.player2.is_some() || !self.mode.needs_two())
            && players.present().all(|(_, it)| it.handling.is_valid() && it.handicap.is_valid())
            && self.stacks.0.iter().all(|stack| stack.is_valid(self.mode.width))
    }
}
