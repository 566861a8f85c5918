//! One player's game: a plain value that is told the time, commands and strikes.

mod active_piece;
mod attacks;
mod locking;
mod repeat;
mod steering;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use active_piece::{ActivePiece, LOCK_DELAY, LOCK_RESETS};

use super::garbage::{Garbage, starting_well};
use super::random::Bag;
use super::skill::SkillInventory;
use super::{
    Action, Event, Handicap, Handling, Level, Micros, ModeRules, PieceKind, QUEUE_LENGTH,
    RecentEvents, Rng, Rows, Seed, Skill, Snapshot, Stats, StatusEffects, Streak, Stream, Timed,
    Well, named_enum,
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
    pub enum EndReason {
        ToppedOut = "topped_out",
        ReachedGoal = "reached_goal",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    pub how: EndReason,
    pub at: Micros,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BoardPhase {
    Steering(ActivePiece),
    Flashing { rows: Rows, until: Micros },
    Ended(End),
}

/// Timers that are due at the same instant fire in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    Aura,
    BoardPhase,
    Slide,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    setup: BoardSetup,
    now: Micros,
    phase: BoardPhase,
    well: Well,
    bag: Bag<PieceKind>,
    queue: VecDeque<PieceKind>,
    held: Option<PieceKind>,
    hold_used: bool,
    repeat: Repeat,
    /// Taps made while lines flash, kept for the next piece.
    early_taps: VecDeque<Action>,
    hard_drop_from: Micros,
    stats: Stats,
    streak: Streak,
    garbage: Garbage,
    inventory: Option<SkillInventory>,
    status: StatusEffects,
    /// Skills that change the stack, waiting for the piece in play to lock.
    between_pieces: Vec<Skill>,
    recent: RecentEvents,
    events: Vec<Timed<Event>>,
}

impl Board {
    pub fn new(setup: BoardSetup, seed: Seed) -> Self {
        Self::arranged(setup, seed, starting_well(seed, setup.handicap.starting_rows), &[])
    }

    /// A board with a given stack, whose first pieces are `first`.
    pub fn arranged(setup: BoardSetup, seed: Seed, well: Well, first: &[PieceKind]) -> Self {
        let has_skills = setup.skills && setup.rules.attacks;
        let mut board = Self {
            setup,
            now: Micros::ZERO,
            phase: BoardPhase::Flashing { rows: Rows::default(), until: Micros::ZERO },
            well,
            bag: Bag::new(Rng::new(seed, Stream::Pieces)),
            queue: first.iter().copied().collect(),
            held: None,
            hold_used: false,
            repeat: Repeat::default(),
            early_taps: VecDeque::new(),
            hard_drop_from: Micros::ZERO,
            stats: Stats::starting_at(setup.starting_level),
            streak: Streak::default(),
            garbage: Garbage::new(seed, setup.handicap.garbage_percent),
            inventory: has_skills.then(|| SkillInventory::new(seed, setup.handicap.young_player)),
            status: StatusEffects::default(),
            between_pieces: Vec::new(),
            recent: RecentEvents::default(),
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
                (Timer::Aura, _) => self.status.expire(due),
                (Timer::Slide, _) => self.repeat_slide(),
                (Timer::BoardPhase, BoardPhase::Steering(active)) => self.fall_or_lock(active),
                (Timer::BoardPhase, BoardPhase::Flashing { rows, .. }) => self.finish_flash(rows),
                (Timer::BoardPhase, BoardPhase::Ended(_)) => {}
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
            BoardPhase::Ended(end) => Some(end),
            _ => None,
        }
    }

    /// What has happened since the last call.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Timed<Event>> {
        self.events.drain(..)
    }

    pub fn snapshot(&self) -> Snapshot {
        let rules = &self.setup.rules;
        let active = self.active();
        let clear_view = self.status.fog.is_none();
        let inventory = self.inventory.as_ref();
        Snapshot {
            setup: self.setup,
            now: self.now,
            well: self.well,
            active,
            ghost: active
                .filter(|_| rules.ghost && clear_view)
                .map(|active| self.well.grid().dropped(active.piece)),
            flashing: match self.phase {
                BoardPhase::Flashing { rows, .. } => rows,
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
            next_skill: inventory.and_then(|inventory| inventory.ready.front().copied()),
            skills_ready: inventory.map_or(0, |inventory| inventory.ready.len()),
            lines_to_skill: inventory.map(|inventory| inventory.price - inventory.saved),
            status: self.status,
            recent: self.recent,
            end: self.end(),
        }
    }

    fn next_timer(&self) -> Option<(Micros, Timer)> {
        let phase = match self.phase {
            BoardPhase::Steering(active) => active.deadline(self.row_time()),
            BoardPhase::Flashing { until, .. } => until,
            BoardPhase::Ended(_) => return None,
        };
        [
            (self.status.next_expiry(), Timer::Aura),
            (self.slide_due(), Timer::Slide),
            (Some(phase), Timer::BoardPhase),
        ]
        .into_iter()
        .filter_map(|(due, timer)| Some((due?.max(self.now), timer)))
        .min()
    }

    fn active(&self) -> Option<ActivePiece> {
        match self.phase {
            BoardPhase::Steering(active) => Some(active),
            _ => None,
        }
    }

    fn gravity(&self) -> Micros {
        let rush = if self.status.rush.is_some() { RUSH_LEVELS } else { 0 };
        self.stats.level.raised_by(rush).row_time()
    }

    fn row_time(&self) -> Micros {
        let factor = if self.repeat.soft_drop { self.setup.handling.soft_drop_factor } else { 1 };
        self.gravity() / factor.into()
    }

    fn deal(&mut self) -> PieceKind {
        let next = self.queue.pop_front().unwrap_or_else(|| self.bag.deal());
        while self.queue.len() < QUEUE_LENGTH {
            self.queue.push_back(self.bag.deal());
        }
        next
    }

    fn spawn(&mut self, kind: PieceKind) {
        let grid = self.well.grid();
        match grid.entry(kind) {
            Some(piece) => {
                self.phase = BoardPhase::Steering(ActivePiece::new(piece, grid, self.now))
            }
            None => self.finish(EndReason::ToppedOut),
        }
    }

    fn finish(&mut self, how: EndReason) {
        self.phase = BoardPhase::Ended(End { how, at: self.now });
        self.emit(Event::Ended(how));
    }

    fn emit(&mut self, event: Event) {
        let event = Timed { at: self.now, what: event };
        self.recent.note(event);
        self.events.push(event);
    }
}
