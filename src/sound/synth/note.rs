//! One sounding note.

use super::Patch;
use super::oscillator::{Oscillator, SLICE_FRAMES, Shape, Slice};
use crate::sound::frames::add_mono;
use crate::sound::pitch::Pitch;
use crate::sound::{SampleRate, StereoSample};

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
    /// Slices count from the note's own start, so its samples do not depend on how the caller cuts
    /// time into buffers.
    slice: Slice,
    /// At the end of the slice.
    level: f32,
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
            slice: [0.0; SLICE_FRAMES],
            level: 0.0,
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
        self.in_last_slice && self.age.is_multiple_of(SLICE_FRAMES)
    }

    pub fn add_to(&mut self, out: &mut [StereoSample]) {
        let wait = self.delay.min(out.len());
        self.delay -= wait;
        let mut out = &mut out[wait..];
        while !out.is_empty() && !self.is_over() {
            let played = self.age % SLICE_FRAMES;
            if played == 0 {
                self.begin_slice();
            }
            let (now, later) = out.split_at_mut(out.len().min(SLICE_FRAMES - played));
            add_mono(now, &self.slice[played..][..now.len()], self.gains);
            self.age += now.len();
            out = later;
        }
    }

    fn begin_slice(&mut self) {
        let end = self.age + SLICE_FRAMES;
        let age = self.rate.seconds(end);
        let envelope =
            self.patch.envelope(age, self.rate.seconds(end.saturating_sub(self.released_at)));
        let hertz =
            shifted(self.hertz, self.patch.detune(self.rate.seconds(end - SLICE_FRAMES / 2)));
        let shape = Shape {
            cycles_a_frame: (hertz / self.rate.hertz()).min(0.45),
            overtones: envelope.overtones,
            level_before: self.level,
            level_after: envelope.level.unwrap_or(0.0),
        };
        self.oscillator.fill(&mut self.slice, shape);
        (self.level, self.in_last_slice) = (shape.level_after, envelope.level.is_none());
    }
}

fn shifted(hertz: f32, semitones: f32) -> f32 {
    if semitones == 0.0 { hertz } else { hertz * (semitones / 12.0).exp2() }
}
