//! Changes of loudness that make no click: a fader and a limiter.

use std::mem;

use super::sample::{BLOCK_FRAMES, SILENT_BLOCK, SampleBlock};
use super::{SampleRate, StereoSample};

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

    pub fn apply(&mut self, block: &mut SampleBlock) {
        let next = self.target.clamp(self.gain - self.step_a_block, self.gain + self.step_a_block);
        ramp(block, mem::replace(&mut self.gain, next), next);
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

    pub fn apply(&mut self, block: &mut SampleBlock) {
        // Few frames are this loud, and the test is much cheaper than `max`.
        let loud = block.iter().filter(|frame| frame.exceeds(Self::CEILING));
        let new_peak = loud.copied().map(StereoSample::peak).fold(Self::CEILING, f32::max);
        let peak = mem::replace(&mut self.held_peak, new_peak).max(new_peak);
        mem::swap(&mut self.held, block);
        let next = (Self::CEILING / peak).min(self.gain + self.recovery_a_block);
        ramp(block, mem::replace(&mut self.gain, next), next);
    }
}

fn ramp(block: &mut SampleBlock, from: f32, to: f32) {
    // Nearly every block has a steady gain, and most of those a gain of one.
    if from != to {
        let slope = (to - from) / BLOCK_FRAMES as f32;
        for (count, frame) in (1u16..).zip(block) {
            *frame = *frame * (from + slope * f32::from(count));
        }
    } else if to != 1.0 {
        block.iter_mut().for_each(|frame| *frame = *frame * to);
    }
}
