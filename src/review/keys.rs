//! The keys that a finger pressed for one piece, worked out from the journal's commands.

use crate::rules::{Action, Command, Micros, Timed};

/// Where the terminal reports only presses, a held key arrives as taps. From the second on, the
/// system sends them closer together than this, and a finger does not.
const SLOWEST_REPEAT: Micros = Micros::from_millis(100);
/// No system waits longer before it repeats a key.
const LATEST_FIRST_REPEAT: Micros = Micros::from_millis(1_100);

/// What was pressed for one piece.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PieceKeys {
    /// In order. A side key that was held until it repeated is one slide.
    pub pressed: Vec<Action>,
    /// Soft drop acted on the piece, even if its key went down for the piece before.
    pub was_lowered: bool,
}

impl PieceKeys {
    pub fn count(&self) -> u32 {
        self.pressed.len() as u32
    }
}

/// One tap in the journal.
#[derive(Clone, Copy)]
struct Tap {
    action: Action,
    at: Micros,
    /// Until when its key was down, if the terminal said so.
    down_until: Option<Micros>,
}

/// Follows one player's commands, and hands over the keys of each piece.
#[derive(Default)]
pub struct KeyLog {
    taps: Vec<Tap>,
    is_soft_drop_down: bool,
    was_lowered: bool,
}

impl KeyLog {
    pub fn note(&mut self, Timed { at, what }: Timed<Command>) {
        match what {
            Command::Tap(action) => {
                self.taps.push(Tap { action, at, down_until: None });
                self.was_lowered |= action == Action::SoftDrop;
            }
            Command::Sustain(action) => {
                self.set_down_until(action, Micros::MAX);
                if action == Action::SoftDrop {
                    self.is_soft_drop_down = true;
                }
            }
            Command::Release(action) => {
                self.set_down_until(action, at);
                if action == Action::SoftDrop {
                    self.is_soft_drop_down = false;
                }
            }
            Command::ReleaseAll => self.is_soft_drop_down = false,
        }
    }

    /// To be called at each instant at which a piece is in play.
    pub fn note_piece_in_play(&mut self) {
        self.was_lowered |= self.is_soft_drop_down;
    }

    /// The keys of the piece that locked `now`. A side key repeats after `repeat_delay`.
    pub fn finish_piece(&mut self, now: Micros, repeat_delay: Micros) -> PieceKeys {
        let mut pressed = Vec::new();
        let mut rest = &self.taps[..];
        while let Some(first) = rest.first() {
            let taps = taps_of_one_press(rest);
            let time_down = first.down_until.map(|until| until.min(now) - first.at);
            let was_held = taps > 1 || time_down.is_some_and(|time| time >= repeat_delay);
            pressed.push(match first.action {
                Action::Left if was_held => Action::SlideLeft,
                Action::Right if was_held => Action::SlideRight,
                action => action,
            });
            rest = &rest[taps..];
        }
        self.taps.clear();
        PieceKeys { pressed, was_lowered: std::mem::take(&mut self.was_lowered) }
    }

    fn set_down_until(&mut self, action: Action, until: Micros) {
        if let Some(tap) = self.taps.iter_mut().rfind(|tap| tap.action == action) {
            tap.down_until = Some(until);
        }
    }
}

/// How many of these taps came from the press that made the first.
fn taps_of_one_press(taps: &[Tap]) -> usize {
    let first = taps[0];
    let may_be_repeat = |tap: &Tap| tap.action == first.action && tap.down_until.is_none();
    if !first.action.repeats() || !may_be_repeat(&first) {
        return 1;
    }
    let mut count = 1;
    while let Some(next) = taps.get(count) {
        let longest_gap = if count == 1 { LATEST_FIRST_REPEAT } else { SLOWEST_REPEAT };
        if !may_be_repeat(next) || next.at - taps[count - 1].at > longest_gap {
            break;
        }
        count += 1;
    }
    // Two taps alone do not show the system's rhythm.
    if count > 2 { count } else { 1 }
}
