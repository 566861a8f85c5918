//! The samples of a tone or of noise, a slice at a time.

use std::f32::consts::PI;

use super::waveform::{Waveform, Wavetable};
use crate::sound::SampleRate;

/// The frames for which a note's pitch and brightness stand still.
pub const SLICE_FRAMES: usize = 128;

/// The samples of one slice, in mono.
pub type Slice = [f32; SLICE_FRAMES];

/// What a note sounds like during one slice.
#[derive(Clone, Copy)]
pub struct Shape {
    pub cycles_per_frame: f32,
    /// The share of the overtones that sounds.
    pub overtones: f32,
    /// The level moves evenly between these two.
    pub level_before: f32,
    pub level_after: f32,
}

impl Shape {
    /// The level of the slice's frame at `index`.
    fn level_at(self, index: usize) -> f32 {
        let progress = (index + 1) as f32 / SLICE_FRAMES as f32;
        self.level_before + (self.level_after - self.level_before) * progress
    }
}

/// The source of a note's samples.
#[derive(Debug)]
pub enum Oscillator {
    Tone { table: &'static Wavetable, phase: u32 },
    Noise(BandNoise),
}

impl Oscillator {
    /// A tone gets only the harmonics that do not alias at `highest_hertz`.
    pub fn new(waveform: Waveform, highest_hertz: f32, rate: SampleRate) -> Self {
        match waveform {
            Waveform::Noise => Self::Noise(BandNoise::new()),
            _ => Self::Tone { table: Wavetable::of(waveform, highest_hertz, rate), phase: 0 },
        }
    }

    /// Overwrites `slice` with the next samples.
    pub fn fill(&mut self, slice: &mut Slice, shape: Shape) {
        match self {
            Self::Noise(noise) => noise.fill(slice, shape),
            Self::Tone { table, phase } => fill_with_tone(slice, table, phase, shape),
        }
    }
}

fn fill_with_tone(slice: &mut Slice, table: &Wavetable, phase: &mut u32, shape: Shape) {
    let stride = (shape.cycles_per_frame * u32::MAX as f32) as u32;
    for (index, sample) in slice.iter_mut().enumerate() {
        *sample = table.at(*phase, shape.overtones) * shape.level_at(index);
        *phase = phase.wrapping_add(stride);
    }
}

/// White noise through a band-pass filter of two poles. It starts the same way every time.
#[derive(Debug)]
pub struct BandNoise {
    /// The state of a linear congruential generator.
    random: u32,
    /// The filter's last two inputs and outputs, the later one first.
    inputs: [f32; 2],
    outputs: [f32; 2],
}

impl BandNoise {
    const DAMPING: f32 = 0.9;

    fn new() -> Self {
        Self { random: 1, inputs: [0.0; 2], outputs: [0.0; 2] }
    }

    /// Between -1 and 1.
    fn next_white(&mut self) -> f32 {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.random.cast_signed() as f32 / i32::MAX as f32
    }

    fn fill(&mut self, slice: &mut Slice, shape: Shape) {
        // The coefficients of a biquad filter, by the bilinear transform.
        let tuning = (PI * shape.cycles_per_frame).tan();
        let scale = 1.0 / (1.0 + tuning * (tuning + Self::DAMPING));
        let gain = scale * tuning;
        let first_feedback = scale * 2.0 * (1.0 - tuning * tuning);
        let second_feedback = scale * (tuning * (Self::DAMPING - tuning) - 1.0);

        for (index, sample) in slice.iter_mut().enumerate() {
            let white = self.next_white();
            let feedback = first_feedback * self.outputs[0] + second_feedback * self.outputs[1];
            let band = gain * (white - self.inputs[1]) + feedback;
            self.inputs = [white, self.inputs[0]];
            self.outputs = [band, self.outputs[0]];
            *sample = band * shape.level_at(index);
        }
    }
}
