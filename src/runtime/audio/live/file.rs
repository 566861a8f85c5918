//! An audio file of the user's, as an endless track at the device's rate.

use std::cell::Cell;
use std::fs::File;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::vec;

use super::decoder::{DecodedPacket, FileDecoder};
use crate::sound::{SampleRate, StereoSample, TempoBoost, Track, TuneFault};

/// Brings a mastered recording down to about the loudness of a score.
const GAIN: f32 = 0.4;
/// Each pass needs a new decoder, so looping anything shorter would keep a core busy.
const SHORTEST_SECONDS: f32 = 0.1;
/// What is left of the seam after each frame.
const SEAM_DECAY: f32 = 0.98;
const INAUDIBLE: f32 = 1e-6;

/// A file that loops.
pub struct AudioFile {
    file: File,
    /// `None` once it has failed.
    decoder: Option<FileDecoder>,
    device_rate: SampleRate,
    /// The rate of the latest packet.
    file_rate: SampleRate,
    /// What is left of the latest packet.
    unplayed: vec::IntoIter<StereoSample>,
    /// The file's frames on either side of the device's next frame.
    before: StereoSample,
    after: StereoSample,
    /// Where the device's frame lies between those two, from 0 to 1.
    progress: f32,
    /// The jump from the end of the file to its start. It is added and faded out, to avoid a click.
    seam: StereoSample,
}

impl AudioFile {
    /// Checks that the beginning of `file` can be played. That is quick.
    pub fn check_start(file: &File) -> Result<(), TuneFault> {
        catch_decoder_panic(|| {
            let mut decoder = FileDecoder::open(file)?;
            let mut seconds = 0.0;
            while seconds < SHORTEST_SECONDS {
                let packet = decoder.read()?.ok_or(TuneFault::TooShort)?;
                seconds += packet.rate.seconds(packet.frames.len());
            }
            Ok(())
        })
    }

    /// Reads the whole file first, to check that each of its parts can be played.
    pub fn new(file: File, device_rate: SampleRate) -> Result<Self, TuneFault> {
        let decoder = catch_decoder_panic(|| {
            FileDecoder::open(&file)?.check_every_part()?;
            FileDecoder::open(&file)
        })?;
        Ok(Self {
            file,
            decoder: Some(decoder),
            device_rate,
            file_rate: device_rate,
            unplayed: Vec::new().into_iter(),
            before: StereoSample::SILENT,
            after: StereoSample::SILENT,
            progress: 1.0,
            seam: StereoSample::SILENT,
        })
    }

    /// Fills `out` at the device's rate, by linear interpolation.
    fn resample(&mut self, out: &mut [StereoSample]) -> Result<(), TuneFault> {
        for frame in out {
            while self.progress >= 1.0 {
                self.before = self.after;
                self.after = self.next_frame()?;
                self.progress -= 1.0;
            }
            let between = self.before + (self.after - self.before) * self.progress;
            *frame = between * GAIN;
            self.progress += self.file_rate.hertz() / self.device_rate.hertz();
        }
        Ok(())
    }

    fn next_frame(&mut self) -> Result<StereoSample, TuneFault> {
        loop {
            if let Some(frame) = self.unplayed.next() {
                self.fade_seam();
                return Ok(frame + self.seam);
            }
            let packet = self.next_packet()?;
            self.file_rate = packet.rate;
            self.unplayed = packet.frames.into_iter();
        }
    }

    fn fade_seam(&mut self) {
        self.seam = self.seam * SEAM_DECAY;
        if self.seam.peak() < INAUDIBLE {
            self.seam = StereoSample::SILENT;
        }
    }

    /// After the last packet that can be decoded comes the first.
    fn next_packet(&mut self) -> Result<DecodedPacket, TuneFault> {
        if let Some(decoder) = &mut self.decoder
            && let Ok(Some(packet)) = decoder.read()
        {
            return Ok(packet);
        }
        let mut decoder = FileDecoder::open(&self.file)?;
        let first = decoder.read()?.ok_or(TuneFault::TooShort)?;
        self.decoder = Some(decoder);
        self.seam = self.after - first.frames[0];
        Ok(first)
    }
}

impl Track for AudioFile {
    /// A file keeps its own tempo. One that fails is silent from then on.
    fn fill(&mut self, out: &mut [StereoSample], _: TempoBoost) {
        out.fill(StereoSample::SILENT);
        if self.decoder.is_none() {
            return;
        }
        let played = catch_decoder_panic(|| self.resample(out));
        if played.is_err() {
            self.decoder = None;
        }
    }
}

thread_local! {
    static DECODING: Cell<bool> = const { Cell::new(false) };
}

/// The decoders panic on some damaged files, such as a WAV whose rate is zero.
fn catch_decoder_panic<T>(decode: impl FnOnce() -> Result<T, TuneFault>) -> Result<T, TuneFault> {
    DECODING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(decode));
    DECODING.set(false);
    outcome.unwrap_or(Err(TuneFault::DamagedHeader))
}

/// Keeps those panics from the panic hook, which would print them and give up the terminal.
pub fn silence_decoder_panics() {
    static WRAP_HOOK: Once = Once::new();
    WRAP_HOOK.call_once(|| {
        let hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !DECODING.get() {
                hook(info);
            }
        }));
    });
}
