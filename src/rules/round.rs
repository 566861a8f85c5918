//! A round's two boards, and who wins it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    Board, Contest, End, EndReason, Micros, ModeSpec, PerPlayer, Player, RoundSetup, Stats,
};

impl RoundSetup {
    /// One seed gives both boards the same pieces, holes and skills.
    pub fn boards(&self) -> PerPlayer<Option<Board>> {
        PerPlayer::from_fn(|player| {
            let setup = self.board_setup(&self.players()[player]?);
            Some(Board::arranged(setup, self.seed, self.starting_well(player), &[]))
        })
    }
}

/// How a round was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won(Player),
    Draw,
    /// A game for one has ended.
    Alone(EndReason),
    /// A pair has outlasted the flood, or both have topped out.
    Together(EndReason),
}

/// A round's recorded result. Replays are verified against it, so it never gains a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` if the round is undecided.
    pub verdict: Option<Verdict>,
    pub at: Micros,
    pub stats: PerPlayer<Option<Stats>>,
    pub ends: PerPlayer<Option<End>>,
}

impl Outcome {
    pub fn new(verdict: Option<Verdict>, at: Micros, boards: PerPlayer<Option<&Board>>) -> Self {
        let stats = boards.map_present(|board| *board.stats());
        Self { verdict, at, stats, ends: boards.map(|board| board.and_then(Board::end)) }
    }

    /// How long this player's game lasted.
    pub fn duration(&self, player: Player) -> Micros {
        self.ends[player].map_or(self.at, |end| end.at)
    }

    /// Both players' points, which in co-op are one score.
    pub fn shared_score(&self) -> u64 {
        self.stats.present().map(|(_, stats)| stats.score).sum()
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
    let standing = match setup.mode.contest() {
        Contest::Together => {
            let ends = [one, two].into_iter().filter_map(|board| Some(board.end()?.how));
            return ends.max_by_key(|&how| how == EndReason::ReachedGoal).map(Verdict::Together);
        }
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
            points(setup, one.stats()).cmp(&points(setup, two.stats()))
        }
    };
    Some(match standing {
        Ordering::Greater => Verdict::Won(Player::One),
        Ordering::Less => Verdict::Won(Player::Two),
        Ordering::Equal => Verdict::Draw,
    })
}

/// Who wins however the round goes on: the other is done, and behind. From rules version 2, a
/// round that is left then counts for that player.
pub fn certain_winner(setup: &RoundSetup, boards: PerPlayer<Option<&Board>>) -> Option<Player> {
    if setup.version < 2 || setup.mode.contest() != Contest::BothDone {
        return None;
    }
    for player in Player::BOTH {
        let own = boards[player]?;
        let other = boards[player.other()]?;
        if other.end().is_some() && points(setup, own.stats()) > points(setup, other.stats()) {
            return Some(player);
        }
    }
    None
}

fn points(setup: &RoundSetup, stats: &Stats) -> u64 {
    if setup.compares_plain_scores() { stats.plain_score } else { stats.score }
}

/// What a survivor must score to win, in a mode where they play on after the opponent's end.
pub fn score_to_reach(mode: &ModeSpec, opponent: &Stats, opponent_end: Option<End>) -> Option<u64> {
    opponent_end.filter(|_| mode.contest() == Contest::Chase).map(|_| opponent.score)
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
