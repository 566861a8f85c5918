//! Keys that are being held, and when the side key next repeats.

use crate::rules::{Action, Handling, Micros, Side};

/// The held keys of one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Repeat {
    /// The side key pressed last, and when it is due.
    pub sliding: Option<(Side, Micros)>,
    /// The opposite key, down since earlier. It takes over if the later one is released.
    overridden: Option<Side>,
    pub soft_drop: bool,
}

impl Repeat {
    /// Starts to repeat a key that has stayed down.
    pub fn sustain(&mut self, action: Action, handling: &Handling, now: Micros) {
        if action == Action::SoftDrop {
            self.soft_drop = true;
        }
        let Some(side) = action.side() else { return };
        if let Some((earlier, _)) = self.sliding
            && earlier != side
        {
            self.overridden = Some(earlier);
        }
        self.sliding = Some((side, now + delay(handling)));
    }

    /// Stops repeating a key. The opposite key takes over, if it is still down.
    pub fn release(&mut self, action: Action, handling: &Handling, now: Micros) {
        if action == Action::SoftDrop {
            self.soft_drop = false;
        }
        let Some(side) = action.side() else { return };
        if self.overridden == Some(side) {
            self.overridden = None;
        }
        if self.sliding.is_some_and(|(sliding, _)| sliding == side) {
            self.sliding = self.overridden.take().map(|side| (side, now + delay(handling)));
        }
    }

    /// To be called when the side key has just repeated.
    pub fn schedule_next(&mut self, handling: &Handling, now: Micros) {
        if let Some((_, due)) = &mut self.sliding {
            *due = now + Micros::from_millis(handling.repeat_interval_ms.into());
        }
    }
}

fn delay(handling: &Handling) -> Micros {
    Micros::from_millis(handling.repeat_delay_ms.into())
}
