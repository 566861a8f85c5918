//! The samples of a tone or of noise, a slice at a time.

use std::f32::consts::PI;
use std::mem;

use wide::f32x4;

use super::waveform::{Waveform, Wavetable};
use crate::sound::SampleRate;
use crate::sound::frames::splat;

/// The frames for which a note's pitch and brightness stand still.
pub const SLICE_FRAMES: usize = 128;

/// So many samples of one channel.
pub type Slice = [f32; SLICE_FRAMES];

/// What a note sounds like during one slice.
#[derive(Clone, Copy)]
pub struct Shape {
    pub cycles_a_frame: f32,
    /// The share of the overtones that sounds.
    pub overtones: f32,
    /// The level moves evenly between these two.
    pub level_before: f32,
    pub level_after: f32,
}

impl Shape {
    fn slope(self) -> f32 {
        (self.level_after - self.level_before) / SLICE_FRAMES as f32
    }
}

/// The source of a note's samples.
#[derive(Debug)]
pub enum Oscillator {
    Tone { table: &'static Wavetable, phase: u32 },
    Noise(BandNoise),
}

impl Oscillator {
    pub fn new(waveform: Waveform, highest_hertz: f32, rate: SampleRate) -> Self {
        match waveform {
            Waveform::Noise => {
                Self::Noise(BandNoise { random: 1, inputs: [0.0; 2], outputs: [0.0; 2] })
            }
            _ => Self::Tone { table: Wavetable::of(waveform, highest_hertz, rate), phase: 0 },
        }
    }

    pub fn fill(&mut self, slice: &mut Slice, shape: Shape) {
        match self {
            Self::Noise(noise) => noise.fill(slice, shape),
            Self::Tone { table, phase } => fill_with_tone(slice, table, phase, shape),
        }
    }
}

fn fill_with_tone(slice: &mut Slice, table: &Wavetable, phase: &mut u32, shape: Shape) {
    let stride = (shape.cycles_a_frame * u32::MAX as f32) as u32;
    let mut next_phase = || {
        let next = phase.wrapping_add(stride);
        mem::replace(phase, next)
    };
    let mut levels =
        f32x4::new([1.0, 2.0, 3.0, 4.0]) * splat(shape.slope()) + splat(shape.level_before);
    for samples in slice.as_chunks_mut().0 {
        let phases = [next_phase(), next_phase(), next_phase(), next_phase()];
        *samples = (table.at(phases, shape.overtones) * levels).to_array();
        levels += splat(4.0 * shape.slope());
    }
}

/// White noise through a band-pass filter of two poles. It starts the same way every time.
#[derive(Debug)]
pub struct BandNoise {
    random: u32,
    /// The filter's last two inputs and outputs, the later one first.
    inputs: [f32; 2],
    outputs: [f32; 2],
}

impl BandNoise {
    const DAMPING: f32 = 0.9;

    fn fill(&mut self, slice: &mut Slice, shape: Shape) {
        let tuning = (PI * shape.cycles_a_frame).tan();
        let scale = 1.0 / (1.0 + tuning * (tuning + Self::DAMPING));
        let gain = scale * tuning / i32::MAX as f32;
        let feedback = [2.0 * (1.0 - tuning * tuning), tuning * (Self::DAMPING - tuning) - 1.0]
            .map(|it| it * scale);
        let Self { mut random, mut inputs, mut outputs } = *self;
        let mut level = shape.level_before;
        for sample in slice {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let white = random.cast_signed() as f32;
            let band =
                gain * (white - inputs[1]) + feedback[1] * outputs[1] + feedback[0] * outputs[0];
            (inputs, outputs) = ([white, inputs[0]], [band, outputs[0]]);
            level += shape.slope();
            *sample = band * level;
        }
        *self = Self { random, inputs, outputs };
    }
}
