//! Garbage that comes from the clock and not from a player: sudden death, and the flood in co-op.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::{Difficulty, Micros, Rng, Seed, Stream, Timed};

/// By the last of these, sudden death sends several lines a second.
const SUDDEN_DEATH_LINES: u64 = 1_500;
const LARGEST_BURST: u32 = 3;

/// Single lines that arrive at both wells, faster and faster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SuddenDeath {
    pub from_secs: u16,
    /// By how many lines a minute the rate grows, each minute.
    pub growth: u16,
}

/// Waves of garbage that two partners try to outlast.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flood {
    pub waves: u8,
    pub wave_secs: u16,
    /// The lines that the first and the last wave send to one well, from easy to expert.
    pub first_wave: [u8; 4],
    pub last_wave: [u8; 4],
    /// The lines that bring a partner back.
    pub rescue_lines: u8,
}

/// What a schedule delivers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheduled {
    SuddenDeath,
    Wave(u8),
    Lines(u8),
}

/// The deliveries that are still to come to one well.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    deliveries: Deliveries,
    done: usize,
    next: Option<Timed<Scheduled>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Deliveries {
    #[default]
    None,
    Listed(Arc<[Timed<Scheduled>]>),
    /// Worked out one at a time, since a round uses few of them.
    SuddenDeath(SuddenDeath),
}

impl SuddenDeath {
    pub(super) const GROWTHS: RangeInclusive<u32> = 1..=1_000;

    pub fn start(&self) -> Micros {
        Micros::from_secs(self.from_secs.into())
    }

    pub(super) fn is_valid(&self) -> bool {
        Self::GROWTHS.contains(&self.growth.into())
    }

    pub fn schedule(&self) -> Schedule {
        Schedule::of(Deliveries::SuddenDeath(*self))
    }

    /// Its start, and then its lines. After `t` minutes, `growth * t² / 2` lines have come.
    fn delivery(&self, number: u64) -> Option<Timed<Scheduled>> {
        let what = match number {
            0 => Scheduled::SuddenDeath,
            1..=SUDDEN_DEATH_LINES => Scheduled::Lines(1),
            _ => return None,
        };
        let minute = Micros::from_secs(60).millis();
        let millis = (2 * number * minute * minute / u64::from(self.growth)).isqrt();
        Some(Timed { at: self.start() + Micros::from_millis(millis), what })
    }
}

impl Flood {
    pub(super) const WAVES: RangeInclusive<u32> = 2..=50;

    pub fn length(&self) -> Micros {
        self.wave_time() * self.waves.into()
    }

    /// The wave at this time, counted from 1.
    pub fn wave_at(&self, time: Micros) -> u8 {
        (time.0 / self.wave_time().0 + 1).min(self.waves.into()) as u8
    }

    pub(super) fn is_valid(&self) -> bool {
        Self::WAVES.contains(&self.waves.into()) && self.wave_secs > 0 && self.rescue_lines > 0
    }

    /// Each wave's lines come in bursts of random size, spread evenly over the wave.
    pub fn schedule(&self, seed: Seed, difficulty: Difficulty) -> Schedule {
        let mut rng = Rng::new(seed, Stream::Flood);
        let mut deliveries = Vec::new();
        for wave in 0..self.waves {
            let start = self.wave_time() * wave.into();
            deliveries.push(Timed { at: start, what: Scheduled::Wave(wave + 1) });
            let (lines, mut sent) = (self.lines_in(wave, difficulty), 0);
            while sent < lines {
                let burst = (1 + rng.below(LARGEST_BURST)).min(lines - sent);
                let middle = self.wave_time() * (2 * sent + burst).into() / (2 * lines).into();
                deliveries.push(Timed { at: start + middle, what: Scheduled::Lines(burst as u8) });
                sent += burst;
            }
        }
        Schedule::of(Deliveries::Listed(deliveries.into()))
    }

    fn lines_in(&self, wave: u8, difficulty: Difficulty) -> u32 {
        let [first, last] = [self.first_wave, self.last_wave].map(|it| it[difficulty as usize]);
        let (done, steps) = (u32::from(wave), u32::from(self.waves - 1));
        (u32::from(first) * (steps - done) + u32::from(last) * done + steps / 2) / steps
    }

    fn wave_time(&self) -> Micros {
        Micros::from_secs(self.wave_secs.into())
    }
}

impl Deliveries {
    fn get(&self, index: usize) -> Option<Timed<Scheduled>> {
        match self {
            Self::None => None,
            Self::Listed(list) => list.get(index).copied(),
            Self::SuddenDeath(sudden_death) => sudden_death.delivery(index as u64),
        }
    }
}

impl Schedule {
    fn of(deliveries: Deliveries) -> Self {
        Self { next: deliveries.get(0), deliveries, done: 0 }
    }

    pub fn next_due(&self) -> Option<Micros> {
        self.next.map(|next| next.at)
    }

    pub fn next_lines(&self) -> Option<Timed<u8>> {
        let mut to_come = (self.done..).map_while(|index| self.deliveries.get(index));
        to_come.find_map(|Timed { at, what }| match what {
            Scheduled::Lines(lines) => Some(Timed { at, what: lines }),
            _ => None,
        })
    }

    pub fn take_next(&mut self) -> Option<Scheduled> {
        let taken = self.next?;
        self.done += 1;
        self.next = self.deliveries.get(self.done);
        Some(taken.what)
    }
}
