//! The echo of the melodic voices.

use std::iter;

use super::frames::add_mono;
use super::{BLOCK_FRAMES, SampleRate, StereoSample};

struct Reflection {
    seconds: f32,
    gains: StereoSample,
}

const REFLECTIONS: [Reflection; 4] = [
    Reflection { seconds: 0.083, gains: StereoSample { left: 0.2, right: 0.0 } },
    Reflection { seconds: 0.127, gains: StereoSample { left: 0.0, right: 0.18 } },
    Reflection { seconds: 0.229, gains: StereoSample { left: 0.09, right: 0.02 } },
    Reflection { seconds: 0.311, gains: StereoSample { left: 0.01, right: 0.07 } },
];

/// Four delayed copies of the input. With no feedback, a tune repeats sample for sample.
#[derive(Debug)]
pub struct Echo {
    /// A ring, which holds a block more than the longest delay.
    past: Vec<f32>,
    /// Where the next frame goes.
    now: usize,
    delays: [usize; REFLECTIONS.len()],
}

impl Echo {
    pub fn new(rate: SampleRate) -> Self {
        let delays = REFLECTIONS.map(|reflection| rate.frames(reflection.seconds));
        let [.., longest] = delays;
        Self { past: vec![0.0; longest + BLOCK_FRAMES], now: 0, delays }
    }

    pub fn apply(&mut self, mut frames: &mut [StereoSample]) {
        let length = self.past.len();
        while !frames.is_empty() {
            let count = frames.len().min(BLOCK_FRAMES).min(length - self.now);
            let (now, later) = frames.split_at_mut(count);
            for (past, frame) in iter::zip(&mut self.past[self.now..], &*now) {
                *past = (frame.left + frame.right) / 2.0;
            }
            for (reflection, delay) in iter::zip(&REFLECTIONS, self.delays) {
                let start = (self.now + length - delay) % length;
                let (before_end, after_end) = now.split_at_mut(count.min(length - start));
                add_mono(before_end, &self.past[start..][..before_end.len()], reflection.gains);
                add_mono(after_end, &self.past[..after_end.len()], reflection.gains);
            }
            self.now = (self.now + count) % length;
            frames = later;
        }
    }
}
