//! One sounding note.

use std::iter;

use super::Patch;
use super::oscillator::{Oscillator, SLICE_FRAMES, Shape, Slice};
use super::waveform::MOST_CYCLES_PER_FRAME;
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
    /// The age at which it is released. `None` while it is held.
    released_at: Option<usize>,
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
            released_at: None,
            slice: [0.0; SLICE_FRAMES],
            level: 0.0,
            in_last_slice: false,
        }
    }

    /// Starts after `delay` seconds, and releases itself `length` seconds later.
    pub fn scheduled(self, delay: f32, length: f32) -> Self {
        Self { delay: self.rate.frames(delay), released_at: Some(self.rate.frames(length)), ..self }
    }

    /// Begins its release now, unless it has one already.
    pub fn release(&mut self) {
        self.released_at.get_or_insert(self.age);
    }

    /// Whether its last slice has been played.
    pub fn is_over(&self) -> bool {
        self.in_last_slice && self.age.is_multiple_of(SLICE_FRAMES)
    }

    /// Adds its next frames to `out`.
    pub fn add_to(&mut self, out: &mut [StereoSample]) {
        let wait = self.delay.min(out.len());
        self.delay -= wait;
        let mut out = &mut out[wait..];
        while !out.is_empty() && !self.is_over() {
            let played = self.age % SLICE_FRAMES;
            if played == 0 {
                self.begin_slice();
            }
            let samples = &self.slice[played..];
            let (now, later) = out.split_at_mut(out.len().min(samples.len()));
            self.age += now.len();
            for (frame, &sample) in iter::zip(now, samples) {
                *frame += self.gains * sample;
            }
            out = later;
        }
    }

    /// The level is that of the slice's end, and the pitch that of its middle.
    fn begin_slice(&mut self) {
        let middle = self.age + SLICE_FRAMES / 2;
        let end = self.age + SLICE_FRAMES;
        let released_for = self.released_at.map_or(0, |at| end.saturating_sub(at));
        let envelope = self.patch.envelope(self.rate.seconds(end), self.rate.seconds(released_for));
        let detune = self.patch.detune(self.rate.seconds(middle));
        let hertz = shifted(self.hertz, detune);
        let shape = Shape {
            cycles_per_frame: (hertz / self.rate.hertz()).min(MOST_CYCLES_PER_FRAME),
            overtones: envelope.overtones,
            level_before: self.level,
            level_after: envelope.level.unwrap_or(0.0),
        };
        self.oscillator.fill(&mut self.slice, shape);
        self.level = shape.level_after;
        self.in_last_slice = envelope.level.is_none();
    }
}

fn shifted(hertz: f32, semitones: f32) -> f32 {
    hertz * (semitones / 12.0).exp2()
}
