//! A depth-first search that remembers its dead ends, also from one queue to the next.

use std::collections::{HashMap, HashSet};

use super::standing::Standing;
use crate::moves::{ALL_TURNS, Gravity, Move, QUARTER_TURNS, ReachOptions, placements};
use crate::rules::{PieceKind, Puzzle, PuzzleGoal, Spin, VISIBLE_HEIGHT};

/// About 60 MB of them. Then all are forgotten.
const MOST_DEAD_ENDS: usize = 900_000;
const POSITIONS_BETWEEN_REPORTS: u64 = 1 << 13;

/// Why a search stopped before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    LimitReached,
    Cancelled,
}

/// The pieces still to come.
#[derive(Clone, Copy)]
pub struct Supply<'a> {
    pub held: Option<PieceKind>,
    /// The piece in play first.
    pub queue: &'a [QueuedPiece],
}

/// A piece of a queue.
#[derive(Clone, Copy)]
pub struct QueuedPiece {
    kind: PieceKind,
    /// Stands for the pieces from here on: queues that end alike have the same number there.
    ending: u32,
}

/// A position that has no solution in so many pieces.
#[derive(PartialEq, Eq, Hash)]
struct DeadEnd {
    /// No piece locks above these, so `lines` tells what is there.
    rows: [u16; Puzzle::MOST_ROWS],
    rows_to_dig: u32,
    ending: u32,
    held: Option<PieceKind>,
    lines: u8,
    pieces: u8,
}

/// A placement that is worth following.
struct Branch<'a> {
    /// The lowest is tried first: the cells still needed, the holes, and then the piece's row.
    /// Without the holes, a search for 20 lines buries its stack and never gets back to the cause.
    order: (u32, u32, i8),
    played: Move,
    standing: Standing,
    supply: Supply<'a>,
}

/// Searches for one goal under one set of rules.
pub struct PuzzleSearch {
    pub goal: PuzzleGoal,
    pub has_hold: bool,
    pub has_half_turn: bool,
    /// How many it has looked at.
    pub positions: u64,
    /// It stops when `positions` gets here.
    pub stops_at: u64,
    dead_ends: HashSet<DeadEnd>,
    /// By a piece and the ending after it. The empty ending is 0.
    endings: HashMap<(PieceKind, u32), u32>,
}

impl Supply<'_> {
    /// The piece that is played, with or without the hold key, and what is left after it.
    fn take(self, holds: bool) -> Option<(PieceKind, Self)> {
        let (kind, held, queue) = match (holds, self.held, self.queue) {
            (false, held, [current, rest @ ..]) => (current.kind, held, rest),
            (false, Some(held), []) => (held, None, self.queue),
            (true, Some(held), [current, rest @ ..]) => (held, Some(current.kind), rest),
            (true, None, [current, next, rest @ ..]) => (next.kind, Some(current.kind), rest),
            _ => return None,
        };
        Some((kind, Self { held, queue }))
    }

    pub fn count(self) -> usize {
        self.queue.len() + self.held.iter().len()
    }

    /// Whether a piece of this kind is among the next so many that can be played.
    fn offers(self, kind: PieceKind, pieces: u32, has_hold: bool) -> bool {
        let in_reach = if has_hold { pieces + 1 } else { pieces };
        let kinds = self.held.into_iter().chain(self.queue.iter().map(|piece| piece.kind));
        kinds.take(in_reach as usize).any(|each| each == kind)
    }
}

impl PuzzleSearch {
    pub fn new(goal: PuzzleGoal, has_hold: bool, has_half_turn: bool) -> Self {
        Self {
            goal,
            has_hold,
            has_half_turn,
            positions: 0,
            stops_at: 0,
            dead_ends: HashSet::new(),
            endings: HashMap::new(),
        }
    }

    /// The queue as a [`Supply`] holds it. Any that was made earlier is no longer valid.
    pub fn queued(&mut self, kinds: &[PieceKind]) -> Vec<QueuedPiece> {
        if self.endings.len() > MOST_DEAD_ENDS {
            self.endings.clear();
            self.dead_ends.clear();
        }
        let mut queue = Vec::new();
        let mut ending = 0;
        for &kind in kinds.iter().rev() {
            let unused = self.endings.len() as u32 + 1;
            ending = *self.endings.entry((kind, ending)).or_insert(unused);
            queue.push(QueuedPiece { kind, ending });
        }
        queue.reverse();
        queue
    }

