//! What the game sends to the sound device, captured through ALSA's file plugin.

use std::fs::File;
use std::io::{BufReader, Read};

use rustix::fs::{CWD, Mode, mkfifoat};
use twinwell::internals::{SampleRate, Tension, tunes};

use crate::support::{CTRL_C, Home};

const RATE: SampleRate = SampleRate(48_000);
const CHANNELS: usize = 2;

/// The samples in a capture, until the game closes it.
fn read_samples(capture: File) -> impl Iterator<Item = f32> {
    let mut capture = BufReader::new(capture);
    std::iter::from_fn(move || {
        let mut bytes = [0; 4];
        capture.read_exact(&mut bytes).ok()?;
        Some(f32::from_le_bytes(bytes))
    })
}

fn samples_in(seconds: f32) -> usize {
    CHANNELS * RATE.frames(seconds)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
}

#[test]
fn the_music_starts_by_itself_and_two_loops_of_it_match() {
    let home = Home::new();
    let capture = home.path("capture");
    mkfifoat(CWD, &capture, Mode::RWXU).unwrap();
    let device = format!(
        "pcm.!default {{ type file; slave.pcm {{ type null }}; file {capture:?}; format raw }}"
    );
    home.write("alsa.conf", device);
    let mut game = home.start("");
    game.expect("High scores");

    let samples = read_samples(File::open(capture).unwrap());
    // The first seconds lack the echo of the tune's end.
    let mut music = samples.skip_while(|&sample| sample == 0.0).skip(samples_in(2.0));
    let length = CHANNELS * tunes::for_menus().loop_frames(RATE, Tension::CALM.boost());
    let first: Vec<f32> = music.by_ref().take(length).collect();
    let second: Vec<f32> = music.by_ref().take(length).collect();
    game.send(CTRL_C);
    // The device cannot close while its pipe is full.
    for _ in music {}
    assert_eq!(game.finish(), Some(0));

    assert!(length > samples_in(45.0));
    assert_eq!(second.len(), length);
    let difference: Vec<f32> = first.iter().zip(&second).map(|(one, other)| one - other).collect();
    assert!(peak(&difference) < 1e-3, "{}", peak(&difference));
    for part in second.chunks(samples_in(0.25)) {
        assert!((1e-3..1.0).contains(&peak(part)), "silent or clipped");
    }
}

#[test]
fn with_no_sound_device_nothing_is_printed_and_a_faulty_tune_is_named() {
    let home = Home::new();
    std::fs::create_dir(home.path("music")).unwrap();
    home.write("music/mine.score", "[tune]\nlead c4 x9 c4 c4\n");
    let mut game = home.start("");
    game.expect("no sound").expect("mine.score: line 2: cannot understand \"x9\"");
    assert_eq!(game.send(CTRL_C).finish(), Some(0));
    assert!(!String::from_utf8_lossy(&game.output).contains("ALSA"));
}
