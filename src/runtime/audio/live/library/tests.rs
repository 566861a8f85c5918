use tempfile::TempDir;

use super::*;
use crate::sound::measure::{RATE, has_pitch, peak, record, steepest, strength};
use crate::sound::{StereoSample, TempoBoost};

/// The bytes of a file in `tests/fixtures/music`.
macro_rules! fixture {
    ($name:literal) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/music/", $name))
    };
}

// Each fixture is a 440 Hz tone, made with sox or ffmpeg, unless it says otherwise here.
/// Its right channel is 660 Hz.
const OGG: &[u8] = fixture!("stereo.ogg");
const MP3: &[u8] = fixture!("mono.mp3");
const SURROUND_WAV: &[u8] = fixture!("surround.wav");
const FLOAT_WAV: &[u8] = fixture!("float.wav");
const M4A: &[u8] = fixture!("tone.m4a");
const OPUS: &[u8] = fixture!("opus.ogg");
/// 880 Hz, at another sample rate than `OGG`.
const HIGH_OGG: &[u8] = fixture!("high.ogg");
/// 880 Hz, at another sample rate than `MP3`.
const HIGH_MP3: &[u8] = fixture!("high.mp3");
const SCORE: &[u8] = b"title Drone\n[a]\nlead a4:16";

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn scan(folder: &TempDir) -> TuneLibrary {
    TuneLibrary::scan(Some(folder.path()))
}

fn user_titles(library: &TuneLibrary) -> Vec<&str> {
    library.tunes.iter().skip(tunes::for_rounds().count()).map(|tune| tune.title.as_str()).collect()
}

fn complaints(library: &TuneLibrary) -> Vec<String> {
    let describe = |SkippedTune { file, line, fault }: &SkippedTune| match line {
        Some(line) => format!("{file}:{line}: {fault:?}"),
        None => format!("{file}: {fault:?}"),
    };
    library.skipped.iter().map(describe).collect()
}

fn listen(library: &mut TuneLibrary, title: Option<&str>, round: u32) -> Vec<StereoSample> {
    let mut track = library.load(title, round, RATE).unwrap();
    record(&mut *track, RATE.frames(1.5), TempoBoost(0))
}

#[test]
fn files_of_any_format_rate_and_channel_count_loop_at_their_pitch() {
    let folder =
        folder(&[("a.OGG", OGG), ("b.Mp3", MP3), ("c.wav", SURROUND_WAV), ("d.SCORE", SCORE)]);
    let mut library = scan(&folder);
    assert_eq!(user_titles(&library), ["a", "b", "c", "Drone"]);
    for title in ["a", "b", "c", "drone"] {
        let frames = listen(&mut library, Some(title), 0);
        assert!(has_pitch(&frames[RATE.frames(1.25)..][..4096], 440.0, RATE), "{title}");
    }
}

#[test]
fn a_file_keeps_its_pitch_on_a_slower_device() {
    let slow = SampleRate(16_000);
    let folder = folder(&[("a.ogg", OGG)]);
    let mut track = scan(&folder).load(Some("a"), 0, slow).unwrap();
    assert!(has_pitch(&record(&mut *track, 4096, TempoBoost(0)), 440.0, slow));
}

#[test]
fn stereo_stays_stereo() {
    let frames = listen(&mut scan(&folder(&[("a.ogg", OGG)])), Some("a"), 0);
    let right: Vec<_> = frames.iter().map(|frame| StereoSample::mono(frame.right)).collect();
    assert!(strength(&right[..9600], 660.0, RATE) > 20.0 * strength(&frames[..9600], 660.0, RATE));
}

#[test]
fn a_file_that_ends_in_mid_wave_loops_without_a_click() {
    let frames = listen(&mut scan(&folder(&[("a.wav", FLOAT_WAV)])), Some("a"), 0);
    assert!(steepest(&frames) < peak(&frames) / 5.0);
}

#[test]
fn samples_that_are_not_numbers_become_silence() {
    let mut bytes = FLOAT_WAV.to_vec();
    bytes[200..400].fill(0xFF);
    let frames = listen(&mut scan(&folder(&[("a.wav", &bytes)])), Some("a"), 0);
    assert!(frames.iter().all(|frame| frame.left.is_finite()));
}

#[test]
fn rounds_take_turns_unless_a_known_title_is_chosen() {
    let mut library = TuneLibrary::scan(None);
    let count = library.tunes.len() as u32;
    let second = listen(&mut library, None, 1);
    assert!(second != listen(&mut library, None, 2));
    assert!(second == listen(&mut library, Some("gone"), 1 + count));
    assert!(second == listen(&mut library, Some("Loose Change"), 2));
}

#[test]
fn titles_are_made_unique() {
    let folder = folder(&[("High Water.mp3", MP3), ("x.mp3", MP3), ("x.ogg", OGG)]);
    assert_eq!(user_titles(&scan(&folder)), ["High Water 2", "x", "x 2"]);
}

