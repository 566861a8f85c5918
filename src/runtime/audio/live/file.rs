//! An audio file of the user's, as an endless track at the device's rate.

use std::cell::Cell;
use std::fs::File;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::decoder::FileDecoder;
use crate::sound::{SampleRate, StereoSample, TempoBoost, Track, TuneFault};

/// Brings a mastered recording down to about the loudness of a score.
const GAIN: f32 = 0.4;
/// Each pass needs a new decoder, so looping anything shorter would keep a core busy.
const SHORTEST_SECONDS: f32 = 0.1;

/// A file that loops.
pub struct AudioFile {
    file: File,
    /// `None` once it has failed.
    decoder: Option<FileDecoder>,
    device_rate: SampleRate,
    file_rate: SampleRate,
    decoded: Vec<StereoSample>,
    taken: usize,
    /// The file's frames on either side of the device's, and how far it is from the first to the second.
    around: [StereoSample; 2],
    between: f32,
    /// The jump from the end of the file to its start, which is eased away rather than heard.
    seam: StereoSample,
}

impl AudioFile {
    pub fn new(file: File, device_rate: SampleRate) -> Result<Self, TuneFault> {
        let opened = catch_decoder_panic(|| {
            Some(check_length(&file).and_then(|()| FileDecoder::open(&file)))
        });
        let decoder = Some(opened.unwrap_or(Err(TuneFault::DamagedHeader))?);
        let (around, seam) = ([StereoSample::SILENT; 2], StereoSample::SILENT);
        Ok(Self {
            file,
            decoder,
            device_rate,
            file_rate: device_rate,
            decoded: Vec::new(),
            taken: 0,
            around,
            between: 1.0,
            seam,
        })
    }

    /// It reads the whole file, so it is left until the file is to be played.
    pub fn checked_whole(mut self: Box<Self>) -> Result<Box<Self>, TuneFault> {
        let checked = catch_decoder_panic(|| {
            Some(
                FileDecoder::open(&self.file)
                    .and_then(FileDecoder::check_every_part)
                    .and_then(|()| FileDecoder::open(&self.file)),
            )
        });
        self.decoder = Some(checked.unwrap_or(Err(TuneFault::DamagedHeader))?);
        Ok(self)
    }

    fn next_frame(&mut self) -> Option<StereoSample> {
        if self.taken == self.decoded.len() {
            self.file_rate =
                self.decoder.as_mut()?.read(&mut self.decoded).or_else(|| self.start_again())?;
            self.taken = 0;
        }
        self.taken += 1;
        self.seam = if self.seam.peak() > 1e-6 { self.seam * 0.98 } else { StereoSample::SILENT };
        Some(self.decoded[self.taken - 1] + self.seam)
    }

    fn start_again(&mut self) -> Option<SampleRate> {
        let rate =
            self.decoder.insert(FileDecoder::open(&self.file).ok()?).read(&mut self.decoded)?;
        self.seam = self.around[1] + self.decoded[0] * -1.0;
        Some(rate)
    }

    fn resample(&mut self, out: &mut [StereoSample]) -> Option<()> {
        for frame in out {
            while self.between >= 1.0 {
                self.around = [self.around[1], self.next_frame()?];
                self.between -= 1.0;
            }
            *frame = (self.around[0] * (1.0 - self.between) + self.around[1] * self.between) * GAIN;
            self.between += self.file_rate.0 as f32 / self.device_rate.0 as f32;
        }
        Some(())
    }
}

impl Track for AudioFile {
    /// A file keeps its own tempo.
    fn fill(&mut self, out: &mut [StereoSample], _: TempoBoost) {
        out.fill(StereoSample::SILENT);
        if self.decoder.is_some() && catch_decoder_panic(|| self.resample(out)).is_none() {
            self.decoder = None;
        }
    }
}

fn check_length(file: &File) -> Result<(), TuneFault> {
    let (mut decoder, mut frames, mut seconds) = (FileDecoder::open(file)?, Vec::new(), 0.0);
    while seconds < SHORTEST_SECONDS {
        let rate = decoder.read(&mut frames).ok_or(TuneFault::TooShort)?;
        seconds += frames.len() as f32 / rate.0 as f32;
    }
    Ok(())
}

thread_local! {
    static DECODING: Cell<bool> = const { Cell::new(false) };
}

/// The decoders panic on some damaged files, such as a WAV whose rate is zero.
fn catch_decoder_panic<T>(decode: impl FnOnce() -> Option<T>) -> Option<T> {
    DECODING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(decode));
    DECODING.set(false);
    outcome.ok().flatten()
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
