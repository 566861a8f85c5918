//! One player's game: a plain value that is told the time, commands and transfers.

mod attacks;
mod command;
mod coop;
mod dig;
mod end;
mod event;
mod fade;
mod garbage;
mod handling;
mod helping;
mod locking;
mod puzzle;
mod recent;
mod repeat;
mod setup;
mod skill;
mod slip;
mod snapshot;
mod steering;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use command::{Action, Command, PieceCommand};
pub use end::{End, EndReason};
pub use event::{Event, FLIGHT, MOST_HELP, Transfer};
pub use garbage::MOST_RISING;
pub use handling::{Handicap, Handling};
pub use helping::SWEEP_TIME;
pub use recent::RecentEvents;
pub use setup::BoardSetup;
pub use skill::{SKILL_DURATION, Skill, StatusEffects};
pub use snapshot::Snapshot;

use super::mode::{Schedule, Scheduled};
use super::random::Bag;
use super::{
    ActivePiece, FallSpeed, Grid, Micros, Piece, PieceKind, QUEUE_LENGTH, Randomizer, Rng, Rows,
    Seed, Stats, Streak, Stream, Timed, Well,
};
use dig::RowsBelow;
use fade::Fade;
use garbage::Garbage;
use repeat::Repeat;
use skill::SkillInventory;
use slip::Slip;

/// A hard drop this soon after a piece locked by itself was meant for that piece.
pub const HARD_DROP_GUARD: Micros = Micros::from_millis(150);
/// For this long after a hard drop, a held key that acts instantly leaves the next piece alone. It
/// may be on its way up.
const INSTANT_KEY_REST: Micros = Micros::from_millis(30);
/// Under Rush, pieces fall as if the level were so much higher.
const RUSH_LEVELS: u32 = 5;
/// Where the speed does not go by the level, Rush makes it so many times as high.
const RUSH_FACTOR: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BoardPhase {
    /// The other player has a head start.
    Waiting {
        first: Piece,
        until: Micros,
    },
    Steering(ActivePiece),
    Slipping {
        slip: Slip,
        until: Micros,
    },
    Flashing {
        rows: Rows,
        until: Micros,
    },
    /// A heart is emptying the well.
    Sweeping {
        rows: Rows,
        until: Micros,
    },
    /// In co-op, topped out and waiting for a rescue.
    KnockedOut,
    /// A try at a puzzle has failed, and the next is about to begin.
    Failed {
        until: Micros,
    },
    Ended(End),
}

/// Timers that are due at the same instant fire in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    StatusEffect,
    Fade,
    Phase,
    Slide,
    Schedule,
    TimeLimit,
}

/// One player's well, pieces and score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    setup: BoardSetup,
    now: Micros,
    phase: BoardPhase,
    well: Well,
    /// What is left of the stack that a puzzle began with.
    puzzle_stack: Grid,
    fade: Fade,
    rows_below: RowsBelow,
    bag: Bag<PieceKind>,
    queue: VecDeque<PieceKind>,
    held: Option<PieceKind>,
    hold_used: bool,
    repeat: Repeat,
    /// Taps made while blocks slip or lines flash, kept for the next piece.
    early_taps: VecDeque<Action>,
    hard_drop_from: Micros,
    instant_keys_from: Micros,
    stats: Stats,
    streak: Streak,
    garbage: Garbage,
    schedule: Schedule,
    /// Hundredths of a line that help has added to clears, and that are not yet sent.
    bonus: u16,
    /// When a key was last pressed. `None` before the first, and once the player is idle.
    last_key: Option<Micros>,
    hearts_spent: u8,
    /// Rows of garbage that the partner's help removes once the piece in play has locked.
    rows_helped: usize,
    lines_to_rescue: Option<u32>,
    /// The round has no other well, so in a flood nobody is helped and no rescue comes.
    is_alone: bool,
    /// Gravity, lock delay, attacks, the schedule and the time limit all act. It is off in a
    /// puzzle, which keeps only its time limit, and practice can switch it off.
    is_real_time: bool,
    /// Attacks that cross cancel, and instant keys rest after a hard drop.
    has_version_3_rules: bool,
    inventory: Option<SkillInventory>,
    status: StatusEffects,
    /// Skills that change the stack, waiting for the piece in play to lock.
    between_pieces: Vec<Skill>,
    recent: RecentEvents,
    events: Vec<Timed<Event>>,
}

