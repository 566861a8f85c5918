//! Decoding an audio file to its very end. rodio's own decoder stops at the joint of a chained OGG,
//! and where an MP3 changes its format.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::RangeInclusive;

use symphonia::core::audio::{AudioBufferRef, SampleBuffer};
use symphonia::core::codecs::{self, CodecParameters, Decoder};
use symphonia::core::errors::Error;
use symphonia::core::formats::FormatReader;
use symphonia::core::io::{MediaSource, MediaSourceStream, ReadOnlySource};

use crate::sound::{SampleRate, StereoSample, TuneFault};

/// A file that decodes to any other rate is damaged. The container's rate is not checked: MP4 has
/// only 16 bits for it.
const RATES: RangeInclusive<u32> = 1000..=768_000;
/// So many packets in a row that cannot be decoded are the end of the sound.
const MOST_BAD_PACKETS: usize = 200;

/// Frames that were decoded together. There is at least one.
pub struct DecodedPacket {
    pub frames: Vec<StereoSample>,
    pub rate: SampleRate,
}

/// One pass through a file.
pub struct FileDecoder {
    format: Box<dyn FormatReader>,
    track: PlayableTrack,
}

/// A track of the container, with a decoder for it.
struct PlayableTrack {
    id: u32,
    decoder: Box<dyn Decoder>,
}

impl FileDecoder {
    /// Starts at the beginning of `file`.
    pub fn open(file: &File) -> Result<Self, TuneFault> {
        let start = read_start(file).map_err(|_| TuneFault::Unreadable)?;
        if let Some(name) = unsupported_format(&start) {
            return Err(TuneFault::UnsupportedFormat { name: Some(name) });
        }

        let file = file.try_clone().map_err(|_| TuneFault::Unreadable)?;
        // Where it can seek, the OGG reader looks for the end first, and loses its place in a chain.
        let source: Box<dyn MediaSource> = if start.starts_with(b"OggS") {
            Box::new(ReadOnlySource::new(file))
        } else {
            Box::new(file)
        };
        let stream = MediaSourceStream::new(source, Default::default());
        let probed = symphonia::default::get_probe()
            .format(&Default::default(), stream, &Default::default(), &Default::default())
            .map_err(fault_for)?;
        let track = first_playable_track(&*probed.format)?;
        Ok(Self { format: probed.format, track })
    }

    /// Reads on to the end without decoding, to find a later part that cannot be played.
    pub fn check_every_part(mut self) -> Result<(), TuneFault> {
        loop {
            match self.format.next_packet() {
                Ok(_) => {}
                Err(Error::ResetRequired) => self.track = first_playable_track(&*self.format)?,
                Err(_) => return Ok(()),
            }
        }
    }

    /// The next frames, or `None` at the end. Bad packets are skipped, and are a fault only if no
    /// good one follows.
    pub fn read(&mut self) -> Result<Option<DecodedPacket>, TuneFault> {
        let mut outcome = Ok(None);
        for _ in 0..MOST_BAD_PACKETS {
            let packet = match self.format.next_packet() {
                Ok(packet) if packet.track_id() == self.track.id => packet,
                Ok(_) | Err(Error::DecodeError(_)) => continue,
                Err(Error::ResetRequired) => {
                    self.track = first_playable_track(&*self.format)?;
                    continue;
                }
                Err(_) => break,
            };
            match self.track.decoder.decode(&packet) {
                Ok(decoded) if decoded.frames() == 0 => {}
                Ok(decoded) => return to_stereo_packet(decoded).map(Some),
                Err(error) => {
                    outcome = Err(fault_for(error));
                    // A decoder refuses a packet of another format than its first.
                    self.track.decoder = decoder_for(self.track.decoder.codec_params())?;
                }
            }
        }
        outcome
    }
}

/// Enough of the file to tell its format by. The file is left at its start.
fn read_start(mut file: &File) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    file.rewind()?;
    file.take(64).read_to_end(&mut start)?;
    file.rewind()?;
    Ok(start)
}

