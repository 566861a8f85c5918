//! One player's game: a plain value that is told the time, commands and strikes.

mod footing;
mod locking;
mod repeat;
mod steering;
mod strikes;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use footing::{Footing, LOCK_DELAY, LOCK_RESETS};

use super::chance::Bag;
use super::garbage::{Garbage, starting_well};
use super::skill::Satchel;
use super::{
    Action, Auras, Chance, Event, Handicap, Handling, Kind, Level, Micros, ModeRules, QUEUE_LENGTH,
    Recent, Rows, Seed, Sight, Skill, Stats, Streak, Stream, Timed, Well, named_enum,
};
use repeat::Repeat;

pub const CLEAR_FLASH: Micros = Micros::from_millis(100);
/// A hard drop this soon after a piece locked by itself was meant for that piece.
pub const HARD_DROP_GUARD: Micros = Micros::from_millis(150);
const RUSH_LEVELS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSetup {
    pub rules: ModeRules,
    pub starting_level: Level,
    pub skills: bool,
    pub handling: Handling,
    pub handicap: Handicap,
}

named_enum! {
    pub enum Ending {
        ToppedOut = "topped_out",
        ReachedGoal = "reached_goal",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    pub how: Ending,
    pub at: Micros,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Steering(Footing),
    Flashing { rows: Rows, until: Micros },
    Ended(End),
}

/// Timers that are due at the same instant fire in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Aura,
    Phase,
    Slide,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    setup: BoardSetup,
    now: Micros,
    phase: Phase,
    well: Well,
    bag: Bag<Kind>,
    queue: VecDeque<Kind>,
    held: Option<Kind>,
    hold_used: bool,
    repeat: Repeat,
    /// Taps made while lines flash, kept for the next piece.
    early_taps: VecDeque<Action>,
    hard_drop_from: Micros,
    stats: Stats,
    streak: Streak,
    garbage: Garbage,
    satchel: Option<Satchel>,
    auras: Auras,
    /// Skills that change the stack, waiting for the piece in play to lock.
    between_pieces: Vec<Skill>,
    recent: Recent,
    events: Vec<Timed<Event>>,
}

impl Board {
    pub fn new(setup: BoardSetup, seed: Seed) -> Self {
        Self::arranged(setup, seed, starting_well(seed, setup.handicap.starting_rows), &[])
    }

    /// A board with a given stack, whose first pieces are `first`.
    pub fn arranged(setup: BoardSetup, seed: Seed, well: Well, first: &[Kind]) -> Self {
        let has_skills = setup.skills && setup.rules.attacks;
        let mut board = Self {
            setup,
            now: Micros::ZERO,
            phase: Phase::Flashing { rows: Rows::default(), until: Micros::ZERO },
            well,
            bag: Bag::new(Chance::new(seed, Stream::Pieces)),
            queue: first.iter().copied().collect(),
            held: None,
            hold_used: false,
            repeat: Repeat::default(),
            early_taps: VecDeque::new(),
            hard_drop_from: Micros::ZERO,
            stats: Stats::starting_at(setup.starting_level),
            streak: Streak::default(),
            garbage: Garbage::new(seed, setup.handicap.garbage_percent),
            satchel: has_skills.then(|| Satchel::new(seed, setup.handicap.young_player)),
            auras: Auras::default(),
            between_pieces: Vec::new(),
            recent: Recent::default(),
            events: Vec::new(),
        };
        board.begin_next_piece();
        board
    }

    /// Fires every timer up to and including `time`. Many small steps equal one large step.
    pub fn advance_to(&mut self, time: Micros) {
        while let Some((due, timer)) =
            self.next_timer().filter(|&(due, _)| due <= time.max(self.now))
        {
            self.now = due;
            match (timer, self.phase) {
                (Timer::Aura, _) => self.auras.expire(due),
                (Timer::Slide, _) => self.repeat_slide(),
                (Timer::Phase, Phase::Steering(footing)) => self.fall_or_lock(footing),
                (Timer::Phase, Phase::Flashing { rows, .. }) => self.finish_flash(rows),
                (Timer::Phase, Phase::Ended(_)) => {}
            }
        }
        if self.end().is_none() {
            self.now = self.now.max(time);
        }
    }