impl Board {
    /// A board with an empty well, or with the mode's puzzle.
    pub fn new(setup: BoardSetup, seed: Seed) -> Self {
        Self::arranged(setup, seed, Well::EMPTY, &[])
    }

    /// A board with a given stack, whose first pieces are `first`.
    pub fn arranged(setup: BoardSetup, seed: Seed, well: Well, first: &[PieceKind]) -> Self {
        let mut inventory = None;
        if setup.skills && setup.mode.has_attacks() {
            inventory = Some(SkillInventory::new(seed, setup.handicap.young_player));
        }
        let schedule = if let Some(flood) = setup.mode.flood() {
            flood.schedule(seed, setup.difficulty)
        } else if let Some(sudden_death) = setup.mode.sudden_death() {
            sudden_death.schedule()
        } else {
            Schedule::default()
        };
        let mut board = Self {
            setup,
            now: Micros::ZERO,
            phase: BoardPhase::Flashing { rows: Rows::default(), until: Micros::ZERO },
            well: well.with_width(setup.mode.width),
            puzzle_stack: Grid::EMPTY,
            fade: Fade::new(&setup.mode),
            rows_below: RowsBelow::new(seed, &setup.mode),
            bag: Bag::new(Rng::new(seed, Stream::Pieces)),
            queue: first.iter().copied().collect(),
            held: None,
            hold_used: false,
            repeat: Repeat::default(),
            early_taps: VecDeque::new(),
            hard_drop_from: Micros::ZERO,
            instant_keys_from: Micros::ZERO,
            stats: Stats::starting_at(setup.starting_level),
            streak: Streak::default(),
            garbage: Garbage::new(seed, &setup),
            schedule,
            bonus: 0,
            last_key: None,
            hearts_spent: 0,
            rows_helped: 0,
            lines_to_rescue: None,
            is_alone: false,
            is_real_time: true,
            has_version_3_rules: true,
            inventory,
            status: StatusEffects::default(),
            between_pieces: Vec::new(),
            recent: RecentEvents::default(),
            events: Vec::new(),
        };
        if let Some(puzzle) = &setup.mode.puzzle {
            board.lay_out(puzzle);
        }
        board.begin_next_piece();
        board.wait_for_start();
        board.advance_to(Micros::ZERO);
        board
    }

    /// Fires every timer up to and including `time`. Many small steps equal one large step.
    pub fn advance_to(&mut self, time: Micros) {
        let time = time.max(self.now);
        while let Some((due, timer)) = self.next_timer()
            && due <= time
        {
            self.now = due;
            match (timer, self.phase) {
                (Timer::StatusEffect, _) => self.status.expire(due),
                (Timer::Fade, _) => self.fade.fade_next(),
                (Timer::Slide, _) => self.repeat_slide(),
                (Timer::Phase, BoardPhase::Waiting { first, .. }) => self.start_steering(first),
                (Timer::Phase, BoardPhase::Steering(active)) => self.fall_or_lock(active),
                (Timer::Phase, BoardPhase::Slipping { slip, .. }) => self.slip_or_lock(slip),
                (Timer::Phase, BoardPhase::Flashing { rows, .. }) => self.remove_rows(rows),
                (Timer::Phase, BoardPhase::Sweeping { rows, .. }) => self.remove_rows(rows),
                (Timer::Phase, BoardPhase::Failed { .. }) => self.try_again(),
                (Timer::Phase, BoardPhase::KnockedOut | BoardPhase::Ended(_)) => {}
                (Timer::Schedule, _) => self.deliver_scheduled(),
                (Timer::TimeLimit, BoardPhase::KnockedOut) => self.finish(EndReason::ToppedOut),
                (Timer::TimeLimit, _) if self.setup.mode.is_timed() => {
                    self.finish(EndReason::OutOfTime)
                }
                (Timer::TimeLimit, _) => self.finish(EndReason::ReachedGoal),
            }
        }
        if self.end().is_none() {
            self.now = time;
        }
    }

