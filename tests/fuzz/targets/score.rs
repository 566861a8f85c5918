//! Any file is refused, or plays as finite samples.
#![no_main]

use twinwell::internals::{SampleRate, Song, SongPlayer, StereoSample, TempoBoost, Track};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(song) = Song::parse(bytes) {
        let mut frames = [StereoSample::mono(0.0); 4_000];
        SongPlayer::new(song, SampleRate(4_000)).fill(&mut frames, TempoBoost(300));
        assert!(frames.iter().all(|frame| (frame.left + frame.right).is_finite()));
    }
});
