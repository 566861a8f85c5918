//! Measurements of samples, for tests.

use std::f64::consts::TAU;

use super::{AudioState, Music, SampleRate, StereoSample, TempoBoost, Track};

pub const RATE: SampleRate = SampleRate(48_000);

impl AudioState {
    /// Both volumes at their highest.
    pub fn loud(music: Music) -> Self {
        Self { music, tune: None, music_volume: 100, effects_volume: 100, muted: false }
    }
}

/// The next `frames` of a track.
pub fn record(track: &mut dyn Track, frames: usize, boost: TempoBoost) -> Vec<StereoSample> {
    let mut out = vec![StereoSample::SILENT; frames];
    track.fill(&mut out, boost);
    out
}

pub fn peak(frames: &[StereoSample]) -> f32 {
    frames.iter().map(|frame| frame.peak()).fold(0.0, f32::max)
}

/// The largest jump between neighbours. A click is a large one.
pub fn steepest(frames: &[StereoSample]) -> f32 {
    frames.windows(2).map(|pair| (pair[1] - pair[0]).peak()).fold(0.0, f32::max)
}

/// The amplitude at one frequency in the left ear, by Goertzel's method under a Hann window.
pub fn strength(frames: &[StereoSample], hertz: f32, rate: SampleRate) -> f32 {
    let length = frames.len() as f64;
    let twice_cosine = 2.0 * (TAU * f64::from(hertz / rate.hertz())).cos();
    let mut last = 0.0;
    let mut before = 0.0;
    for (index, frame) in frames.iter().enumerate() {
        let window = 1.0 - (TAU * index as f64 / length).cos();
        let next = f64::from(frame.left) * window + twice_cosine * last - before;
        before = last;
        last = next;
    }
    let power = last * last + before * before - twice_cosine * last * before;
    (2.0 * power.abs().sqrt() / length) as f32
}

/// Whether `hertz` stands out from the semitones on either side.
pub fn has_pitch(frames: &[StereoSample], hertz: f32, rate: SampleRate) -> bool {
    let at = |semitones: f32| strength(frames, hertz * (semitones / 12.0).exp2(), rate);
    at(0.0) > 0.01 && at(0.0) > at(-1.0).max(at(1.0))
}
