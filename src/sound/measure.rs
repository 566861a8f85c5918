//! Instruments for tests: what can be heard in some samples.

use std::f64::consts::TAU;

use super::{Frame, Hurry, Music, Programme, Rate, Track};

pub const RATE: Rate = Rate(48_000);

impl Programme {
    pub fn loud(music: Music) -> Self {
        Self { music, tune: None, music_volume: 100, effects_volume: 100, muted: false }
    }
}

pub fn record(track: &mut dyn Track, frames: usize, hurry: Hurry) -> Vec<Frame> {
    let mut out = vec![Frame::SILENT; frames];
    track.fill(&mut out, hurry);
    out
}

pub fn peak(frames: &[Frame]) -> f32 {
    frames.iter().map(|frame| frame.peak()).fold(0.0, f32::max)
}

/// The largest jump between neighbours. A click is a large one.
pub fn steepest(frames: &[Frame]) -> f32 {
    frames.windows(2).map(|pair| (pair[1] + pair[0] * -1.0).peak()).fold(0.0, f32::max)
}

/// The amplitude at one frequency in the left ear, by Goertzel's method under a Hann window.
pub fn strength(frames: &[Frame], hertz: f32, rate: Rate) -> f32 {
    let length = frames.len() as f64;
    let twice_cosine = 2.0 * (TAU * f64::from(hertz / rate.hertz())).cos();
    let (mut last, mut before) = (0.0, 0.0);
    for (index, frame) in frames.iter().enumerate() {
        let window = 1.0 - (TAU * index as f64 / length).cos();
        (last, before) = (f64::from(frame.left) * window + twice_cosine * last - before, last);
    }
    let power = last * last + before * before - twice_cosine * last * before;
    (2.0 * power.abs().sqrt() / length) as f32
}

/// Whether `hertz` stands out from the semitones on either side.
pub fn has_pitch(frames: &[Frame], hertz: f32, rate: Rate) -> bool {
    let at = |semitones: f32| strength(frames, hertz * (semitones / 12.0).exp2(), rate);
    at(0.0) > 0.01 && at(0.0) > at(-1.0).max(at(1.0))
}
