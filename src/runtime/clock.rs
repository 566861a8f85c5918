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
    on_sleep: Box<dyn Fn() + Send>,
}

/// One round's time, shared by its threads. It starts stopped.
#[derive(Clone)]
pub struct GameClock {
    state: Arc<Mutex<ClockState>>,
    /// 1 in play. Tests run faster.
    speed: u32,
}

impl GameClock {
    /// If the machine sleeps, the clock stops at the time before, and calls `on_sleep`.
    pub fn new(start: Micros, speed: u32, on_sleep: impl Fn() + Send + 'static) -> Self {
        let state = ClockState { time: start.into(), read_at: None, on_sleep: Box::new(on_sleep) };
        Self { state: Arc::new(Mutex::new(state)), speed }
    }

    pub fn now(&self) -> Micros {
        self.read().0
    }

    /// The time, unless the clock is stopped.
    pub fn running(&self) -> Option<Micros> {
        let (now, is_running) = self.read();
        is_running.then_some(now)
    }

    /// How long to sleep for a deadline. `None` is for ever: it cannot come while the clock stands.
    pub fn until(&self, deadline: Option<Micros>) -> Option<Duration> {
        Some(Duration::from(deadline? - self.running()?) / self.speed)
    }

    pub fn start(&self) {
        lock(&self.state).read_at.get_or_insert_with(SystemTimes::now);
    }

    /// Returns the time at which it stopped, unless it stood already.
    pub fn stop(&self) -> Option<Micros> {
        let mut state = lock(&self.state);
        state.catch_up(SystemTimes::now(), self.speed);
        state.read_at.take().map(|_| state.time.into())
    }

    fn read(&self) -> (Micros, bool) {
        let mut state = lock(&self.state);
        state.catch_up(SystemTimes::now(), self.speed);
        (state.time.into(), state.read_at.is_some())
    }
}

impl ClockState {
    fn catch_up(&mut self, now: SystemTimes, speed: u32) {
        let Some(last) = self.read_at.take() else { return };
        let passed = now.steady - last.steady;
        if passed.max(now.calendar.duration_since(last.calendar).unwrap_or_default()) >= SLEEP_GAP {
            (self.on_sleep)();
        } else {
            self.time += passed * speed;
            self.read_at = Some(now);
        }
    }
}

/// Local time, as `2026-12-25 18:30`.
pub fn date_and_time() -> String {
    chrono::Local::now().format("%Y-%m-%d %H:%M").to_string()
}

pub fn fresh_seed() -> Seed {
    let from_time = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64);
    Seed(SysRng.try_next_u64().unwrap_or_else(|_| from_time()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_that_either_system_clock_shows_stops_the_game_clock_where_it_was() {
        let (second, hour) = (Duration::from_secs(1), Duration::from_secs(3_600));
        for (steady, calendar, time) in
            [(second, second, second), (second, hour, Duration::ZERO), (hour, hour, Duration::ZERO)]
        {
            let (slept, sleeps) = crossbeam_channel::unbounded();
            let before = SystemTimes::now();
            let on_sleep = Box::new(move || slept.send(()).unwrap());
            let mut state = ClockState { time: Duration::ZERO, read_at: Some(before), on_sleep };
            state.catch_up(
                SystemTimes {
                    steady: before.steady + steady,
                    calendar: before.calendar + calendar,
                },
                1,
            );
            assert_eq!(state.time, time);
            assert_eq!(
                (state.read_at.is_none(), sleeps.len() == 1),
                (time.is_zero(), time.is_zero())
            );
        }
    }
}
