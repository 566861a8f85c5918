//! How a round starts, and who wins it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    Board, BoardSetup, Contest, Difficulty, End, EndReason, Handicap, Handling, Micros, Mode,
    PerPlayer, Player, Seed, Stats,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerSetup {
    pub difficulty: Difficulty,
    pub handling: Handling,
    pub handicap: Handicap,
}

/// Everything, apart from commands, that decides how a round goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundSetup {
    pub mode: Mode,
    pub seed: Seed,
    pub skills: bool,
    pub player1: PlayerSetup,
    pub player2: Option<PlayerSetup>,
}

impl RoundSetup {
    pub fn players(&self) -> PerPlayer<Option<PlayerSetup>> {
        PerPlayer([Some(self.player1), self.player2])
    }

    pub fn board_setup(&self, player_setup: &PlayerSetup) -> BoardSetup {
        BoardSetup {
            rules: self.mode.rules(),
            starting_level: player_setup.difficulty.starting_level(),
            skills: self.skills,
            handling: player_setup.handling,
            handicap: player_setup.handicap,
        }
    }

    /// One seed gives both boards the same pieces, holes and skills.
    pub fn boards(&self) -> PerPlayer<Option<Board>> {
        self.players().map_present(|each| Board::new(self.board_setup(each), self.seed))
    }

    /// Whether the level multiplier is left out when the two scores are compared.
    pub fn compares_plain_scores(&self) -> bool {
        self.mode.rules().contest == Contest::BothDone
            && self.player2.is_some_and(|two| two.difficulty != self.player1.difficulty)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won(Player),
    Draw,
    /// A game for one has ended.
    Alone(EndReason),
    /// The players left before it was decided.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: Verdict,
    pub at: Micros,
    pub stats: PerPlayer<Option<Stats>>,
    pub ends: PerPlayer<Option<End>>,
}

impl Outcome {
    pub fn new(verdict: Verdict, at: Micros, boards: PerPlayer<Option<&Board>>) -> Self {
        let stats = boards.map_present(|board| *board.stats());
        Self { verdict, at, stats, ends: boards.map(|board| board.and_then(Board::end)) }
    }

    /// How long this player's game lasted.
    pub fn duration(&self, player: Player) -> Micros {
        self.ends[player].map_or(self.at, |end| end.at)
    }

    pub fn reached_goal(&self, player: Player) -> bool {
        self.ends[player].is_some_and(|end| end.how == EndReason::ReachedGoal)
    }
}

/// The verdict on two boards at the same instant, if that instant decides the round.
pub fn judge(setup: &RoundSetup, boards: PerPlayer<Option<&Board>>) -> Option<Verdict> {
    let one = boards[Player::One]?;
    let Some(two) = boards[Player::Two] else {
        return one.end().map(|end| Verdict::Alone(end.how));
    };
    let standing = match setup.mode.rules().contest {
        Contest::FirstEnd => {
            one.end().or(two.end())?;
            progress(one).cmp(&progress(two))
        }
        Contest::Chase => {
            let standing = chase_rank(one).cmp(&chase_rank(two));
            let trailing = if standing == Ordering::Greater { two } else { one };
            trailing.end().map(|_| standing)?
        }
        Contest::BothDone => {
            one.end().and(two.end())?;
            let plain = setup.compares_plain_scores();
            let points = |stats: &Stats| if plain { stats.plain_score } else { stats.score };
            points(one.stats()).cmp(&points(two.stats()))
        }
    };
    Some(match standing {
        Ordering::Greater => Verdict::Won(Player::One),
        Ordering::Less => Verdict::Won(Player::Two),
        Ordering::Equal => Verdict::Draw,
    })
}

/// What a survivor must score to win, in a mode where they play on after the opponent's end.
pub fn score_to_reach(mode: Mode, opponent: &Stats, opponent_end: Option<End>) -> Option<u64> {
    opponent_end.filter(|_| mode.rules().contest == Contest::Chase).map(|_| opponent.score)
}

fn progress(board: &Board) -> u8 {
    match board.end().map(|end| end.how) {
        Some(EndReason::ToppedOut) => 0,
        None => 1,
        Some(EndReason::ReachedGoal) => 2,
    }
}

/// Of equal scores the one that lasts longer leads, so topping out on purpose never wins.
fn chase_rank(board: &Board) -> (u64, Micros) {
    (board.stats().score, board.end().map_or(Micros(u64::MAX), |end| end.at))
}