    /// When the board next changes by itself. `None` if it has ended, or waits for a command.
    pub fn next_deadline(&self) -> Option<Micros> {
        self.next_timer().map(|(due, _)| due)
    }

    /// The board's time, which stops at its end.
    pub fn now(&self) -> Micros {
        self.now
    }

    pub fn setup(&self) -> &BoardSetup {
        &self.setup
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// `None` while the game goes on.
    pub fn end(&self) -> Option<End> {
        match self.phase {
            BoardPhase::Ended(end) => Some(end),
            _ => None,
        }
    }

    /// Switches real time on or off, for practice. Off, a piece falls only by soft drop and locks
    /// only by hard drop, no garbage or skill arrives, the whole stack shows, and there is no time limit.
    /// In a puzzle it stays off.
    pub fn set_real_time(&mut self, on: bool) {
        if self.setup.mode.puzzle.is_some() {
            return;
        }
        if let Some(active) = self.active()
            && on
            && !self.is_real_time
        {
            self.start_steering(active.piece);
        }
        self.is_real_time = on;
    }

    /// What has happened since the last call.
    pub fn drain_events(&mut self) -> impl Iterator<Item = Timed<Event>> {
        self.events.drain(..)
    }

    /// What a player can see of the board now.
    pub fn snapshot(&self) -> Snapshot {
        let mode = &self.setup.mode;
        let active = self.active();
        let is_fogged = self.status.fog.is_some();
        let inventory = self.inventory.as_ref();

        let mut ghost = None;
        if mode.aids.ghost && !is_fogged {
            ghost = active.map(|active| self.well.grid().dropped(active.piece));
        }
        let mut queue = [None; QUEUE_LENGTH];
        if !is_fogged {
            for (shown, &kind) in queue.iter_mut().zip(&self.queue).take(mode.aids.previews) {
                *shown = Some(kind);
            }
        }
        let flashing = match self.phase {
            BoardPhase::Flashing { rows, .. } => rows,
            _ => Rows::default(),
        };
        let sweeping = match self.phase {
            BoardPhase::Sweeping { rows, .. } => rows,
            _ => Rows::default(),
        };
        let slipping = match self.phase {
            BoardPhase::Slipping { slip, .. } => Some(slip.blocks),
            _ => None,
        };
        let next_flood = if mode.flood().is_some() { self.schedule.next_lines() } else { None };
        let is_over = matches!(self.phase, BoardPhase::KnockedOut | BoardPhase::Ended(_));
        let fade = (self.is_real_time && !is_over).then_some(&self.fade);

        Snapshot {
            setup: self.setup,
            now: self.now,
            well: self.well,
            faded: fade.map_or(Grid::EMPTY, Fade::faded),
            fades_next: fade.and_then(Fade::next),
            rows_below: self.rows_below.left(),
            active,
            ghost,
            flashing,
            sweeping,
            slipping,
            hearts: self.setup.handicap.help.hearts - self.hearts_spent,
            is_idle: self.last_key.is_none() && self.stats.pieces > 0,
            queue,
            pieces_left: mode.puzzle.map(|_| self.queue.len()),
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
            next_flood,
            is_knocked_out: self.phase == BoardPhase::KnockedOut,
            lines_to_rescue: self.lines_to_rescue,
            recent: self.recent,
            end: self.end(),
        }
    }

    fn next_timer(&self) -> Option<(Micros, Timer)> {
        let phase = match self.phase {
            BoardPhase::Steering(active) => {
                let is_soft_dropping = self.repeat.soft_drop && !active.has_landed();
                let due = self.fall_or_lock_due(active);
                ((self.is_real_time || is_soft_dropping) && due < Micros::MAX).then_some(due)
            }
            BoardPhase::Waiting { until, .. }
            | BoardPhase::Slipping { until, .. }
            | BoardPhase::Flashing { until, .. }
            | BoardPhase::Sweeping { until, .. }
            | BoardPhase::Failed { until } => Some(until),
            BoardPhase::KnockedOut => None,
            BoardPhase::Ended(_) => return None,
        };
        let has_time_limit = self.is_real_time || self.setup.mode.puzzle.is_some();
        let time_limit = if has_time_limit { self.setup.mode.time_limit() } else { None };
        let timers = [
            (self.status.next_expiry(), Timer::StatusEffect),
            (self.fade.next().map(|piece| piece.at), Timer::Fade),
            (self.slide_due(), Timer::Slide),
            (phase, Timer::Phase),
            (self.schedule.next_due(), Timer::Schedule),
            (time_limit, Timer::TimeLimit),
        ];
        // A timer that is overdue fires now.
        timers.into_iter().filter_map(|(due, timer)| Some((due?.max(self.now), timer))).min()
    }

    fn active(&self) -> Option<ActivePiece> {
        match self.phase {
            BoardPhase::Steering(active) => Some(active),
            _ => None,
        }
    }

    /// How long a row takes by gravity alone: [`Micros::MAX`] while nothing falls.
    fn gravity(&self) -> Micros {
        let is_rushed = self.status.rush.is_some();
        let level = self.stats.level.raised_by(if is_rushed { RUSH_LEVELS } else { 0 });
        let row_time = match self.setup.mode.gravity {
            FallSpeed::Levels => level.row_time(),
            // Garbage rises only after a lock, so a player who never dropped could never lose.
            FallSpeed::None if is_rushed || self.garbage.waiting() > 0 => level.row_time(),
            FallSpeed::None => Micros::MAX,
            FallSpeed::Instant => Micros::ZERO,
            FallSpeed::Steady(speed) if is_rushed => speed.row_time() / RUSH_FACTOR,
            FallSpeed::Steady(speed) => speed.row_time(),
        };
        // Help begins with the first key, and instant gravity would not wait for that.
        let lands_before_a_key = row_time == Micros::ZERO && self.stats.pieces == 0;
        let help = if lands_before_a_key { self.setup.handicap.help } else { self.help() };
        help.top_speed.map_or(row_time, |top| row_time.max(top.row_time()))
    }

    /// How long a row takes, with soft drop if it is held.
    fn row_time(&self) -> Micros {
        if self.repeat.soft_drop {
            self.setup.handling.soft_drop_row_time(self.gravity())
        } else {
            self.gravity()
        }
    }

    fn deliver_scheduled(&mut self) {
        let Some(scheduled) = self.schedule.take_next() else { return };
        if !self.is_real_time {
            return;
        }
        match scheduled {
            Scheduled::SuddenDeath => self.emit(Event::SuddenDeath),
            Scheduled::Wave(wave) => self.emit(Event::Wave(wave)),
            Scheduled::Lines(lines) if self.setup.mode.is_cooperative() => self.take_flood(lines),
            Scheduled::Lines(lines) => self.receive_attack(Transfer::Lines(lines)),
        }
    }

    /// `None` once a puzzle's queue is empty.
    fn deal(&mut self) -> Option<PieceKind> {
        let mode = &self.setup.mode;
        while mode.puzzle.is_none() && self.queue.len() <= QUEUE_LENGTH {
            if mode.pieces == Randomizer::Random {
                self.bag.refill();
            }
            self.queue.push_back(self.bag.deal());
        }
        self.queue.pop_front()
    }

    /// Removes `rows` from the stack, and lets the rows above them fall.
    fn take_out(&mut self, rows: Rows) {
        self.well.remove(rows);
        self.fade.follow(|cells| cells.remove(rows));
    }

    fn spawn(&mut self, kind: PieceKind) {
        match self.well.grid().entry(kind) {
            Some(piece) => self.start_steering(piece),
            None => self.top_out(),
        }
    }

    fn start_steering(&mut self, piece: Piece) {
        let delay = self.setup.mode.lock_delay;
        let active = ActivePiece::with_lock_delay(piece, self.well.grid(), self.now, delay);
        self.phase = BoardPhase::Steering(active);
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
