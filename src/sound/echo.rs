//! The echo of the melodic voices.

use super::{SampleRate, StereoSample};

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
    /// A ring whose length is a power of two.
    past: Vec<f32>,
    now: usize,
    delays: [usize; REFLECTIONS.len()],
}

impl Echo {
    pub fn new(rate: SampleRate) -> Self {
        let delays = REFLECTIONS.map(|reflection| rate.frames(reflection.seconds));
        let [.., longest] = delays;
        Self { past: vec![0.0; (longest + 1).next_power_of_two()], now: 0, delays }
    }

    pub fn apply(&mut self, frames: &mut [StereoSample]) {
        let wrap = self.past.len() - 1;
        for frame in frames {
            self.now = (self.now + 1) & wrap;
            self.past[self.now] = (frame.left + frame.right) / 2.0;
            for (reflection, delay) in REFLECTIONS.iter().zip(self.delays) {
                *frame += reflection.gains * self.past[self.now.wrapping_sub(delay) & wrap];
            }
        }
    }
}