    /// A solution of at most `pieces` moves, the last move first. `goes_on` is told the positions
    /// so far now and then, and cancels the search with `false`.
    pub fn find(
        &mut self,
        standing: &Standing,
        supply: Supply,
        pieces: u32,
        goes_on: &mut dyn FnMut(u64) -> bool,
    ) -> Result<Option<Vec<Move>>, Interruption> {
        if let Some(last) = self.last_piece()
            && !supply.offers(last, pieces, self.has_hold)
        {
            return Ok(None);
        }
        let position = DeadEnd {
            rows: std::array::from_fn(|y| standing.grid.0[y]),
            rows_to_dig: standing.rows_to_dig,
            ending: supply.queue.first().map_or(0, |piece| piece.ending),
            held: supply.held,
            lines: standing.lines as u8,
            pieces: pieces as u8,
        };
        if self.dead_ends.contains(&position) {
            return Ok(None);
        }
        self.count_position(goes_on)?;

        let mut branches = Vec::new();
        if let Some(last) = self.branch(standing, supply, pieces, &mut branches) {
            return Ok(Some(vec![last]));
        }
        branches.sort_by_key(|branch| branch.order);
        for branch in &branches {
            if let Some(mut moves) =
                self.find(&branch.standing, branch.supply, pieces - 1, goes_on)?
            {
                moves.push(branch.played);
                return Ok(Some(moves));
            }
        }
        if self.dead_ends.len() >= MOST_DEAD_ENDS {
            self.dead_ends.clear();
        }
        self.dead_ends.insert(position);
        Ok(None)
    }

    fn count_position(&mut self, goes_on: &mut dyn FnMut(u64) -> bool) -> Result<(), Interruption> {
        if self.positions >= self.stops_at {
            return Err(Interruption::LimitReached);
        }
        self.positions += 1;
        if self.positions.is_multiple_of(POSITIONS_BETWEEN_REPORTS) && !goes_on(self.positions) {
            return Err(Interruption::Cancelled);
        }
        Ok(())
    }

    /// The only kind of piece that can reach the goal, if there is one.
    fn last_piece(&self) -> Option<PieceKind> {
        match self.goal {
            PuzzleGoal::TSpinSingle | PuzzleGoal::TSpinDouble | PuzzleGoal::TSpinTriple => {
                Some(PieceKind::T)
            }
            PuzzleGoal::FourLines => Some(PieceKind::I),
            PuzzleGoal::AllClear | PuzzleGoal::Dig | PuzzleGoal::Lines(_) => None,
        }
    }

    /// Returns a move that reaches the goal, if there is one. If not, `branches` gains the moves
    /// after which it may still be reached.
    fn branch<'a>(
        &self,
        standing: &Standing,
        supply: Supply<'a>,
        pieces: u32,
        branches: &mut Vec<Branch<'a>>,
    ) -> Option<Move> {
        let grid = &standing.grid;
        let (current, _) = supply.take(false)?;
        // If the piece in play has no room to appear, the hold key comes too late.
        grid.entry(current)?;
        let is_all_clear = self.goal == PuzzleGoal::AllClear;
        let ceiling = if is_all_clear { standing.all_clear_ceiling(pieces) } else { i8::MAX };
        let options = ReachOptions {
            gravity: Gravity::Light,
            turns: if self.has_half_turn { ALL_TURNS } else { QUARTER_TURNS },
            finds_spins: self.last_piece() == Some(PieceKind::T),
        };

        for holds in [false, true] {
            let Some((kind, supply)) = supply.take(holds) else { continue };
            if holds && (!self.has_hold || kind == current) {
                continue;
            }
            let can_be_last = self.last_piece().is_none_or(|last| last == kind);
            let can_be_followed = pieces > 1
                && self.last_piece().is_none_or(|it| supply.offers(it, pieces - 1, self.has_hold));
            if !can_be_last && !can_be_followed {
                continue;
            }
            let Some(start) = grid.entry(kind) else { continue };
            for mut placement in placements(grid, start, options) {
                let piece = placement.piece();
                if piece.cells().iter().any(|cell| cell.y >= ceiling) {
                    continue;
                }
                let mut after = *standing;
                let lines = after.lock(piece);
                if lines == 0 {
                    // It would only cost keys.
                    placement.spin = Spin::None;
                }
                let played = Move { placement, holds };
                if after.reaches(self.goal, lines, placement.spin) {
                    return Some(played);
                }
                let tops_out = piece.bottom() >= VISIBLE_HEIGHT as i8;
                if can_be_followed
                    && !tops_out
                    && let Some(needed) = after.cells_needed(self.goal, pieces - 1)
                {
                    let order = (needed, after.holes(), piece.bottom());
                    branches.push(Branch { order, played, standing: after, supply });
                }
            }
        }
        None
    }
}