#[test]
fn what_cannot_be_played_is_named() {
    let mut no_rate = SURROUND_WAV.to_vec();
    no_rate[24..28].fill(0);
    let folder = folder(&[
        (".hidden.ogg", b""),
        ("cover.JPG", b""),
        ("back.webp", b""),
        ("a.mp3", b"not music"),
        ("b.ogg", &OGG[..100]),
        ("c.wav", &no_rate),
        ("cut.wav", &SURROUND_WAV[..2000]),
        ("d.m4a", &M4A[..1000]),
        ("e.txt", b"[a]\nlead c4"),
        ("f.score", &vec![b' '; 65_537]),
    ]);
    fs::create_dir(folder.path().join("g.ogg")).unwrap();
    let library = scan(&folder);
    assert_eq!(user_titles(&library), [""; 0]);
    assert_eq!(
        complaints(&library),
        [
            "a.mp3: NotAudio",
            "b.ogg: DamagedHeader",
            "c.wav: DamagedHeader",
            "cut.wav: TooShort",
            "d.m4a: DamagedHeader",
            "e.txt:2: BarLength { steps: 4, expected: 16 }",
            "f.score: TooLarge { limit_kib: 64 }",
        ]
    );
}

#[cfg(unix)]
#[test]
fn a_pipe_and_a_huge_file_are_refused_unread() {
    let folder = folder(&[]);
    let pipe = folder.path().join("\x1bpipe.score");
    assert!(std::process::Command::new("mkfifo").arg(pipe).status().unwrap().success());
    File::create(folder.path().join("huge.wav")).unwrap().set_len(1 << 30).unwrap();
    assert_eq!(
        complaints(&scan(&folder)),
        ["pipe.score: Unreadable", "huge.wav: TooLarge { limit_kib: 262144 }"]
    );
}

#[test]
fn a_crowded_folder_is_cut_short() {
    let folder = folder(&[]);
    for number in 0..=MOST_FILES {
        fs::write(folder.path().join(format!("{number}.txt")), b"[a]\nlead a4:16").unwrap();
    }
    let library = scan(&folder);
    assert_eq!(user_titles(&library).len(), MOST_FILES);
    assert_eq!(library.skipped[0].fault, TuneFault::TooMany { limit: MOST_FILES });
}

#[test]
fn a_missing_folder_is_no_fault() {
    let library = TuneLibrary::scan(Some(&folder(&[]).path().join("music")));
    assert_eq!(library.skipped, []);
}

#[test]
fn a_file_that_has_gone_leaves_the_list() {
    let folder = folder(&[("a.ogg", OGG)]);
    let mut library = scan(&folder);
    drop(folder);
    assert!(library.load(Some("a"), 0, RATE).is_none());
    assert_eq!(complaints(&library), ["a.ogg: Unreadable"]);
    assert!(library.load(Some("a"), 0, RATE).is_some());
}

#[test]
fn each_kind_of_recording_plays_at_its_pitch() {
    let files: &[(&str, &[u8])] = &[
        ("a.flac", fixture!("tone.flac")),
        ("b.m4a", M4A),
        ("c.oga", OGG),
        ("d.m4a", fixture!("aac-96k.m4a")),
        ("e.m4a", fixture!("alac-96k.m4a")),
        ("f.aac", fixture!("tone.aac")),
    ];
    for &(name, bytes) in files {
        let folder = folder(&[(name, bytes)]);
        let mut library = scan(&folder);
        assert_eq!(library.skipped, []);
        let frames = listen(&mut library, name.split('.').next(), 0);
        assert!(has_pitch(&frames[RATE.frames(0.15)..][..4096], 440.0, RATE), "{name}");
    }
}

#[test]
fn a_sound_file_that_cannot_be_played_is_not_called_damaged() {
    let files: &[(&str, &[u8], Option<&str>)] = &[
        ("a.ogg", OPUS, Some("Opus")),
        ("a.ogg", fixture!("speex.ogg"), Some("Speex")),
        ("a.aac", fixture!("main-profile.aac"), Some("AAC Main/SSR/LTP")),
        ("a.wav", fixture!("rf64.wav"), Some("RF64")),
        ("a.wav", fixture!("gsm.wav"), None),
        ("a.m4a", fixture!("surround.m4a"), None),
        ("a.aac", fixture!("surround.aac"), None),
        ("a.aac", fixture!("mpeg2.aac"), Some("MPEG-2 AAC")),
    ];
    for &(file, bytes, name) in files {
        let library = scan(&folder(&[(file, bytes)]));
        assert_eq!(library.skipped[0].fault, TuneFault::UnsupportedFormat { name }, "{file}");
    }
}

#[test]
fn a_rate_that_no_recording_has_is_damage() {
    let mut bytes = SURROUND_WAV.to_vec();
    bytes[24..28].copy_from_slice(&7_u32.to_le_bytes());
    assert_eq!(complaints(&scan(&folder(&[("a.wav", &bytes)]))), ["a.wav: DamagedHeader"]);
}

#[test]
fn a_chained_ogg_and_joined_mp3s_play_every_part_or_say_why_not() {
    let ogg = [OGG, HIGH_OGG].concat();
    let mp3 = [MP3, HIGH_MP3].concat();
    let with_opus = [OGG, OPUS].concat();
    let folder = folder(&[("a.ogg", &ogg), ("b.mp3", &mp3), ("c.ogg", &with_opus)]);
    let mut library = scan(&folder);
    for title in ["a", "b"] {
        let frames = listen(&mut library, Some(title), 0);
        let is_heard = |pitch| {
            frames.chunks_exact(4096).any(|part| peak(part) > 0.01 && has_pitch(part, pitch, RATE))
        };
        assert!(is_heard(440.0), "{title}");
        assert!(is_heard(880.0), "{title}");
    }
    assert!(library.load(Some("c"), 0, RATE).is_none());
    assert_eq!(library.skipped[0].fault, TuneFault::UnsupportedFormat { name: Some("Opus") });
}
