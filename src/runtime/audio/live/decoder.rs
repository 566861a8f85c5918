//! Decoding an audio file to its very end. rodio's own decoder stops at the joint of a chained OGG,
//! and where an MP3 changes its format.

use std::fs::File;
use std::io::{Read, Seek};
use std::ops::RangeInclusive;

use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::{self, CodecParameters, Decoder};
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatOptions, FormatReader};
use symphonia::core::io::{MediaSource, MediaSourceStream, ReadOnlySource};

use crate::sound::{SampleRate, StereoSample, TuneFault};

/// A header that claims anything else is damaged.
const RATES: RangeInclusive<u32> = 1000..=768_000;
/// So many packets in a row that cannot be decoded are the end of the sound.
const MOST_BAD_PACKETS: usize = 200;

/// One pass through a file.
pub struct FileDecoder {
    format: Box<dyn FormatReader>,
    track: u32,
    parameters: CodecParameters,
    decoder: Box<dyn Decoder>,
}

impl FileDecoder {
    pub fn open(file: &File) -> Result<Self, TuneFault> {
        let mut file = file.try_clone().map_err(|_| TuneFault::Unreadable)?;
        let mut magic = [0; 4];
        file.rewind()
            .and_then(|()| file.read(&mut magic))
            .and_then(|_| file.rewind())
            .map_err(|_| TuneFault::Unreadable)?;
        // Where it can seek, the OGG reader looks for the end first, and loses its place in a chain.
        let source: Box<dyn MediaSource> =
            if magic == *b"OggS" { Box::new(ReadOnlySource::new(file)) } else { Box::new(file) };
        let source = MediaSourceStream::new(source, Default::default());
        let probed = symphonia::default::get_probe().format(
            &Default::default(),
            source,
            &FormatOptions::default(),
            &Default::default(),
        );
        let format = probed
            .map_err(|error| match error {
                Error::Unsupported(what) if what.contains("no suitable format") => {
                    TuneFault::NotAudio
                }
                _ => TuneFault::DamagedHeader,
            })?
            .format;
        let (track, parameters, decoder) = first_playable_track(&*format)?;
        Ok(Self { format, track, parameters, decoder })
    }

    /// Reads on to the end without decoding, to find a later part that cannot be played.
    pub fn check_every_part(mut self) -> Result<(), TuneFault> {
        loop {
            match self.format.next_packet() {
                Ok(_) => {}
                Err(Error::ResetRequired) => drop(first_playable_track(&*self.format)?),
                Err(_) => return Ok(()),
            }
        }
    }

    /// Replaces `out` with the next frames, and returns their rate. `None` at the end.
    pub fn read(&mut self, out: &mut Vec<StereoSample>) -> Option<SampleRate> {
        for _ in 0..MOST_BAD_PACKETS {
            let packet = match self.format.next_packet() {
                Ok(packet) if packet.track_id() == self.track => packet,
                Err(Error::ResetRequired) => {
                    (self.track, self.parameters, self.decoder) =
                        first_playable_track(&*self.format).ok()?;
                    continue;
                }
                Ok(_) | Err(Error::DecodeError(_)) => continue,
                Err(_) => return None,
            };
            // A decoder refuses a packet of another format than its first.
            let Ok(decoded) = self.decoder.decode(&packet) else {
                self.decoder = decoder_for(&self.parameters).ok()?;
                continue;
            };
            let (spec, frames) = (*decoded.spec(), decoded.frames());
            if frames > 0 && RATES.contains(&spec.rate) {
                let mut samples = SampleBuffer::<f32>::new(frames as u64, spec);
                samples.copy_interleaved_ref(decoded);
                out.clear();
                out.extend(samples.samples().chunks(spec.channels.count()).map(stereo));
                return Some(SampleRate(spec.rate));
            }
        }
        None
    }
}

fn first_playable_track(
    format: &dyn FormatReader,
) -> Result<(u32, CodecParameters, Box<dyn Decoder>), TuneFault> {
    let mut tracks = format
        .tracks()
        .iter()
        .map(|it| Ok((it.id, it.codec_params.clone(), decoder_for(&it.codec_params)?)));
    let first = tracks.next().unwrap_or(Err(TuneFault::NotAudio));
    first.or_else(|fault| tracks.find(Result::is_ok).unwrap_or(Err(fault)))
}

fn decoder_for(parameters: &CodecParameters) -> Result<Box<dyn Decoder>, TuneFault> {
    if parameters.sample_rate.is_some_and(|rate| !RATES.contains(&rate)) {
        return Err(TuneFault::DamagedHeader);
    }
    symphonia::default::get_codecs().make(parameters, &Default::default()).map_err(|error| {
        match (error, parameters.codec) {
            (_, codecs::CODEC_TYPE_OPUS) => TuneFault::UnsupportedCodec { name: Some("Opus") },
            (Error::Unsupported(_), _) => TuneFault::UnsupportedCodec { name: None },
            _ => TuneFault::DamagedHeader,
        }
    })
}

/// Mono goes to both ears, and so do the channels after the first two.
fn stereo(channels: &[f32]) -> StereoSample {
    // A file of floats can hold anything.
    let mut samples =
        channels.iter().map(|&it| if it.is_finite() { it.clamp(-2.0, 2.0) } else { 0.0 });
    let left = samples.next().unwrap_or(0.0);
    let front = StereoSample { left, right: samples.next().unwrap_or(left) };
    (front + StereoSample::mono(samples.sum::<f32>() / 2.0)) * (2.0 / channels.len().max(2) as f32)
}