    /// When the board next changes by itself. `None` once it has ended.
    pub fn next_deadline(&self) -> Option<Micros> {
        self.next_timer().map(|(due, _)| due)
    }

    /// The board's time, which stops at its end.
    pub fn now(&self) -> Micros {
        self.now
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn end(&self) -> Option<End> {
        match self.phase {
            Phase::Ended(end) => Some(end),
            _ => None,
        }
    }

    /// What has happened since the last call.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Timed<Event>> {
        self.events.drain(..)
    }

    pub fn sight(&self) -> Sight {
        let rules = &self.setup.rules;
        let footing = self.footing();
        let clear_view = self.auras.fog.is_none();
        let satchel = self.satchel.as_ref();
        Sight {
            setup: self.setup,
            now: self.now,
            well: self.well,
            footing,
            ghost: footing
                .filter(|_| rules.ghost && clear_view)
                .map(|footing| self.well.grid().dropped(footing.piece)),
            flashing: match self.phase {
                Phase::Flashing { rows, .. } => rows,
                _ => Rows::default(),
            },
            queue: std::array::from_fn(|place| {
                self.queue.get(place).copied().filter(|_| clear_view && place < rules.previews)
            }),
            held: self.held,
            can_hold: self.can_hold(),
            row_time: self.gravity(),
            hard_drop_from: self.hard_drop_from,
            stats: self.stats,
            streak: self.streak,
            waiting_garbage: self.garbage.waiting(),
            next_skill: satchel.and_then(|satchel| satchel.ready.front().copied()),
            skills_ready: satchel.map_or(0, |satchel| satchel.ready.len()),
            lines_to_skill: satchel.map(|satchel| satchel.price - satchel.saved),
            auras: self.auras,
            recent: self.recent,
            end: self.end(),
        }
    }

    fn next_timer(&self) -> Option<(Micros, Timer)> {
        let phase = match self.phase {
            Phase::Steering(footing) => footing.deadline(self.row_time()),
            Phase::Flashing { until, .. } => until,
            Phase::Ended(_) => return None,
        };
        [
            (self.auras.next_expiry(), Timer::Aura),
            (self.slide_due(), Timer::Slide),
            (Some(phase), Timer::Phase),
        ]
        .into_iter()
        .filter_map(|(due, timer)| Some((due?.max(self.now), timer)))
        .min()
    }

    fn footing(&self) -> Option<Footing> {
        match self.phase {
            Phase::Steering(footing) => Some(footing),
            _ => None,
        }
    }

    fn gravity(&self) -> Micros {
        let rush = if self.auras.rush.is_some() { RUSH_LEVELS } else { 0 };
        self.stats.level.raised_by(rush).row_time()
    }

    fn row_time(&self) -> Micros {
        let factor = if self.repeat.soft_drop { self.setup.handling.soft_drop_factor } else { 1 };
        self.gravity() / factor.into()
    }

    fn deal(&mut self) -> Kind {
        let next = self.queue.pop_front().unwrap_or_else(|| self.bag.deal());
        while self.queue.len() < QUEUE_LENGTH {
            self.queue.push_back(self.bag.deal());
        }
        next
    }

    fn bring_in(&mut self, kind: Kind) {
        let grid = self.well.grid();
        match grid.entry(kind) {
            Some(piece) => self.phase = Phase::Steering(Footing::new(piece, grid, self.now)),
            None => self.finish(Ending::ToppedOut),
        }
    }

    fn finish(&mut self, how: Ending) {
        self.phase = Phase::Ended(End { how, at: self.now });
        self.emit(Event::Ended(how));
    }

    fn emit(&mut self, event: Event) {
        let event = Timed { at: self.now, what: event };
        self.recent.note(event);
        self.events.push(event);
    }
}
