//! Games with no terminal and no clock: time jumps to whatever is due next.

use serde::Serialize;

use super::{Bot, Profile};
use crate::rules::{
    CpuLevel, HeadlessRound, Micros, Mode, PerPlayer, Player, PlayerSetup, RecordedBoard,
    RoundSetup, Seed, Verdict,
};

/// A strong player need never top out in a mode with no goal. After this long the bots stop
/// pressing keys, so that every round ends.
const LONGEST_PLAY: Micros = Micros::from_secs(20 * 60);

/// The totals of a run of rounds, player 1 first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ArenaResult {
    pub wins: [u32; 2],
    pub draws: u32,
    pub pieces: [u64; 2],
    pub attack: [u64; 2],
}

impl ArenaResult {
    fn count(&mut self, round: &HeadlessRound) {
        match round.outcome().map(|outcome| outcome.verdict) {
            Some(Verdict::Won(player)) => self.wins[player as usize] += 1,
            _ => self.draws += 1,
        }
        for (player, board) in round.boards().present() {
            self.pieces[player as usize] += u64::from(board.stats().pieces);
            self.attack[player as usize] += u64::from(board.stats().attack);
        }
    }
}

/// Plays rounds of versus at normal difficulty, with skills.
pub fn arena(
    levels: PerPlayer<CpuLevel>,
    rounds: u32,
    seed: Seed,
    after_round: impl FnMut(),
) -> ArenaResult {
    arena_between(levels.map(|&level| level.into()), rounds, seed, after_round)
}

/// [`arena`], for players who need not be one of the five levels.
pub fn arena_between(
    profiles: PerPlayer<Profile>,
    rounds: u32,
    mut seed: Seed,
    mut after_round: impl FnMut(),
) -> ArenaResult {
    let mut result = ArenaResult::default();
    let (player1, player2) = (PlayerSetup::default(), Some(PlayerSetup::default()));
    for _ in 0..rounds {
        let setup = RoundSetup { mode: Mode::Versus, seed, skills: true, player1, player2 };
        result.count(&play_round(setup, profiles));
        seed = seed.next();
        after_round();
    }
    result
}

/// Plays one round of any mode to its outcome. The profile of an empty seat is not used.
pub(super) fn play_round(setup: RoundSetup, profiles: PerPlayer<Profile>) -> HeadlessRound {
    let mut round = HeadlessRound::new(setup);
    let mut bots =
        PerPlayer::from_fn(|player| Bot::with_profile(profiles[player], setup.seed, player));
    while round.outcome().is_none() && round.now() < LONGEST_PLAY {
        let wake_ups = Player::BOTH.map(|player| take_turn(&mut round, player, &mut bots[player]));
        let next = Micros::earliest(wake_ups.into_iter().chain([round.next_deadline()]));
        round.advance_to(next.unwrap_or(LONGEST_PLAY));
    }
    round.advance_to(Micros(u64::MAX));
    round
}

/// Returns when this player next wants a turn.
fn take_turn(round: &mut HeadlessRound, player: Player, bot: &mut Bot) -> Option<Micros> {
    while let Some(command) = bot.act(&round.boards()[player]?.snapshot(), round.now()) {
        round.order(player, command);
    }
    bot.wakes_at()
}

/// Plays one board until it has locked `pieces` in all, or has ended.
pub fn play_alone(recorded: &mut RecordedBoard, bot: &mut Bot, pieces: u32) {
    while recorded.board().stats().pieces < pieces
        && let Some(deadline) = recorded.next_deadline()
    {
        let now = recorded.board().now();
        match bot.act(&recorded.board().snapshot(), now) {
            Some(command) => recorded.order(now, command),
            None => recorded.advance_to(bot.wakes_at().map_or(deadline, |wake| wake.min(deadline))),
        }
    }
}
