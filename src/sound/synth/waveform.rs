//! Waveforms, built by adding harmonics so that none can alias.

use std::array;
use std::f32::consts::{PI, TAU};
use std::sync::OnceLock;

use crate::sound::SampleRate;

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

/// One cycle of a waveform, and its first sample again.
#[derive(Debug)]
pub struct Wavetable([f32; Wavetable::SIZE + 1]);

impl Wavetable {
    const BITS: u32 = 10;
    const SIZE: usize = 1 << Self::BITS;
    const HARMONICS: [usize; 8] = [1, 2, 3, 5, 8, 12, 18, 27];
    /// Harmonics above this only tire the ear, and mask the effects.
    const BRIGHTEST_HERTZ: f32 = 9000.0;

    /// The richest table that can be played at `hertz`.
    pub fn of(waveform: Waveform, hertz: f32, rate: SampleRate) -> &'static Self {
        type Variants = [OnceLock<Box<Wavetable>>; Wavetable::HARMONICS.len()];
        static TABLES: [Variants; Waveform::COUNT] = [const { [const { OnceLock::new() }; _] }; _];

        let room = Self::BRIGHTEST_HERTZ.min(0.45 * rate.hertz()) / hertz;
        let index = Self::HARMONICS.iter().rposition(|&count| count as f32 <= room).unwrap_or(0);
        TABLES[waveform as usize][index]
            .get_or_init(|| Box::new(Self::sum(waveform, Self::HARMONICS[index])))
    }

    fn sum(waveform: Waveform, harmonics: usize) -> Self {
        let mut samples = [0.0; Self::SIZE + 1];
        let sine: [f32; Self::SIZE] =
            array::from_fn(|i| (TAU * i as f32 / Self::SIZE as f32).sin());
        for number in 1..=harmonics {
            // Every waveform has the same fundamental, so that one can fade into another.
            let level = waveform.harmonic(number) / waveform.harmonic(1);
            for (i, sample) in samples.iter_mut().enumerate() {
                *sample += level * sine[i * number % Self::SIZE];
            }
        }
        Self(samples)
    }

    /// A cycle is the whole range of `phase`.
    pub fn at(&self, phase: u32) -> f32 {
        let index = (phase >> (32 - Self::BITS)) as usize;
        let fraction = (phase << Self::BITS >> 8) as f32 / (1 << 24) as f32;
        self.0[index] + (self.0[index + 1] - self.0[index]) * fraction
    }
}

/// White noise through a state-variable band-pass filter. It starts the same way every time.
#[derive(Debug)]
pub struct BandNoise {
    random: u32,
    band: f32,
    low: f32,
    tuning: f32,
    feedback: f32,
}

impl BandNoise {
    const DAMPING: f32 = 0.9;

    pub fn new() -> Self {
        Self { random: 1, band: 0.0, low: 0.0, tuning: 0.0, feedback: 0.0 }
    }

    pub fn tune(&mut self, cycles_a_frame: f32) {
        self.tuning = (PI * cycles_a_frame).tan();
        self.feedback = 1.0 / (1.0 + self.tuning * (self.tuning + Self::DAMPING));
    }

    pub fn sample(&mut self) -> f32 {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = self.random.cast_signed() as f32 / i32::MAX as f32;
        let band = self.feedback * (self.band + self.tuning * (white - self.low));
        self.low += 2.0 * self.tuning * band;
        self.band = 2.0 * band - self.band;
        band
    }
}
