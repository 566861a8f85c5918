//! Which of a player's flawed placements are worth showing, and what each cost.

use std::cmp::Reverse;

use super::danger::{Chance, Load};
use super::flaw::Flaw;
use super::lines::{advice_leads, played_on};
use super::placements::{PlacedPiece, Step};
use super::reason::Reason;
use super::{hindsight, turning_point};
use crate::bot::{Move, Profile, StackFeatures};
use crate::rules::{Micros, Player, Snapshot, WIDTH};

const MOST_FOR_A_PLAYER: usize = 3;
/// What follows a turning point is mostly the same trouble.
const MOST_AFTER_A_TURNING_POINT: usize = 1;
/// Placements this close together are taken for one mistake.
const SAME_MISTAKE_PIECES: usize = 3;
/// Trials are slow, so only so many are made for a player's list, and for their turning point.
const MOST_TRIALS: usize = 6;
const TURNING_POINT_TRIALS: usize = 3;
pub const MOST_TRIALS_IN_ALL: usize = MOST_TRIALS + TURNING_POINT_TRIALS;
/// A mistake and its advice are each shown with the pieces that follow, this many in all.
const LINE_LENGTH: usize = 5;

/// What a mistake cost the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// So much more danger of topping out.
    Chance(Chance),
    /// Against the clock: the pieces that it added, and their time at the player's pace.
    Delay { pieces: u32, time: Micros },
}

impl Cost {
    /// Thousandths of a chance, or milliseconds. The costs of one round are all of one kind.
    pub fn amount(self) -> u64 {
        match self {
            Self::Chance(chance) => chance.0.into(),
            Self::Delay { time, .. } => time.millis(),
        }
    }
}

/// A placement that cost the player much.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub player: Player,
    /// The board when the piece appeared.
    pub before: Snapshot,
    pub played: Move,
    pub advice: Move,
    pub cost: Cost,
    pub reason: Reason,
    /// The trouble that ended the round began here.
    pub is_turning_point: bool,
    /// The player's next few moves, and the computer's after its advice.
    after_played: Vec<Step>,
    after_advice: Vec<Step>,
}

impl Mistake {
    /// The piece's number, counted from 1.
    pub fn piece(&self) -> u32 {
        self.before.stats.pieces + 1
    }

    /// The move that was played, and the player's next few.
    pub fn played_line(&self) -> Vec<Step> {
        [&[Step { before: self.before, played: self.played }], &self.after_played[..]].concat()
    }

    /// The advice, and the computer's next few moves.
    pub fn better_line(&self) -> Vec<Step> {
        [&[Step { before: self.before, played: self.advice }], &self.after_advice[..]].concat()
    }
}

/// One player's round, with each placement judged.
pub struct JudgedRound<'a> {
    pub player: Player,
    pub pieces: &'a [PlacedPiece],
    /// One for each piece.
    pub flaws: &'a [Option<Flaw>],
    pub profile: &'a Profile,
    pub duration: Micros,
    pub has_topped_out: bool,
}

/// A flawed placement that may be listed.
#[derive(Clone, Copy)]
struct Candidate {
    index: usize,
    flaw: Flaw,
    cost: Cost,
}

