//! Finding each player's costliest placements.

use std::cmp::Reverse;

use super::placements::{PlacedPiece, each_placed_piece};
use super::reason::Reason;
use crate::bot::{self, Comparison, Eval, Move, Pace, PlayStyle, Profile};
use crate::replay::Replay;
use crate::rules::{Action, CpuLevel, Micros, PerPlayer, Player, Snapshot, Spin};

const MOST_FOR_A_PLAYER: usize = 3;
/// A smaller cost is not shown: good players differ by that much.
const WORTH_SHOWING: Eval = 80;
/// A search this wide reviews 500 pieces in about a second.
const NODES_PER_PIECE: usize = 600;
/// Placements this close together are taken for one mistake.
const SAME_MISTAKE_PIECES: u32 = 3;
/// The time between a player's keys is taken to lie in this range.
const KEY_GAPS: [Micros; 2] = [Micros::from_millis(50), Micros::from_millis(220)];

/// A placement that cost the player much.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub player: Player,
    /// The board when the piece appeared.
    pub before: Snapshot,
    pub played: Move,
    pub advice: Move,
    pub cost: Eval,
    pub reason: Reason,
}

/// What the computer makes of a round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
    /// Of all of a player's pieces.
    pub total_cost: PerPlayer<u64>,
}

impl Mistake {
    /// Counted from 1.
    pub fn piece(&self) -> u32 {
        self.before.stats.pieces + 1
    }

    fn of(player: Player, piece: &PlacedPiece, profile: &Profile) -> Option<Self> {
        let (before, played) = (*piece.before, piece.played);
        // A gain that shows at only one depth lies just past the other's end, and is no mistake to miss.
        let mut comparison = bot::compare(
            &Profile { lookahead: profile.lookahead - 1, ..*profile },
            &before,
            played,
        )?;
        if comparison.cost > 0 {
            let deeper = bot::compare(profile, &before, played)?;
            comparison = Comparison { cost: comparison.cost.min(deeper.cost), ..deeper };
        }
        let reason = match comparison.tops_out {
            true => Reason::TopsOut,
            false => Reason::of(before.well.grid(), played, comparison.advice, profile.style),
        };
        Some(Self {
            player,
            before,
            played,
            advice: comparison.advice,
            cost: comparison.cost,
            reason,
        })
    }
}

/// `go_on` is told the percentage done after each piece. If it returns false, there is no review.
pub fn review(replay: &Replay, mut go_on: impl FnMut(u8) -> bool) -> Option<Review> {
    let pieces: u64 =
        replay.header.outcome.stats.present().map(|(_, it)| u64::from(it.pieces)).sum();
    let (mut review, mut done, mut is_wanted) = (Review::default(), 0, true);
    for player in Player::BOTH {
        let (profile, mut found) = (profile_of(replay, player), Vec::new());
        each_placed_piece(replay, player, |piece| {
            done += 1;
            is_wanted = is_wanted && go_on((100 * done / pieces.max(done)) as u8);
            if is_wanted && let Some(mistake) = Mistake::of(player, piece, &profile) {
                review.total_cost[player] += mistake.cost as u64;
                found.extend(Some(mistake).filter(|it| it.cost >= WORTH_SHOWING));
            }
        });
        review.mistakes.extend(costliest(found));
    }
    review.mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
    is_wanted.then_some(review)
}

/// A clean place for the piece in play, with no spin.
pub fn hint(snapshot: &Snapshot) -> Option<Move> {
    let profile = Profile { style: PlayStyle::Fours, tucks: false, ..CpuLevel::Four.into() };
    bot::advise(&profile, snapshot)
}

fn costliest(mut found: Vec<Mistake>) -> Vec<Mistake> {
    found.sort_by_key(|mistake| Reverse(mistake.cost));
    let mut kept: Vec<Mistake> = Vec::new();
    for mistake in found {
        let is_apart =
            |other: &Mistake| other.piece().abs_diff(mistake.piece()) > SAME_MISTAKE_PIECES;
        if kept.len() < MOST_FOR_A_PLAYER && kept.iter().all(is_apart) {
            kept.push(mistake);
        }
    }
    kept
}

/// A computer that uses only what this player has shown in the round, at their speed.
pub(super) fn profile_of(replay: &Replay, player: Player) -> Profile {
    let (mut spins, mut fours, mut keys, mut holds, mut tucks) = (0, 0, 0, false, false);
    each_placed_piece(replay, player, |piece| {
        spins += u32::from(piece.clear.spin == Spin::Full && piece.clear.lines > 0);
        fours += u32::from(piece.clear.lines == 4);
        keys += piece.taps.len() as u64;
        holds |= piece.played.holds;
        tucks |= piece.taps.contains(&Action::SoftDrop) && is_tucked(piece);
    });
    let outcome = &replay.header.outcome;
    let lines = outcome.stats[player].map_or(0, |stats| stats.lines);
    let style = match (spins, fours) {
        (1.., _) if 20 * spins >= lines => PlayStyle::Spins,
        (_, 1..) if 16 * fours >= lines => PlayStyle::Fours,
        _ => PlayStyle::Lines,
    };
    // About half of a player's time goes on thinking.
    let key_gap = (outcome.duration(player) / (2 * keys).max(1)).clamp(KEY_GAPS[0], KEY_GAPS[1]);
    let strong = Profile { nodes_per_piece: NODES_PER_PIECE, ..CpuLevel::Five.into() };
    let tucks = tucks || style == PlayStyle::Spins;
    Profile { style, holds, tucks, pace: Pace { key_gap, ..strong.pace }, ..strong }
}

fn is_tucked(piece: &PlacedPiece) -> bool {
    !piece.before.well.grid().fits(piece.played.placement.piece().moved(0, 1))
}
