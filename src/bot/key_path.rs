//! The quickest keys to every placement that the piece in play can still reach.

use std::cmp::{Ordering, Reverse};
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
    /// How each visited location was reached.
    steps: Vec<Step>,
    frontier: BinaryHeap<Reverse<PathNode>>,
    nodes_queued: u32,
    /// These two are by spin.
    visited: [LocationSet; 3],
    placed: [LocationSet; 3],
    /// Above this row, no move or kick can touch the stack.
    open_air: i8,
}

/// The last key of a path.
#[derive(Clone, Copy)]
struct Step {
    key: Option<Keystroke>,
    /// An index into `steps`. There are fewer locations than it can count.
    previous: Option<u16>,
}

/// A location that is yet to be visited.
struct PathNode {
    piece: TimedPiece,
    step: Step,
    /// Of equally quick nodes, the one that was queued first is visited first.
    number: u32,
}

impl<'a> KeyPaths<'a> {
    /// With `hold_first`, the paths of the piece that the hold key brings in.
    pub fn new(simulation: Simulation<'a>, start: TimedPiece, hold_first: bool) -> Self {
        let mut paths = Self {
            simulation,
            steps: Vec::new(),
            frontier: BinaryHeap::new(),
            nodes_queued: 0,
            visited: [LocationSet::NONE; 3],
            placed: [LocationSet::NONE; 3],
            open_air: simulation.grid.height() as i8,
        };
        let key = hold_first.then_some(Keystroke::HOLD);
        if let Some(piece) = key.map_or(Some(start), |key| simulation.press(start, key)) {
            paths.queue(piece, Step { key, previous: None });
        }
        paths
    }

    fn queue(&mut self, piece: TimedPiece, step: Step) {
        if !self.visited[piece.active.spin as usize].contains(piece.active.piece) {
            self.frontier.push(Reverse(PathNode { piece, step, number: self.nodes_queued }));
            self.nodes_queued += 1;
        }
    }

    fn branch(&mut self, piece: TimedPiece, last: Step) {
        let previous = Some(self.steps.len() as u16);
        self.steps.push(last);
        // Whatever can be done lower in open air could have been done before stepping down.
        let descending =
            last.key == Some(Keystroke::STEP_DOWN) && piece.active.piece.y > self.open_air;
        let keys: &[Keystroke] = if descending { &[Keystroke::STEP_DOWN] } else { &STEERING };
        for &key in keys {
            if let Some(piece) = self.simulation.press(piece, key) {
                self.queue(piece, Step { key: Some(key), previous });
            }
        }
    }

    fn keys_to(&self, last: Step) -> VecDeque<Keystroke> {
        let before = |step: &Step| step.previous.map(|index| self.steps[usize::from(index)]);
        let mut keys: Vec<Keystroke> =
            std::iter::successors(Some(last), before).filter_map(|step| step.key).collect();
        keys.reverse();
        keys.into()
    }
}

impl Iterator for KeyPaths<'_> {
    type Item = KeyPath;

    fn next(&mut self) -> Option<KeyPath> {
        loop {
            let Reverse(PathNode { piece, step, .. }) = self.frontier.pop()?;
            if !self.visited[piece.active.spin as usize].insert(piece.active.piece) {
                continue;
            }
            self.branch(piece, step);
            // Lowering a piece does not change where it lands.
            if step.key.is_some_and(Keystroke::lowers) {
                continue;
            }
            let placement = self.simulation.arrival(piece);
            if self.placed[placement.spin as usize].insert(placement.piece()) {
                return Some(KeyPath { keys: self.keys_to(step), placement, ready_at: piece.at });
            }
        }
    }
}

impl Ord for PathNode {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.piece.at, self.number).cmp(&(other.piece.at, other.number))
    }
}

impl PartialOrd for PathNode {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for PathNode {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for PathNode {}
