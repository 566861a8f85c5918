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
/// The time between a player's keys is taken to lie between these two.
const SHORTEST_KEY_GAP: Micros = Micros::from_millis(50);
const LONGEST_KEY_GAP: Micros = Micros::from_millis(220);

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
    /// The piece's number, counted from 1.
    pub fn piece(&self) -> u32 {
        self.before.stats.pieces + 1
    }

    fn of(player: Player, piece: &PlacedPiece, profile: &Profile) -> Option<Self> {
        let before = *piece.before;
        let played = piece.played;
        // A gain that shows at only one of two depths depends on where the search stops, so the
        // smaller cost counts.
        let shallower = Profile { lookahead: profile.lookahead - 1, ..*profile };
        let mut comparison = bot::compare(&shallower, &before, played)?;
        if comparison.cost > 0 {
            let deeper = bot::compare(profile, &before, played)?;
            comparison = Comparison { cost: comparison.cost.min(deeper.cost), ..deeper };
        }
        let Comparison { advice, cost, tops_out } = comparison;
        let reason = if tops_out {
            Reason::TopsOut
        } else {
            Reason::of(before.well.grid(), played, advice, profile.style)
        };
        Some(Self { player, before, played, advice, cost, reason })
    }
}

/// Finds each player's mistakes. `go_on` is told the percentage done after each piece. If it
/// returns false, there is no review.
pub fn review(replay: &Replay, mut go_on: impl FnMut(u8) -> bool) -> Option<Review> {
    let pieces: u64 =
        replay.header.outcome.stats.present().map(|(_, it)| u64::from(it.pieces)).sum();
    let mut review = Review::default();
    let mut done = 0;
    let mut is_wanted = true;
    for player in Player::BOTH {
        let profile = profile_of(replay, player);
        let mut found = Vec::new();
        each_placed_piece(replay, player, |piece| {
            done += 1;
            let percent = 100 * done / pieces.max(done);
            is_wanted = is_wanted && go_on(percent as u8);
            if is_wanted && let Some(mistake) = Mistake::of(player, piece, &profile) {
                review.total_cost[player] += mistake.cost as u64;
                if mistake.cost >= WORTH_SHOWING {
                    found.push(mistake);
                }
            }
        });
        if !is_wanted {
            return None;
        }
        review.mistakes.extend(costliest(found));
    }
    review.mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
    Some(review)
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
    let mut spins = 0;
    let mut fours = 0;
    let mut keys = 0;
    let mut holds = false;
    let mut tucks = false;
    each_placed_piece(replay, player, |piece| {
        if piece.clear.spin == Spin::Full && piece.clear.lines > 0 {
            spins += 1;
        }
        if piece.clear.lines == 4 {
            fours += 1;
        }
        keys += piece.taps.len() as u64;
        holds |= piece.played.holds;
        tucks |= piece.taps.contains(&Action::SoftDrop) && is_tucked(piece);
    });
    let outcome = &replay.header.outcome;
    let lines = outcome.stats[player].map_or(0, |stats| stats.lines);
    // A style counts as shown with a spin in every 20 lines, or a four-line clear in every 16.
    let style = if spins > 0 && 20 * spins >= lines {
        PlayStyle::Spins
    } else if fours > 0 && 16 * fours >= lines {
        PlayStyle::Fours
    } else {
        PlayStyle::Lines
    };
    // About half of a player's time goes on thinking.
    let key_gap = outcome.duration(player) / (2 * keys).max(1);
    let key_gap = key_gap.clamp(SHORTEST_KEY_GAP, LONGEST_KEY_GAP);
    let strong = Profile { nodes_per_piece: NODES_PER_PIECE, ..CpuLevel::Five.into() };
    let tucks = tucks || style == PlayStyle::Spins;
    Profile { style, holds, tucks, pace: Pace { key_gap, ..strong.pace }, ..strong }
}

fn is_tucked(piece: &PlacedPiece) -> bool {
    !piece.before.well.grid().fits(piece.played.placement.piece().moved(0, 1))
}
