//! When the two clocks run: while both players are ready, and from the same instant.
//!
//! Each side starts half a round trip after it said that it was ready, or when it hears that the
//! other is, whichever is later. That is the same instant on both machines.

use crate::rules::Micros;

/// In seconds. In the middle of a round, one of the two does not know when play will go on.
const SHORTEST_RESUMING_COUNTDOWN: u16 = 3;
/// The clock that is ahead starts later by so much at most.
const LONGEST_LEAD: Micros = Micros::from_secs(6);

/// Whether a shared round's clock may run, or whom it waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockStatus {
    PausedHere,
    PausedThere,
    /// The other machine has yet to answer.
    Waiting,
    Starts(Start),
}

/// When this machine's clock starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// The wall time at which the countdown begins.
    pub counts_from: Micros,
    /// In seconds.
    pub countdown: u16,
}

/// One side's word that it is ready.
#[derive(Clone, Copy, Debug)]
pub struct Ready {
    /// The wall time at which the receiver has it.
    pub arrives: Micros,
    /// Where that side's clock stands.
    pub at: Micros,
    pub countdown: u16,
}

/// What each side has last said.
#[derive(Clone, Copy, Debug, Default)]
pub struct WhoIsReady {
    pub own: Option<Ready>,
    pub far: Option<Ready>,
    pub has_far_paused: bool,
}

impl WhoIsReady {
    pub fn clock_status(&self) -> ClockStatus {
        let Some(own) = self.own else { return ClockStatus::PausedHere };
        let Some(far) = self.far else {
            return if self.has_far_paused {
                ClockStatus::PausedThere
            } else {
                ClockStatus::Waiting
            };
        };
        let lead = (own.at - far.at).min(LONGEST_LEAD);
        let mut countdown = own.countdown.max(far.countdown);
        if own.at.max(far.at) > Micros::ZERO {
            countdown = countdown.max(SHORTEST_RESUMING_COUNTDOWN);
        }
        ClockStatus::Starts(Start { counts_from: own.arrives.max(far.arrives) + lead, countdown })
    }
}
