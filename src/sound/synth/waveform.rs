//! Waveforms, built by adding harmonics so that none can alias.

use std::array;
use std::f32::consts::{PI, TAU};
use std::sync::OnceLock;

use wide::{f32x4, i32x4};

use crate::sound::SampleRate;
use crate::sound::frames::splat;

/// The shape of an oscillator's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waveform {
    Sine,
    Triangle,
    Square,
    /// High for a quarter of each cycle.
    Pulse,
    Saw,
    /// A few harmonics, like a struck bar.
    Chime,
    /// A band of noise around the note's pitch.
    Noise,
}

impl Waveform {
    const COUNT: usize = Self::Noise as usize + 1;

    /// A table with more harmonics than this would only be a copy.
    fn most_harmonics(self) -> f32 {
        match self {
            Self::Sine => 1.0,
            Self::Chime => 8.0,
            _ => f32::INFINITY,
        }
    }

    fn harmonic(self, number: usize) -> f32 {
        let n = number as f32;
        match (self, number) {
            (Self::Triangle, _) => (n * PI / 2.0).sin() / (n * n),
            (Self::Square, _) => (number % 2) as f32 / n,
            (Self::Pulse, _) => (n * PI / 4.0).sin() / n,
            (Self::Saw, _) => 1.0 / n,
            (_, 1) => 1.0,
            (Self::Chime, 2) => 0.35,
            (Self::Chime, 4) => 0.28,
            (Self::Chime, 7) => 0.04,
            _ => 0.0,
        }
    }
}

/// One cycle of a waveform. Each point holds the fundamental, the overtones, and how much each
/// of the two rises for a unit of phase.
#[derive(Debug)]
pub struct Wavetable([f32x4; Wavetable::SIZE]);

impl Wavetable {
    /// Few, because a table leaves the caches between two periods of the device.
    const BITS: u32 = 8;
    /// The bits of a phase that lie between two points.
    const FRACTION_BITS: u32 = u32::BITS - Self::BITS;
    const SIZE: usize = 1 << Self::BITS;
    const HARMONICS: [usize; 8] = [1, 2, 3, 5, 8, 12, 18, 27];
    /// Harmonics above this only tire the ear, and mask the effects.
    const BRIGHTEST_HERTZ: f32 = 9000.0;

    /// The richest table that can be played at `hertz`.
    pub fn of(waveform: Waveform, hertz: f32, rate: SampleRate) -> &'static Self {
        type Variants = [OnceLock<Box<Wavetable>>; Wavetable::HARMONICS.len()];
        static TABLES: [Variants; Waveform::COUNT] = [const { [const { OnceLock::new() }; _] }; _];

        let room = Self::BRIGHTEST_HERTZ.min(0.45 * rate.hertz()) / hertz;
        let room = room.min(waveform.most_harmonics());
        let index = Self::HARMONICS.iter().rposition(|&count| count as f32 <= room).unwrap_or(0);
        TABLES[waveform as usize][index]
            .get_or_init(|| Box::new(Self::sum(waveform, Self::HARMONICS[index])))
    }

    fn sum(waveform: Waveform, harmonics: usize) -> Self {
        let sine: [f32; Self::SIZE] =
            array::from_fn(|i| (TAU * i as f32 / Self::SIZE as f32).sin());
        let mut overtones = [0.0; Self::SIZE];
        for number in 2..=harmonics {
            // Every waveform has the same fundamental, so that one can fade into another.
            let level = waveform.harmonic(number) / waveform.harmonic(1);
            for (i, sample) in overtones.iter_mut().enumerate() {
                *sample += level * sine[i * number % Self::SIZE];
            }
        }
        Self(array::from_fn(|i| {
            let rise = |wave: &[f32]| {
                (wave[(i + 1) % Self::SIZE] - wave[i]) / (1 << Self::FRACTION_BITS) as f32
            };
            f32x4::new([sine[i], overtones[i], rise(&sine), rise(&overtones)])
        }))
    }

    /// The samples at four phases, with this share of the overtones. A cycle is the whole range of
    /// a phase.
    #[inline]
    pub fn at(&self, [a, b, c, d]: [u32; 4], share: f32) -> f32x4 {
        let point = |phase: u32| self.0[(phase >> Self::FRACTION_BITS) as usize];
        let [fundamental, overtones, fundamental_rise, overtones_rise] =
            f32x4::transpose([point(a), point(b), point(c), point(d)]);
        let phases = i32x4::new([a as i32, b as i32, c as i32, d as i32]);
        let past =
            f32x4::from_i32x4(phases & const { i32x4::splat((1 << Self::FRACTION_BITS) - 1) });
        fundamental + fundamental_rise * past + (overtones + overtones_rise * past) * splat(share)
    }
}
