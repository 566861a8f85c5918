//! Changes of loudness that make no click: a fader and a limiter.

use std::iter;

use super::SampleRate;
use super::sample::{BLOCK_FRAMES, SILENT_BLOCK, SampleBlock};

/// A gain that slides to its target.
#[derive(Clone, Copy, Debug)]
pub struct Fader {
    gain: f32,
    target: f32,
    step_per_block: f32,
}

impl Fader {
    /// Starts at `gain`. A slide over the whole range takes `seconds`.
    pub fn new(gain: f32, seconds: f32, rate: SampleRate) -> Self {
        Self { gain, target: gain, step_per_block: rate.seconds(BLOCK_FRAMES) / seconds }
    }

    pub fn gain(self) -> f32 {
        self.gain
    }

    pub fn slide_to(&mut self, target: f32) {
        self.target = target;
    }

    pub fn jump_to(&mut self, gain: f32) {
        self.gain = gain;
        self.target = gain;
    }

    /// Whether the gain is zero, and is to stay there.
    pub fn is_silent(self) -> bool {
        self.gain == 0.0 && self.target == 0.0
    }

    /// Adds `block` to `sum`, while the gain takes one step towards its target.
    pub fn add(&mut self, sum: &mut SampleBlock, block: &SampleBlock) {
        let lowest = self.gain - self.step_per_block;
        let highest = self.gain + self.step_per_block;
        let next_gain = self.target.clamp(lowest, highest);
        add_ramped(sum, block, self.gain, next_gain);
        self.gain = next_gain;
    }
}

/// Delays the sound by one block, so that it can lower the gain before a peak.
#[derive(Debug)]
pub struct Limiter {
    held: SampleBlock,
    held_peak: f32,
    gain: f32,
    recovery_per_block: f32,
}

impl Limiter {
    /// No sample leaves the limiter larger than this.
    pub const CEILING: f32 = 0.9;

    pub fn new(rate: SampleRate) -> Self {
        const RECOVERY_SECONDS: f32 = 0.5;
        Self {
            held: SILENT_BLOCK,
            held_peak: 0.0,
            gain: 1.0,
            recovery_per_block: rate.seconds(BLOCK_FRAMES) / RECOVERY_SECONDS,
        }
    }

    /// Takes in `block`, and returns the block before it.
    pub fn apply(&mut self, block: &SampleBlock) -> SampleBlock {
        let peak = block.iter().map(|frame| frame.peak()).fold(0.0, f32::max);
        let loudest = peak.max(self.held_peak).max(Self::CEILING);
        let safe_gain = Self::CEILING / loudest;
        let next_gain = safe_gain.min(self.gain + self.recovery_per_block);

        let mut limited = SILENT_BLOCK;
        add_ramped(&mut limited, &self.held, self.gain, next_gain);
        self.gain = next_gain;
        self.held = *block;
        self.held_peak = peak;
        limited
    }
}

/// Adds `block` to `sum`, at a gain that moves evenly and reaches `to` at the last frame.
fn add_ramped(sum: &mut SampleBlock, block: &SampleBlock, from: f32, to: f32) {
    let slope = (to - from) / BLOCK_FRAMES as f32;
    let mut gain = from;
    for (total, &frame) in iter::zip(sum, block) {
        gain += slope;
        *total += frame * gain;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::StereoSample;
    use crate::sound::measure::{RATE, peak};

    #[test]
    fn a_ramp_reaches_its_gain_at_the_last_frame() {
        let frame = StereoSample { left: 1.0, right: -2.0 };
        let mut sum = SILENT_BLOCK;
        add_ramped(&mut sum, &[frame; BLOCK_FRAMES], 0.0, BLOCK_FRAMES as f32);
        assert_eq!(sum, std::array::from_fn(|index| frame * (index + 1) as f32));
    }

    #[test]
    fn a_peak_in_any_frame_and_either_ear_is_limited() {
        for index in 0..BLOCK_FRAMES {
            for (left, right) in [(-2.0, 0.5), (0.5, 2.0)] {
                let mut block = SILENT_BLOCK;
                block[index] = StereoSample { left, right };
                let mut limiter = Limiter::new(RATE);
                limiter.apply(&block);
                let limited = limiter.apply(&SILENT_BLOCK);
                assert!((peak(&limited) - Limiter::CEILING).abs() < 0.001, "{index}");
            }
        }
    }
}
