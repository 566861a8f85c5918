//! Games with no terminal and no clock: time jumps to whatever is due next.

use serde::Serialize;

use super::{Bot, Profile};
use crate::rules::{
    CpuLevel, HeadlessRound, Micros, Mode, PerPlayer, Player, PlayerSetup, RecordedBoard,
    RoundSetup, Seed, Verdict,
};

/// A strong player need never top out in a mode with no goal. After this long the players take
/// their hands off the keys, so that every round ends.
const STAMINA: Micros = Micros::from_secs(20 * 60);

/// The totals of a run of rounds, player 1 first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
    pub pieces: [u64; 2],
    pub attack: [u64; 2],
}

impl Tally {
    fn count(&mut self, duel: &HeadlessRound) {
        match duel.outcome().map(|outcome| outcome.verdict) {
            Some(Verdict::Won(player)) => self.wins[player as usize] += 1,
            _ => self.draws += 1,
        }
        for (player, board) in duel.boards().present() {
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
) -> Tally {
    arena_between(levels.map(|&level| level.into()), rounds, seed, after_round)
}

/// [`arena`], for players who need not be one of the five levels.
pub fn arena_between(
    profiles: PerPlayer<Profile>,
    rounds: u32,
    mut seed: Seed,
    mut after_round: impl FnMut(),
) -> Tally {
    let mut tally = Tally::default();
    let (player1, player2) = (PlayerSetup::default(), Some(PlayerSetup::default()));
    for _ in 0..rounds {
        let setup = RoundSetup { mode: Mode::Versus, seed, skills: true, player1, player2 };
        tally.count(&play_duel(setup, profiles));
        seed = seed.next();
        after_round();
    }
    tally
}

/// Plays one round of any mode to its outcome. The profile of an empty seat is not used.
pub(super) fn play_duel(setup: RoundSetup, profiles: PerPlayer<Profile>) -> HeadlessRound {
    let mut duel = HeadlessRound::new(setup);
    let mut pilots =
        PerPlayer::from_fn(|player| Bot::with_profile(profiles[player], setup.seed, player));
    while duel.outcome().is_none() && duel.now() < STAMINA {
        let wake_ups = Player::BOTH.map(|player| take_turn(&mut duel, player, &mut pilots[player]));
        let next = Micros::earliest(wake_ups.into_iter().chain([duel.next_deadline()]));
        duel.advance_to(next.unwrap_or(STAMINA));
    }
    duel.advance_to(Micros(u64::MAX));
    duel
}

/// Returns when this player next wants a turn.
fn take_turn(duel: &mut HeadlessRound, player: Player, bot: &mut Bot) -> Option<Micros> {
    while let Some(order) = bot.act(&duel.boards()[player]?.snapshot(), duel.now()) {
        duel.order(player, order);
    }
    bot.wakes_at()
}

/// Plays one lane until its board has locked `pieces` in all, or has ended.
pub fn play_alone(lane: &mut RecordedBoard, bot: &mut Bot, pieces: u32) {
    while lane.board().stats().pieces < pieces
        && let Some(deadline) = lane.next_deadline()
    {
        let now = lane.board().now();
        match bot.act(&lane.board().snapshot(), now) {
            Some(order) => lane.order(now, order),
            None => lane.advance_to(bot.wakes_at().map_or(deadline, |wake| wake.min(deadline))),
        }
    }
}
