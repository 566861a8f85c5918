//! A beam search through the pieces in snapshot, bounded by a count of positions.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::position::{Move, Position};
use super::reach::{Gravity, each_placement};
use super::weights::{Weights, Worth};
use crate::rules::PieceKind;

/// A clear loses one part in this many of its worth for each piece that it lies ahead. Otherwise
/// one that can wait would wait for ever.
const PATIENCE: Worth = 24;

pub struct Search<'a> {
    /// The piece in play, then as much of the queue as is to be searched.
    pub pieces: &'a [PieceKind],
    pub may_hold: bool,
    pub gravity: Gravity,
    pub weights: &'a Weights,
    /// Positions to judge for each queued piece. The expansion under way is always finished.
    pub nodes_per_piece: usize,
}

/// A move that the piece in play can make, and what is for or against it apart from its result.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub first: Move,
    pub bias: Worth,
}

/// A line of play, as far as it has been followed.
#[derive(Clone, Copy)]
struct Line {
    position: Position,
    candidate: usize,
    earned: Worth,
}

/// A line and one more move. Few are followed, so their positions are not kept.
struct Branch {
    line: usize,
    next: Move,
    worth: Worth,
}

impl Search<'_> {
    /// The index of the candidate that leads furthest, and of those, to the best position.
    /// `None` if each of them tops out at once.
    pub fn best(&self, position: Position, candidates: &[Candidate]) -> Option<usize> {
        let mut lines = Vec::new();
        let mut branches = Vec::new();
        for (index, candidate) in candidates.iter().enumerate() {
            lines.push(Line { position, candidate: index, earned: candidate.bias });
            branches.extend(self.branch(&lines, index, candidate.first, 0));
        }
        for depth in 1..self.pieces.len() as Worth {
            let (longer_lines, further) = self.deepen(&lines, &branches, depth);
            if further.is_empty() {
                break;
            }
            (lines, branches) = (longer_lines, further);
        }
        let best = branches.iter().min_by_key(|branch| Reverse(branch.worth))?;
        Some(lines[best.line].candidate)
    }

    /// Follows the best branches by one more piece, until the nodes are spent.
    fn deepen(
        &self,
        lines: &[Line],
        branches: &[Branch],
        depth: Worth,
    ) -> (Vec<Line>, Vec<Branch>) {
        let mut best_first: BinaryHeap<_> =
            branches.iter().enumerate().map(|(index, each)| (each.worth, Reverse(index))).collect();
        let mut followed: Vec<Line> = Vec::new();
        let mut further = Vec::new();
        let mut nodes = 0;
        while nodes < self.nodes_per_piece
            && let Some((_, Reverse(index))) = best_first.pop()
        {
            let Branch { line, next, .. } = branches[index];
            let Some(line) = self.extended(&lines[line], next, depth - 1) else { continue };
            if followed.iter().any(|better| better.position == line.position) {
                continue;
            }
            followed.push(line);
            self.each_move(&line.position, |next| {
                nodes += 1;
                further.extend(self.branch(&followed, followed.len() - 1, next, depth));
            });
        }
        (followed, further)
    }

    fn each_move(&self, position: &Position, mut found: impl FnMut(Move)) {
        let in_sight = |place: usize| self.pieces.get(position.dealt + place).copied();
        let next = in_sight(0);
        let swap =
            position.held.or(in_sight(1)).filter(|&kind| self.may_hold && Some(kind) != next);
        for (kind, holds) in [(next, false), (swap, true)] {
            if let Some(start) = kind.and_then(|kind| position.entry(kind)) {
                let found = |placement| found(Move { placement, holds });
                each_placement(&position.grid, start, self.gravity, found);
            }
        }
    }

    fn branch(&self, lines: &[Line], line: usize, next: Move, depth: Worth) -> Option<Branch> {
        let Line { position, earned, .. } = &self.extended(&lines[line], next, depth)?;
        Some(Branch { line, next, worth: earned + self.weights.of_position(position) })
    }

    fn extended(&self, line: &Line, next: Move, depth: Worth) -> Option<Line> {
        let mut line = *line;
        let clear = line.position.play(next, self.pieces)?;
        let worth = self.weights.of_clear(&clear, next.placement.piece().kind);
        line.earned += worth - worth.max(0) * depth / PATIENCE;
        Some(line)
    }
}
