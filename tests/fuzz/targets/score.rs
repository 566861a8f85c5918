//! Any file is refused, or plays as finite samples.
#![no_main]

use twinwell::sound::{Frame, Hurry, Performance, Rate, Score, Track};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(score) = Score::parse(bytes) {
        let mut frames = [Frame::mono(0.0); 4_000];
        Performance::new(score, Rate(4_000)).fill(&mut frames, Hurry(300));
        assert!(frames.iter().all(|frame| (frame.left + frame.right).is_finite()));
    }
});
