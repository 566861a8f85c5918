//! What the game sends to the sound device, captured through ALSA's file plugin.

use std::fs::File;
use std::io::{BufReader, Read};

use rustix::fs::{CWD, Mode, mkfifoat};
use twinwell::internals::{SampleRate, Tension, tunes};

use crate::support::{CTRL_C, Home};

const RATE: usize = 48_000;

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

    let mut capture = BufReader::new(File::open(capture).unwrap());
    let samples = std::iter::from_fn(|| {
        let mut bytes = [0; 4];
        capture.read_exact(&mut bytes).ok().map(|()| f32::from_le_bytes(bytes))
    });
    // The first seconds lack the echo of the tune's end.
    let mut music = samples.skip_while(|&sample| sample == 0.0).skip(2 * 2 * RATE);
    let length = 2 * tunes::for_menus().loop_frames(SampleRate(RATE as u32), Tension::CALM.boost());
    let [first, second] = [(); 2].map(|()| music.by_ref().take(length).collect::<Vec<f32>>());
    game.send(CTRL_C);
    music.for_each(drop);
    assert_eq!(game.finish(), Some(0));

    let peak =
        |samples: &[f32]| samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
    let difference: Vec<f32> = first.iter().zip(&second).map(|(one, other)| one - other).collect();
    assert!(second.len() == length && length > 45 * 2 * RATE);
    assert!(peak(&difference) < 1e-3, "{}", peak(&difference));
    assert!(
        second.chunks(RATE / 2).all(|quarter_second| (1e-3..1.0).contains(&peak(quarter_second)))
    );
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
