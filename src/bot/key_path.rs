//! The quickest keys to every placement that the piece in play can still reach.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::simulation::{Keystroke, Simulation, TimedPiece};
use crate::moves::{LocationSet, Move, Placement};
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
    /// The move that these keys make.
    pub fn to_move(&self) -> Move {
        Move { placement: self.placement, holds: self.holds() }
    }

    /// Whether it begins with the hold key.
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
    /// The time and the index of each node that is yet to be visited. Of equally quick nodes, the
    /// one that was queued first is visited first.
    frontier: BinaryHeap<Reverse<(Micros, usize)>>,
    /// These two are by spin.
    visited: [LocationSet; 3],
    placed: [LocationSet; 3],
    /// Above this row, no move or kick can touch the stack.
    open_air: i8,
}

/// The piece after some keys, and the last of those keys.
#[derive(Clone, Copy)]
struct PathNode {
    piece: TimedPiece,
    key: Option<Keystroke>,
    /// The index of the node at which that key was pressed.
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
        if !hold_first {
            paths.queue(PathNode { piece: start, key: None, previous: None });
        } else if let Some(piece) = simulation.press(start, Keystroke::HOLD) {
            paths.queue(PathNode { piece, key: Some(Keystroke::HOLD), previous: None });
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

    /// Queues what each key makes of the node at `index`.
    fn branch(&mut self, index: usize) {
        let node = self.nodes[index];
        // Whatever can be done lower in open air could have been done before stepping down.
        let descending =
            node.key == Some(Keystroke::STEP_DOWN) && node.piece.active.piece.y > self.open_air;
        let keys: &[Keystroke] = if descending { &[Keystroke::STEP_DOWN] } else { &STEERING };
        for &key in keys {
            if let Some(piece) = self.simulation.press(node.piece, key) {
                self.queue(PathNode { piece, key: Some(key), previous: Some(index) });
            }
        }
    }

    fn keys_to(&self, index: usize) -> VecDeque<Keystroke> {
        let mut keys = VecDeque::new();
        let mut next = Some(index);
        while let Some(index) = next {
            let node = &self.nodes[index];
            if let Some(key) = node.key {
                keys.push_front(key);
            }
            next = node.previous;
        }
        keys
    }
}

impl Iterator for KeyPaths<'_> {
    type Item = KeyPath;

    fn next(&mut self) -> Option<KeyPath> {
        loop {
            let Reverse((_, index)) = self.frontier.pop()?;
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
                return Some(KeyPath { keys: self.keys_to(index), placement, ready_at: piece.at });
            }
        }
    }
}
