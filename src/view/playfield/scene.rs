//! What the wells are drawn from, and the timing of their effects.

use crate::app::Finished;
use crate::moves::Move;
use crate::replay::Identity;
use crate::rules::{MatchScore, Micros, PerPlayer, RoundSetup, Seat, Snapshot, Timed, Verdict};
use crate::view::frame::Frame;

/// A live round, a replay or a practice, at one instant.
pub struct Scene<'a> {
    pub setup: &'a RoundSetup,
    pub identities: &'a PerPlayer<Identity>,
    pub snapshots: &'a PerPlayer<Option<Snapshot>>,
    /// Game time, which runs on after the end so that effects can finish.
    pub time: Micros,
    pub is_running: bool,
    pub match_score: Option<&'a MatchScore>,
    pub verdict: Option<ShownVerdict>,
    /// Who is at the keys. `None` in a replay.
    pub seats: Option<PerPlayer<Seat>>,
    /// A seat that is empty here is played on another machine.
    pub has_far_player: bool,
    pub is_even: bool,
    pub best_splits: Option<&'a PerPlayer<Vec<Timed<u32>>>>,
    pub hint: Option<Move>,
    /// A person is shown the keys that they have yet to use.
    pub teaches_keys: bool,
    pub has_large_clock: bool,
    /// Neither the stack nor any piece shows.
    pub is_hidden: bool,
}

/// A round's verdict, and the wall time at which it came.
#[derive(Clone, Copy)]
pub struct ShownVerdict {
    pub verdict: Verdict,
    pub since: Micros,
    /// Whether a word on each well says it. A dialog may say it instead.
    pub has_banners: bool,
}

impl<'a> Scene<'a> {
    /// With nothing of a match: no score, verdict or seats.
    pub fn new(
        setup: &'a RoundSetup,
        identities: &'a PerPlayer<Identity>,
        snapshots: &'a PerPlayer<Option<Snapshot>>,
        time: Micros,
        is_running: bool,
    ) -> Self {
        Self {
            setup,
            identities,
            snapshots,
            time,
            is_running,
            match_score: None,
            verdict: None,
            seats: None,
            has_far_player: false,
            is_even: false,
            best_splits: None,
            hint: None,
            teaches_keys: false,
            has_large_clock: false,
            is_hidden: false,
        }
    }

    /// Shows the wells as a round left them, at wall time `since`.
    pub fn show_end(&mut self, round: &'a Finished, since: Micros, now: Micros) {
        let outcome = &round.replay.header.outcome;
        self.snapshots = &round.snapshots;
        self.time = outcome.at + (now - since);
        self.verdict = outcome.verdict.map(|verdict| ShownVerdict {
            verdict,
            since,
            has_banners: matches!(verdict, Verdict::Won(_) | Verdict::Draw),
        });
    }

    /// The round's clock, which stops at the verdict.
    pub fn clock(&self, frame: &mut Frame) -> Micros {
        self.wake_each(frame, Micros::from_secs(1), Micros::ZERO);
        let snapshots = || self.snapshots.present().map(|(_, snapshot)| snapshot);
        let is_over = self.verdict.is_some() || snapshots().all(|snapshot| snapshot.end.is_some());
        if is_over {
            snapshots().map(|snapshot| snapshot.now).max().unwrap_or(self.time)
        } else {
            self.time
        }
    }

    /// How long ago something happened, if that was less than `span` ago.
    pub(super) fn age(&self, frame: &mut Frame, at: Micros, span: Micros) -> Option<Micros> {
        let age = self.time - at;
        if age >= span {
            return None;
        }
        if self.is_running {
            frame.wake_in(span - age);
        }
        Some(age)
    }

    /// How far a moving effect has got, in percent, while it runs.
    pub(super) fn progress(&self, frame: &mut Frame, at: Micros, span: Micros) -> Option<u32> {
        if !frame.has_animations() {
            return None;
        }
        let age = self.age(frame, at, span)?;
        if self.is_running {
            frame.wake_for_next_frame();
        }
        Some((age.0 * 100 / span.0) as u32)
    }

    /// Asks for a frame when the game time next is a whole `period` from `origin`.
    pub(super) fn wake_each(&self, frame: &mut Frame, period: Micros, origin: Micros) {
        if self.is_running && self.verdict.is_none() {
            let into_period = Micros((self.time - origin).0 % period.0);
            frame.wake_in(period - into_period);
        }
    }
}
