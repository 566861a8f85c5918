//! Changes of loudness that make no click: a fader and a limiter.

use std::mem;

use super::sample::{BLOCK_FRAMES, SILENT_BLOCK, SampleBlock};
use super::{SampleRate, frames};

/// A gain that slides to its target.
#[derive(Clone, Copy, Debug)]
pub struct Fader {
    gain: f32,
    target: f32,
    step_a_block: f32,
}

impl Fader {
    /// Starts at `gain`. A slide over the whole range takes `seconds`.
    pub fn new(gain: f32, seconds: f32, rate: SampleRate) -> Self {
        Self { gain, target: gain, step_a_block: rate.seconds(BLOCK_FRAMES) / seconds }
    }

    pub fn gain(self) -> f32 {
        self.gain
    }

    pub fn slide_to(&mut self, target: f32) {
        self.target = target;
    }

    pub fn jump_to(&mut self, gain: f32) {
        (self.gain, self.target) = (gain, gain);
    }

    pub fn is_silent(self) -> bool {
        self.gain == 0.0 && self.target == 0.0
    }

    /// Adds a block at this gain, and slides on.
    pub fn add(&mut self, sum: &mut SampleBlock, block: &SampleBlock) {
        let next = self.target.clamp(self.gain - self.step_a_block, self.gain + self.step_a_block);
        frames::add_ramped(sum, block, mem::replace(&mut self.gain, next), next);
    }
}

/// Delays the sound by one block, so that it can lower the gain before a peak.
#[derive(Debug)]
pub struct Limiter {
    held: SampleBlock,
    held_peak: f32,
    gain: f32,
    recovery_a_block: f32,
}

impl Limiter {
    pub const CEILING: f32 = 0.9;

    pub fn new(rate: SampleRate) -> Self {
        const RECOVERY_SECONDS: f32 = 0.5;
        Self {
            held: SILENT_BLOCK,
            held_peak: Self::CEILING,
            gain: 1.0,
            recovery_a_block: rate.seconds(BLOCK_FRAMES) / RECOVERY_SECONDS,
        }
    }

    /// Returns the block before this one.
    pub fn apply(&mut self, block: &SampleBlock) -> SampleBlock {
        let new_peak = frames::peak(block).max(Self::CEILING);
        let peak = mem::replace(&mut self.held_peak, new_peak).max(new_peak);
        let next = (Self::CEILING / peak).min(self.gain + self.recovery_a_block);
        let mut limited = SILENT_BLOCK;
        frames::add_ramped(&mut limited, &self.held, mem::replace(&mut self.gain, next), next);
        self.held = *block;
        limited
    }
}
