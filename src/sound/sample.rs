//! The units that sound is counted in.

use std::ops::{Add, AddAssign, Mul, Sub};

/// Frames a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SampleRate(pub u32);

impl SampleRate {
    /// The whole frames in so many seconds.
    pub fn frames(self, seconds: f32) -> usize {
        (seconds * self.hertz()) as usize
    }

    /// How long so many frames last.
    pub fn seconds(self, frames: usize) -> f32 {
        frames as f32 / self.hertz()
    }

    pub fn hertz(self) -> f32 {
        self.0 as f32
    }
}

/// One frame: a sample for each ear. Full scale is ±1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StereoSample {
    pub left: f32,
    pub right: f32,
}

/// Under 3 ms at 48 kHz: the longest that a cue waits for the mixer.
pub const BLOCK_FRAMES: usize = 128;

/// The frames that the mixer makes in one call.
pub type SampleBlock = [StereoSample; BLOCK_FRAMES];

pub const SILENT_BLOCK: SampleBlock = [StereoSample::SILENT; BLOCK_FRAMES];

impl StereoSample {
    pub const SILENT: Self = Self::mono(0.0);

    /// The same sample in both ears.
    pub const fn mono(sample: f32) -> Self {
        Self { left: sample, right: sample }
    }

    /// The gains that put a sound between -1 (left) and 1 (right) at constant power.
    pub(super) fn placed_at(position: f32) -> Self {
        let angle = (position + 1.0) * std::f32::consts::FRAC_PI_4;
        Self { left: angle.cos(), right: angle.sin() }
    }

    /// Both ears mixed down to one channel.
    pub fn average(self) -> f32 {
        (self.left + self.right) / 2.0
    }

    /// The magnitude of the louder ear.
    pub fn peak(self) -> f32 {
        self.left.abs().max(self.right.abs())
    }
}

impl Add for StereoSample {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { left: self.left + other.left, right: self.right + other.right }
    }
}

impl Sub for StereoSample {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { left: self.left - other.left, right: self.right - other.right }
    }
}

impl AddAssign for StereoSample {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<f32> for StereoSample {
    type Output = Self;

    fn mul(self, gain: f32) -> Self {
        Self { left: self.left * gain, right: self.right * gain }
    }
}