/// Names the formats that symphonia neither plays nor recognises, and so would take for damage.
fn unsupported_format(start: &[u8]) -> Option<&'static str> {
    const OGG_FIRST_PACKET: usize = 28;
    const AAC_LOW_COMPLEXITY: u8 = 1;
    match start {
        [b'R', b'F', b'6', b'4', ..] => Some("RF64"),
        [b'B', b'W', b'6', b'4', ..] => Some("BW64"),
        [b'r', b'i', b'f', b'f', ..] => Some("Wave64"),
        [b'F', b'O', b'R', b'M', ..] => Some("AIFF"),
        [b'c', b'a', b'f', b'f', ..] => Some("CAF"),
        [b'O', b'g', b'g', b'S', ..] if start.get(OGG_FIRST_PACKET..)?.starts_with(b"Speex") => {
            Some("Speex")
        }
        [0x1a, 0x45, 0xdf, 0xa3, ..] => Some("WebM"),
        [0x30, 0x26, 0xb2, 0x75, ..] => Some("WMA"),
        [0xff, 0xfc | 0xfd, ..] => Some("MP2"),
        [0xff, 0xf8 | 0xf9, ..] => Some("MPEG-2 AAC"),
        // The top two bits of the third byte are the profile.
        [0xff, 0xf1, third, ..] if third >> 6 != AAC_LOW_COMPLEXITY => Some("AAC Main/SSR/LTP"),
        _ => None,
    }
}

/// If there is none, the fault is that of the first track.
fn first_playable_track(format: &dyn FormatReader) -> Result<PlayableTrack, TuneFault> {
    let mut first_fault = None;
    for track in format.tracks() {
        match decoder_for(&track.codec_params) {
            Ok(decoder) => return Ok(PlayableTrack { id: track.id, decoder }),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    Err(first_fault.unwrap_or(TuneFault::NotAudio))
}

fn decoder_for(parameters: &CodecParameters) -> Result<Box<dyn Decoder>, TuneFault> {
    if parameters.codec == codecs::CODEC_TYPE_OPUS {
        return Err(TuneFault::UnsupportedFormat { name: Some("Opus") });
    }
    symphonia::default::get_codecs().make(parameters, &Default::default()).map_err(fault_for)
}

/// symphonia calls three things unsupported, and only its message tells them apart.
fn fault_for(error: Error) -> TuneFault {
    match error {
        Error::Unsupported(what) if what.contains("no suitable format") => TuneFault::NotAudio,
        Error::Unsupported(what) if what.contains("missing") => TuneFault::DamagedHeader,
        Error::Unsupported(_) => TuneFault::UnsupportedFormat { name: None },
        _ => TuneFault::DamagedHeader,
    }
}

fn to_stereo_packet(decoded: AudioBufferRef) -> Result<DecodedPacket, TuneFault> {
    let spec = *decoded.spec();
    if !RATES.contains(&spec.rate) {
        return Err(TuneFault::DamagedHeader);
    }
    let mut interleaved = SampleBuffer::<f32>::new(decoded.frames() as u64, spec);
    interleaved.copy_interleaved_ref(decoded);
    // A file of floats can hold anything.
    for sample in interleaved.samples_mut() {
        *sample = if sample.is_finite() { sample.clamp(-2.0, 2.0) } else { 0.0 };
    }
    let frames = interleaved.samples().chunks(spec.channels.count()).map(to_stereo).collect();
    Ok(DecodedPacket { frames, rate: SampleRate(spec.rate) })
}

/// Mono goes to both ears, and so do the channels after the first two.
fn to_stereo(channels: &[f32]) -> StereoSample {
    match *channels {
        [] => StereoSample::SILENT,
        [only] => StereoSample::mono(only),
        [left, right, ref others @ ..] => {
            let shared = StereoSample::mono(others.iter().sum::<f32>() / 2.0);
            let gain = 2.0 / channels.len() as f32;
            (StereoSample { left, right } + shared) * gain
        }
    }
}
