//! Games with no terminal and no clock: time jumps to whatever is due next.

use super::controller::Bot;
use super::profile::Profile;
use crate::rules::{
    Action, Command, Difficulty, EndReason, FallSpeed, HeadlessRound, Micros, ModeId, ModeSpec,
    Outcome, PerPlayer, Player, PlayerSetup, RecordedBoard, RoundSetup, Seed, Stars, Verdict,
    stars_after,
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
    pub is_even: bool,
    /// Of the next round, like the seed.
    pub stars: PerPlayer<Stars>,
    pub seed: Seed,
}

impl Arena {
    /// Versus at normal difficulty, with skills.
    pub fn versus(profiles: PerPlayer<Profile>, seed: Seed) -> Self {
        let mode = ModeId::Versus.spec();
        let stars = PerPlayer::default();
        Self { profiles, mode, difficulty: Difficulty::Normal, is_even: false, stars, seed }
    }

    /// Plays the next round, and moves the seed on, and in an even match the stars.
    pub fn play_round(&mut self) -> Outcome {
        let mut first = Bot::with_profile(self.profiles[Player::One], self.seed, Player::One);
        self.play_round_with(&mut first)
    }

    /// The same, with someone else in player 1's seat.
    pub fn play_round_with(&mut self, first: &mut dyn Contestant) -> Outcome {
        let setup = self.next_setup();
        let mut second = Bot::with_profile(self.profiles[Player::Two], self.seed, Player::Two);
        let round = play_between(setup, PerPlayer([first, &mut second]));
        let outcome = round.outcome().expect("a round that nobody plays ends");
        if self.is_even {
            self.stars = stars_after(&setup, &outcome);
        }
        self.seed = self.seed.next();
        outcome
    }

    fn next_setup(&self) -> RoundSetup {
        let player = PlayerSetup { difficulty: self.difficulty, ..PlayerSetup::default() };
        RoundSetup::new(self.mode, self.seed, player, Some(player)).with_stars(self.stars)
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

/// Whoever plays one well of a round that has no terminal.
pub trait Contestant {
    /// Sends what it has to send now, and returns when it next wants a turn.
    fn take_turn(&mut self, round: &mut HeadlessRound, player: Player) -> Option<Micros>;
}

impl Contestant for Bot {
    fn take_turn(&mut self, round: &mut HeadlessRound, player: Player) -> Option<Micros> {
        if let Some(partner) = round.boards()[player.other()]
            && partner.setup().mode.is_cooperative()
        {
            self.see_partner(&partner.snapshot());
        }
        while let Some(command) = self.act(&round.boards()[player]?.snapshot(), round.now()) {
            round.apply(player, command);
        }
        self.wakes_at()
    }
}

/// Plays one round of any mode to its outcome. The contestant in an empty seat does nothing.
pub(super) fn play_between(
    setup: RoundSetup,
    mut contestants: PerPlayer<&mut dyn Contestant>,
) -> HeadlessRound {
    let mut round = HeadlessRound::new(setup);
    while round.outcome().is_none() && round.now() < LONGEST_PLAY {
        let wake_ups = Player::BOTH.map(|player| contestants[player].take_turn(&mut round, player));
        let next = Micros::earliest(wake_ups.into_iter().chain([round.next_deadline()]));
        round.advance_to(next.unwrap_or(LONGEST_PLAY));
    }
    // With no gravity a piece waits for ever, so each is dropped where it appears.
    while setup.mode.gravity == FallSpeed::None && round.outcome().is_none() {
        for player in Player::BOTH {
            round.apply(player, Command::Tap(Action::HardDrop).into());
        }
        round.advance_to(round.now() + Micros::from_secs(1));
    }
    round.advance_to(Micros::MAX);
    round
}

/// Plays one board until it has locked `pieces` in all, or has ended.
pub fn play_alone(recorded: &mut RecordedBoard, bot: &mut Bot, pieces: u32) {
    while recorded.board().stats().pieces < pieces && recorded.board().end().is_none() {
        let now = recorded.board().now();
        if let Some(command) = bot.act(&recorded.board().snapshot(), now) {
            recorded.apply(now, command);
        } else if let Some(next) = Micros::earliest([bot.wakes_at(), recorded.next_deadline()]) {
            recorded.advance_to(next);
        } else {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::house_rules;

    struct Idle;

    impl Contestant for Idle {
        fn take_turn(&mut self, _: &mut HeadlessRound, _: Player) -> Option<Micros> {
            None
        }
    }

    #[test]
    fn a_round_with_no_gravity_and_no_goal_ends_soon_after_the_longest_play() {
        let mode = house_rules("still", "based_on = 'classic'\ngravity = 'none'");
        let own = PlayerSetup::default();
        let setup = RoundSetup::new(mode, Seed(1), own, Some(own));
        let round = play_between(setup, PerPlayer([&mut Idle, &mut Idle]));
        let end = round.outcome().unwrap().at;
        assert!((LONGEST_PLAY..LONGEST_PLAY + Micros::from_secs(60)).contains(&end));
    }
}
