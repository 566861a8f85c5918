//! Streams an OGG, MP3 or WAV file, round and round.

use std::cell::Cell;
use std::fs::File;
use std::io::{BufReader, Seek};
use std::ops::RangeInclusive;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use rodio::conversions::SampleRateConverter;
use rodio::{Decoder, Sample, Source};

use super::source::STEREO;
use crate::sound::{SampleRate, StereoSample, TempoBoost, Track};

/// Brings a mastered recording down to about the loudness of a score.
const GAIN: f32 = 0.4;
/// A header that claims anything else is damaged.
const RATES: RangeInclusive<u32> = 1000..=768_000;
/// Each pass needs a new decoder, so looping anything shorter would keep a core busy.
const SHORTEST_SECONDS: f32 = 0.1;

/// `None` once its decoder has panicked.
pub struct AudioFile(Option<SampleRateConverter<LoopingDecoder>>);

impl AudioFile {
    /// `None` unless the file holds some sound.
    pub fn new(file: File, rate: SampleRate) -> Option<Self> {
        catch_decoder_panic(|| {
            let from = validate(decode(&file)?)?;
            let looped = LoopingDecoder {
                decoder: decode(&file)?,
                file,
                last: StereoSample::SILENT,
                seam: StereoSample::SILENT,
                right: None,
            };
            Some(Self(Some(SampleRateConverter::new(
                looped,
                from,
                rodio::SampleRate::new(rate.0)?,
                STEREO,
            ))))
        })
    }
}

impl Track for AudioFile {
    /// A file keeps its own tempo.
    fn fill(&mut self, out: &mut [StereoSample], _: TempoBoost) {
        out.fill(StereoSample::SILENT);
        self.0 = self.0.take().and_then(|mut samples| {
            catch_decoder_panic(|| {
                for frame in out {
                    *frame = StereoSample { left: samples.next()?, right: samples.next()? } * GAIN;
                }
                Some(samples)
            })
        });
    }
}

/// A file as endless interleaved stereo at its own rate.
struct LoopingDecoder {
    file: File,
    decoder: FileDecoder,
    last: StereoSample,
    /// The jump from the end of the file to its start, which is eased away rather than heard.
    seam: StereoSample,
    right: Option<Sample>,
}

type FileDecoder = Decoder<BufReader<File>>;

impl LoopingDecoder {
    fn next_frame(&mut self) -> Option<StereoSample> {
        let frame = read_frame(&mut self.decoder).or_else(|| self.start_again())?;
        self.seam = if self.seam.peak() > 1e-6 { self.seam * 0.98 } else { StereoSample::SILENT };
        self.last = frame + self.seam;
        Some(self.last)
    }

    fn start_again(&mut self) -> Option<StereoSample> {
        self.decoder = decode(&self.file)?;
        let first = read_frame(&mut self.decoder)?;
        self.seam = self.last + first * -1.0;
        Some(first)
    }
}

impl Iterator for LoopingDecoder {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        self.right.take().or_else(|| {
            let frame = self.next_frame()?;
            self.right = Some(frame.right);
            Some(frame.left)
        })
    }
}

fn decode(file: &File) -> Option<FileDecoder> {
    let mut file = file.try_clone().ok()?;
    file.rewind().ok()?;
    Decoder::new(BufReader::new(file)).ok()
}

/// The rate of a file that is fit to play.
fn validate(mut decoder: FileDecoder) -> Option<rodio::SampleRate> {
    let rate = Some(decoder.sample_rate()).filter(|rate| RATES.contains(&rate.get()))?;
    for _ in 0..SampleRate(rate.get()).frames(SHORTEST_SECONDS) {
        read_frame(&mut decoder)?;
    }
    Some(rate)
}

/// Mono goes to both ears, and so do the channels after the first two.
fn read_frame(decoder: &mut FileDecoder) -> Option<StereoSample> {
    let left = read_sample(decoder)?;
    let channels = decoder.channels().get();
    let right = if channels == 1 { left } else { read_sample(decoder)? };
    let mut frame = StereoSample { left, right };
    for _ in 2..channels {
        frame += StereoSample::mono(read_sample(decoder)? / 2.0);
    }
    Some(frame * (2.0 / f32::from(channels.max(2))))
}

/// A file of floats can hold anything.
fn read_sample(decoder: &mut FileDecoder) -> Option<Sample> {
    decoder.next().map(|sample| if sample.is_finite() { sample.clamp(-2.0, 2.0) } else { 0.0 })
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
