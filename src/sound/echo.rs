//! The echo of the melodic voices.

use std::collections::VecDeque;
use std::iter;

use super::{SampleRate, StereoSample};

struct Reflection {
    seconds: f32,
    gains: StereoSample,
}

/// From the earliest to the latest.
const REFLECTIONS: [Reflection; 4] = [
    Reflection { seconds: 0.083, gains: StereoSample { left: 0.2, right: 0.0 } },
    Reflection { seconds: 0.127, gains: StereoSample { left: 0.0, right: 0.18 } },
    Reflection { seconds: 0.229, gains: StereoSample { left: 0.09, right: 0.02 } },
    Reflection { seconds: 0.311, gains: StereoSample { left: 0.01, right: 0.07 } },
];

/// Four delayed copies of the input. With no feedback, a tune repeats sample for sample.
#[derive(Debug)]
pub struct Echo {
    /// The input in mono, the latest first: the index of a sample is its age in frames.
    past: VecDeque<f32>,
    /// In frames, for each reflection.
    delays: [usize; REFLECTIONS.len()],
}

impl Echo {
    pub fn new(rate: SampleRate) -> Self {
        let delays = REFLECTIONS.map(|reflection| rate.frames(reflection.seconds));
        let [.., longest] = delays;
        Self { past: VecDeque::from(vec![0.0; longest + 1]), delays }
    }

    /// Adds to `frames` the echo of what came before them.
    pub fn apply(&mut self, frames: &mut [StereoSample]) {
        for frame in frames {
            self.past.pop_back();
            self.past.push_front(frame.average());
            for (reflection, delay) in iter::zip(&REFLECTIONS, self.delays) {
                *frame += reflection.gains * self.past[delay];
            }
        }
    }
}
