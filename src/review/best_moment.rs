//! The best thing that a player did in a round.

use std::cmp::Reverse;

use super::placements::{PlacedPiece, Step};
use crate::bot::StackFeatures;
use crate::rules::Grid;

/// The pieces that are shown leading up to it.
const LEAD_UP: usize = 4;
const SHORTEST_COMBO: u32 = 3;
/// Fewer pieces than this without a hole are no feat.
const SHORTEST_CLEAN_RUN: usize = 3;
/// A stack with its garbage that is back at this height is out of danger.
const SAFE_HEIGHT: usize = 10;
/// Getting out of danger ranks with a T-spin double.
const WORTH_OF_AN_ESCAPE: u32 = 10;

/// What a player achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    AllClear,
    /// With the lines that it cleared.
    Spin(u8),
    /// So many clears in a row.
    Combo(u32),
    Lines(u8),
    /// The stack came down from near the top.
    Escape,
    /// So many pieces in a row made no hole.
    CleanRun(u32),
}

/// A feat, and the placement that completed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestMoment {
    pub feat: Feat,
    pub step: Step,
    /// The few moves before it, and then its own.
    pub lead_up: Vec<Step>,
}

impl BestMoment {
    /// `None` if the player cleared nothing, and made holes throughout.
    pub fn of(pieces: &[PlacedPiece]) -> Option<Self> {
        let (index, feat) = best_clear(pieces).or_else(|| longest_clean_run(pieces))?;
        let shown = &pieces[index.saturating_sub(LEAD_UP)..=index];
        let lead_up = shown.iter().map(|piece| piece.step).collect();
        Some(Self { feat, step: pieces[index].step, lead_up })
    }
}

/// Of equally good ones, the first.
fn best_clear(pieces: &[PlacedPiece]) -> Option<(usize, Feat)> {
    let mut clears = Vec::new();
    let mut was_in_danger = false;
    for (index, piece) in pieces.iter().enumerate() {
        was_in_danger |= piece.step.before.in_danger();
        let clear = piece.clear;
        if clear.lines == 0 {
            continue;
        }
        let feat = if clear.all_clear {
            Feat::AllClear
        } else if piece.clears_by_spin() {
            Feat::Spin(clear.lines)
        } else if clear.combo >= SHORTEST_COMBO && clear.lines < 4 {
            Feat::Combo(clear.combo)
        } else {
            Feat::Lines(clear.lines)
        };
        let worth = 2 * u32::from(clear.attack()) + u32::from(clear.lines) + clear.combo - 1;
        clears.push((worth, index, feat));

        let height = piece.step.grid_after().height() + piece.step.before.waiting_garbage as usize;
        if was_in_danger && height <= SAFE_HEIGHT {
            was_in_danger = false;
            clears.push((WORTH_OF_AN_ESCAPE, index, Feat::Escape));
        }
    }
    let (_, index, feat) = clears.into_iter().min_by_key(|&(worth, ..)| Reverse(worth))?;
    Some((index, feat))
}

fn longest_clean_run(pieces: &[PlacedPiece]) -> Option<(usize, Feat)> {
    let holes = |grid: &Grid| StackFeatures::of(grid, false).holes;
    let mut best = None;
    let mut longest = SHORTEST_CLEAN_RUN - 1;
    let mut run = 0;
    for (index, PlacedPiece { step, .. }) in pieces.iter().enumerate() {
        let is_clean = holes(&step.grid_after()) <= holes(step.before.well.grid());
        run = if is_clean { run + 1 } else { 0 };
        if run > longest {
            longest = run;
            best = Some((index, Feat::CleanRun(run as u32)));
        }
    }
    best
}