impl JudgedRound<'_> {
    /// The turning point, if there is one, and the costliest of the other mistakes.
    /// `None` if `go_on` returns false before a trial.
    pub fn mistakes(&self, mut go_on: impl FnMut() -> bool) -> Option<Vec<Mistake>> {
        // Of the likeliest few, the first that a trial bears out, or else the likeliest.
        let likeliest = self.likeliest_turning_points();
        let mut turning_point = likeliest.first().copied();
        for candidate in likeliest {
            if !go_on() {
                return None;
            }
            if self.is_borne_out(candidate) {
                turning_point = Some(candidate);
                break;
            }
        }
        let mut listed = Vec::from_iter(turning_point);

        // Those that a trial bears out come first. A hole is plain to see, and may fill the list.
        let mut holes_in_doubt = Vec::new();
        let mut trials = 0;
        for candidate in self.costliest_first() {
            if trials == MOST_TRIALS {
                break;
            }
            if !has_room(&listed, turning_point, candidate) || !self.can_be_checked(candidate) {
                continue;
            }
            if !go_on() {
                return None;
            }
            trials += 1;
            if self.is_borne_out(candidate) {
                listed.push(candidate);
            } else if !candidate.flaw.reason.is_about_shape() {
                holes_in_doubt.push(candidate);
            }
        }
        if listed.is_empty() {
            listed.extend(holes_in_doubt.first());
        }

        let is_turning_point = |index| turning_point.is_some_and(|it| it.index == index);
        Some(listed.into_iter().map(|it| self.mistake(it, is_turning_point(it.index))).collect())
    }

    fn candidate(&self, index: usize) -> Option<Candidate> {
        let flaw = self.flaws[index]?;
        Some(Candidate { index, flaw, cost: self.cost(index, flaw) })
    }

    fn costliest_first(&self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for (index, flaw) in self.flaws.iter().enumerate() {
            let is_lost = Load::of(&self.pieces[index].step.before).danger() > Chance::LAST_HOPE;
            if flaw.is_some_and(Flaw::is_serious) && !is_lost {
                candidates.extend(self.candidate(index));
            }
        }
        candidates.retain(|candidate| candidate.cost.amount() > 0);
        candidates.sort_by_key(|candidate| Reverse(candidate.cost.amount()));
        candidates
    }

    fn likeliest_turning_points(&self) -> Vec<Candidate> {
        if !self.has_topped_out {
            return Vec::new();
        }
        turning_point::candidates(self.pieces, self.flaws)
            .into_iter()
            .filter_map(|index| self.candidate(index))
            .filter(|&candidate| self.can_be_checked(candidate))
            .take(TURNING_POINT_TRIALS)
            .collect()
    }

    /// A cost against the clock was found by playing on already.
    fn is_borne_out(&self, Candidate { index, flaw, cost }: Candidate) -> bool {
        let piece = &self.pieces[index];
        match cost {
            Cost::Delay { .. } => true,
            Cost::Chance(_) => advice_leads(&piece.board, piece.step.played, flaw.advice),
        }
    }

    /// Whether the screen will bear the reason out. That the next pieces fit badly shows only if
    /// they leave a hole, however they are played, and after the advice they do not.
    fn can_be_checked(&self, Candidate { index, flaw, .. }: Candidate) -> bool {
        flaw.reason != Reason::SuitsQueueLess || self.extra(index, flaw, holed_rows) > 0
    }

    fn cost(&self, index: usize, flaw: Flaw) -> Cost {
        let before = &self.pieces[index].step.before;
        let mode = &before.setup.mode;
        if mode.is_timed() {
            let wasted = if mode.dig_rows().is_some() { rows_to_dig } else { holed_rows };
            let cells = self.extra(index, flaw, wasted) * WIDTH as u32;
            let pieces = cells.div_ceil(4);
            let time = self.duration * pieces.into() / self.pieces.len() as u64;
            return Cost::Delay { pieces, time };
        }
        let load = Load::of(before);
        let after = if flaw.reason == Reason::TopsOut {
            Chance::CERTAIN
        } else {
            load.worsened_by(flaw.loss).danger()
        };
        // Even in a safe position, a flaw costs something.
        Cost::Chance(Chance((after.0 - load.danger().0).max(1)))
    }

    /// How much more of something there is, a few pieces on, than after the advice. What the player
    /// did next counts, or what the computer would have done if that is better.
    fn extra(&self, index: usize, flaw: Flaw, measure: fn(&Step) -> u32) -> u32 {
        let piece = &self.pieces[index];
        let happened = self.happened(index);
        let length = happened.len();
        let at_end = |line: &[Step]| line.last().map(measure);
        let line_from = |first| played_on(&piece.board, first, self.profile, length);

        let Some(advised) = at_end(&line_from(flaw.advice)) else { return 0 };
        let actual = at_end(&happened).unwrap_or(0);
        if actual <= advised {
            return 0;
        }
        let repaired = at_end(&line_from(piece.step.played)).unwrap_or(actual);
        actual.min(repaired).saturating_sub(advised)
    }

    /// The move at `index`, and the player's next few.
    fn happened(&self, index: usize) -> Vec<Step> {
        self.pieces[index..].iter().take(LINE_LENGTH).map(|piece| piece.step).collect()
    }

    fn mistake(&self, candidate: Candidate, is_turning_point: bool) -> Mistake {
        let Candidate { index, flaw, cost } = candidate;
        let piece = &self.pieces[index];
        let better = played_on(&piece.board, flaw.advice, self.profile, LINE_LENGTH);
        Mistake {
            player: self.player,
            before: piece.step.before,
            played: piece.step.played,
            advice: flaw.advice,
            cost,
            reason: flaw.reason,
            is_turning_point,
            after_played: self.happened(index).into_iter().skip(1).collect(),
            after_advice: better.into_iter().skip(1).collect(),
        }
    }
}

/// Whether the list takes one more, and this is not a mistake that it has already.
fn has_room(listed: &[Candidate], turning_point: Option<Candidate>, new: Candidate) -> bool {
    let is_late = |it: &Candidate| turning_point.is_some_and(|start| it.index > start.index);
    let late_ones = listed.iter().filter(|it| is_late(it)).count();
    listed.len() < MOST_FOR_A_PLAYER
        && listed.iter().all(|it| it.index.abs_diff(new.index) > SAME_MISTAKE_PIECES)
        && (!is_late(&new) || late_ones < MOST_AFTER_A_TURNING_POINT)
}

/// In a race, these rows have taken pieces and do not clear.
fn holed_rows(step: &Step) -> u32 {
    StackFeatures::of(&step.grid_after(), false).holed_rows as u32
}

/// The rows that have a hole or cover one. In a dig, all of them have to go.
fn rows_to_dig(step: &Step) -> u32 {
    let grid = step.grid_after();
    let holes = hindsight::holes(&grid);
    let mut holes_below = 0;
    let mut rows = 0;
    for (filled, holes) in grid.0.into_iter().zip(holes.0) {
        if holes != 0 || filled & holes_below != 0 {
            rows += 1;
        }
        holes_below |= holes;
    }
    rows
}
