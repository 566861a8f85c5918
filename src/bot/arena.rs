//! Games with no terminal and no clock: time jumps to whatever is due next.

use super::controller::Bot;
use super::profile::Profile;
use crate::rules::{
    Dial, Difficulty, EndReason, HeadlessRound, Micros, ModeId, ModeSpec, Outcome, PerPlayer,
    Player, PlayerSetup, RecordedBoard, RoundSetup, Seed, Verdict,
};

/// A strong player need never top out in a mode with no goal. After this long the bots stop
/// pressing keys, so that every round ends.
const LONGEST_PLAY: Micros = Micros::from_secs(20 * 60);

/// A run of rounds between two computers.
#[derive(Clone, Copy, Debug)]
pub struct Arena {
    pub profiles: PerPlayer<Profile>,
    pub mode: ModeSpec,
    pub difficulty: Difficulty,
    /// `Some` in an even match.
    pub dial: Option<Dial>,
    /// Of the next round.
    pub seed: Seed,
}

impl Arena {
    /// Versus at normal difficulty, with skills.
    pub fn versus(profiles: PerPlayer<Profile>, seed: Seed) -> Self {
        let mode = ModeId::Versus.spec();
        Self { profiles, mode, difficulty: Difficulty::Normal, dial: None, seed }
    }

    /// Plays the next round, and moves the seed and the dial on.
    pub fn play_round(&mut self) -> Outcome {
        let player = PlayerSetup { difficulty: self.difficulty, ..PlayerSetup::default() };
        let mut setup = RoundSetup::new(self.mode, self.seed, player, Some(player));
        if let Some(dial) = self.dial {
            setup = setup.evened(dial);
        }
        let round = play_round(setup, self.profiles);
        let outcome = round.outcome().expect("a round that nobody plays ends");
        if let Some(Verdict::Won(winner)) = outcome.verdict {
            self.dial = self.dial.map(|dial| dial.after_win(winner));
        }
        self.seed = self.seed.next();
        outcome
    }

    /// Plays so many rounds, and adds them up.
    pub fn play(mut self, rounds: u32) -> ArenaResult {
        (0..rounds).map(|_| self.play_round()).collect()
    }
}

/// The totals of a run of rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArenaResult {
    pub wins: PerPlayer<u32>,
    pub draws: u32,
    /// Co-op rounds that the pair outlasted.
    pub survived: u32,
    pub pieces: PerPlayer<u64>,
    pub attack: PerPlayer<u64>,
    pub median_length: Micros,
    pub longest: Micros,
}

impl FromIterator<Outcome> for ArenaResult {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Self {
        let mut result = Self::default();
        let mut lengths = Vec::new();
        for outcome in outcomes {
            match outcome.verdict {
                Some(Verdict::Won(player)) => result.wins[player] += 1,
                Some(Verdict::Together(EndReason::ReachedGoal)) => result.survived += 1,
                Some(Verdict::Together(EndReason::ToppedOut)) => {}
                _ => result.draws += 1,
            }
            for (player, stats) in outcome.stats.present() {
                result.pieces[player] += u64::from(stats.pieces);
                result.attack[player] += u64::from(stats.attack);
            }
            lengths.push(outcome.at);
        }
        lengths.sort_unstable();
        result.median_length = lengths.get(lengths.len() / 2).copied().unwrap_or_default();
        result.longest = lengths.last().copied().unwrap_or_default();
        result
    }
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
    round.advance_to(Micros::MAX);
    round
}

/// Lets the bot send what it has to send now, and returns when it next wants a turn.
fn take_turn(round: &mut HeadlessRound, player: Player, bot: &mut Bot) -> Option<Micros> {
    if let Some(partner) = round.boards()[player.other()]
        && partner.setup().mode.is_cooperative()
    {
        bot.see_partner(&partner.snapshot());
    }
    while let Some(command) = bot.act(&round.boards()[player]?.snapshot(), round.now()) {
        round.apply(player, command);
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
            Some(command) => recorded.apply(now, command),
            None => recorded.advance_to(bot.wakes_at().map_or(deadline, |wake| wake.min(deadline))),
        }
    }
}
