//! One sounding note.

use super::waveform::{BandNoise, Wavetable};
use super::{Patch, Waveform};
use crate::sound::pitch::Pitch;
use crate::sound::{SampleRate, StereoSample};

/// The patch is consulted once in this many frames. Slices count from the note's own start,
/// so its samples do not depend on how the caller cuts time into buffers.
const SLICE: usize = 64;

/// An oscillator at one pitch, shaped by a patch.
#[derive(Debug)]
pub struct Note {
    patch: Patch,
    rate: SampleRate,
    hertz: f32,
    gains: StereoSample,
    oscillator: Oscillator,
    /// Frames until it starts.
    delay: usize,
    /// Frames since it started.
    age: usize,
    released_at: usize,
    level: f32,
    /// Added to the level at each frame of this slice.
    slope: f32,
    in_last_slice: bool,
}

impl Note {
    /// Starts at once, and is held until released.
    pub fn new(patch: Patch, pitch: Pitch, gains: StereoSample, rate: SampleRate) -> Self {
        let hertz = pitch.hertz();
        let highest = shifted(hertz, patch.bend.max(0.0) + patch.vibrato);
        Self {
            patch,
            rate,
            hertz,
            gains,
            oscillator: Oscillator::new(patch.waveform, highest, rate),
            delay: 0,
            age: 0,
            released_at: usize::MAX,
            level: 0.0,
            slope: 0.0,
            in_last_slice: false,
        }
    }

    /// Starts after `delay` seconds, and releases itself `length` seconds later.
    pub fn scheduled(self, delay: f32, length: f32) -> Self {
        Self { delay: self.rate.frames(delay), released_at: self.rate.frames(length), ..self }
    }

    pub fn release(&mut self) {
        self.released_at = self.released_at.min(self.age);
    }

    pub fn is_over(&self) -> bool {
        self.in_last_slice && self.age.is_multiple_of(SLICE)
    }

    pub fn add_to(&mut self, out: &mut [StereoSample]) {
        let wait = self.delay.min(out.len());
        self.delay -= wait;
        let mut out = &mut out[wait..];
        while !out.is_empty() && !self.is_over() {
            if self.age.is_multiple_of(SLICE) {
                self.begin_slice();
            }
            let (now, later) = out.split_at_mut(out.len().min(SLICE - self.age % SLICE));
            let (mut level, slope, gains) = (self.level, self.slope, self.gains);
            self.oscillator.run(now, |frame, sample| {
                level += slope;
                *frame += gains * (sample * level);
            });
            self.level = level;
            self.age += now.len();
            out = later;
        }
    }

    fn begin_slice(&mut self) {
        let end = self.age + SLICE;
        let age = self.rate.seconds(end);
        let target = self.patch.level(age, self.rate.seconds(end.saturating_sub(self.released_at)));
        self.in_last_slice = target.is_none();
        self.slope = (target.unwrap_or(0.0) - self.level) / SLICE as f32;
        let cycles_a_frame = shifted(self.hertz, self.patch.detune(age)) / self.rate.hertz();
        self.oscillator.tune(cycles_a_frame.min(0.45), self.patch.overtones(age));
    }
}

fn shifted(hertz: f32, semitones: f32) -> f32 {
    hertz * (semitones / 12.0).exp2()
}

#[derive(Debug)]
enum Oscillator {
    Tone {
        full: &'static Wavetable,
        pure: &'static Wavetable,
        phase: u32,
        stride: u32,
        overtones: f32,
    },
    Noise(BandNoise),
}

impl Oscillator {
    fn new(waveform: Waveform, highest_hertz: f32, rate: SampleRate) -> Self {
        match waveform {
            Waveform::Noise => Self::Noise(BandNoise::new()),
            _ => Self::Tone {
                full: Wavetable::of(waveform, highest_hertz, rate),
                pure: Wavetable::of(Waveform::Sine, f32::INFINITY, rate),
                phase: 0,
                stride: 0,
                overtones: 1.0,
            },
        }
    }

    fn tune(&mut self, cycles_a_frame: f32, share_of_overtones: f32) {
        match self {
            Self::Noise(noise) => noise.tune(cycles_a_frame),
            Self::Tone { stride, overtones, .. } => {
                *stride = (cycles_a_frame * u32::MAX as f32) as u32;
                *overtones = share_of_overtones;
            }
        }
    }

    fn run(&mut self, out: &mut [StereoSample], mut mix: impl FnMut(&mut StereoSample, f32)) {
        match self {
            Self::Noise(noise) => out.iter_mut().for_each(|frame| mix(frame, noise.sample())),
            Self::Tone { full, pure, phase, stride, overtones } => {
                for frame in out {
                    let fundamental = pure.at(*phase);
                    mix(frame, fundamental + (full.at(*phase) - fundamental) * *overtones);
                    *phase = phase.wrapping_add(*stride);
                }
            }
        }
    }
}
