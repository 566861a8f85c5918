//! Waveforms, built by adding harmonics so that none can alias.

use std::array;
use std::f32::consts::{PI, TAU};
use std::sync::OnceLock;

use crate::sound::SampleRate;

/// A little under the half at which a tone aliases.
pub const MOST_CYCLES_PER_FRAME: f32 = 0.45;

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

    /// The amplitude of a harmonic. The fundamental is number 1.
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

/// One cycle of a waveform. The overtones are apart from the fundamental, so that they can fade.
#[derive(Debug)]
pub struct Wavetable {
    fundamental: [f32; Self::SIZE],
    overtones: [f32; Self::SIZE],
}

impl Wavetable {
    const SIZE: usize = 256;
    /// How far a phase goes from one point of the table to the next.
    const PHASE_PER_POINT: u32 = u32::MAX / Self::SIZE as u32 + 1;
    /// Each waveform has a table for each of these numbers of harmonics.
    const HARMONICS: [usize; 8] = [1, 2, 3, 5, 8, 12, 18, 27];
    /// Harmonics above this only tire the ear, and mask the effects.
    const BRIGHTEST_HERTZ: f32 = 9000.0;

    /// The table with the most harmonics that can be played at `hertz`. It is built on first use.
    pub fn of(waveform: Waveform, hertz: f32, rate: SampleRate) -> &'static Self {
        type Variants = [OnceLock<Box<Wavetable>>; Wavetable::HARMONICS.len()];
        static TABLES: [Variants; Waveform::COUNT] = [const { [const { OnceLock::new() }; _] }; _];

        let highest_hertz = Self::BRIGHTEST_HERTZ.min(MOST_CYCLES_PER_FRAME * rate.hertz());
        let most_harmonics = (highest_hertz / hertz) as usize;
        let variant =
            Self::HARMONICS.iter().rposition(|&count| count <= most_harmonics).unwrap_or(0);
        let table = &TABLES[waveform as usize][variant];
        table.get_or_init(|| Box::new(Self::new(waveform, Self::HARMONICS[variant])))
    }

    fn new(waveform: Waveform, harmonics: usize) -> Self {
        let sine = array::from_fn(|point| (TAU * point as f32 / Self::SIZE as f32).sin());
        let mut overtones = [0.0; Self::SIZE];
        for number in 2..=harmonics {
            // Every waveform has the same fundamental, so that one can fade into another.
            let level = waveform.harmonic(number) / waveform.harmonic(1);
            for (point, sample) in overtones.iter_mut().enumerate() {
                *sample += level * sine[point * number % Self::SIZE];
            }
        }
        Self { fundamental: sine, overtones }
    }

    /// The sample at `phase`, with this share of the overtones. A cycle is the whole range of a
    /// phase.
    pub fn at(&self, phase: u32, share: f32) -> f32 {
        let sample = |point: usize| self.fundamental[point] + self.overtones[point] * share;
        let point = (phase / Self::PHASE_PER_POINT) as usize;
        let before = sample(point);
        let after = sample((point + 1) % Self::SIZE);
        let progress = (phase % Self::PHASE_PER_POINT) as f32 / Self::PHASE_PER_POINT as f32;
        before + (after - before) * progress
    }
}
