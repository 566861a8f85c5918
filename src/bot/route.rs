//! The quickest keys to every placement that the piece in play can still reach.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::placement::{Placement, Spots};
use super::rehearsal::{Key, Moment, Simulation};
use crate::rules::{Action, Micros};

/// Of equally quick routes, the one whose keys come earlier here wins.
const STEERING: [Key; 8] = [
    Key::Tap(Action::Rotate),
    Key::Tap(Action::RotateBack),
    Key::Tap(Action::Left),
    Key::Tap(Action::Right),
    Key::Tap(Action::SlideLeft),
    Key::Tap(Action::SlideRight),
    Key::Sink,
    Key::STEP_DOWN,
];

#[derive(Clone, Debug)]
pub struct Route {
    /// All but the hard drop that ends it.
    pub keys: VecDeque<Key>,
    pub placement: Placement,
    /// When the hard drop can come.
    pub ready_at: Micros,
}

impl Route {
    pub fn holds(&self) -> bool {
        self.keys.front() == Some(&Key::HOLD)
    }

    /// Whether its keys, pressed from `start` on, still end in its placement.
    pub fn works_from(&self, rehearsal: &Simulation, start: Moment) -> bool {
        let end = self.keys.iter().try_fold(start, |moment, &key| rehearsal.press(moment, key));
        end.is_some_and(|end| rehearsal.arrival(end) == self.placement)
    }
}

/// Yields one route to each placement, quickest first: Dijkstra's algorithm, on game time.
pub struct Routes<'a> {
    rehearsal: Simulation<'a>,
    steps: Vec<Step>,
    /// Indices into `steps`, each with its time.
    frontier: BinaryHeap<Reverse<(Micros, usize)>>,
    /// These two are by spin.
    visited: [Spots; 3],
    placed: [Spots; 3],
    /// Above this row, no move or kick can touch the stack.
    open_air: i8,
}

#[derive(Clone, Copy)]
struct Step {
    moment: Moment,
    key: Option<Key>,
    previous: Option<usize>,
}

impl<'a> Routes<'a> {
    /// With `hold_first`, the routes of the piece that the hold key brings in.
    pub fn new(rehearsal: Simulation<'a>, start: Moment, hold_first: bool) -> Self {
        let mut routes = Self {
            rehearsal,
            steps: Vec::new(),
            frontier: BinaryHeap::new(),
            visited: [Spots::NONE; 3],
            placed: [Spots::NONE; 3],
            open_air: rehearsal.grid.height() as i8,
        };
        let key = hold_first.then_some(Key::HOLD);
        if let Some(moment) = key.map_or(Some(start), |key| rehearsal.press(start, key)) {
            routes.queue(Step { moment, key, previous: None });
        }
        routes
    }

    fn queue(&mut self, step: Step) {
        let active = step.moment.active;
        if !self.visited[active.spin as usize].contains(active.piece) {
            self.frontier.push(Reverse((step.moment.at, self.steps.len())));
            self.steps.push(step);
        }
    }

    fn branch(&mut self, index: usize) {
        let Step { moment, key: last, .. } = self.steps[index];
        // Whatever can be done lower in open air could have been done before stepping down.
        let descending = last == Some(Key::STEP_DOWN) && moment.active.piece.y > self.open_air;
        let keys: &[Key] = if descending { &[Key::STEP_DOWN] } else { &STEERING };
        for &key in keys {
            if let Some(moment) = self.rehearsal.press(moment, key) {
                self.queue(Step { moment, key: Some(key), previous: Some(index) });
            }
        }
    }

    fn keys_to(&self, index: usize) -> VecDeque<Key> {
        let trail = std::iter::successors(Some(index), |&index| self.steps[index].previous);
        let mut keys: Vec<Key> = trail.filter_map(|index| self.steps[index].key).collect();
        keys.reverse();
        keys.into()
    }
}

impl Iterator for Routes<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        loop {
            let Reverse((ready_at, index)) = self.frontier.pop()?;
            let Step { moment, key, .. } = self.steps[index];
            if !self.visited[moment.active.spin as usize].insert(moment.active.piece) {
                continue;
            }
            self.branch(index);
            // Lowering a piece does not change where it lands.
            if key.is_some_and(Key::lowers) {
                continue;
            }
            let placement = self.rehearsal.arrival(moment);
            if self.placed[placement.spin as usize].insert(placement.piece()) {
                return Some(Route { keys: self.keys_to(index), placement, ready_at });
            }
        }
    }
}
