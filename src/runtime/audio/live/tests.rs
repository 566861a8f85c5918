//! The real threads, on a device that the test opens, drains and kills.

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, unbounded};
use rodio::mixer::MixerSource;

use super::device::DeviceInput;
use super::*;
use crate::sound::measure::{RATE, has_pitch, peak};
use crate::sound::{AudioState, Cue, Music, Pan, StereoSample};

const GIVE_UP: Duration = Duration::from_secs(30);

/// The audio threads, with the test in the place of the sound server.
struct AudioRig {
    audio: Audio,
    /// Each attempt to open hangs, as on a frozen server, until the test answers it here.
    attempts: Receiver<Sender<Option<FakeOpening>>>,
    working: Receiver<bool>,
}

/// The answer to an attempt that succeeds. The device thread drops `open` to close the device.
struct FakeOpening {
    input: DeviceInput,
    open: Sender<()>,
}

struct FakeDevice {
    samples: MixerSource,
    open: Receiver<()>,
}

impl AudioRig {
    fn new() -> Self {
        let (attempt, attempts) = unbounded();
        let (news, working) = unbounded();
        let open = move || {
            let (answer, answered) = unbounded::<Option<FakeOpening>>();
            attempt.send(answer).ok()?;
            let Ok(Some(FakeOpening { input, open })) = answered.recv() else {
                return None;
            };
            Some(OpenDevice { input, stream: Box::new(open) })
        };
        let audio = Audio::start_with(open, None, move |report| {
            if let AudioReport::Device { working } = report {
                let _ = news.send(working);
            }
        });
        Self { audio, attempts, working }
    }

    fn play(&self, music: Music) {
        self.audio.handle().play(AudioState::loud(music));
    }

    fn refuse(&self) {
        self.attempts.recv_timeout(GIVE_UP).unwrap().send(None).unwrap();
    }

    fn accept(&self) -> FakeDevice {
        let rate = rodio::SampleRate::new(RATE.0).unwrap();
        let (mixer, samples) = rodio::mixer::mixer(source::STEREO, rate);
        let (held, open) = unbounded();
        let opening = FakeOpening {
            input: DeviceInput { is_mono: false, is_outdated: Default::default(), mixer, rate },
            open: held,
        };
        self.attempts.recv_timeout(GIVE_UP).unwrap().send(Some(opening)).unwrap();
        FakeDevice { samples, open }
    }

    fn expect_working(&self, working: bool) {
        assert_eq!(self.working.recv_timeout(GIVE_UP), Ok(working));
    }
}

impl FakeDevice {
    /// Listens from the first sound on.
    fn listen(&mut self, seconds: f32) -> Vec<StereoSample> {
        let started = std::time::Instant::now();
        let mut sample = || self.samples.next().unwrap_or(0.0);
        std::iter::repeat_with(|| StereoSample { left: sample(), right: sample() })
            .skip_while(|frame| frame.peak() == 0.0 && started.elapsed() < GIVE_UP)
            .take(RATE.frames(seconds))
            .collect()
    }

    fn expect_closed(&self) {
        assert_eq!(self.open.recv_timeout(GIVE_UP), Err(RecvTimeoutError::Disconnected));
    }
}

#[test]
fn no_device_is_opened_until_there_is_something_to_hear() {
    let AudioRig { audio, attempts, .. } = AudioRig::new();
    let menu = AudioState::loud(Music::Menu);
    audio.handle().play(AudioState { muted: true, ..menu.clone() });
    audio.handle().play(AudioState { music_volume: 0, effects_volume: 0, ..menu });
    audio.handle().play(AudioState::loud(Music::Paused));
    audio.stop();
    assert_eq!(attempts.recv_timeout(GIVE_UP).err(), Some(RecvTimeoutError::Disconnected));
}

#[test]
fn a_pause_closes_the_device_and_the_round_resumes_where_it_stopped() {
    let round = Music::Round { number: 3 };
    let unbroken = AudioRig::new();
    unbroken.play(round);
    let whole = unbroken.accept().listen(2.0);

    let rig = AudioRig::new();
    rig.play(round);
    let mut device = rig.accept();
    device.listen(1.0);
    rig.play(Music::Paused);
    device.expect_closed();
    rig.play(round);
    let resumed = rig.accept().listen(0.5);

    assert!(resumed[0].peak() < 0.001, "it fades in");
    let phrase = &resumed[RATE.frames(0.1)..];
    let found = whole.windows(phrase.len()).position(|window| window == phrase).unwrap();
    assert!((1.09..1.11).contains(&RATE.seconds(found)));
}

#[test]
fn a_cue_reaches_the_device_and_stopping_closes_it() {
    let rig = AudioRig::new();
    rig.play(Music::Rest);
    let mut device = rig.accept();
    rig.expect_working(true);
    rig.audio.handle().cue(Cue::Count, Pan::Left);
    assert!(has_pitch(&device.listen(0.1), 587.3, RATE));
    rig.audio.stop();
    device.expect_closed();
}

#[test]
fn a_missing_device_is_tried_again_at_the_next_round_and_on_unmuting() {
    let rig = AudioRig::new();
    rig.play(Music::Round { number: 1 });
    rig.refuse();
    rig.expect_working(false);
    let second = Music::Round { number: 2 };
    rig.play(second);
    rig.refuse();
    rig.audio.handle().play(AudioState { muted: true, ..AudioState::loud(second) });
    rig.play(second);
    assert!(peak(&rig.accept().listen(0.5)) > 0.05);
    rig.expect_working(true);
}

#[test]
fn a_device_that_stops_taking_samples_is_dropped_until_the_next_round() {
    let rig = AudioRig::new();
    rig.play(Music::Round { number: 1 });
    let device = rig.accept();
    rig.expect_working(true);
    rig.expect_working(false);
    device.expect_closed();
    rig.play(Music::Round { number: 2 });
    assert!(peak(&rig.accept().listen(0.5)) > 0.05);
}

#[test]
fn a_frozen_server_is_reported_and_used_once_it_thaws() {
    let rig = AudioRig::new();
    rig.play(Music::Menu);
    rig.expect_working(false);
    assert!(peak(&rig.accept().listen(0.5)) > 0.05);
    rig.expect_working(true);
}

#[test]
fn stopping_does_not_wait_for_a_frozen_server() {
    let rig = AudioRig::new();
    rig.play(Music::Menu);
    let attempt = rig.attempts.recv_timeout(GIVE_UP).unwrap();
    rig.audio.stop();
    assert!(attempt.send(None).is_ok(), "the attempt was still hanging");
}
