//! The even match: after each round, stars move from its winner to its loser.

use crate::rules::{EndReason, Micros, Outcome, PerPlayer, Player, RoundSetup, Stars};

/// A round that lasts this long was not one-sided, however slowly its loser played.
const LONG_ROUND: Micros = Micros::from_secs(150);
/// A player who is out within this time, and was sent fewer rows than this, buried themselves.
const SHORT_ROUND: Micros = Micros::from_secs(60);
const LITTLE_GARBAGE: u32 = 10;

/// Each player's stars for the round after this one.
///
/// The winner gives up their own before the loser gets any, so that help fades. But a loser who
/// buried themselves needs help whatever the winner has, as when two beginners play.
pub fn stars_after(setup: &RoundSetup, outcome: &Outcome) -> PerPlayer<Stars> {
    let mut stars = setup.stars();
    let Some(winner) = outcome.winner() else { return stars };
    let loser = winner.other();
    let round = DecidedRound { setup, outcome };

    let mut change = round.stars_to_move(winner);
    // Whoever has stars is near their level already, and a large step would take them past it.
    if stars != PerPlayer::default() {
        change = change.div_ceil(2);
    }
    let given_up = if round.has_buried_themselves(loser) && stars[loser] < Stars::MOST {
        0
    } else {
        change.min(stars[winner].count())
    };
    stars[winner] = stars[winner].minus(given_up);
    stars[loser] = stars[loser].plus(change - given_up);
    stars
}

struct DecidedRound<'a> {
    setup: &'a RoundSetup,
    outcome: &'a Outcome,
}

impl DecidedRound<'_> {
    /// One, and one more each if the loser did at most a half, a quarter and an eighth as much as
    /// the winner.
    fn stars_to_move(&self, winner: Player) -> u8 {
        let is_conceded = self.outcome.ends.present().next().is_none();
        let is_puzzle = self.setup.mode.puzzle.is_some();
        if is_conceded || is_puzzle || self.outcome.at >= LONG_ROUND {
            return 1;
        }
        let by_winner = self.rows_cleared_and_sent(winner);
        let by_loser = self.rows_cleared_and_sent(winner.other());
        let halvings = [2, 4, 8].into_iter().filter(|times| times * by_loser <= by_winner);
        1 + halvings.count() as u8
    }

    fn has_buried_themselves(&self, loser: Player) -> bool {
        let has_topped_out =
            self.outcome.ends[loser].is_some_and(|end| end.how == EndReason::ToppedOut);
        has_topped_out
            && self.outcome.at < SHORT_ROUND
            && self.rows_sent(loser.other()) < LITTLE_GARBAGE
    }

    fn rows_cleared_and_sent(&self, player: Player) -> u32 {
        self.outcome.stats[player].map_or(0, |stats| stats.lines) + self.rows_sent(player)
    }

    /// As many as they come to in the other well.
    fn rows_sent(&self, player: Player) -> u32 {
        let attack = self.outcome.stats[player].map_or(0, |stats| stats.attack);
        let other = self.setup.players()[player.other()].unwrap_or_default().handicap;
        attack * other.percent_taken(other.help) / 100
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{End, ModeId, Referee, Stats, Verdict};
    use crate::testing::round_setup;

    /// Player 1 has won. Each player has their stars, their lines cleared and their lines sent.
    fn after(seconds: u64, winner: (u16, u32, u32), loser: (u16, u32, u32)) -> [u8; 2] {
        let players = PerPlayer([winner, loser]);
        let setup = round_setup(ModeId::Versus, 1).with_stars(players.map(|it| it.0.into()));
        let blank = Referee::new(setup).outcome().stats[Player::One].unwrap();
        let at = Micros::from_secs(seconds);
        let outcome = Outcome {
            verdict: Some(Verdict::Won(Player::One)),
            at,
            stats: players.map(|&(_, lines, attack)| Some(Stats { lines, attack, ..blank })),
            ends: PerPlayer([None, Some(End { how: EndReason::ToppedOut, at })]),
        };
        stars_after(&setup, &outcome).0.map(Stars::count)
    }

    #[test]
    fn the_more_one_sided_the_round_the_more_stars_the_loser_gets() {
        let gains = [30, 20, 10, 5].map(|lines| after(90, (0, 25, 15), (0, lines, 0))[1]);
        assert_eq!(gains, [1, 2, 3, 4]);
        assert_eq!(after(200, (0, 90, 40), (0, 5, 0)), [0, 1]);
        assert_eq!(after(90, (0, 25, 15), (4, 1, 0)), [0, 6]);
    }

    #[test]
    fn the_winner_gives_up_their_own_first() {
        assert_eq!(after(90, (5, 20, 10), (0, 30, 10)), [4, 0]);
        assert_eq!(after(90, (1, 40, 40), (0, 2, 0)), [0, 1]);
        assert_eq!(after(20, (9, 3, 24), (0, 4, 0)), [7, 0]);
    }

    #[test]
    fn two_who_bury_themselves_both_get_help() {
        assert_eq!(after(20, (4, 1, 0), (0, 0, 0)), [4, 2]);
        assert_eq!(after(20, (4, 1, 0), (9, 0, 0)), [2, 9]);
    }
}
