//! The quickest keys to every placement that the piece in play can still reach.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::placement::{LocationSet, Placement};
use super::simulation::{Keystroke, Simulation, TimedPiece};
use crate::rules::{Action, Micros};

/// Of equally quick paths, the one whose keys come earlier here wins.
const STEERING: [Keystroke; 8] = [
    Keystroke::Tap(Action::Rotate),
    Keystroke::Tap(Action::RotateBack),
    Keystroke::Tap(Action::Left),
    Keystroke::Tap(Action::Right),
    Keystroke::Tap(Action::SlideLeft),
    Keystroke::Tap(Action::SlideRight),
    Keystroke::SonicDrop,
    Keystroke::STEP_DOWN,
];

/// The keys that take the piece in play to one placement.
#[derive(Clone, Debug)]
pub struct KeyPath {
    /// All but the hard drop that ends it.
    pub keys: VecDeque<Keystroke>,
    pub placement: Placement,
    /// When the hard drop can come.
    pub ready_at: Micros,
}

impl KeyPath {
    pub fn holds(&self) -> bool {
        self.keys.front() == Some(&Keystroke::HOLD)
    }

    /// Whether its keys, pressed from `start` on, still end in its placement.
    pub fn works_from(&self, simulation: &Simulation, start: TimedPiece) -> bool {
        let end = self.keys.iter().try_fold(start, |piece, &key| simulation.press(piece, key));
        end.is_some_and(|end| simulation.arrival(end) == self.placement)
    }
}

/// Yields one path to each placement, quickest first: Dijkstra's algorithm, on game time.
pub struct KeyPaths<'a> {
    simulation: Simulation<'a>,
    nodes: Vec<PathNode>,
    /// Indices into `nodes`, each with its time.
    frontier: BinaryHeap<Reverse<(Micros, usize)>>,
    /// These two are by spin.
    visited: [LocationSet; 3],
    placed: [LocationSet; 3],
    /// Above this row, no move or kick can touch the stack.
    open_air: i8,
}

#[derive(Clone, Copy)]
struct PathNode {
    piece: TimedPiece,
    key: Option<Keystroke>,
    previous: Option<usize>,
}

impl<'a> KeyPaths<'a> {
    /// With `hold_first`, the paths of the piece that the hold key brings in.
    pub fn new(simulation: Simulation<'a>, start: TimedPiece, hold_first: bool) -> Self {
        let mut paths = Self {
            simulation,
            nodes: Vec::new(),
            frontier: BinaryHeap::new(),
            visited: [LocationSet::NONE; 3],
            placed: [LocationSet::NONE; 3],
            open_air: simulation.grid.height() as i8,
        };
        let key = hold_first.then_some(Keystroke::HOLD);
        if let Some(piece) = key.map_or(Some(start), |key| simulation.press(start, key)) {
            paths.queue(PathNode { piece, key, previous: None });
        }
        paths
    }

    fn queue(&mut self, node: PathNode) {
        let active = node.piece.active;
        if !self.visited[active.spin as usize].contains(active.piece) {
            self.frontier.push(Reverse((node.piece.at, self.nodes.len())));
            self.nodes.push(node);
        }
    }

    fn branch(&mut self, index: usize) {
        let PathNode { piece, key: last, .. } = self.nodes[index];
        // Whatever can be done lower in open air could have been done before stepping down.
        let descending = last == Some(Keystroke::STEP_DOWN) && piece.active.piece.y > self.open_air;
        let keys: &[Keystroke] = if descending { &[Keystroke::STEP_DOWN] } else { &STEERING };
        for &key in keys {
            if let Some(piece) = self.simulation.press(piece, key) {
                self.queue(PathNode { piece, key: Some(key), previous: Some(index) });
            }
        }
    }

    fn keys_to(&self, index: usize) -> VecDeque<Keystroke> {
        let trail = std::iter::successors(Some(index), |&index| self.nodes[index].previous);
        let mut keys: Vec<Keystroke> = trail.filter_map(|index| self.nodes[index].key).collect();
        keys.reverse();
        keys.into()
    }
}

impl Iterator for KeyPaths<'_> {
    type Item = KeyPath;

    fn next(&mut self) -> Option<KeyPath> {
        loop {
            let Reverse((ready_at, index)) = self.frontier.pop()?;
            let PathNode { piece, key, .. } = self.nodes[index];
            if !self.visited[piece.active.spin as usize].insert(piece.active.piece) {
                continue;
            }
            self.branch(index);
            // Lowering a piece does not change where it lands.
            if key.is_some_and(Keystroke::lowers) {
                continue;
            }
            let placement = self.simulation.arrival(piece);
            if self.placed[placement.spin as usize].insert(placement.piece()) {
                return Some(KeyPath { keys: self.keys_to(index), placement, ready_at });
            }
        }
    }
}
