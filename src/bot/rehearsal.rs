//! Keys tried in the head: the board's own piece, with gravity and lock delay running.

use super::placement::Placement;
use crate::rules::{Action, Command, Footing, Grid, Kind, Micros, Sight, Spin, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Tap(Action),
    /// Soft drop, held until the piece lands.
    Sink,
}

impl Key {
    pub const HOLD: Self = Self::Tap(Action::Hold);
    pub const STEP_DOWN: Self = Self::Tap(Action::SoftDrop);

    pub fn command(self) -> Command {
        match self {
            Self::Tap(action) => Command::Tap(action),
            Self::Sink => Command::Sustain(Action::SoftDrop),
        }
    }

    pub fn lowers(self) -> bool {
        matches!(self, Self::Sink | Self::STEP_DOWN)
    }
}

/// The piece at the instant when the next key can be pressed.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub footing: Footing,
    pub at: Micros,
}

/// What stays the same while one piece is steered.
#[derive(Clone, Copy, Debug)]
pub struct Rehearsal<'a> {
    pub grid: &'a Grid,
    row_time: Micros,
    sinking_row_time: Micros,
    key_gap: Micros,
    /// What the hold key would bring in, if it works and that piece can be seen.
    swap: Option<Kind>,
}

impl<'a> Rehearsal<'a> {
    pub fn new(sight: &'a Sight, key_gap: Micros) -> Self {
        Self {
            grid: sight.well.grid(),
            row_time: sight.row_time,
            sinking_row_time: sight.row_time / sight.setup.handling.soft_drop_factor.into(),
            key_gap,
            swap: sight.held.or(sight.queue[0]).filter(|_| sight.can_hold),
        }
    }

    /// Lets gravity work until `time`. `None` if the piece locks first.
    pub fn wait(&self, Moment { mut footing, at }: Moment, time: Micros) -> Option<Moment> {
        loop {
            let due = footing.deadline(self.row_time).max(at);
            if due > time {
                return Some(Moment { footing, at: time });
            }
            if !footing.fall(self.grid, due) {
                return None;
            }
        }
    }

    /// `None` if the key does nothing, or the piece locks before another can follow.
    pub fn press(&self, Moment { mut footing, at }: Moment, key: Key) -> Option<Moment> {
        let grid = self.grid;
        let mut slide =
            |dx| std::iter::from_fn(|| footing.shift(dx, grid, at).then_some(())).count();
        let moved = match key {
            Key::Sink => return self.sink(Moment { footing, at }),
            Key::Tap(Action::SlideLeft) => slide(-1) > 0,
            Key::Tap(Action::SlideRight) => slide(1) > 0,
            Key::Tap(Action::Left) => footing.shift(-1, grid, at),
            Key::Tap(Action::Right) => footing.shift(1, grid, at),
            Key::Tap(Action::Rotate) => footing.rotate(Turn::Clockwise, grid, at),
            Key::Tap(Action::RotateBack) => footing.rotate(Turn::Anticlockwise, grid, at),
            Key::Tap(Action::SoftDrop) => footing.fall(grid, at),
            Key::Tap(Action::Hold) => {
                footing = Footing::new(grid.entry(self.swap?)?, grid, at);
                true
            }
            Key::Tap(Action::HardDrop | Action::Skill) => false,
        };
        moved.then(|| self.wait(Moment { footing, at }, at + self.key_gap))?
    }

    /// Where a hard drop would put the piece.
    pub fn landing(&self, Moment { footing, .. }: Moment) -> Placement {
        let spin = if footing.has_landed() { footing.spin } else { Spin::None };
        Placement::new(self.grid.dropped(footing.piece), spin)
    }

    /// Letting go of the key takes a turn of its own.
    fn sink(&self, Moment { mut footing, at: pressed }: Moment) -> Option<Moment> {
        if footing.has_landed() {
            return None;
        }
        let mut at = pressed;
        while !footing.has_landed() {
            at = at.max(footing.deadline(self.sinking_row_time));
            footing.fall(self.grid, at);
        }
        let released = at.max(pressed + self.key_gap);
        self.wait(Moment { footing, at }, released + self.key_gap)
    }
}
