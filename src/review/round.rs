//! The review of a whole round.

use std::cmp::Reverse;

use super::adviser::profile_of;
use super::best_moment::BestMoment;
use super::choose::{PricedFlaw, choose, turning_point};
use super::danger::Load;
use super::finesse::FinesseFault;
use super::judge::judge;
use super::mistake::Mistake;
use super::placements::{PlacedPiece, placed_pieces};
use super::price::price;
use crate::replay::Replay;
use crate::rules::{EndReason, PerPlayer, Player};

/// What the computer makes of a round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// Both players', the costliest first.
    pub mistakes: Vec<Mistake>,
    pub players: PerPlayer<Option<PlayerReview>>,
}

/// What a review says of one player, apart from their mistakes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerReview {
    /// The graph of their danger: the load as each piece appeared.
    pub graph: Vec<Load>,
    pub best_moment: Option<BestMoment>,
    pub finesse_faults: Vec<FinesseFault>,
    pub has_topped_out: bool,
}

impl Review {
    /// One player's mistakes as they are shown: the turning point, and then the costliest first.
    pub fn mistakes_of(&self, player: Player) -> Vec<&Mistake> {
        let mut own: Vec<_> = self.mistakes.iter().filter(|it| it.player == player).collect();
        own.sort_by_key(|mistake| !mistake.is_turning_point);
        own
    }
}

/// Reviews each player's round. `go_on` is told the percentage done as it goes. If it
/// returns false, there is no review.
pub fn review(replay: &Replay, mut go_on: impl FnMut(u8) -> bool) -> Option<Review> {
    let stats = &replay.header.outcome.stats;
    let pieces: u64 = stats.present().map(|(_, it)| u64::from(it.pieces)).sum();
    let mut judged = 0;
    let mut count_a_piece = || {
        judged += 1;
        let percent = 100 * judged / pieces.max(judged);
        go_on(percent as u8)
    };

    let mut review = Review::default();
    for (player, _) in stats.present() {
        let pieces: Vec<PlacedPiece> = placed_pieces(replay, player).collect();
        let end = replay.header.outcome.ends[player];
        let own = PlayerReview {
            graph: pieces.iter().map(|piece| Load::of(&piece.step.before)).collect(),
            best_moment: BestMoment::of(&pieces),
            finesse_faults: pieces.iter().filter_map(FinesseFault::of).collect(),
            has_topped_out: end.is_some_and(|end| end.how == EndReason::ToppedOut),
        };
        review.mistakes.extend(mistakes_in(replay, player, &pieces, &own, &mut count_a_piece)?);
        review.players[player] = Some(own);
    }
    review.mistakes.sort_by_key(|mistake| Reverse(mistake.cost.amount()));
    Some(review)
}

/// Judges each of a player's `pieces`, prices the flaws, and chooses among them. `None` if `go_on`
/// returns false before a piece.
fn mistakes_in(
    replay: &Replay,
    player: Player,
    pieces: &[PlacedPiece],
    own: &PlayerReview,
    mut go_on: impl FnMut() -> bool,
) -> Option<Vec<Mistake>> {
    let duration = replay.header.outcome.duration(player);
    let profile = profile_of(pieces, duration);
    let piece_time = duration / pieces.len().max(1) as u64;

    let mut flaws = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        if !go_on() {
            return None;
        }
        let is_best_moment = own.best_moment.as_ref().is_some_and(|it| it.step == piece.step);
        if !is_best_moment
            && let Some(flaw) = judge(&pieces[index..], &profile)
            && let Some(cost) = price(&pieces[index..], flaw, &profile, piece_time)
        {
            flaws.push(PricedFlaw { index, flaw, cost });
        }
    }

    let turn = if own.has_topped_out { turning_point(&flaws, &own.graph) } else { None };
    let mut mistakes = Vec::new();
    for chosen in choose(flaws, &own.graph, turn) {
        let mut mistake = Mistake::new(player, pieces, chosen, &profile);
        mistake.is_turning_point = turn.is_some_and(|it| it.index == chosen.index);
        mistakes.push(mistake);
    }
    Some(mistakes)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::bot::{Bot, Contestant};
    use crate::replay::{Playback, Recording};
    use crate::rules::{HeadlessRound, Micros, PlayerSetup, Rival, RoundSetup, Seed};
    use crate::testing::house_rules;

    /// Two computers play for at most half a minute.
    fn played(file: &str) -> Replay {
        let own = PlayerSetup::default();
        let setup = RoundSetup::new(house_rules("mine", file), Seed(1), own, Some(own));
        let mut bots = PerPlayer::from_fn(|player| Bot::new(Rival::CPU2, setup.seed, player));
        let mut round = HeadlessRound::new(setup);
        let limit = Micros::from_secs(30);
        while round.now() < limit && round.outcome().is_none() {
            let turns = Player::BOTH.map(|player| bots[player].take_turn(&mut round, player));
            let next = Micros::earliest(turns.into_iter().chain([round.next_deadline()]));
            round.advance_to(next.unwrap_or(limit));
        }
        let mut playback = Playback::new(Arc::new(Recording { setup, journals: round.journals() }));
        playback.advance_to(round.now());
        Replay::new(&playback, Default::default(), "2026-12-25 12:00".into())
    }

    #[test]
    fn under_each_house_rule_the_computer_clears_lines_and_its_replay_is_read_and_reviewed() {
        for file in [
            "gravity = 'none'\nclear_delay_ms = 0",
            "gravity = 'instant'\nstack_fades_seconds = 1",
            "width = 4\nclear_delay_ms = 1000\ngravity = 0.5",
            "based_on = 'dig'\ndig_rows = 100\nwidth = 7\nstart_level = 5",
        ] {
            let replay = Replay::from_bytes(&played(file).to_bytes()).unwrap();
            let review = review(&replay, |_| true).unwrap();
            for (player, stats) in replay.header.outcome.stats.present() {
                assert!(stats.lines > 0, "{file}");
                let judged = review.players[player].as_ref().unwrap().graph.len();
                assert_eq!(judged, stats.pieces as usize, "{file}");
            }
        }
    }
}
