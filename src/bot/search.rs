//! A beam search through the visible pieces, bounded by a count of positions.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::position::SearchPosition;
use super::weights::{Eval, Weights};
use crate::moves::{Gravity, Move, QUARTER_TURNS, ReachOptions, placements};
use crate::rules::PieceKind;

/// A clear loses one part in this many of its worth for each piece that it lies ahead. Otherwise
/// one that can wait would be put off for ever.
const DISCOUNT_DIVISOR: Eval = 24;

/// What one search may use, and how it judges.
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
    pub bias: Eval,
}

/// The result of a search.
#[derive(Clone, Copy)]
pub struct BestLine {
    /// An index into the candidates.
    pub candidate: usize,
    pub eval: Eval,
}

/// A position that the search has expanded, and the candidate that it came from.
#[derive(Clone, Copy)]
struct SearchNode {
    position: SearchPosition,
    candidate: usize,
    /// The candidate's bias, and the worth of the clears on the way here.
    earned: Eval,
}

/// A node and one more move. Few are expanded, so their positions are not kept.
struct Branch {
    node: usize,
    next: Move,
    eval: Eval,
}

impl Search<'_> {
    /// The candidate that leads furthest, and of those, to the best position.
    /// `None` if each of them tops out at once.
    pub fn best(&self, position: SearchPosition, candidates: &[Candidate]) -> Option<BestLine> {
        let mut nodes = Vec::new();
        let mut branches = Vec::new();
        for (index, candidate) in candidates.iter().enumerate() {
            nodes.push(SearchNode { position, candidate: index, earned: candidate.bias });
            branches.extend(self.branch(&nodes, index, candidate.first, 0));
        }
        for depth in 1..self.pieces.len() as Eval {
            let (deeper, further) = self.deepen(&nodes, &branches, depth);
            if further.is_empty() {
                break;
            }
            nodes = deeper;
            branches = further;
        }
        let best = branches.iter().min_by_key(|branch| Reverse(branch.eval))?;
        Some(BestLine { candidate: nodes[best.node].candidate, eval: best.eval })
    }

    /// Follows the best branches by one more piece, until `nodes_per_piece` are judged.
    fn deepen(
        &self,
        nodes: &[SearchNode],
        branches: &[Branch],
        depth: Eval,
    ) -> (Vec<SearchNode>, Vec<Branch>) {
        let mut best_first: BinaryHeap<_> =
            branches.iter().enumerate().map(|(index, each)| (each.eval, Reverse(index))).collect();
        let mut expanded: Vec<SearchNode> = Vec::new();
        let mut further = Vec::new();
        let mut judged = 0;
        while judged < self.nodes_per_piece
            && let Some((_, Reverse(index))) = best_first.pop()
        {
            let Branch { node, next, .. } = branches[index];
            let Some(node) = self.extended(&nodes[node], next, depth - 1) else { continue };
            if expanded.iter().any(|better| better.position == node.position) {
                continue;
            }
            expanded.push(node);
            self.each_move(&node.position, |next| {
                judged += 1;
                further.extend(self.branch(&expanded, expanded.len() - 1, next, depth));
            });
        }
        (expanded, further)
    }

    fn each_move(&self, position: &SearchPosition, mut found: impl FnMut(Move)) {
        let visible = |place: usize| self.pieces.get(position.dealt + place).copied();
        let next = visible(0);
        let options =
            ReachOptions { gravity: self.gravity, turns: QUARTER_TURNS, finds_spins: true };
        let mut place = |kind, holds| {
            if let Some(start) = position.entry(kind) {
                for placement in placements(&position.grid, start, options) {
                    found(Move { placement, holds });
                }
            }
        };
        if let Some(next) = next {
            place(next, false);
        }
        if self.may_hold
            && let Some(swap) = position.held.or(visible(1))
            && Some(swap) != next
        {
            place(swap, true);
        }
    }

    /// Judges one move from `nodes[node]`. `None` if it tops out.
    fn branch(&self, nodes: &[SearchNode], node: usize, next: Move, depth: Eval) -> Option<Branch> {
        let SearchNode { position, earned, .. } = &self.extended(&nodes[node], next, depth)?;
        Some(Branch { node, next, eval: earned + self.weights.of_position(position) })
    }

    /// The node after one more move. `None` if that tops out.
    fn extended(&self, node: &SearchNode, next: Move, depth: Eval) -> Option<SearchNode> {
        let mut node = *node;
        let clear = node.position.play(next, self.pieces)?;
        let eval = self.weights.of_clear(&clear, next.placement.piece().kind);
        let discount = eval.max(0) * depth / DISCOUNT_DIVISOR;
        node.earned += eval - discount;
        Some(node)
    }
}
