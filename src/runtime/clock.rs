//! The wall clock, and the game clock that stops for a pause.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use rand::TryRng;
use rand::rngs::SysRng;

use super::threads::lock;
use crate::rules::{Micros, Seed};

/// A board reads the clock at least once a second. A gap this long means that the machine slept.
const SLEEP_GAP: Duration = Duration::from_millis(2_500);

/// Time since the program started.
#[derive(Clone, Copy)]
pub struct WallClock(Instant);

impl WallClock {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn now(self) -> Micros {
        self.0.elapsed().into()
    }
}

/// Both kinds of system time. Some systems stop the steady one during sleep, and some do not.
#[derive(Clone, Copy)]
struct SystemTimes {
    steady: Instant,
    calendar: SystemTime,
}

impl SystemTimes {
    fn now() -> Self {
        Self { steady: Instant::now(), calendar: SystemTime::now() }
    }
}

struct ClockState {
    time: Duration,
    /// When `time` was last brought up to date. `None` while the clock is stopped.
    read_at: Option<SystemTimes>,
}

/// One round's time, shared by its threads. It starts stopped.
#[derive(Clone)]
pub struct GameClock {
    state: Arc<Mutex<ClockState>>,
    /// 1 in play. Tests run faster.
    speed: u32,
    on_sleep: Arc<dyn Fn() + Send + Sync>,
}

impl GameClock {
    /// If the machine sleeps, the clock stops at the time before, and calls `on_sleep`.
    pub fn new(start: Micros, speed: u32, on_sleep: impl Fn() + Send + Sync + 'static) -> Self {
        let state = ClockState { time: start.into(), read_at: None };
        Self { state: Arc::new(Mutex::new(state)), speed, on_sleep: Arc::new(on_sleep) }
    }

    pub fn now(&self) -> Micros {
        self.with_current_state(|state| state.time.into())
    }

    /// The time, unless the clock is stopped.
    pub fn running(&self) -> Option<Micros> {
        self.with_current_state(|state| state.read_at.map(|_| state.time.into()))
    }

    /// How long to sleep for a deadline. `None` is for ever: it cannot come while the clock stands.
    pub fn until(&self, deadline: Option<Micros>) -> Option<Duration> {
        let game_time_left = deadline? - self.running()?;
        Some(Duration::from(game_time_left) / self.speed)
    }

    pub fn start(&self) {
        lock(&self.state).read_at.get_or_insert_with(SystemTimes::now);
    }

    /// Returns the time at which it stopped, unless it stood already.
    pub fn stop(&self) -> Option<Micros> {
        self.with_current_state(|state| {
            state.read_at.take()?;
            Some(state.time.into())
        })
    }

    fn with_current_state<T>(&self, act: impl FnOnce(&mut ClockState) -> T) -> T {
        let mut state = lock(&self.state);
        let has_slept = state.catch_up(SystemTimes::now(), self.speed);
        let result = act(&mut state);
        drop(state);
        if has_slept {
            (self.on_sleep)();
        }
        result
    }
}

impl ClockState {
    /// Returns whether the machine has slept, which stops the clock.
    fn catch_up(&mut self, now: SystemTimes, speed: u32) -> bool {
        let Some(last) = self.read_at.take() else { return false };
        let steady_gap = now.steady - last.steady;
        let calendar_gap = now.calendar.duration_since(last.calendar).unwrap_or_default();
        if steady_gap >= SLEEP_GAP || calendar_gap >= SLEEP_GAP {
            return true;
        }
        self.time += steady_gap * speed;
        self.read_at = Some(now);
        false
    }
}

/// Local time, as `2026-12-25 18:30`.
pub fn date_and_time() -> String {
    chrono::Local::now().format("%Y-%m-%d %H:%M").to_string()
}

/// A seed from the system's random source, or from the time if that fails.
pub fn fresh_seed() -> Seed {
    let from_time = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
    Seed(SysRng.try_next_u64().unwrap_or_else(|_| from_time()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_that_either_system_clock_shows_stops_the_game_clock_where_it_was() {
        let second = Duration::from_secs(1);
        let hour = Duration::from_secs(3_600);
        for (steady, calendar, is_sleep) in
            [(second, second, false), (second, hour, true), (hour, hour, true)]
        {
            let before = SystemTimes::now();
            let after = SystemTimes {
                steady: before.steady + steady,
                calendar: before.calendar + calendar,
            };
            let mut state = ClockState { time: Duration::ZERO, read_at: Some(before) };
            assert_eq!(state.catch_up(after, 1), is_sleep);
            assert_eq!(state.read_at.is_none(), is_sleep);
            assert_eq!(state.time, if is_sleep { Duration::ZERO } else { second });
        }
    }
}
