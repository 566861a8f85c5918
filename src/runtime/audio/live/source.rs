//! The one endless source that a device plays.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::vec;

use rodio::{ChannelCount, Sample, Source};

use super::device::DeviceInput;
use super::handle::RoundSignals;
use crate::runtime::threads::lock;
use crate::sound::{Mixer, SampleRate};

pub const STEREO: ChannelCount = ChannelCount::new(2).unwrap();

/// The mixer, shared with the device's callback. It outlives a device, and so keeps the music's
/// place through a pause.
pub struct SharedMixer {
    mixer: Mutex<Mixer>,
    rate: SampleRate,
    pulled: AtomicBool,
}

impl SharedMixer {
    pub fn new(rate: SampleRate) -> Self {
        Self { mixer: Mutex::new(Mixer::new(rate)), rate, pulled: AtomicBool::new(false) }
    }

    pub fn rate(&self) -> SampleRate {
        self.rate
    }

    /// Holds the lock for one call. `act` takes no other lock, and uses no channel.
    pub fn with_mixer<T>(&self, act: impl FnOnce(&mut Mixer) -> T) -> T {
        act(&mut lock(&self.mixer))
    }

    /// Whether the device has taken samples since the last call.
    pub fn was_pulled(&self) -> bool {
        self.pulled.swap(false, Ordering::Relaxed)
    }
}

/// Hands the mixer's blocks to rodio, a sample at a time.
pub struct OutputSource {
    shared: Arc<SharedMixer>,
    signals: RoundSignals,
    rate: rodio::SampleRate,
    is_mono: bool,
    /// What is left of the latest block, left and right in turn.
    samples: vec::IntoIter<Sample>,
}

impl OutputSource {
    pub fn new(shared: Arc<SharedMixer>, signals: RoundSignals, device: &DeviceInput) -> Self {
        Self {
            shared,
            signals,
            rate: device.rate,
            is_mono: device.is_mono,
            samples: Vec::new().into_iter(),
        }
    }

    fn next_block(&self) -> Vec<Sample> {
        let cues = self.signals.take_fresh_cues();
        let boost = self.signals.boost();
        let block = self.shared.with_mixer(|mixer| {
            for sent in cues {
                mixer.cue(sent.cue, sent.pan);
            }
            mixer.next_block(boost)
        });
        self.shared.pulled.store(true, Ordering::Relaxed);

        let mut samples = Vec::with_capacity(2 * block.len());
        for frame in block {
            if self.is_mono {
                // rodio would drop the right channel, and with it player 2.
                samples.extend([frame.average(); 2]);
            } else {
                samples.extend([frame.left, frame.right]);
            }
        }
        samples
    }
}

impl Iterator for OutputSource {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.samples.as_slice().is_empty() {
            self.samples = self.next_block().into_iter();
        }
        self.samples.next()
    }
}

impl Source for OutputSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> rodio::SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::audio::live::handle;
    use crate::sound::measure::RATE;
    use crate::sound::{AudioState, Cue, Music, Pan};

    fn loudness_in_mono(pan: Pan) -> f32 {
        let shared = Arc::new(SharedMixer::new(RATE));
        shared.with_mixer(|mixer| {
            mixer.set_volumes(&AudioState::loud(Music::Rest));
            mixer.cue(Cue::HardDrop, pan);
        });
        let rate = rodio::SampleRate::new(RATE.0).unwrap();
        let (mixer, _) = rodio::mixer::mixer(STEREO, rate);
        let device = DeviceInput { mixer, rate, is_mono: true, is_outdated: Arc::default() };
        let (_, inbox) = handle::pair();
        let source = OutputSource::new(shared, inbox.signals, &device);
        // rodio keeps only the first channel.
        source.step_by(2).take(RATE.frames(0.2)).map(f32::abs).sum()
    }

    #[test]
    fn a_mono_device_hears_both_players_alike() {
        let left = loudness_in_mono(Pan::Left);
        let right = loudness_in_mono(Pan::Right);
        assert!(right > 1.0);
        assert!((left / right - 1.0).abs() < 0.01, "{left} {right}");
    }
}
